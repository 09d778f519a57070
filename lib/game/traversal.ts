/** From a step of a traversal to its node and back, in one descent of the solved table. */
import { levelPage, nodesBefore } from "./levels.ts";
import { isBreadthFirst, isLeavesFirst, type Order } from "./order.ts";
import { positionId } from "./positions.ts";
import { MAX_DEPTH, type Moves } from "./rules.ts";
import { nodesPerDepth, subtreeSize, sumRow, table } from "./table.ts";

export interface Traversal {
  readonly root: Moves;
  readonly order: Order;
  /** Nodes at this depth, counted from the empty board, are treated as leaves. */
  readonly maxDepth: number;
  /** The nodes at each depth from 0 to `maxDepth`. */
  readonly perDepth: readonly number[];
  /** The number of nodes. Steps run from 0 to `size - 1`, one for each node. */
  readonly size: number;
}

export function traversalOf(root: Moves, order: Order, cutOff: number = MAX_DEPTH): Traversal {
  const maxDepth = Math.min(Math.max(cutOff, root.length), MAX_DEPTH);
  const perDepth = nodesPerDepth(root).slice(0, maxDepth + 1);
  return { root, order, maxDepth, perDepth, size: sum(perDepth) };
}

/**
 * @example
 * ```ts
 * nodeAt(traversalOf("", "dfs"), 300_000); // "48517360"
 * ```
 */
export function nodeAt(traversal: Traversal, step: number): Moves {
  if (!Number.isInteger(step) || step < 0 || step >= traversal.size) {
    throw new RangeError(`Expected a step from 0 to ${traversal.size - 1}, got ${step}`);
  }
  return (isBreadthFirst(traversal.order) ? breadthFirstNode : depthFirstNode)(traversal, step);
}

/** The step at which a node of the traversal has its turn: the inverse of `nodeAt`. */
export function stepOf({ root, order, maxDepth, perDepth }: Traversal, moves: Moves): number {
  const before = nodesBefore(root, moves).slice(0, maxDepth + 1);
  const depth = moves.length;
  switch (order) {
    case "bfs":
      return sum(perDepth.slice(0, depth)) + before[depth];
    case "bfs-leaves":
      return sum(perDepth.slice(depth + 1)) + before[depth];
    case "dfs":
      return sum(before) + depth - root.length;
    case "dfs-leaves":
      return sum(before) + subtreeSize(moves, maxDepth) - 1;
  }
}

function breadthFirstNode({ root, order, maxDepth, perDepth }: Traversal, step: number): Moves {
  const [first, direction] = isLeavesFirst(order) ? [maxDepth, -1] : [0, 1];
  let depth = first;
  let offset = step;
  for (; offset >= perDepth[depth]; depth += direction) offset -= perDepth[depth];
  return levelPage(root, { depth, offset, limit: 1 })[0];
}

function depthFirstNode({ root, order, maxDepth }: Traversal, step: number): Moves {
  const { nodes, firstEdge, cell, child } = table();
  const sizeOf = (id: number): number => sumRow(nodes, id, maxDepth);
  const leavesFirst = isLeavesFirst(order);
  let moves = root;
  let id = positionId(root);
  let offset = step;
  // Within its own subtree, a node comes either first or last.
  while (offset !== (leavesFirst ? sizeOf(id) - 1 : 0)) {
    if (!leavesFirst) offset--;
    let edge = firstEdge[id];
    for (; offset >= sizeOf(child[edge]); edge++) offset -= sizeOf(child[edge]);
    moves += cell[edge];
    id = child[edge];
  }
  return moves;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
