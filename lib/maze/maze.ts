export type { Algorithm } from "../search/record.ts";

/** `[row, column]`, counted from 0. */
export type Cell = readonly [row: number, column: number];

/** Never changed in place: an edit makes a new maze, so a record always matches its maze. */
export interface Maze {
  readonly rows: number;
  readonly cols: number;
  /** 1 for a wall and 0 for floor, row by row. */
  readonly walls: Uint8Array;
  /** By cell, the cost of entering it, from 1 to `MAX_COST`. Left out if every cell costs 1. */
  readonly costs?: Uint8Array;
  readonly start: Cell;
  readonly goals: readonly Cell[];
}

export const MAX_SIDE = 2048;
export const MAX_COST = 255;

/** Up, down, left, right: the order in which every search tries neighbours. */
export const DIRECTIONS: readonly Cell[] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

export const MOVES = [4, 8] as const;
export type Moves = typeof MOVES[number];

/** A cell's place in `walls`. Flat arrays name cells by this index. */
export function indexOf(maze: Maze, [row, column]: Cell): number {
  return row * maze.cols + column;
}

export function cellAt(maze: Maze, index: number): Cell {
  return [Math.floor(index / maze.cols), index % maze.cols];
}

export function isInside(maze: Maze, [row, column]: Cell): boolean {
  return row >= 0 && row < maze.rows && column >= 0 && column < maze.cols;
}

export function isOpen(maze: Maze, cell: Cell): boolean {
  return isInside(maze, cell) && maze.walls[indexOf(maze, cell)] === 0;
}

/** The cost of entering a cell by a straight move. */
export function costOf(maze: Maze, cell: Cell): number {
  return maze.costs?.[indexOf(maze, cell)] ?? 1;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isGoal(maze: Maze, cell: Cell): boolean {
  return maze.goals.some((goal) => sameCell(goal, cell));
}

/** The four cells around one, in search order, whether or not they are inside a maze. */
export function neighbours([row, column]: Cell): Cell[] {
  return DIRECTIONS.map(([down, right]) => [row + down, column + right]);
}

export function formatCell([row, column]: Cell): string {
  return `(${row}, ${column})`;
}

/** The maze with these costs. Walls are given a cost of 1, and costs that are all 1 are left out. */
export function withCosts(maze: Maze, costs: ArrayLike<number> | undefined): Maze {
  const { costs: _, ...plain } = maze;
  if (!costs) return plain;
  const kept = new Uint8Array(maze.walls.length);
  let varies = false;
  for (let cell = 0; cell < kept.length; cell++) {
    kept[cell] = maze.walls[cell] ? 1 : costs[cell];
    varies ||= kept[cell] !== 1;
  }
  return varies ? { ...plain, costs: kept } : plain;
}
