/** Names a mistake by finding the wrong rule that would give the same counts. */
import { type Board, boardOf, CELLS, EMPTY, LINES, type Moves } from "../../game/rules.ts";
import type { Step } from "../harness.ts";
import type { Mistake } from "../report.ts";

interface Rules {
  lines: readonly (readonly number[])[];
  /** Who plays, from the marks on the board and the moves made below the position. */
  mover(marks: number, below: number): string;
  /** The marks of which three in a line end the game. */
  winners: string;
  cells: readonly number[];
  merges?: boolean;
  skipsWins?: boolean;
}

const RIGHT: Rules = {
  lines: LINES,
  mover: (marks) => "ox"[marks % 2],
  winners: "ox",
  cells: CELLS,
};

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

/** The lines, with one cell of one of them mistyped. */
const MISTYPED = LINES.flatMap((line, at) =>
  [0, 1, 2].flatMap((place) => CELLS.map((cell) => LINES.with(at, line.with(place, cell))))
);

/** Each set of lines that a slip in typing the eight might give. */
export const WRONG_LINES: Rules["lines"][] = [
  ...FORGOTTEN.map((forgotten) => LINES.filter((_, line) => !forgotten.includes(line))),
  ...MISTYPED,
];

const WRONG: [Mistake, Partial<Rules>][] = [
  ["playsOn", { lines: [] }],
  ["merged", { merges: true }],
  ["emptyLine", { winners: `ox${EMPTY}` }],
  ["oneWinner", { winners: "o" }],
  ["oneWinner", { winners: "x" }],
  ["skipsWins", { skipsWins: true }],
  ["missedCell", { cells: CELLS.slice(1) }],
  ["missedCell", { cells: CELLS.slice(0, -1) }],
  ["otherMarks", { cells: [] }],
  ...["ox", "oxOX"].map((winners): [Mistake, Partial<Rules>] => [
    "otherMarks",
    { winners, mover: (marks) => "OX"[marks % 2] },
  ]),
  ...MOVERS.map((mover): [Mistake, Partial<Rules>] => ["wrongTurn", { mover }]),
  ...WRONG_LINES.map((lines): [Mistake, Partial<Rules>] => ["missedLine", { lines }]),
];

function countsUnder(
  { lines, mover, winners, cells, merges, skipsWins }: Rules,
  moves: Moves,
): number[] {
  const counts: number[] = [];
  const isWon = (board: Board): boolean =>
    lines.some((line) =>
      winners.includes(board[line[0]]) && line.every((at) => board[at] === board[line[0]])
    );
  for (let level = [boardOf(moves)]; level.length > 0;) {
    const mark = mover(moves.length + counts.length, counts.length);
    const open = level.filter((board) => !isWon(board));
    if (skipsWins && open.length === 0) break;
    counts.push((skipsWins ? open : level).length);
    level = open.flatMap((board) =>
      cells.filter((cell) => board[cell] === EMPTY)
        .map((cell) => board.slice(0, cell) + mark + board.slice(cell + 1))
    );
    if (merges) level = [...new Set(level)];
  }
  return counts;
}

/** Positions, each with the counts that the function gave for it. */
type Answers = [Moves, number[] | undefined][];

function ruleBehind(answers: Answers, depths: number): Mistake | undefined {
  const predicts = (rules: Partial<Rules>, from: number = 0): boolean =>
    answers.every(([moves, answer]) =>
      `${answer?.slice(0, depths)}` ===
        `${countsUnder({ ...RIGHT, ...rules }, moves).slice(from, from + depths)}`
    );
  if (predicts({})) return;
  return predicts({}, 1) ? "noRoot" : WRONG.find(([, rules]) => predicts(rules))?.[0];
}

/** Whether the first moves all land on one board, which leaves no room for a second. */
function fillsOneBoard(answers: Answers, steps: Step[]): boolean {
  const [[failing]] = answers;
  const marks = steps.map(({ board = "" }) => board.replaceAll(EMPTY, "").length);
  return answers.every(([, counts]) => counts && counts.length <= 2) &&
    marks.some((count) => count > failing.length + 1);
}

/** The first of `answers` is the failing call, and `steps` are its steps. */
export function diagnoseCounts(
  answers: Answers,
  steps: Step[],
  mutates: boolean,
): Mistake | undefined {
  const exact = ruleBehind(answers, Infinity);
  if (exact) return exact;
  if (mutates || fillsOneBoard(answers, steps)) return "sharedBoard";
  // Past a win, code may do anything, so a rule that explains the first moves will do.
  return ruleBehind(answers, 2);
}
