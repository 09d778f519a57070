/** Mistaken rules of search. One is named only if it predicts every answer that a program gives. */
import { type Cell, cellAt, DIRECTIONS, isGoal, type Maze, sameCell } from "../../maze/maze.ts";
import { mazeSpace } from "../../maze/space.ts";
import { search } from "../../search/mod.ts";
import type { Space } from "../../search/space.ts";
import type { Mistake } from "../report.ts";
import { opened } from "./frame.ts";
import { DIAGONALS, fewestMoves, remembered } from "./rules.ts";

/** The moves that a search with some mistake would report, or `null` for no way out. */
export type Model = (maze: Maze) => number | null;

function moving(directions: readonly Cell[]): Model {
  // Answers are remembered by their rules, so these are made once.
  const rules = { directions };
  return (maze) => fewestMoves(maze, rules);
}

const adjusted = (change: (moves: number) => number | null): Model => (maze) => {
  const moves = fewestMoves(maze);
  return moves === null ? null : change(moves);
};

const THREE_MOVES = DIRECTIONS.map((_, at) => DIRECTIONS.toSpliced(at, 1));
/** Each direction mistyped as a diagonal; and only right and down. */
const SHORT_OF_FOUR: (readonly Cell[])[] = [
  ...DIRECTIONS.flatMap((_, at) => DIAGONALS.map((typo) => DIRECTIONS.with(at, typo))),
  [DIRECTIONS[1], DIRECTIONS[3]],
];

/** A search that stays out of one edge, and that does or does not see a goal there. */
const SHORT_OF_EDGE: Model[] = [0, 1].flatMap((axis) =>
  [false, true].flatMap((isFar) =>
    [false, true].map((seesGoal) => (maze: Maze) => {
      const edge = isFar ? [maze.rows, maze.cols][axis] - 1 : 0;
      const isShut = (cell: Cell): boolean =>
        cell[axis] === edge && !sameCell(cell, maze.start) && !(seesGoal && isGoal(maze, cell));
      if (maze.goals.every(isShut)) return null;
      return fewestMoves({
        ...maze,
        walls: maze.walls.map((wall, at) => wall || Number(isShut(cellAt(maze, at)))),
      });
    })
  )
);

/**
 * A search that looks for no wall in one direction. Where walls are between cells, a cell that it
 * should never have entered is closed on its other sides.
 */
const BLIND_ONE_WAY: Model[] = DIRECTIONS.flatMap(([down, right]) =>
  [false, true].map((isShutIn) => (maze: Maze) => {
    const { walls } = maze;
    const room = mazeSpace(opened(maze));
    const neighbours: Space["neighbours"] = (cell, cells, costs) => {
      const [row, column] = cellAt(maze, cell);
      const kept = cells.slice(0, room.neighbours(cell, cells, costs)).filter((next) =>
        sameCell(cellAt(maze, next), [row + down, column + right]) ||
        !walls[next] && !(isShutIn && walls[cell])
      );
      cells.set(kept);
      return kept.length;
    };
    return search({ ...room, neighbours }, "bfs").steps;
  })
);

/** The rules under which a search finds some ways and not others, and which no exercise sets. */
export const SHORTFALLS: [Mistake, Model][] = [
  ...THREE_MOVES.map((directions): [Mistake, Model] => ["missingDirection", moving(directions)]),
  ...SHORT_OF_EDGE.map((model): [Mistake, Model] => ["tightBounds", remembered(model)]),
];

export const MODELS: [Mistake, Model][] = [
  ["neverFinds", () => null],
  ["neverFinds", adjusted((moves) => moves === 0 ? 0 : null)],
  ["neverFinds", adjusted((moves) => moves > 1 ? null : moves)],
  ["startIsGoal", adjusted((moves) => moves || null)],
  ["zeroForNoWay", (maze) => fewestMoves(maze) ?? 0],
  ["countsCells", adjusted((moves) => moves + 1)],
  ["oneShort", adjusted((moves) => moves && moves - 1)],
  ["oneShort", adjusted((moves) => moves ? moves - 1 : null)],
  ["fixedGoal", (maze) => fewestMoves({ ...maze, goals: [[maze.rows - 1, maze.cols - 1]] })],
  ["throughWalls", (maze) => fewestMoves(opened(maze))],
  ...BLIND_ONE_WAY.map((model): [Mistake, Model] => ["oneWallUntested", model]),
  ["diagonals", moving([...DIRECTIONS, ...DIAGONALS])],
  ["ignoresStart", (maze) => fewestMoves({ ...maze, start: [0, 0] })],
  ...SHORTFALLS,
  ...SHORT_OF_FOUR.map((directions): [Mistake, Model] => ["missingDirection", moving(directions)]),
];
