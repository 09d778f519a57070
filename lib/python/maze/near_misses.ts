/**
 * Mazes with no way out, in which one stray move would make one. A length or a path gives such a
 * move away in most mazes, but a yes or no only in these.
 */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, DIRECTIONS, type Maze } from "../../maze/maze.ts";
import { seededRandom } from "../../random.ts";
import { allows, anywhere, corridorOf, emptyMaze, type Frame, treeOf, withFloor } from "./frame.ts";
import { DIAGONALS, fewestMoves } from "./rules.ts";

const SIZE: Cell = [6, 6];
const MOST_DRAWN = 300;

/** The diagonals, a jump over one cell, and a step off one edge on to the opposite one. */
function straysIn({ isWalled }: Frame, { rows, cols }: Maze): Cell[] {
  const stretched = (high: number, wide: number): Cell[] =>
    DIRECTIONS.map(([down, right]) => [down * high, right * wide]);
  return [...DIAGONALS, ...stretched(2, 2), ...isWalled ? [] : stretched(rows - 1, cols - 1)];
}

/** Each is a winding passage with one cell of its way walled up. */
export function drawNearMisses(frame: Frame): string[] {
  const random = seededRandom(1);
  const room = (): Maze => emptyMaze(frame, SIZE, anywhere(random));
  const found: string[] = [];
  let strays = frame.hasWay ? [] : straysIn(frame, room());
  for (let drawn = 0; drawn < MOST_DRAWN && strays.length > 0; drawn++) {
    const empty = room();
    const floor = treeOf(empty, random);
    const way = corridorOf(parseGrid(withFloor(empty, floor))).slice(1, -1);
    const cut = way[random(way.length)];
    const grid = withFloor(empty, floor.filter((cell) => cell !== cut));
    if (!allows(frame, grid)) continue;
    const maze = parseGrid(grid);
    if (fewestMoves(maze) !== null) continue;
    const unseen = strays.filter((stray) =>
      fewestMoves(maze, { directions: [...DIRECTIONS, stray] }) === null
    );
    if (unseen.length < strays.length) found.push(grid);
    strays = unseen;
  }
  return found;
}
