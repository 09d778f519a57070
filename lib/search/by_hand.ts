import type { Frame } from "./frame.ts";
import { frameAt, frontierEntries, replayOf } from "./replay.ts";
import { search } from "./search.ts";
import type { Space } from "./space.ts";

/**
 * A search in which the reader chooses each node to take. A pick that is not on the frontier is
 * passed over. It is a greedy search whose estimate of a node is when the reader picks it.
 *
 * @example
 * ```ts
 * import { edgeSpace } from "./space.ts";
 * const fork = edgeSpace({ size: 3, from: [0, 0], to: [1, 2], starts: [0], goals: [2] });
 * followPicks(fork, [2, 0, 2]).taken; // 2
 * ```
 */
export function followPicks(space: Space, picks: readonly number[]): Frame {
  const turns = new Map<number, number>();
  const ordered = { ...space, estimate: (node: number): number => turns.get(node) ?? Infinity };
  const follow = (): Frame =>
    frameAt(replayOf(search(ordered, "greedy", { maxSteps: turns.size })), Infinity);
  let frame = follow();
  for (const pick of picks) {
    const { order, outcome } = frame.replay;
    if (outcome === "found") break;
    if (!frontierEntries(frame).some((entry) => order[entry] === pick)) continue;
    turns.set(pick, turns.size);
    frame = follow();
  }
  return frame;
}
