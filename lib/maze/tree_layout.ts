import type { Replay } from "./replay.ts";

export interface TreeLayout {
  /** By rank, the node's centre in columns. Each leaf has a column to itself. */
  readonly x: Float32Array;
  readonly columns: number;
  readonly levels: number;
}

/** Lays out the whole search's tree, so that no node moves as the steps reveal it. */
export function layOutTree({ parent, distance }: Replay): TreeLayout {
  // A parent's rank is below its children's, so one pass each way does for a recursion.
  const leaves = new Int32Array(parent.length);
  let levels = 1;
  for (let rank = parent.length - 1; rank > 0; rank--) {
    leaves[parent[rank]] += leaves[rank] ||= 1;
    levels = Math.max(levels, distance[rank] + 1);
  }
  const columns = leaves[0] ||= 1;
  const free = new Int32Array(parent.length);
  const x = new Float32Array(parent.length).fill(columns / 2);
  for (let rank = 1; rank < parent.length; rank++) {
    free[rank] = free[parent[rank]];
    free[parent[rank]] += leaves[rank];
    x[rank] = free[rank] + leaves[rank] / 2;
  }
  return { x, columns, levels };
}
