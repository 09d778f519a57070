/** Guesses at the cost of reaching a goal. */
import type { Moves } from "./maze.ts";

export const HEURISTIC_NAMES = ["manhattan", "octile", "euclidean", "chebyshev"] as const;
export type Heuristic = typeof HEURISTIC_NAMES[number];

/** The cost that a heuristic expects of going so many rows down and columns across. */
export function guess(heuristic: Heuristic, down: number, across: number): number {
  switch (heuristic) {
    case "manhattan":
      return down + across;
    case "octile":
      return Math.max(down, across) + (Math.SQRT2 - 1) * Math.min(down, across);
    case "euclidean":
      return Math.sqrt(down * down + across * across);
    case "chebyshev":
      return Math.max(down, across);
  }
}

/** The heuristic that is exact on an empty floor, and so the best that never overestimates. */
export function usualHeuristic(moves: Moves): Heuristic {
  return moves === 8 ? "octile" : "manhattan";
}

/** Whether a heuristic can guess too high: Manhattan distance counts a diagonal as 2. */
export function overestimates(heuristic: Heuristic, moves: Moves): boolean {
  return guess(heuristic, 1, 1) > (moves === 8 ? Math.SQRT2 : 2) + 1e-9;
}
