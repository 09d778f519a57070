import { boardOf, type Moves, resultOf } from "./rules.ts";

export interface MovesError {
  code: "not-a-cell" | "cell-taken" | "game-over";
  /** The offending move, counted from 1. */
  move: number;
  /** The character that stood there. */
  text: string;
  /** The legal moves before it. */
  lastGood: Moves;
}

export type ParsedMoves = { ok: true; moves: Moves } | { ok: false; error: MovesError };

const SEPARATORS = /[\s,、[\]()]/g;

/**
 * Reads a move list, also with commas, spaces, brackets or full-width digits.
 *
 * @example
 * ```ts
 * parseMoves("４, ０"); // { ok: true, moves: "40" }
 * parseMoves("44"); // { ok: false, error: { code: "cell-taken", move: 2, ... } }
 * ```
 */
export function parseMoves(typed: string): ParsedMoves {
  let moves = "";
  for (const text of typed.normalize("NFKC").replace(SEPARATORS, "")) {
    const code = faultOf(moves, text);
    if (code) return { ok: false, error: { code, move: moves.length + 1, text, lastGood: moves } };
    moves += text;
  }
  return { ok: true, moves };
}

/** No line can be complete before this many moves. */
const SHORTEST_GAME = 5;

function faultOf(moves: Moves, text: string): MovesError["code"] | undefined {
  if (text < "0" || text > "8") return "not-a-cell";
  if (moves.length >= SHORTEST_GAME && resultOf(boardOf(moves))) return "game-over";
  if (moves.includes(text)) return "cell-taken";
}
