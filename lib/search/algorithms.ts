import { type Frontier, PRIORITY_QUEUE, QUEUE, STACK } from "./frontiers.ts";
import { bestFirst } from "./loops/best_first.ts";
import { breadthFirst } from "./loops/breadth_first.ts";
import { depthFirst } from "./loops/depth_first.ts";
import { oneOf, type SearchOptions, type SearchSettings, settingsOf } from "./options.ts";
import {
  type Algorithm,
  ALGORITHM_NAMES,
  type Run,
  type SearchRecord,
  type Weights,
} from "./record.ts";
import type { Space } from "./space.ts";

/** All that the rest of the product knows of an algorithm, besides its name in `text/`. */
export interface AlgorithmRow {
  run(space: Space, settings: SearchSettings): Run;
  /** For a priority queue, how its priority weighs g and h. */
  weightsOf?(settings: SearchSettings): Weights;
  /** How its frontier is read back. The frontier's kind also chooses its sentences and its view. */
  readonly frontier: Frontier;
  /** Whether costs, the heuristic and the heuristic's weight bear on what it takes next. */
  readonly usesCosts: boolean;
  readonly usesEstimate: boolean;
  readonly usesWeight: boolean;
  /** What its path is sure to be, by default and with a heuristic that never overestimates. */
  readonly promises: "fewestMoves" | "leastCost" | "anyPath";
}

const BLIND = { usesCosts: false, usesEstimate: false, usesWeight: false };

function byPriority(
  weightsOf: (settings: SearchSettings) => Weights,
): Pick<AlgorithmRow, "run" | "weightsOf" | "frontier"> {
  return {
    run: (space, settings) => bestFirst(space, settings, weightsOf(settings)),
    weightsOf,
    frontier: PRIORITY_QUEUE,
  };
}

export const ALGORITHMS: Record<Algorithm, AlgorithmRow> = {
  bfs: { ...BLIND, run: breadthFirst, frontier: QUEUE, promises: "fewestMoves" },
  dfs: { ...BLIND, run: depthFirst, frontier: STACK, promises: "anyPath" },
  dijkstra: {
    ...BLIND,
    ...byPriority(() => ({ g: 1, h: 0 })),
    usesCosts: true,
    promises: "leastCost",
  },
  greedy: {
    ...BLIND,
    ...byPriority(() => ({ g: 0, h: 1 })),
    usesEstimate: true,
    promises: "anyPath",
  },
  astar: {
    ...byPriority(({ weight }) => ({ g: 1, h: weight })),
    usesCosts: true,
    usesEstimate: true,
    usesWeight: true,
    promises: "leastCost",
  },
};

/** An algorithm's row. A name that has none is an error. */
export function rowOf(algorithm: Algorithm): AlgorithmRow {
  return ALGORITHMS[oneOf("the algorithm", ALGORITHM_NAMES, algorithm)];
}

/**
 * Searches a space until a goal is found, nothing is left or a bound is met.
 *
 * @example
 * ```ts
 * import { edgeSpace } from "./space.ts";
 * const edges = { from: [0, 1, 0], to: [1, 2, 2], costs: [4, 1, 7] };
 * search(edgeSpace({ size: 3, ...edges, starts: [0], goals: [2] }), "dijkstra").cost; // 5
 * ```
 */
export function search(
  space: Space,
  algorithm: Algorithm,
  options: SearchOptions = {},
): SearchRecord {
  const { run, usesEstimate } = rowOf(algorithm);
  const starts = [...new Set(space.starts)];
  const stray = starts.findIndex((node) =>
    !(Number.isInteger(node) && node >= 0 && node < space.size)
  );
  if (stray >= 0) {
    throw new RangeError(`Expected a start below ${space.size}, got ${starts[stray]}`);
  }
  const estimate = usesEstimate ? space.estimate : undefined;
  return { algorithm, ...run({ ...space, starts, estimate }, settingsOf(options)) };
}

/**
 * Iterative deepening: depth-first tree searches to depth 0, 1, 2 and so on, until one is not cut
 * off. The bounds in `options` hold for each round.
 *
 * @example
 * ```ts
 * import { edgeSpace } from "./space.ts";
 * const line = edgeSpace({ size: 3, from: [0, 1], to: [1, 2], starts: [0], goals: [2] });
 * [...deepen(line)].map((round) => round.taken); // [1, 2, 3]
 * ```
 */
export function* deepen(space: Space, options: SearchOptions = {}): Generator<SearchRecord> {
  const { repeats = "offPath", maxDepth: deepest = Infinity } = options;
  for (let maxDepth = 0; maxDepth <= deepest; maxDepth++) {
    const round = search(space, "dfs", { ...options, repeats, maxDepth });
    yield round;
    if (round.outcome !== "cutoff") return;
  }
}
