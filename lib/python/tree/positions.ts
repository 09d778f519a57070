/** The tic-tac-toe positions that a function is tried on, and what is so in each. */
import { positionId } from "../../game/positions.ts";
import {
  boardOf,
  childrenOf,
  lastMove,
  MAX_DEPTH,
  type Moves,
  winningLines,
} from "../../game/rules.ts";
import { table } from "../../game/table.ts";
import { seededRandom } from "../../random.ts";
import type { Check } from "../judge/check.ts";

let listed: Moves[][] | undefined;

/** By depth, one move list for each distinct position. */
export function levels(): Moves[][] {
  if (listed) return listed;
  listed = [[""]];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const children = listed[depth].flatMap(childrenOf);
    listed.push([...new Map(children.map((moves) => [boardOf(moves), moves])).values()]);
  }
  return listed;
}

export function isOpen(moves: Moves): boolean {
  return childrenOf(moves).length > 0;
}

/** 1 if the first player wins with best play, -1 if the second does, and 0 for a draw. */
export function resultFor(moves: Moves): number {
  return Math.sign(table().score[positionId(moves)]);
}

/** The cells that keep the result that the player to move can get. */
export function bestCells(moves: Moves): number[] {
  return childrenOf(moves).filter((child) => resultFor(child) === resultFor(moves)).map((child) =>
    lastMove(child)!
  );
}

/** Whether every way to play on ends alike, so that no mistake in choosing can show. */
export function isForced(moves: Moves): boolean {
  return childrenOf(moves).every((child) =>
    resultFor(child) === resultFor(moves) && isForced(child)
  );
}

/** For each player and each line, a game won on it with cells to spare, and the move before. */
export function wins(): Moves[] {
  const byLine = new Map<string, Moves>();
  for (const moves of [...levels()[6], ...levels()[7]]) {
    const lines = winningLines(boardOf(moves));
    if (lines.length === 1) byLine.set(`${moves.length} ${lines}`, moves);
  }
  return [...byLine.values()].flatMap((moves) => [moves, moves.slice(0, -1)]);
}

/** So many at each depth, the deepest first. Nearer the root, one costs as much as all the rest. */
export function samplePositions(
  counts: number[],
  isWanted: (moves: Moves) => boolean = () => true,
): Moves[] {
  const random = seededRandom(1);
  const drawn = counts.flatMap((length, depth) => {
    const level = length > 0 ? levels()[depth].filter(isWanted) : [];
    return level.length > 0 ? Array.from({ length }, () => level[random(level.length)]) : [];
  });
  return [...new Set(drawn.reverse())];
}

/** Of the positions after four moves, only these are lost on a search whose look for a winner ends at an empty line. */
export const HIDDEN_WINS: Moves[] = ["8620", "8260", "5421", "7463", "8754", "8574"];

/** How a failing position is made smaller: by playing on. */
export function onPositions(
  isAllowed: (moves: Moves) => boolean = () => true,
): Pick<Check, "isTiny" | "edits" | "below"> {
  return {
    isTiny: (moves) => moves.length >= 5,
    edits: (moves) =>
      childrenOf(moves).flatMap((child) => [child, ...childrenOf(child)]).filter(isAllowed),
    below: (moves) => levels().slice(moves.length + 1).reverse().flat().filter(isAllowed),
  };
}
