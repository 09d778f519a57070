/** What a search moves through: a grid, a graph or a puzzle. Its nodes are 0 to `size - 1`. */
export interface Space {
  readonly size: number;
  readonly starts: readonly number[];
  /** The most neighbours that any node has. */
  readonly maxDegree: number;
  /**
   * Writes a node's neighbours, in the order to try them, and the cost of moving to each. Returns
   * how many there are. The arrays are the caller's, so that a search allocates nothing per node.
   */
  neighbours(node: number, nodes: Int32Array, costs: Float64Array): number;
  isGoal(node: number): boolean;
  /** The heuristic, h: a guess at the cost from here to a goal. Without it, h is 0. */
  estimate?(node: number): number;
  /** A node's place in alphabetical order, for breaking ties. Without it, the node's number. */
  nameRank?(node: number): number;
}

/** One-way edges as parallel arrays. A two-way edge is given twice. */
export interface EdgeList {
  size: number;
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  /** Without it, every edge costs 1. */
  costs?: ArrayLike<number>;
  starts: readonly number[];
  goals: readonly number[];
  estimates?: ArrayLike<number>;
  nameRanks?: ArrayLike<number>;
}

/**
 * A graph as a space. Each node's neighbours keep the order of its edges.
 *
 * @example
 * ```ts
 * edgeSpace({ size: 3, from: [0, 0], to: [1, 2], starts: [0], goals: [2] }).maxDegree; // 2
 * ```
 */
export function edgeSpace(list: EdgeList): Space {
  const { size, from, to, starts, estimates, nameRanks } = list;
  // A node's edges lie from `first[node]` up to `first[node + 1]`.
  const first = new Int32Array(size + 1);
  for (let edge = 0; edge < from.length; edge++) first[from[edge] + 1]++;
  let maxDegree = 0;
  for (let node = 0; node < size; node++) {
    maxDegree = Math.max(maxDegree, first[node + 1]);
    first[node + 1] += first[node];
  }
  const free = first.slice();
  const targets = new Int32Array(from.length);
  const prices = new Float64Array(from.length);
  for (let edge = 0; edge < from.length; edge++) {
    const slot = free[from[edge]]++;
    targets[slot] = to[edge];
    prices[slot] = list.costs ? list.costs[edge] : 1;
  }
  const goals = new Uint8Array(size);
  for (const goal of list.goals) goals[goal] = 1;
  return {
    size,
    starts,
    maxDegree,
    neighbours(node, nodes, costs): number {
      const offset = first[node];
      const count = first[node + 1] - offset;
      for (let n = 0; n < count; n++) {
        nodes[n] = targets[offset + n];
        costs[n] = prices[offset + n];
      }
      return count;
    },
    isGoal: (node) => goals[node] === 1,
    estimate: estimates && ((node) => estimates[node]),
    nameRank: nameRanks && ((node) => nameRanks[node]),
  };
}
