/** Minimax and alpha-beta on a position's subtree. A step is a node getting its value. */
import type { Algorithm, Bound, Call, SearchRecord, Window } from "../../../minimax/search.ts";
import type { NodeState } from "../../frame.ts";
import { searchPosition } from "../../minimax.ts";
import { describeNode } from "../../node.ts";
import { childrenOf, type Moves, pathTo, SCORES } from "../../rules.ts";
import { subtreeSize } from "../../table.ts";
import { nodeAt, stepOf, traversalOf } from "../../traversal.ts";

/** A node's value for the first player, once the search has it. */
export interface Found {
  state: NodeState;
  value?: number;
  bound?: Bound;
}

export interface SearchFrame {
  root: Moves;
  algorithm: Algorithm;
  step: number;
  last: number;
  current: Moves;
  /** The open calls, oldest first. */
  stack: Moves[];
  /** The children that the current node cuts. */
  cut: Moves[];
  /** Up to and including this step: the cuts, and the nodes that they skipped. */
  cuts: number;
  skipped: number;
  foundAt(node: Moves): Found;
  /** What alpha-beta called a node with. */
  windowAt(node: Moves): Window | undefined;
}

let latest: { root: Moves; record: SearchRecord<number> } | undefined;

/** Playback asks for the same search on every frame. */
function recordOf(root: Moves): SearchRecord<number> {
  if (latest?.root !== root) latest = { root, record: searchPosition(root) };
  return latest.record;
}

/**
 * @example
 * ```ts
 * nodesSearched("", "alphabeta"); // 18297
 * ```
 */
export function nodesSearched(root: Moves, algorithm: Algorithm): number {
  return algorithm === "minimax" ? subtreeSize(root) : recordOf(root).calls.length;
}

export function searchFrameAt(root: Moves, algorithm: Algorithm, wanted: number): SearchFrame {
  const last = nodesSearched(root, algorithm) - 1;
  const step = Math.min(wanted, last);
  const frame = (algorithm === "minimax" ? minimaxAt : alphaBetaAt)(root, step);
  return { ...frame, root, algorithm, step, last, stack: pathTo(frame.current, root) };
}

type Progress = Omit<SearchFrame, "root" | "algorithm" | "step" | "last" | "stack">;

/** Minimax visits every node leaves-first, and the solved table already has what it finds. */
function minimaxAt(root: Moves, step: number): Progress {
  const traversal = traversalOf(root, "dfs-leaves");
  const current = nodeAt(traversal, step);
  function foundAt(node: Moves): Found {
    if (stepOf(traversal, node) > step) {
      return { state: current.startsWith(node) ? "frontier" : "open" };
    }
    const value = SCORES[describeNode(node).value];
    return { state: node === current ? "current" : "visited", value, bound: "exact" };
  }
  return { current, cut: [], cuts: 0, skipped: 0, foundAt, windowAt: () => undefined };
}

function alphaBetaAt(root: Moves, step: number): Progress {
  const { root: top, calls } = recordOf(root);
  const movesOf = (call: Call<number>): Moves =>
    call.parent ? childrenOf(movesOf(call.parent))[call.parent.calls.indexOf(call)] : root;
  /** A node's call or, if it has none, that of the node which cut it. */
  function nearestCall(node: Moves): [Call<number>, isOwn: boolean] {
    let call = top;
    for (let depth = root.length; depth < node.length; depth++) {
      const next = call.calls[childrenOf(node.slice(0, depth)).indexOf(node.slice(0, depth + 1))];
      if (!next) return [call, false];
      call = next;
    }
    return [call, true];
  }
  const current = movesOf(calls[step]);
  function foundAt(node: Moves): Found {
    const [{ index, value, bound }, isOwn] = nearestCall(node);
    if (index > step) return { state: current.startsWith(node) ? "frontier" : "open" };
    return isOwn
      ? { state: index === step ? "current" : "visited", value, bound }
      : { state: "cut" };
  }
  let cuts = 0;
  for (let index = 0; index <= step; index++) if (calls[index].skipped.length > 0) cuts++;
  return {
    current,
    cut: childrenOf(current).slice(calls[step].calls.length),
    cuts,
    // Of the nodes that minimax would have finished by now, these are the ones never called.
    skipped: stepOf(traversalOf(root, "dfs-leaves"), current) - step,
    foundAt,
    windowAt: (node) => nearestCall(node)[0],
  };
}
