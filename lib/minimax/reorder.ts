/** The same tree with its children in the order that suits alpha-beta best, or worst. */
import { type Choice, fewest, leavesRead, most, worstFirst } from "./child_orders.ts";
import { isClosed, type Rules, USUAL_RULES } from "./search.ts";
import { type GameTree, solveTree, type TreeNode } from "./tree.ts";

export type Ordering = "best" | "worst";

export interface Reordered extends GameTree {
  /** Whether no order does better, or worse. If not, each node has its best or worst move first. */
  exact: boolean;
}

/** How often a subtree's cost may be looked up. The worst order of a few trees would take minutes. */
const MOST_LOOKUPS = 200_000;

class TooMuchWork extends Error {}

/** Values are replaced by their ranks, so that alpha and beta make one small key. */
interface Ranked {
  node: TreeNode;
  rank: number;
  leaves: number;
  /** The worst move first. */
  children: Ranked[];
  /** By window, the children that are searched and the leaves that are read. */
  plans: Map<number, { order: Ranked[]; leaves: number }>;
}

const signOf = ({ kind }: TreeNode): number => kind === "max" ? 1 : kind === "min" ? -1 : 0;

/** Gives the root, and the rank of +∞. That of −∞ is 0. */
function rankTree(tree: GameTree): [Ranked, number] {
  const { calls } = solveTree(tree, "minimax");
  const values = new Set([-Infinity, Infinity, ...calls.map(({ value }) => value)]);
  const ranks = new Map(Array.from(Float64Array.from(values).sort(), (value, at) => [value, at]));
  const all: Ranked[] = [];
  for (const { node, value } of calls) {
    const children = node.children.map(({ id }) => all[id])
      .sort((a, b) => signOf(node) * (a.rank - b.rank));
    const leaves = children.reduce((sum, { leaves }) => sum + leaves, 0) || 1;
    all[node.id] = { node, rank: ranks.get(value)!, leaves, children, plans: new Map() };
  }
  return [all[0], ranks.size - 1];
}

/** By node, the children that come first in the best order or the worst. */
function findOrder(
  [root, top]: [Ranked, number],
  ordering: Ordering,
  cutOnTie: boolean,
): Map<Ranked, Ranked[]> {
  let lookups = 0;

  function after({ node }: Ranked, alpha: number, beta: number, leader?: Ranked): [number, number] {
    if (node.kind === "chance") return [0, top];
    if (!leader) return [alpha, beta];
    return node.kind === "max"
      ? [Math.max(alpha, leader.rank), beta]
      : [alpha, Math.min(beta, leader.rank)];
  }

  function planOf(own: Ranked, alpha: number, beta: number): { order: Ranked[]; leaves: number } {
    const key = alpha * (top + 1) + beta;
    if (own.plans.has(key)) return own.plans.get(key)!;
    const choice: Choice<Ranked> = {
      children: own.children,
      worth: ({ rank }) => signOf(own.node) * rank,
      cuts: (child) => isClosed(...after(own, alpha, beta, child), cutOnTie),
      cost(child, leader): number {
        if (++lookups > MOST_LOOKUPS) throw new TooMuchWork();
        return child.leaves === 1 ? 1 : planOf(child, ...after(own, alpha, beta, leader)).leaves;
      },
    };
    const isChance = own.node.kind === "chance";
    let order = isChance ? own.children : (ordering === "best" ? fewest : worstFirst)(choice);
    // The worst move first cannot be beaten over leaves, or if it reads every leaf.
    const mayBeBeaten = ordering === "worst" && !isChance && own.leaves > own.children.length;
    if (mayBeBeaten && leavesRead(choice, order) < own.leaves) order = most(choice);
    return own.plans.set(key, { order, leaves: leavesRead(choice, order) }).get(key)!;
  }

  const orders = new Map<Ranked, Ranked[]>();
  function follow(own: Ranked, alpha: number, beta: number): void {
    if (own.leaves === 1) return;
    const { order } = planOf(own, alpha, beta);
    orders.set(own, order);
    for (const child of order) {
      follow(child, ...after(own, alpha, beta));
      [alpha, beta] = after(own, alpha, beta, child);
    }
  }
  follow(root, 0, top);
  return orders;
}

/**
 * The order in which alpha-beta reads the fewest leaves, or the most. Nodes keep their letters.
 *
 * @example
 * ```ts
 * const tree = treeOf("[[3,12,8],[2,4,6],[14,5,2]]");
 * solveTree(reorder(tree, "best"), "alphabeta").leavesVisited; // 5
 * solveTree(reorder(tree, "worst"), "alphabeta").leavesVisited; // 9
 * ```
 */
export function reorder(tree: GameTree, ordering: Ordering, chosen?: Partial<Rules>): Reordered {
  const rules = { ...USUAL_RULES, ...chosen };
  const ranked = rankTree(tree);
  let orders: Map<Ranked, Ranked[]> | undefined;
  try {
    // A call that returns a bound and needs more than a tie can hide a cut from the call above it.
    if (rules.cutOnTie || rules.returns === "best") {
      orders = findOrder(ranked, ordering, rules.cutOnTie);
    }
  } catch (thrown) {
    if (!(thrown instanceof TooMuchWork)) throw thrown;
  }

  function build(own: Ranked): GameTree {
    const { kind, value, probability, label } = own.node;
    const isReversed = ordering === "best" && kind !== "chance";
    const byValue = isReversed ? own.children.toReversed() : own.children;
    const children = [...new Set([...orders?.get(own) ?? [], ...byValue])].map(build);
    if (rules.rightToLeft && kind !== "chance") children.reverse();
    const built: GameTree = { kind, children, name: label };
    if (value !== undefined) built.value = value;
    if (probability !== undefined) built.probability = probability;
    return built;
  }

  const built = build(ranked[0]);
  const readsAll = (): boolean =>
    solveTree(built, "alphabeta", rules).leavesVisited === ranked[0].leaves;
  return { ...built, exact: !!orders || (ordering === "worst" && readsAll()) };
}
