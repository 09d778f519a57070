/**
 * A minimax that is too broken to answer the probes shows no terms by its answers. In the textbook
 * form its source shows them all: `if is_maximising`, one mark made on each side, and 0 for a draw.
 */
import type { Program } from "../../judge/program.ts";
import { bareCode } from "../../maze/notation/names.ts";
import { inputsOf, stepOf } from "../inputs.ts";
import { type Calling, callingsOf, callsItself } from "./calls.ts";
import { horizonOf } from "./horizon.ts";
import type { Reading } from "./reading.ts";
import { isOtherGame } from "./stand_in.ts";
import { isAlike, lookOf } from "./styles.ts";

/** Scores that are added up or drawn by lot need not say who wins. */
const ESTIMATES = /heur|estimat|rand|\bsum\(|(score|val)\w* *[-+]=/i;
const SCORES_DRAW = /(\breturn|:) +0\b(?![.,])/;

function hasForm(program: Program, entry: string): boolean {
  const { returns, parameters } = program.definition(entry)!;
  const [code, reach] = [program.textOf(entry), program.reachOf(entry)].map(bareCode);
  const returnsOneValue = "" in returns && Object.keys(returns).length === 1;
  const flag = parameters.find(({ name }) => /max(?!.*depth)/i.test(name))?.name;
  // A depth that is tested may have to be the number of marks on the board.
  const testsDepth = inputsOf(program, entry).variables.some((variable) =>
    stepOf(variable) === 1 && variable.compared.length > 0
  );
  return new RegExp(`\\bif \\(?${flag}\\)?:[^]*\\] ?= ?[^]*\\belse:`).test(code) &&
    returnsOneValue && callsItself(program, entry) &&
    SCORES_DRAW.test(reach) && !ESTIMATES.test(reach) && !testsDepth &&
    horizonOf(program, entry) === Infinity && !isOtherGame(program);
}

export function textbookReading(program: Program, entry: string): Reading | undefined {
  if (!hasForm(program, entry)) return;
  const { placed, tables } = inputsOf(program, entry);
  const isShown = ({ style, maximiser }: Calling): boolean => {
    const marks = [...new Set(placed)].filter((mark) => style.marks.includes(mark as string));
    return marks.length === 2 && marks[0] === style.marks[maximiser!];
  };
  const isWritten = (style: Calling["style"]): boolean =>
    tables.some((table) => isAlike(style, lookOf(table)));
  for (const calling of callingsOf(program, entry, isWritten)) {
    if (!calling.isPlain) return;
    if (!isShown(calling)) continue;
    const view = calling.maximiser ? "second" : "first";
    const score = { key: "returned", view, draw: 0, isSure: true } as const;
    return { calling, score, share: 0, sharpShare: 0 };
  }
}
