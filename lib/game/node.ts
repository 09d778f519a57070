import { positionId } from "./positions.ts";
import {
  type Board,
  boardOf,
  MAX_DEPTH,
  type Moves,
  type Player,
  playerAt,
  type Result,
  resultOf,
} from "./rules.ts";
import { DEPTHS, sumRow, table } from "./table.ts";

/** A node as the API gives it. */
export interface GameNode {
  moves: Moves;
  board: Board;
  depth: number;
  turn: Player | null;
  result: Result | null;
  /** The result under best play. */
  value: Result;
  /** The cells that win soonest or lose latest. */
  bestMoves: number[];
  /** The nodes in its subtree, itself included. */
  size: number;
  /** How the games that pass through it end. */
  games: Record<Result, number>;
}

/**
 * @example
 * ```ts
 * describeNode("40").size; // 6812
 * ```
 */
export function describeNode(moves: Moves): GameNode {
  const { score, nodes, firstEdge, cell, child } = table();
  const id = positionId(moves);
  const board = boardOf(moves);
  const result = resultOf(board);
  const bestMoves = [];
  for (let edge = firstEdge[id]; edge < firstEdge[id + 1]; edge++) {
    if (score[child[edge]] === score[id]) bestMoves.push(cell[edge]);
  }
  return {
    moves,
    board,
    depth: moves.length,
    turn: result ? null : playerAt(moves.length),
    result,
    value: score[id] > 0 ? "o" : score[id] < 0 ? "x" : "draw",
    bestMoves,
    size: sumRow(nodes, id),
    games: gamesOf(id),
  };
}

/** How many more moves the game lasts under best play. */
export function movesLeft(moves: Moves): number {
  const score = table().score[positionId(moves)];
  return (score ? DEPTHS - Math.abs(score) : MAX_DEPTH) - moves.length;
}

function gamesOf(id: number): GameNode["games"] {
  const { nodes, wins } = table();
  const row = id * DEPTHS;
  const games = { o: 0, x: 0, draw: nodes[row + MAX_DEPTH] - wins[row + MAX_DEPTH] };
  for (let depth = 1; depth < DEPTHS; depth++) games[playerAt(depth - 1)] += wins[row + depth];
  return games;
}
