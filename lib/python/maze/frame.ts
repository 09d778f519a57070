/** The mazes that a program can fairly be given, and how to draw some. */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import { type Cell, cellAt, DIRECTIONS, indexOf, type Maze, sameCell } from "../../maze/maze.ts";
import { mazeSpace } from "../../maze/space.ts";
import type { Random } from "../../random.ts";
import { pathNodes, search } from "../../search/mod.ts";
import { fewestMoves } from "./rules.ts";

export type Size = "any" | "square" | Cell;

export interface Frame {
  size: Size;
  /** Where an end must be, if it cannot move. A negative index counts from the far side. */
  start?: Cell;
  goal?: Cell;
  /** Whether walls run all round the edge, so that a program need not test for it. */
  isWalled?: boolean;
  /** Whether a gap on any side would do for the goal, and not only the one in `goal`. */
  isAnyExit?: boolean;
  /** Whether each cell has its own walls, which are tested side by side. */
  hasSides?: boolean;
  /** Whether the goal can always be reached. */
  hasWay?: boolean;
  /** Whether the start may be the goal. */
  allowsSameEnds?: boolean;
}

type Shape = Pick<Maze, "rows" | "cols">;

export const ANY_MAZE: Frame = { size: "any", allowsSameEnds: true };
export const CORNERS = { start: [0, 0], goal: [-1, -1] } as const;

/** A gap in each side of the outer wall. */
export const EXITS: Cell[] = [[2, -1], [0, 2], [-1, 2], [2, 0]];

export function placed({ rows, cols }: Shape, [row, column]: Cell): Cell {
  return [row < 0 ? row + rows : row, column < 0 ? column + cols : column];
}

export function isEdge({ rows, cols }: Shape, [row, column]: Cell): boolean {
  return row === 0 || column === 0 || row === rows - 1 || column === cols - 1;
}

export function allows(frame: Frame, grid: string): boolean {
  if (!(/S.*G|G.*S/.test(grid) || frame.allowsSameEnds && grid.includes("X"))) return false;
  const maze = parseGrid(grid);
  const { size, start, isWalled } = frame;
  const goal = frame.isAnyExit && isEdge(maze, maze.goals[0]) ? maze.goals[0] : frame.goal;
  const fits = size === "any" ||
    (size === "square" ? maze.rows === maze.cols : sameCell(size, [maze.rows, maze.cols]));
  const fixed = [start, goal].flatMap((end) => end ? [placed(maze, end)] : []);
  const isGap = (at: number): boolean =>
    isEdge(maze, cellAt(maze, at)) && !fixed.some((end) => indexOf(maze, end) === at);
  return fits && (!start || sameCell(placed(maze, start), maze.start)) &&
    (!goal || sameCell(placed(maze, goal), maze.goals[0])) &&
    (maze.goals.length === 1 || frame === ANY_MAZE) &&
    !(isWalled && maze.walls.some((wall, at) => !wall && isGap(at))) &&
    !(frame.hasWay && fewestMoves(maze) === null);
}

/** A grid with walls added: `ring` all round, then below and to the right up to a size. */
export function padded(grid: string, ring: number, size: Size): string {
  const lines = [...Array(ring).fill(""), ...grid.split("-")];
  const [high, wide] = [lines.length + ring, lines.at(-1)!.length + 2 * ring];
  const side = Math.max(high, wide);
  const [rows, cols] = size === "any" ? [high, wide] : size === "square" ? [side, side] : size;
  return Array.from(
    { length: Math.max(rows, high) },
    (_, row) => `${"1".repeat(ring)}${lines[row] ?? ""}`.padEnd(Math.max(cols, wide), "1"),
  ).join("-");
}

/** The same maze in a form that the frame allows, if it has one. */
export function adapted(frame: Frame, grid: string): string | undefined {
  if (allows(frame, grid)) return grid;
  const larger = padded(grid, frame.isWalled ? 1 : 0, frame.size);
  return allows(frame, larger) ? larger : undefined;
}

/** A maze with no walls but those that the frame asks for. Free ends go where `pick` says. */
export function emptyMaze(
  frame: Frame,
  [high, wide]: Cell,
  pick: (rows: number, cols: number, end: number) => Cell,
): Maze {
  const ring = frame.isWalled ? 1 : 0;
  const reach = Math.max(...[frame.start ?? 0, frame.goal ?? 0].flat().map(Math.abs)) + 1;
  const sides = [high, frame.size === "square" ? high : wide].map((side) =>
    Math.max(side + 2 * ring, reach)
  );
  const [rows, cols] = typeof frame.size === "object" ? frame.size : sides;
  const shape = { rows, cols } as Maze;
  const [start, goal] = [frame.start, frame.goal].map((fixed, end): Cell => {
    if (fixed) return placed(shape, fixed);
    const [row, column] = pick(rows - 2 * ring, cols - 2 * ring, end);
    return [row + ring, column + ring];
  });
  const walls = Uint8Array.from(
    { length: rows * cols },
    (_, at) => ring && Number(isEdge(shape, cellAt(shape, at))),
  );
  walls[indexOf(shape, start)] = walls[indexOf(shape, goal)] = 0;
  return { rows, cols, walls, start, goals: [goal] };
}

/** The same maze with its walls taken out. */
export function opened({ walls, ...maze }: Maze): Maze {
  return { ...maze, walls: walls.map(() => 0) };
}

export function anywhere(random: Random): (rows: number, cols: number) => Cell {
  return (rows, cols) => [random(rows), random(cols)];
}

/** The grid of a maze in which only these cells, and the ends, are floor. */
export function withFloor(maze: Maze, cells: Iterable<number>): string {
  const walls = maze.walls.map(() => 1);
  for (const cell of cells) walls[cell] = 0;
  return formatGrid({ ...maze, walls });
}

/** The cells of a shortest way that takes the directions in this order of preference. */
export function corridorOf(empty: Maze, directions: readonly Cell[] = DIRECTIONS): number[] {
  return [...pathNodes(search(mazeSpace(empty, { directions }), "bfs"))];
}

/** Winding passages with dead ends and no cycle, so that every search finds the same way. */
export function treeOf(empty: Maze, random: Random): number[] {
  const space = mazeSpace(empty);
  const [found, costs] = [new Int32Array(4), new Float64Array(4)];
  const known: number[][] = [];
  const around = (cell: number): number[] =>
    known[cell] ??= Array.from(
      { length: space.neighbours(cell, found, costs) },
      (_, at) => found[at],
    );
  const floor = new Set(space.starts);
  for (const stack = [...floor]; stack.length > 0;) {
    const ways = around(stack.at(-1)!).filter((next) =>
      !floor.has(next) && around(next).filter((beside) => floor.has(beside)).length === 1
    );
    if (ways.length === 0) stack.pop();
    else floor.add(stack[stack.push(ways[random(ways.length)]) - 1]);
  }
  return [...floor];
}

/** Each cell is a wall so many times in a hundred. */
export function scattered(empty: Maze, percent: number, random: Random): string {
  const walls = empty.walls.map((wall) => wall || Number(random(100) < percent));
  return formatGrid({ ...empty, walls });
}
