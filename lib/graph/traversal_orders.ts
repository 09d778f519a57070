/** The orders in which a depth-first search lists the nodes of its tree. */
import type { Frame } from "../search/frame.ts";
import { frontierEntries } from "../search/replay.ts";
import type { Point } from "./graph.ts";

/** Each is a list of nodes, as far as the search has got. */
export interface TraversalOrders {
  pre: number[];
  /** Only for a binary tree whose picture tells left from right, with the left one tried first. */
  in?: number[];
  post: number[];
}

/**
 * A node joins the pre-order when its call begins, the in-order when the search moves on from its
 * left subtree, and the post-order when its call returns.
 *
 * @example
 * ```ts
 * import { frameAt, replayOf } from "../search/replay.ts";
 * import { graphOf } from "./link.ts";
 * import { searchGraph } from "./search.ts";
 * const replay = replayOf(searchGraph(graphOf("A>B,A>C"), "dfs"));
 * traversalOrders(frameAt(replay, Infinity), [[1, 0], [0, 1], [2, 1]]).in; // [1, 0, 2]
 * ```
 */
export function traversalOrders(frame: Frame, places?: readonly Point[]): TraversalOrders {
  const { order, parent } = frame.replay;
  const sideOf = (entry: number): number =>
    Math.sign(places![order[entry]][0] - places![order[parent[entry]]][0]);
  const lastSides = new Int8Array(order.length).fill(-2);
  const isBinary = places && parent.every((above, entry) => {
    if (above < 0) return true;
    const isNext = sideOf(entry) !== 0 && sideOf(entry) > lastSides[above];
    lastSides[above] = sideOf(entry);
    return isNext;
  });

  const orders = { pre: [] as number[], in: [] as number[], post: [] as number[] };
  const open: { entry: number; passed: boolean }[] = [];
  function pass(): void {
    const call = open.at(-1)!;
    if (!call.passed) orders.in.push(order[call.entry]);
    call.passed = true;
  }
  function returnTo(entry: number): void {
    while (open.length > 0 && open.at(-1)!.entry !== entry) {
      pass();
      orders.post.push(order[open.pop()!.entry]);
    }
  }
  for (let entry = 0; entry < (frame.taken && frame.reached); entry++) {
    returnTo(parent[entry]);
    if (isBinary && parent[entry] >= 0 && sideOf(entry) > 0) pass();
    open.push({ entry, passed: false });
    orders.pre.push(order[entry]);
  }
  if (frontierEntries(frame, 0, 1).length === 0) returnTo(-1);
  return { ...orders, in: isBinary ? orders.in : undefined };
}
