import { oneOf } from "../search/options.ts";
import type { Space } from "../search/space.ts";
import { guess, type Heuristic, HEURISTIC_NAMES, usualHeuristic } from "./heuristics.ts";
import { type Cell, cellAt, indexOf, isOpen, type Maze, MOVES, type Moves } from "./maze.ts";
import { GOAL, lengthOf, lowestBit, marksOf, openMoves, STEPS } from "./moves.ts";

export interface MoveRules {
  /** With 8, a diagonal costs √2 times the cell entered, and needs both cells beside it open. */
  moves?: Moves;
  heuristic?: Heuristic;
  /** Steps to take in place of the usual ones. These may cut corners. */
  directions?: readonly Cell[];
}

/** A maze as a space, with the rules that it was made from. */
export interface MazeSpace extends Space {
  readonly maze: Maze;
  readonly moves: Moves;
  readonly heuristic: Heuristic;
  /** Those that are open. */
  readonly goals: readonly Cell[];
}

/**
 * A maze as a space whose nodes are cell indexes. A move costs the cell that it enters.
 *
 * @example
 * ```ts
 * import { parseGrid } from "./grid.ts";
 * mazeSpace(parseGrid("S0-0G")).estimate!(0); // 2
 * ```
 */
export function mazeSpace(maze: Maze, rules: MoveRules = {}): MazeSpace {
  const { cols, walls, costs: terrain } = maze;
  const { directions } = rules;
  const moves = oneOf("moves", MOVES, rules.moves ?? 4);
  const heuristic = oneOf(
    "the heuristic",
    HEURISTIC_NAMES,
    rules.heuristic ?? usualHeuristic(moves),
  );
  const steps = directions ?? STEPS.slice(0, moves);
  if (steps.length > 30) {
    throw new RangeError(`Expected at most 30 directions, got ${steps.length}`);
  }
  const offsets = new Int32Array(steps.map(([down, right]) => down * cols + right));
  const lengths = new Float64Array(steps.map(lengthOf));
  const marks = marksOf(maze);
  const goals = maze.goals.filter((goal) => isOpen(maze, goal));
  return {
    maze,
    moves,
    heuristic,
    goals,
    size: walls.length,
    starts: [indexOf(maze, maze.start)],
    maxDegree: steps.length,
    neighbours(cell, cells, costs): number {
      let open = directions
        ? openSteps(maze, cell, directions)
        : openMoves(marks, cols, cell + cols + 1, cell % cols, moves);
      let count = 0;
      for (; open !== 0; open &= open - 1) {
        const step = lowestBit(open);
        const next = cells[count] = cell + offsets[step];
        costs[count++] = terrain ? terrain[next] * lengths[step] : lengths[step];
      }
      return count;
    },
    isGoal: (cell) => (marks[cell + cols + 1] & GOAL) !== 0,
    estimate(cell): number {
      const row = cell / cols | 0;
      let least = goals.length > 0 ? Infinity : 0;
      for (const goal of goals) {
        const across = Math.abs(cell % cols - goal[1]);
        least = Math.min(least, guess(heuristic, Math.abs(row - goal[0]), across));
      }
      return least;
    },
  };
}

/** A bit for each of `steps` that ends on an open cell. */
function openSteps(maze: Maze, cell: number, steps: readonly Cell[]): number {
  const [row, column] = cellAt(maze, cell);
  return steps.reduce(
    (open, [down, right], n) => open | +isOpen(maze, [row + down, column + right]) << n,
    0,
  );
}
