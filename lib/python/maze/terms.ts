/** A maze search's reading as the reader sees it, with what else each term could be. */
import type { Choices } from "../job.ts";
import { termsOf } from "../judge/terms.ts";
import type { Term } from "../report.ts";
import { answerTerm, countsOf } from "./answer/form.ts";
import type { Experiments } from "./experiments.ts";
import { MOVE_SETS } from "./rules.ts";
import { swapsAxes } from "./settle.ts";

const ALWAYS_OFFERED = {
  counts: ["moves", "cells", "between"],
  direction: ["forwards", "backwards"],
  path: ["shortest", "any"],
  border: ["open", "walled"],
  way: ["maybe", "always"],
  first: ["start", "after"],
  last: ["goal", "before"],
  axes: ["kept", "swapped"],
  origin: ["0", "1"],
};

export function termsFor(
  { program: { choices }, reading, frame, standard, main, marking, isPathOpen, company }:
    Experiments,
): Term[] {
  const length = marking.forms.find(({ kind }) => kind === "number");
  const isPath = main.kind === "path" && !main.isTrail;
  const isSwapped = marking.forms.some((form) => swapsAxes(reading, form));
  const path = standard.allPaths ? "all" : standard.anyPath && !isPathOpen ? "any" : "shortest";
  const terms: Choices = {
    entry: reading.notation.entry,
    ...reading.terms,
    moves: standard.moves,
    answer: answerTerm(main),
    ...length && { counts: countsOf(length) },
    ...isPath && (main.isBackwards || choices.direction) &&
      { direction: main.isBackwards ? "backwards" : "forwards" },
    ...isPath && marking.listsStart === false && { first: main.needsStart ? "start" : "after" },
    ...isPath && (main.omitsGoal || choices.last) && { last: main.omitsGoal ? "before" : "goal" },
    ...(isSwapped || isPath && choices.axes) && { axes: isSwapped ? "swapped" : "kept" },
    ...isPath && (main.base || choices.origin) && { origin: `${main.base}` },
    ...main.kind !== "flag" && main.kind !== "count" && !main.isTrail && { path },
    ...(frame.hasWay || choices.way) && { way: frame.hasWay ? "always" : "maybe" },
    ...reading.observed.some(({ outcome }) => outcome.hasStandIn) && { imports: "plain" },
  };
  return termsOf(terms, [
    ...company.entries.map((entry) => ({ entry })),
    ...reading.alternatives,
    ...reading.fit.others.map(({ form }) => ({ answer: answerTerm(form) })),
    ...standard.isStrict ? [] : Object.keys(MOVE_SETS).map((moves) => ({ moves })),
    ...Object.entries(ALWAYS_OFFERED).flatMap(([name, values]) =>
      values.map((value) => ({ [name]: value }))
    ),
    ...isPath && !standard.isStrict ? [{ path: "all" }] : [],
  ]);
}
