/** How much work each way of finding a position's value takes. Each is really run. */
import { positionId, positions } from "./positions.ts";
import { type Board, boardOf, childrenOf, type Moves } from "./rules.ts";
import { canonicalBoard } from "./symmetry.ts";
import { DEPTHS, subtreeSize } from "./table.ts";

interface Pruning {
  /** Scores a win as 10 less its move number, not as 1. */
  quickWins?: boolean;
  /** The order in which to try the cells; reading order by default. */
  cellOrder?: string;
}

/** The centre lies on four lines, a corner on three and a side on two. */
const CENTRE_FIRST = "402681357";

/**
 * The value of `root` for O, and the calls that alpha-beta makes to find it.
 *
 * @example
 * ```ts
 * alphaBeta(""); // { value: 0, nodes: 18297 }
 * ```
 */
export function alphaBeta(
  root: Moves,
  { quickWins, cellOrder = "012345678" }: Pruning = {},
): { value: number; nodes: number } {
  const { depth, won, firstEdge, cell, child } = positions();
  const wanted = [...cellOrder].map(Number);
  let nodes = 0;
  const search = (id: number, alpha: number, beta: number): number => {
    nodes++;
    const oToMove = depth[id] % 2 === 0;
    if (won[id]) return (oToMove ? -1 : 1) * (quickWins ? DEPTHS - depth[id] : 1);
    const end = firstEdge[id + 1];
    if (firstEdge[id] === end) return 0;
    for (let place = 0; place < wanted.length && alpha < beta; place++) {
      const edge = cell.indexOf(wanted[place], firstEdge[id]);
      if (edge < 0 || edge >= end) continue;
      const value = search(child[edge], alpha, beta);
      if (oToMove) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
    }
    return oToMove ? alpha : beta;
  };
  return { value: search(positionId(root), -Infinity, Infinity), nodes };
}

/** The positions that a search from `root` solves if it remembers each answer under `keyOf`. */
function positionsSolved(root: Moves, keyOf: (moves: Moves) => Board): number {
  const solved = new Set<Board>();
  const visit = (moves: Moves): void => {
    const key = keyOf(moves);
    if (solved.has(key)) return;
    solved.add(key);
    childrenOf(moves).forEach(visit);
  };
  visit(root);
  return solved.size;
}

export const METHODS = ["minimax", "alphaBeta", "centreFirst", "merged", "symmetric"] as const;
export type SearchCosts = Record<typeof METHODS[number], number>;

export function searchCosts(root: Moves): SearchCosts {
  return {
    minimax: subtreeSize(root),
    alphaBeta: alphaBeta(root).nodes,
    centreFirst: alphaBeta(root, { cellOrder: CENTRE_FIRST }).nodes,
    merged: positionsSolved(root, boardOf),
    symmetric: positionsSolved(root, canonicalBoard),
  };
}
