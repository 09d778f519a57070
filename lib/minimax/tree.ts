/** A game tree as plain data, and its solution. */
import {
  type Algorithm,
  ALGORITHMS,
  type Game,
  type Kind,
  type Rules,
  searchGame,
  type SearchRecord,
  type Turn,
} from "./search.ts";

/** Far above what a course sets, and still short enough for a link. */
export const MAX_NODES = 5000;
export const MAX_DEPTH = 30;

export interface GameTree {
  kind: Kind;
  /** None for a leaf, and at least one for any other node. */
  children: GameTree[];
  /** A leaf's score, from MAX's point of view. */
  value?: number;
  name?: string;
  /** Under a chance node. Either all the siblings have one, or they are equally likely. */
  probability?: number;
}

/** A node with its place in the whole tree. */
export interface TreeNode extends Omit<GameTree, "children"> {
  /** Its number in depth-first order, from 0 at the root. */
  id: number;
  /** Its own name, or else a letter that no other node has. */
  label: string;
  depth: number;
  parent?: TreeNode;
  children: TreeNode[];
}

export interface Solution extends SearchRecord<TreeNode> {
  /** By `id`. */
  nodes: TreeNode[];
  /** The leaves in the whole tree, read or not. */
  leaves: number;
}

export function leaf(value: number): GameTree {
  return { kind: "leaf", children: [], value };
}

export function opponentOf(turn: Turn): Turn {
  return turn === "max" ? "min" : "max";
}

export function withPlayersSwapped({ kind, children, ...own }: GameTree): GameTree {
  const swapped = kind === "max" || kind === "min" ? opponentOf(kind) : kind;
  return { ...own, kind: swapped, children: children.map(withPlayersSwapped) };
}

/** The tree's nodes in depth-first order. Those with no name are lettered a level at a time. */
export function listNodes(tree: GameTree): TreeNode[] {
  const nodes: TreeNode[] = [];
  const levels: TreeNode[][] = [];
  const taken = new Set<string>();
  const add = (own: GameTree, parent?: TreeNode): TreeNode => {
    const { kind, value, name, probability } = own;
    const [id, depth] = [nodes.length, parent ? parent.depth + 1 : 0];
    const node: TreeNode = {
      kind,
      value,
      name,
      probability,
      id,
      label: "",
      depth,
      parent,
      children: [],
    };
    nodes.push(node);
    (levels[depth] ??= []).push(node);
    if (name) taken.add(name);
    if (kind !== "leaf") node.children = own.children.map((child) => add(child, node));
    return node;
  };
  add(tree);
  let count = 0;
  for (const node of levels.flat()) {
    node.label = node.name ?? "";
    while (!node.label) {
      const letters = lettersOf(count++);
      if (!taken.has(letters)) node.label = letters;
    }
  }
  return nodes;
}

/** A to Z, then AA, as a spreadsheet names its columns. */
function lettersOf(count: number): string {
  const last = String.fromCharCode(65 + count % 26);
  return count < 26 ? last : lettersOf(Math.floor(count / 26) - 1) + last;
}

/** A node and everything below it, in depth-first order. */
export function subtreeOf<Node extends { children: Node[] }>(node: Node): Node[] {
  return [node, ...node.children.flatMap(subtreeOf)];
}

export function countLeaves(tree: GameTree): number {
  return tree.children.reduce((sum, child) => sum + countLeaves(child), 0) || 1;
}

/** The nodes from the root down to `node`. */
export function pathTo<Node extends { parent?: Node }>(node: Node): Node[] {
  return node.parent ? [...pathTo(node.parent), node] : [node];
}

export function probabilityOf({ probability, parent }: TreeNode): number {
  return probability ?? 1 / parent!.children.length;
}

const TREE_GAME: Game<TreeNode> = {
  kindOf: (node) => node.kind,
  childrenOf: (node) => node.children,
  scoreOf: (leaf) => leaf.value!,
  probabilityOf,
};

/**
 * Finds a tree's value, and records how. With chance nodes, that is expectimax.
 *
 * @example
 * ```ts
 * const { value, leavesVisited } = solveTree(treeOf("[[3,12,8],[2,4,6],[14,5,2]]"), "alphabeta");
 * // 3 and 7
 * ```
 */
export function solveTree(tree: GameTree, algorithm: Algorithm, rules?: Partial<Rules>): Solution {
  if (!ALGORITHMS.includes(algorithm)) {
    throw new RangeError(`Expected ${ALGORITHMS.join(" or ")}, got "${algorithm}"`);
  }
  const nodes = listNodes(tree);
  return { ...searchGame(TREE_GAME, nodes[0], algorithm, rules), nodes, leaves: countLeaves(tree) };
}
