/**
 * How far the probes bear out a reading under which some answers are wrong. With enough terms to
 * vary, some reading always fits a broken search a little, and its counterexample would be untrue.
 */
import { type Fit, type Observation, withOneWay } from "./answer/fit.ts";
import type { Hypothesis } from "./notation/notation.ts";

export interface Evidence {
  fit: Fit;
  observed: Observation[];
}

/** Unusual terms do not give this share of right answers by chance. */
const TELLING_SHARE = 0.75;

export function scoreOf({ checked: [main] }: Fit, observed: Observation[]): number {
  return main.right.length / observed.length;
}

/** Whether the terms, with at most one known mistake, account for every answer. */
export function isExplained({ fit: { checked: [main] } }: Evidence): boolean {
  return main.isSound || Boolean(main.lacksOneMove);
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
