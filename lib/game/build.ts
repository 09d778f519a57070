/** The real game tree, one entry per node, as parallel typed arrays. */
import { positionId } from "./positions.ts";
import type { Moves } from "./rules.ts";
import { DEPTHS, subtreeSize, table } from "./table.ts";

export type BuildOrder = "bfs" | "dfs";

/** What building counted on its way. */
export interface BuildCounts {
  /** The number of nodes made. */
  readonly size: number;
  /** The nodes made at each depth from 0 to 9. */
  readonly perDepth: number[];
  /** The longest level list (breadth-first) or the deepest stack (depth-first). */
  readonly peakFrontier: number;
}

interface Nodes {
  /** By node, in the order made, its position's id. */
  readonly position: Uint16Array;
  /** By node, its parent; -1 for the root. */
  readonly parent: Int32Array;
}

export interface GameTree extends Nodes, BuildCounts {
  readonly root: Moves;
  readonly order: BuildOrder;
  /** The memory that the nodes take. */
  readonly bytes: number;
}

/**
 * Builds the subtree of `root` afresh.
 *
 * @example
 * ```ts
 * buildTree("", "bfs").size; // 549946
 * ```
 */
export function buildTree(root: Moves, order: BuildOrder): GameTree {
  if (order !== "bfs" && order !== "dfs") {
    throw new RangeError(`Expected the order "bfs" or "dfs", got "${order}"`);
  }
  const capacity = subtreeSize(root);
  const position = new Uint16Array(capacity);
  const parent = new Int32Array(capacity);
  position[0] = positionId(root);
  parent[0] = -1;
  const grow = order === "bfs" ? growBreadthFirst : growDepthFirst;
  const counts = grow({ position, parent }, root.length);
  const bytes = position.byteLength + parent.byteLength;
  return { root, order, position, parent, bytes, ...counts };
}

/** The move list of a built node, read back along its parent links. */
export function movesOfNode(tree: GameTree, node: number): Moves {
  if (node === 0) return tree.root;
  const { firstEdge, cell, child } = table();
  const above = tree.parent[node];
  const edge = child.indexOf(tree.position[node], firstEdge[tree.position[above]]);
  return movesOfNode(tree, above) + cell[edge];
}

function growBreadthFirst(nodes: Nodes, rootDepth: number): BuildCounts {
  const perDepth = new Array<number>(DEPTHS).fill(0);
  let size = 1;
  for (let depth = rootDepth, start = 0; start < size; depth++) {
    const end = size;
    perDepth[depth] = end - start;
    size = addChildren(nodes, start, end);
    start = end;
  }
  return { size, perDepth, peakFrontier: Math.max(...perDepth) };
}

/** Appends the children of the last level, `start` up to `end`, and gives the new size. */
function addChildren({ position, parent }: Nodes, start: number, end: number): number {
  const { firstEdge, child } = table();
  let size = end;
  for (let node = start; node < end; node++) {
    const id = position[node];
    for (let edge = firstEdge[id], last = firstEdge[id + 1]; edge < last; edge++) {
      position[size] = child[edge];
      parent[size++] = node;
    }
  }
  return size;
}

function growDepthFirst(nodes: Nodes, rootDepth: number): BuildCounts {
  const made = new Int32Array(DEPTHS + 1);
  made[rootDepth] = 1;
  const size = addDescendants(nodes, rootDepth, made);
  const perDepth = [...made.subarray(0, DEPTHS)];
  return { size, perDepth, peakFrontier: perDepth.filter((count) => count > 0).length };
}

/** Appends everything below the root, counting it by depth in `made`, and gives the new size. */
function addDescendants({ position, parent }: Nodes, rootDepth: number, made: Int32Array): number {
  const { firstEdge, child } = table();
  // The stack: by depth, the next edge to follow and where that node's edges end.
  const nextEdge = new Int32Array(DEPTHS);
  const lastEdge = new Int32Array(DEPTHS);
  let depth = rootDepth;
  let node = 0;
  let size = 1;
  let edge = firstEdge[position[0]];
  let last = firstEdge[position[0] + 1];
  made[depth + 1] = last - edge;
  while (true) {
    while (edge < last) {
      const id = child[edge++];
      position[size] = id;
      parent[size++] = node;
      if (firstEdge[id] === firstEdge[id + 1]) continue;
      nextEdge[depth] = edge;
      lastEdge[depth++] = last;
      node = size - 1;
      edge = firstEdge[id];
      last = firstEdge[id + 1];
      made[depth + 1] += last - edge;
    }
    if (node === 0) return size;
    node = parent[node];
    edge = nextEdge[--depth];
    last = lastEdge[depth];
  }
}
