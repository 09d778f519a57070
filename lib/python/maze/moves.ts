/** Which moves a search makes. Any but the usual four must show in its answers. */
import type { Program } from "../judge/program.ts";
import { type Fit, fitAnswer } from "./answer/fit.ts";
import type { Fitted } from "./answer/fit_part.ts";
import { answerTerm } from "./answer/form.ts";
import type { Observation } from "./answer/observation.ts";
import { isStrained, meritOf, scoreOf } from "./evidence.ts";
import { bareCode } from "./notation/names.ts";
import type { Hypothesis } from "./notation/notation.ts";
import { goesToAndFro } from "./notation/signs.ts";
import { fewestMoves, MOVE_SETS, type MoveSet } from "./rules.ts";

const STEP_BACK = /[[(] *(-1 *, *[01]|[01] *, *-1) *[)\]]|= *[[(]((-1|[01]),? *){4}[)\]]/;

/** A search with a queue or a table of directions that goes only right and down has lost a move. */
function mayGoOneWay(program: Program, { notation, frame }: Hypothesis): boolean {
  const code = bareCode(program.reachOf(notation.entry));
  return frame.goal !== undefined && !STEP_BACK.test(bareCode(program.source)) &&
    !/\bwhile\b/.test(code) && !goesToAndFro(code);
}

/** Whether the answers show these moves, and do not merely allow them. */
function showsMoves(
  { moves, checked: [{ form, right, isSound }] }: Fit,
  observed: Observation[],
): boolean {
  if (moves === "eightClear") {
    return isSound && (form.kind === "path" || form.kind === "number") && !form.isTrail;
  }
  const differing = observed.filter(({ maze }) =>
    (fewestMoves(maze) === null) !== (fewestMoves(maze, MOVE_SETS[moves]) === null)
  );
  const isRight = (probe: Observation): boolean => right.includes(probe);
  return moves === "eight" && form.kind !== "drawing" && differing.length > 0
    ? differing.some(isRight)
    : differing.every(isRight);
}

export function fitMoves(
  program: Program,
  hypothesis: Hypothesis,
  observed: Observation[],
): Fit | undefined {
  const { answer } = program.choices;
  const isChosen = ({ form }: Fitted): boolean =>
    [form, { ...form, isTrail: false }].some((each) => answerTerm(each) === answer);
  let best: Fit | undefined;
  for (const moves of Object.keys(MOVE_SETS) as MoveSet[]) {
    if (moves === "rightDown" && !mayGoOneWay(program, hypothesis)) continue;
    const fit = fitAnswer(observed, moves, answer ? isChosen : undefined);
    if (!fit || !showsMoves(fit, observed) || isStrained(hypothesis, { fit, observed })) continue;
    if (!best || meritOf({ fit, observed }) > meritOf({ fit: best, observed })) best = fit;
    if (scoreOf(best, observed) === 1) break;
  }
  return best;
}
