/**
 * Where cells differ in cost, a far smaller estimate mends a search that mishandles a second way as
 * well as one that overestimates. Only cases with even costs tell the two apart.
 */
import type { Case, Check, Trial } from "../judge/check.ts";
import { findRepair } from "../judge/confirm.ts";
import type { Program } from "../judge/program.ts";
import { ESTIMATES } from "../judge/repairs.ts";
import { CaseTester } from "../judge/tester.ts";
import type { Mistake } from "../report.ts";

export function diagnoseEstimate(
  program: Program,
  check: Check,
  failure: Trial,
  hasEvenCosts: (tried: Case) => boolean,
): Mistake | undefined {
  const testerOf = (cases: Case[]): CaseTester =>
    new CaseTester(program, { ...check, cases, repairs: ESTIMATES });
  const even = testerOf(check.cases.filter(hasEvenCosts));
  const missed = even.check.cases.map((tried) => even.try(tried, even.patient))
    .find(({ passed }) => !passed);
  const found = missed ? findRepair(even, [missed]) : findRepair(testerOf(check.cases), [failure]);
  return typeof found === "object" ? found.mistake : undefined;
}
