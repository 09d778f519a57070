/** Changes to a tree. Each gives a new tree, and nodes are named by their depth-first `id`. */
import { type Draft, settle } from "./draft.ts";
import { exactSum } from "./fractions.ts";
import type { Turn } from "./search.ts";
import { type GameTree, leaf, subtreeOf } from "./tree.ts";

/** The tree with one node replaced by what `change` makes of it. */
export function withNode(
  tree: GameTree,
  id: number,
  change: (node: GameTree) => GameTree,
): GameTree {
  let next = 0;
  const visit = (node: GameTree): GameTree => {
    if (next > id) return node;
    return next++ === id ? change(node) : { ...node, children: node.children.map(visit) };
  };
  return visit(tree);
}

const equallyLikely = (children: GameTree[]): GameTree[] =>
  children.map(({ probability: _, ...child }) => child);

/** An inner node with another turn. Only a chance node's children keep their probabilities. */
export function withTurn(node: GameTree, kind: Turn): GameTree {
  return kind === node.kind ? node : { ...node, kind, children: equallyLikely(node.children) };
}

/** Gives every inner node at one depth the same turn. */
export function withLevel(tree: GameTree, depth: number, kind: Turn): GameTree {
  if (tree.kind === "leaf") return tree;
  if (depth === 0) return withTurn(tree, kind);
  return { ...tree, children: tree.children.map((child) => withLevel(child, depth - 1, kind)) };
}

/** Adds a leaf on the right. A leaf becomes a node whose turn is `turn`, over its old value and 0. */
export function withChild({ value, ...node }: GameTree, turn: Turn): GameTree {
  if (node.kind === "leaf") return { ...node, kind: turn, children: [leaf(value!), leaf(0)] };
  const hasOdds = node.children[0].probability !== undefined;
  return {
    ...node,
    children: [...node.children, { ...leaf(0), ...hasOdds && { probability: 0 } }],
  };
}

/** Removes a child. A node that loses its last one becomes a leaf, with the first value below it. */
export function withoutChild(node: GameTree, place: number): GameTree {
  if (node.children.length === 1) {
    const { value } = subtreeOf(node).find(({ kind }) => kind === "leaf")!;
    return { ...node, ...leaf(value!) };
  }
  const scaled = node.children[place].probability ? withProbability(node, place, 0) : node;
  return { ...node, children: scaled.children.toSpliced(place, 1) };
}

export function withChildMoved(node: GameTree, from: number, to: number): GameTree {
  const children = node.children.toSpliced(from, 1).toSpliced(to, 0, node.children[from]);
  return { ...node, children };
}

/**
 * Sets one outcome's probability. The difference is made up by the last sibling that can, so that
 * typing them from left to right leaves those already typed alone.
 */
export function withProbability(node: GameTree, place: number, wanted: number): GameTree {
  const { children } = node;
  if (children.length === 1) return node;
  const shares = children.map(({ probability }) => probability ?? 1 / children.length);
  shares[place] = wanted;
  for (let other = shares.length - 1; other >= 0; other--) {
    const excess = shares.reduce((sum, share) => sum + share) - 1;
    if (other === place || Math.abs(excess) < 1e-9) continue;
    shares[other] = Math.max(
      0,
      exactSum([1, ...shares.map((share, at) => at === other ? 0 : -share)]),
    );
  }
  return {
    ...node,
    children: children.map((child, at) => ({ ...child, probability: shares[at] })),
  };
}

/** Fails as reading would if a tree could not be read back, as when an edit passes a limit. */
export function checkTree(tree: GameTree): void {
  const draftOf = ({ kind, children, value, name, probability }: GameTree): Draft => {
    const turn = kind === "leaf" ? undefined : kind;
    return { turn, children: children.map(draftOf), value, name, probability, line: 1 };
  };
  settle(draftOf(tree), "max");
}
