/** The rules of a square sliding puzzle. */
import type { Random } from "../random.ts";
import { type StateSpace, stateSpace } from "../search/state_space.ts";

/** The tiles in reading order, with `0` for the blank. */
export type Board = string;

export const SOLVED: Board = "123456780";
export const SMALL_SOLVED: Board = "1230";

export const widthOf = (board: Board): number => Math.sqrt(board.length);

export function isArrangementOf(goal: Board, text: string): boolean {
  return [...text].sort().join("") === [...goal].sort().join("");
}

/** The places above, below, to the left and to the right of `place`, where the board has them. */
export function placesBeside(place: number, width: number): number[] {
  const places = [];
  if (place >= width) places.push(place - width);
  if (place < width * (width - 1)) places.push(place + width);
  if (place % width > 0) places.push(place - 1);
  if (place % width < width - 1) places.push(place + 1);
  return places;
}

export function swapTiles(board: Board, one: string, other: string): Board {
  return board.replace(one, "_").replace(other, one).replace("_", other);
}

export function movableTiles(board: Board): string[] {
  return placesBeside(board.indexOf("0"), widthOf(board)).map((place) => board[place]);
}

/**
 * The boards one move away.
 *
 * @example
 * ```ts
 * nextBoards("1230"); // ["1032", "1203"]
 * ```
 */
export function nextBoards(board: Board): Board[] {
  return movableTiles(board).map((tile) => swapTiles(board, tile, "0"));
}

/** The pairs of tiles in which the larger comes first. */
export function inversionsOf(board: Board): number {
  const tiles = [...board.replace("0", "")];
  return tiles.flatMap((tile, place) => tiles.slice(place + 1).filter((later) => later < tile))
    .length;
}

/** Whether a 3 × 3 board can reach {@link SOLVED}. */
export function isSolvable(board: Board): boolean {
  return inversionsOf(board) % 2 === 0;
}

/** Each tile's rows and columns from its own place, added up. */
export function manhattanOf(board: Board): number {
  const width = widthOf(board);
  return [...board].reduce((sum, tile, place) => {
    if (tile === "0") return sum;
    const home = +tile - 1;
    const rows = Math.floor(place / width) - Math.floor(home / width);
    return sum + Math.abs(rows) + Math.abs(place % width - home % width);
  }, 0);
}

/** Makes `count` random moves, none of which undoes the one before. */
export function scrambled(board: Board, count: number, random: Random): Board {
  let [before, now] = [board, board];
  for (let made = 0; made < count; made++) {
    const choices = nextBoards(now).filter((next) => next !== before);
    [before, now] = [now, choices[random(choices.length)]];
  }
  return now;
}

export function puzzleSpace(start: Board, goal: Board): StateSpace<Board> {
  const arrangements = [...goal].reduce((product, _, place) => product * (place + 1), 1);
  return stateSpace({
    size: arrangements / 2,
    maxDegree: 4,
    starts: [start],
    next: nextBoards,
    isGoal: (board) => board === goal,
    estimate: manhattanOf,
  });
}
