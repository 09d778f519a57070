/** The node list of each depth, read from the solved table with no tree in memory. */
import { positionId } from "./positions.ts";
import type { Moves } from "./rules.ts";
import { DEPTHS, table } from "./table.ts";

export interface LevelRange {
  depth: number;
  offset: number;
  limit: number;
}

/**
 * Visits a range of the nodes at one depth below `root`, in breadth-first order. Subtrees before
 * the offset are skipped whole, so the last page costs what the first does.
 */
export function visitLevel(
  root: Moves,
  { depth, offset, limit }: LevelRange,
  visit: (moves: Moves, id: number) => void,
): void {
  const { nodes, firstEdge, cell, child } = table();
  let skip = offset;
  let wanted = limit;
  const descend = (moves: Moves, id: number): void => {
    if (moves.length === depth) {
      wanted--;
      return visit(moves, id);
    }
    for (let edge = firstEdge[id]; wanted > 0 && edge < firstEdge[id + 1]; edge++) {
      const count = nodes[child[edge] * DEPTHS + depth];
      if (count <= skip) skip -= count;
      else descend(moves + cell[edge], child[edge]);
    }
  };
  const id = positionId(root);
  if (limit > 0 && depth < DEPTHS && offset < nodes[id * DEPTHS + depth]) descend(root, id);
}

/**
 * @example
 * ```ts
 * levelPage("", { depth: 9, offset: 127871, limit: 50 }); // ["876543120"]
 * ```
 */
export function levelPage(root: Moves, range: LevelRange): Moves[] {
  const page: Moves[] = [];
  visitLevel(root, range, (moves) => page.push(moves));
  return page;
}

/** By depth, the nodes below `root` that lie in branches earlier than the one holding `moves`. */
export function nodesBefore(root: Moves, moves: Moves): number[] {
  const { nodes, firstEdge, cell, child } = table();
  const before = new Array<number>(DEPTHS).fill(0);
  let id = positionId(root);
  for (let above = root.length; above < moves.length; above++) {
    let edge = firstEdge[id];
    for (; cell[edge] < Number(moves[above]); edge++) {
      for (let depth = above + 1; depth < DEPTHS; depth++) {
        before[depth] += nodes[child[edge] * DEPTHS + depth];
      }
    }
    id = child[edge];
  }
  return before;
}
