/** Names a mistake by finding the wrong rule that would give the same counts. */
import { type Board, boardOf, CELLS, EMPTY, LINES, type Moves } from "../../game/rules.ts";
import type { Mistake } from "../report.ts";

interface Rules {
  lines: readonly (readonly number[])[];
  /** Who plays, from the marks on the board and the moves made below the position. */
  mover(marks: number, below: number): string;
  merges?: boolean;
}

const RIGHT: Rules = { lines: LINES, mover: (marks) => "ox"[marks % 2] };

const MOVERS: Rules["mover"][] = [
  (marks) => "xo"[marks % 2],
  (_, below) => "ox"[below % 2],
  (_, below) => "xo"[below % 2],
  (marks, below) => "ox"[(marks - below) % 2],
  () => "o",
  () => "x",
];

/** By their place in `LINES`: each alone, then the rows, the columns and the diagonals. */
const FORGOTTEN = [...LINES.map((_, line) => [line]), [0, 1, 2], [3, 4, 5], [6, 7]];

const WRONG: [Mistake, Partial<Rules>][] = [
  ["playsOn", { lines: [] }],
  ["merged", { merges: true }],
  ...MOVERS.map((mover): [Mistake, Partial<Rules>] => ["wrongTurn", { mover }]),
  ...FORGOTTEN.map((forgotten): [Mistake, Partial<Rules>] => [
    "missedLine",
    { lines: LINES.filter((_, line) => !forgotten.includes(line)) },
  ]),
];

function countsUnder({ lines, mover, merges }: Rules, moves: Moves): number[] {
  const counts: number[] = [];
  const isWon = (board: Board): boolean =>
    lines.some((line) =>
      board[line[0]] !== EMPTY && line.every((at) => board[at] === board[line[0]])
    );
  for (let level = [boardOf(moves)]; level.length > 0;) {
    const mark = mover(moves.length + counts.length, counts.length);
    counts.push(level.length);
    level = level.filter((board) => !isWon(board)).flatMap((board) =>
      CELLS.filter((cell) => board[cell] === EMPTY)
        .map((cell) => board.slice(0, cell) + mark + board.slice(cell + 1))
    );
    if (merges) level = [...new Set(level)];
  }
  return counts;
}

/** `answers` pairs positions with the counts that the function gave for them. */
export function ruleBehind(answers: [Moves, number[] | undefined][]): Mistake | undefined {
  const predicts = (counts: (moves: Moves) => number[]): boolean =>
    answers.every(([moves, answer]) => `${answer}` === `${counts(moves)}`);
  if (predicts((moves) => countsUnder(RIGHT, moves).slice(1))) return "noRoot";
  return WRONG.find(([, rules]) => predicts((moves) => countsUnder({ ...RIGHT, ...rules }, moves)))
    ?.[0];
}
