/** Names a mistake in the rules by finding the wrong rule that would give the same values. */
import { type Board, boardOf, EMPTY, LINES } from "../../../game/rules.ts";
import type { Trial } from "../../judge/check.ts";
import type { Mistake } from "../../report.ts";
import { WRONG_LINES } from "../wrong_rules.ts";
import { type Reading, resultIn } from "./reading.ts";

interface Rules {
  lines: typeof LINES;
  isFullDrawn?: boolean;
  /** Whose line is seen first, since with wrong lines both may have one. */
  first?: string;
  /** The player whose line is scored as a draw, or is not seen at all. */
  unscored?: string;
  unseen?: string;
  /** Whether the look for a winner ends at three empty cells in a line. */
  stopsAtEmpty?: boolean;
  /** Whether each player chooses what is best for the other. */
  playsToLose?: boolean;
}

const ROWS_FIRST: Rules = { lines: LINES, stopsAtEmpty: true };
/** As one loop tests a row and then a column. */
const BY_TURNS: Rules = { ...ROWS_FIRST, lines: [0, 3, 1, 4, 2, 5, 6, 7].map((at) => LINES[at]) };

const WRONG: [Mistake, Rules][] = [
  ["drawFirst", { lines: LINES, isFullDrawn: true }],
  ["playsToLose", { lines: LINES, playsToLose: true }],
  ["emptyWinner", ROWS_FIRST],
  ["emptyWinner", BY_TURNS],
  ...["o", "x"].flatMap((mark): [Mistake, Rules][] => [
    ["wrongScore", { lines: LINES, unscored: mark }],
    ["oneWinner", { lines: LINES, unseen: mark }],
  ]),
  ...[undefined, "o", "x"].flatMap((first) =>
    WRONG_LINES.map((lines): [Mistake, Rules] => ["missedLine", { lines, first }])
  ),
];

/** The result of best play for the first player. */
function resultUnder(rules: Rules, board: Board, depth: number): number {
  const free = [...board].flatMap((mark, at) => mark === EMPTY ? at : []);
  const marks = rules.lines.filter((line) => line.every((at) => board[at] === board[line[0]]))
    .map(([at]) => board[at])
    .filter((mark) => mark !== rules.unseen && (mark !== EMPTY || rules.stopsAtEmpty));
  const won = marks.find((mark) => mark === rules.first) ?? marks[0];
  if (won && won !== EMPTY && !(rules.isFullDrawn && free.length === 0)) {
    return won === rules.unscored ? 0 : won === "o" ? 1 : -1;
  }
  const results = free.map((at) =>
    resultUnder(rules, board.slice(0, at) + "ox"[depth % 2] + board.slice(at + 1), depth + 1)
  );
  const picksLeast = (depth % 2 === 1) !== Boolean(rules.playsToLose);
  return free.length === 0 ? 0 : Math[picksLeast ? "min" : "max"](...results);
}

/** Moves alone say too little: many wrong rules would allow the same ones. */
export function diagnoseValues({ score }: Reading, trials: Trial[]): Mistake | undefined {
  if (!score || trials.every(({ fault }) => fault !== "wrongValue")) return;
  return WRONG.find(([, rules]) =>
    trials.every((trial) =>
      resultIn(score, trial.case, trial) ===
        resultUnder(rules, boardOf(trial.case), trial.case.length)
    )
  )?.[0];
}
