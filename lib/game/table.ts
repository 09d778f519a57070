/** The solved game: for each distinct position, its score and the shape of its subtree. */
import { POSITION_COUNT, positionId, type Positions, positions } from "./positions.ts";
import { MAX_DEPTH, type Moves } from "./rules.ts";

/** The length of a row of per-depth counts. */
export const DEPTHS = MAX_DEPTH + 1;

export interface Table extends Positions {
  /** Under best play: 0 for a draw, else 10 less the winning move's number, negative for X. */
  readonly score: Int8Array;
  /** At `id * DEPTHS + depth`, the subtree's nodes at that depth. */
  readonly nodes: Int32Array;
  /** At `id * DEPTHS + depth`, the subtree's games won at that depth. */
  readonly wins: Int32Array;
}

let solved: Table | undefined;

/** Solved on first use, so that a page which never asks pays nothing. */
export function table(): Table {
  return solved ??= solve(positions());
}

function solve(all: Positions): Table {
  const { depth, won, firstEdge, child } = all;
  const score = new Int8Array(POSITION_COUNT);
  const nodes = new Int32Array(POSITION_COUNT * DEPTHS);
  const wins = new Int32Array(POSITION_COUNT * DEPTHS);
  // Children have higher ids than their parents, so counting down is leaves-first.
  for (let id = POSITION_COUNT - 1; id >= 0; id--) {
    const own = depth[id];
    const row = id * DEPTHS;
    const sign = own % 2 ? -1 : 1;
    nodes[row + own] = 1;
    wins[row + own] = won[id];
    // The score for the player to move, who has lost if there is a line.
    let best = won[id] ? own - DEPTHS : own === MAX_DEPTH ? 0 : -DEPTHS;
    for (let edge = firstEdge[id], end = firstEdge[id + 1]; edge < end; edge++) {
      const next = child[edge];
      best = Math.max(best, sign * score[next]);
      for (let below = own + 1; below < DEPTHS; below++) {
        nodes[row + below] += nodes[next * DEPTHS + below];
        wins[row + below] += wins[next * DEPTHS + below];
      }
    }
    score[id] = sign * best;
  }
  return { ...all, score, nodes, wins };
}

/** Adds up one position's row of `nodes` or `wins` from depth 0 to `maxDepth`. */
export function sumRow(counts: Int32Array, id: number, maxDepth: number = MAX_DEPTH): number {
  let sum = 0;
  for (let depth = 0; depth <= maxDepth; depth++) sum += counts[id * DEPTHS + depth];
  return sum;
}

/** The nodes in a subtree, itself included, down to `maxDepth` moves from the empty board. */
export function subtreeSize(moves: Moves, maxDepth: number = MAX_DEPTH): number {
  return sumRow(table().nodes, positionId(moves), Math.min(maxDepth, MAX_DEPTH));
}

/** A subtree's nodes at each depth from 0 to 9; 0 above its root. */
export function nodesPerDepth(moves: Moves): number[] {
  const row = positionId(moves) * DEPTHS;
  return [...table().nodes.subarray(row, row + DEPTHS)];
}

/** The depth at which a subtree's longest games end. */
export function deepestDepth(moves: Moves): number {
  return nodesPerDepth(moves).findLastIndex((count) => count > 0);
}

/** The most levels of a subtree that hold no more than `maxNodes` nodes, its root included. */
export function pliesWithin(moves: Moves, maxNodes: number): number {
  let depth = deepestDepth(moves);
  while (subtreeSize(moves, depth) > maxNodes) depth--;
  return depth - moves.length;
}

/** The depth listed unless a link says otherwise: the first that the table of moves leaves out. */
export function usualListDepth(moves: Moves): number {
  return Math.min(moves.length + 2, deepestDepth(moves));
}
