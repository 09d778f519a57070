/** The four or eight moves on a grid, and which of them are open from a cell. */
import { type Cell, DIRECTIONS, indexOf, isOpen, type Maze, type Moves } from "./maze.ts";

/** In the order that they are tried. With four moves, only the first four. */
export const STEPS: readonly Cell[] = [...DIRECTIONS, [-1, -1], [-1, 1], [1, -1], [1, 1]];

export function lengthOf([down, right]: Cell): number {
  return Math.sqrt(down * down + right * right);
}

/** The number of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The bits of a cell's mark. A search may set the last two. */
const WALL = 1;
export const GOAL = 2;
export const REACHED = 4;
/** No move may enter, but a diagonal may pass. Four bits above `WALL`, so four cells fit a byte. */
export const CLOSED = 16;
const BARS = WALL | CLOSED;

/** A mark for each cell, at its index plus `cols + 1`: between two margins of wall. */
export function marksOf(maze: Maze): Uint8Array {
  const { walls, cols } = maze;
  const marks = new Uint8Array(walls.length + 2 * (cols + 1)).fill(WALL);
  marks.set(walls, cols + 1);
  for (const goal of maze.goals) {
    if (isOpen(maze, goal)) marks[indexOf(maze, goal) + cols + 1] = GOAL;
  }
  return marks;
}

/**
 * A bit for each of `STEPS` that is open from the cell whose mark is at `at`. Bits spare a
 * mispredicted branch for each wall.
 */
export function openMoves(
  marks: Uint8Array,
  cols: number,
  at: number,
  column: number,
  moves: Moves,
): number {
  const up = at - cols;
  const down = at + cols;
  const edges = +(column === 0) << 2 | +(column === cols - 1) << 3;
  const sides = marks[up] & BARS | (marks[down] & BARS) << 1 | (marks[at - 1] & BARS) << 2 |
    (marks[at + 1] & BARS) << 3 | edges;
  const straight = ~(sides | sides >> 4) & 0b1111;
  if (moves === 4) return straight;
  const corners = marks[up - 1] & BARS | (marks[up + 1] & BARS) << 1 |
    (marks[down - 1] & BARS) << 2 | (marks[down + 1] & BARS) << 3;
  // A wall at a side stops the two diagonals that would cut its corners.
  const cut = (sides & 1) * 0b11 | (sides & 2) * 0b110 | (sides >> 2 & 3) * 0b101;
  return straight | (~(corners | corners >> 4 | cut) & 0b1111) << 4;
}
