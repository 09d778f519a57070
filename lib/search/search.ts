import { rowOf, weightsOf } from "./algorithms.ts";
import { bestFirst } from "./loops/best_first.ts";
import { breadthFirst } from "./loops/breadth_first.ts";
import { depthFirst } from "./loops/depth_first.ts";
import { type SearchOptions, settingsOf } from "./options.ts";
import type { Algorithm, SearchRecord } from "./record.ts";
import type { Space } from "./space.ts";

/** The loop for each kind of frontier. A page that only replays a search need not load them. */
const LOOPS = { queue: breadthFirst, stack: depthFirst, priority: bestFirst };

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
  const row = rowOf(algorithm);
  const starts = [...new Set(space.starts)];
  const stray = starts.findIndex((node) =>
    !(Number.isInteger(node) && node >= 0 && node < space.size)
  );
  if (stray >= 0) {
    throw new RangeError(`Expected a start below ${space.size}, got ${starts[stray]}`);
  }
  const settings = settingsOf(options);
  const estimate = row.usesEstimate ? space.estimate : undefined;
  const loop = LOOPS[row.frontier.kind];
  return { algorithm, ...loop({ ...space, starts, estimate }, settings, weightsOf(row, settings)) };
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
