/** Whether a search's path is the cheapest, and which is if it is not. */
import { ALGORITHMS } from "../search/algorithms.ts";
import { entriesTo } from "../search/record.ts";
import { overestimates } from "./heuristics.ts";
import { isWeighted, type MazeSearch, type SearchRecord } from "./record.ts";

/** Sums of √2 that are equal on paper differ by less than this. */
const ROUNDING = 1e-7;

export interface Route {
  /** Cell indexes, start first. */
  cells: Int32Array;
  cost: number;
}

/** Why a search may miss the cheapest path. */
export type Risk = "anyPath" | "ignoresCosts" | "weight" | "heuristic";

/** `undefined` if this search, under its rules, is sure to find the cheapest path. */
export function riskOf(record: SearchRecord): Risk | undefined {
  const { promises, usesEstimate } = ALGORITHMS[record.algorithm];
  if (promises === "anyPath") return "anyPath";
  if (promises === "fewestMoves") return isWeighted(record) ? "ignoresCosts" : undefined;
  const weight = usesEstimate ? record.queue!.weights.h : 0;
  if (weight > 1) return "weight";
  if (weight > 0 && overestimates(record.heuristic, record.moves)) return "heuristic";
}

/**
 * The cheapest path, if it is cheaper than the one that a search found.
 *
 * @example
 * ```ts
 * import { parseGrid } from "./grid.ts";
 * import { searchMaze } from "./search.ts";
 * betterRoute(searchMaze(parseGrid("S9G-000"), "bfs"), searchMaze)?.cost; // 4
 * ```
 */
export function betterRoute(record: SearchRecord, search: MazeSearch): Route | undefined {
  if (record.cost === null || !riskOf(record)) return;
  const { maze, moves } = record;
  const best = search(maze, isWeighted(record) ? "dijkstra" : "bfs", { moves });
  if (best.cost! > record.cost - ROUNDING) return;
  return { cells: entriesTo(best, best.found).map((entry) => best.order[entry]), cost: best.cost! };
}
