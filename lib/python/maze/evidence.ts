/**
 * How far the probes bear out a reading under which some answers are wrong. With enough terms to
 * vary, some reading always fits a broken search a little, and its counterexample would be untrue.
 */
import type { Choices } from "../job.ts";
import type { Edit } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import type { Fit } from "./answer/fit.ts";
import { withOneWay } from "./answer/fit_part.ts";
import type { Observation } from "./answer/observation.ts";
import type { Hypothesis } from "./notation/notation.ts";

export interface Evidence {
  fit: Fit;
  observed: Observation[];
}

/** A hypothesis, with the runs that bear it out. */
export interface Reading extends Hypothesis, Evidence {
  /** The terms of every hypothesis, which are what the reader can choose from. */
  alternatives: Choices[];
  /** Whether an expected output has confirmed what the answer means. */
  isHeldToSample?: boolean;
  /** Whether it fits only as a search of the maze with its walls taken out. */
  isWallBlind?: boolean;
  /** The algorithms that the function also offers, and that could not be read. */
  unreadOptions?: string[];
  /** The edit that the program needed to show these terms. The runs are then of that version. */
  mending?: Edit;
  /** The same runs without that edit. */
  unedited?: Observation[];
  /** Whether, without that edit, it fails as a search with other rules would not. */
  isWreck?: boolean;
  /** Whether that edit may as well have taken a rule away as undone a mistake. */
  isDoubtful?: boolean;
}

/** Unusual terms do not give this share of right answers by chance. */
const TELLING_SHARE = 0.75;

export function scoreOf({ checked: [main] }: Fit, observed: Observation[]): number {
  return main.right.length / observed.length;
}

/** Whether the terms account for every answer, but for a missing move or a path that is mislisted. */
export function isExplained({ fit: { checked: [main] } }: Evidence): boolean {
  return Boolean(main.isSound || main.fallsShort || main.isAttempt);
}

/** Higher for the likelier of two readings. */
export function meritOf(evidence: Evidence): number {
  return scoreOf(evidence.fit, evidence.observed) + Number(isExplained(evidence));
}

/** Whether a reading has unusual terms, and too little to show for them. */
export function isStrained({ notation, frame }: Hypothesis, evidence: Evidence): boolean {
  const { fit: { moves, checked: [{ right }] }, observed } = evidence;
  const isUsual = !notation.isXY && !(notation.gives.start && frame.start) &&
    !(notation.gives.goal && frame.goal);
  const isWrong = (probe: Observation): boolean => !right.includes(probe);
  const answersRightly = !withOneWay(observed).some((probe) =>
    isWrong(probe) && probe.outcome.end === "returned"
  );
  const crossesFar = !observed.some((probe) => probe.kind === "far" && isWrong(probe));
  return !isExplained(evidence) && scoreOf(evidence.fit, observed) < TELLING_SHARE &&
    !(moves === "four" && (isUsual || answersRightly || crossesFar && !frame.goal));
}

/** Whether the runs show that the program copes with what this hypothesis lets vary. */
export function isBorneOut(
  program: Program,
  { notation, frame }: Hypothesis,
  { checked: [main] }: Fit,
  observed: Observation[],
): boolean {
  const { right } = main;
  const far = observed.filter(({ kind }) => kind === "far");
  const growsToo = typeof frame.size === "object" || far.some((probe) => right.includes(probe)) ||
    far.every(({ outcome }) => outcome.end === "overrun") || main.isAttempt;
  // Where the wall's symbol is a guess, walking through walls only shows the guess to be wrong.
  const testsCells = /\] ?\[|\bin \w*wall/i.test(program.reachOf(notation.entry));
  const seesWalls =
    notation.example?.isPlain && notation.example.common.length === 2 && testsCells ||
    observed.some((probe) =>
      probe.kind === "blocked" && (right.includes(probe) || probe.outcome.end === "overrun")
    ) || main.fallsShort || main.isAttempt ||
    observed.every((probe) => probe.kind !== "tree" || right.includes(probe));
  // A function that is called only once a way has been found is a helper of the search.
  const isHelper = observed.some(({ outcome }) => outcome.isOutside && outcome.end === "returned");
  return Boolean(growsToo && seesWalls) && !isHelper;
}

/** Whether it is right in every corridor, and so copes with their sizes and their ends. */
export function crossesAll({ fit: { checked: [{ right }] }, observed }: Reading): boolean {
  return observed.every((probe) => right.includes(probe) || !/near|far/.test(probe.kind));
}

/**
 * Whether a failure with no known cause may be held against the program. Either the corridors
 * confirm the terms, or its own example shows them all and its answer is more than a yes or no.
 */
export function isTrusted(reading: Reading): boolean {
  const { notation, frame, fit: { checked: [main] } } = reading;
  const isShown = notation.example && !notation.isXY && main.form.kind !== "flag" &&
    (!frame.start || notation.start) && (!frame.goal || notation.goal);
  return isExplained(reading) || crossesAll(reading) || Boolean(isShown);
}
