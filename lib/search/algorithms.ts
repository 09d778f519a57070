import { type Frontier, PRIORITY_QUEUE, QUEUE, STACK } from "./frontiers.ts";
import { oneOf, type SearchSettings } from "./options.ts";
import { type Algorithm, ALGORITHM_NAMES, type Weights } from "./record.ts";

/** All that the rest of the product knows of an algorithm, besides its name in `text/`. */
export interface AlgorithmRow {
  /** How its frontier is read back. The frontier's kind also chooses its loop, sentences and view. */
  readonly frontier: Frontier;
  /** Whether costs, the heuristic and the heuristic's weight bear on what it takes next. */
  readonly usesCosts: boolean;
  readonly usesEstimate: boolean;
  readonly usesWeight: boolean;
  /** What its path is sure to be, by default and with a heuristic that never overestimates. */
  readonly promises: "fewestMoves" | "leastCost" | "anyPath";
}

const BLIND = { usesCosts: false, usesEstimate: false, usesWeight: false };

export const ALGORITHMS: Record<Algorithm, AlgorithmRow> = {
  bfs: { ...BLIND, frontier: QUEUE, promises: "fewestMoves" },
  dfs: { ...BLIND, frontier: STACK, promises: "anyPath" },
  dijkstra: { ...BLIND, frontier: PRIORITY_QUEUE, usesCosts: true, promises: "leastCost" },
  greedy: { ...BLIND, frontier: PRIORITY_QUEUE, usesEstimate: true, promises: "anyPath" },
  astar: {
    frontier: PRIORITY_QUEUE,
    usesCosts: true,
    usesEstimate: true,
    usesWeight: true,
    promises: "leastCost",
  },
};

/** How an algorithm's priority weighs g and h. */
export function weightsOf(row: AlgorithmRow, { weight }: SearchSettings): Weights {
  return { g: +row.usesCosts, h: row.usesWeight ? weight : +row.usesEstimate };
}

/** An algorithm's row. A name that has none is an error. */
export function rowOf(algorithm: Algorithm): AlgorithmRow {
  return ALGORITHMS[oneOf("the algorithm", ALGORITHM_NAMES, algorithm)];
}
