/** What a reading becomes once the task, the program's promises and the reader's choices apply. */
import type { Program } from "../judge/program.ts";
import type { Aside } from "./answer/aside.ts";
import { answerTerm, channelOf, EXTRAS, type Form } from "./answer/form.ts";
import type { Reading } from "./evidence.ts";
import { ANY_MAZE, type Frame } from "./frame.ts";
import { countsNoMoveAsZero, expectsNoWay } from "./intent.ts";

/** Whether a part is a list of cells, and not of moves. */
export function listsCells({ observed }: Reading, { key }: Form): boolean {
  return observed.some(({ parts }) => parts.get(key)?.claim.kind === "cells");
}

/** Whether the ends are given column first. Undefined if neither is given in numbers. */
export function areEndsXY({ notation, frame }: Reading): boolean | undefined {
  return frame.start && frame.goal ? undefined : notation.isXY;
}

/** A path's cells are expected in the order of its ends. A move down is one in either order. */
export function swapsAxes(reading: Reading, form: Form): boolean {
  const isExpectedXY = Boolean(areEndsXY(reading)) && listsCells(reading, form);
  return form.kind === "path" && !form.isTrail && Boolean(form.isXY) !== isExpectedXY;
}

/** The forms of the answer once the task, or the reader, has had a say. */
export function settledForms(program: Program, reading: Reading): Form[] {
  const [{ fit, frame }, { choices }] = [reading, program];
  const isTask = frame === ANY_MAZE;
  return fit.checked.map(({ form }, at) => {
    const counts = choices.counts ??
      (isTask && at === 0 || form.extra === 1 && countsNoMoveAsZero(program, reading, form)
        ? "moves"
        : undefined);
    const direction = choices.direction ?? (isTask ? "forwards" : undefined);
    return {
      ...form,
      ...isTask && { isXY: false, base: 0, omitsGoal: false, isTrail: false },
      ...form.kind === "number" && counts && { extra: EXTRAS[counts] ?? 0 },
      ...choices.answer && !choices.answer.endsWith("trail") && { isTrail: false },
      ...form.kind === "path" && choices.first === "start" && { needsStart: true },
      ...form.kind === "path" && choices.last && { omitsGoal: choices.last === "before" },
      ...choices.axes === "kept" && swapsAxes(reading, form) && { isXY: !form.isXY },
      ...form.kind === "path" && choices.origin === "0" && { base: 0 },
      ...form.kind === "path" && direction && { isBackwards: direction === "backwards" },
    };
  });
}

/** A contest or a generator may promise a way out, and a search then need not expect to find none. */
export function frameOf(program: Program, { frame, observed, fit, notation }: Reading): Frame {
  const [{ right, form }] = fit.checked;
  const { way } = program.choices;
  const blocked = observed.filter(({ kind }) => kind === "blocked");
  const failsOnlyThere = blocked.some((probe) => !right.includes(probe)) &&
    observed.every((probe) =>
      /loop|blocked/.test(probe.kind) || probe.outcome.end === "overrun" || right.includes(probe)
    );
  const neverSaysNo = !blocked.some((probe) => right.includes(probe)) &&
    blocked.some(({ outcome }) => outcome.end !== "returned");
  // A yes that comes where there is no way is no answer to excuse.
  const saysYes = form.kind === "flag" &&
    blocked.some((probe) => probe.outcome.end === "returned" && !right.includes(probe));
  // Adding up in the maze leaves a goal that is not reached at the floor's own 1.
  const leavesOne = form.extra === 1 && blocked.length > 0 && blocked.every(({ parts }) => {
    const claim = parts.get(form.key)?.claim;
    return claim?.kind === "number" && claim.value === 1;
  });
  const isPromised = leavesOne ||
    (program.readsInput
      ? neverSaysNo
      : (neverSaysNo || failsOnlyThere) && !expectsNoWay(program, notation.entry));
  return frame !== ANY_MAZE && (way ? way === "always" : isPromised && !saysYes)
    ? { ...frame, hasWay: true }
    : frame;
}

/** A part that the reader has said is an answer comes first, on the terms that the others bore out. */
export function withChosenPart(
  { choices }: Program,
  reading: Reading,
  { likeAnswers, stray }: Aside,
): Reading {
  const { fit } = reading;
  const chosen = [stray ?? [], likeAnswers].flat().find(({ form }) =>
    answerTerm(form) === choices.answer
  );
  if (!chosen) return reading;
  const label = channelOf(chosen.form) === "printed" ? "" : chosen.label;
  const first = { ...fit.checked[0], form: chosen.form, label, isDeclared: true };
  return { ...reading, fit: { ...fit, checked: [first, ...fit.checked] } };
}
