/** From a case that went wrong to the smallest such case and its cause. */
import type { Outcome } from "../harness.ts";
import type { Mistake, Report } from "../report.ts";
import type { Case, Trial } from "./check.ts";
import { type Confirmed, findMixUp, findRepair } from "./confirm.ts";
import { isEndless } from "./endless.ts";
import type { CaseTester } from "./tester.ts";

const SHRINK_WORK = 400_000;

const VERDICTS = {
  returned: "wrong",
  raised: "error",
  overrun: "timeout",
  lacking: "unchecked",
} as const;

/** What can be said of a failed run without running anything more. */
export function describeFailure({ end, error, frames }: Outcome): Omit<Report, "passed" | "notes"> {
  const mistake = error?.type === "MemoryError" ? "memory" : undefined;
  const stoppedIn = end === "overrun" ? frames : undefined;
  return { verdict: VERDICTS[end], error, stoppedIn, mistake };
}

export function describeTrial({ check }: CaseTester, trial: Trial): Partial<Report> {
  const failing = check.example(trial.case, trial);
  return { ...describeFailure(trial), failing, fault: trial.fault, faultyPart: trial.part };
}

export function shrink(tester: CaseTester, failure: Trial): Trial {
  const { program, check } = tester;
  const budget = program.spent + SHRINK_WORK + 40 * (failure.end === "overrun" ? 0 : failure.work);
  const limit = Math.max(tester.quick, failure.end === "overrun" ? 0 : 2 * failure.work);
  const firstFailure = (cases: Iterable<Case>): Trial | undefined => {
    for (const tried of cases) {
      if (program.spent > budget) return;
      const trial = tester.try(tried, limit);
      const isAlike = trial.end === failure.end && trial.error?.type === failure.error?.type;
      const isFair = !trial.isOutside &&
        (trial.fault === "unreadable") === (failure.fault === "unreadable") &&
        (trial.end !== "overrun" || check.isTiny(tried));
      if (isAlike && isFair && !trial.passed) return trial;
    }
  };
  let smallest = failure;
  for (let next; (next = firstFailure(check.edits?.(smallest.case) ?? []));) smallest = next;
  // Edits can stall where only a different shape would be smaller.
  return firstFailure(check.below?.(smallest.case) ?? []) ?? smallest;
}

/** Two calls in a row, of which the second fails only because of the first. */
function findLeak(tester: CaseTester, suspect: Case): Partial<Report> | undefined {
  tester.forget();
  if (!tester.try(suspect, tester.patient).passed) return;
  const firsts = tester.check.cases.slice(0, 30).sort((a, b) => a.length - b.length);
  const pairs = [
    ...firsts.map((first) => [first, first]),
    ...firsts.map((first) => [first, suspect]),
  ];
  for (const [first, second] of pairs) {
    tester.forget();
    if (!tester.passes(first)) continue;
    const trial = tester.try(second);
    if (trial.passed) continue;
    tester.forget();
    tester.try(first);
    tester.show(second, "failing", true);
    return { ...describeTrial(tester, trial), isSecondCall: true, mistake: "keptState" };
  }
  return { mistake: "keptState" };
}

/** The cause of the first of these failures, or else why it may be no failure at all. */
function causeOf(
  tester: CaseTester,
  failures: Trial[],
): Pick<Report, "mistake" | "repair" | "reason"> {
  const [{ check }, [smallest]] = [tester, failures];
  const weighed = (
    confirmed: Confirmed | undefined,
    mistake?: Mistake,
  ): ReturnType<typeof causeOf> => {
    if (typeof confirmed === "object") {
      return { ...confirmed, reason: check.doubt?.(smallest, confirmed.mistake, true) };
    }
    // A search that may break a wall, or that rolls, is a plain one once that part never runs.
    const hasOtherRules = confirmed && check.isAssumed && smallest.end === "returned" && !mistake;
    return { mistake, reason: hasOtherRules ? "otherRules" : check.doubt?.(smallest, mistake) };
  };
  const common = findRepair(tester, failures);
  if (typeof common === "object") return weighed(common);
  const diagnosed = weighed(common, check.diagnose?.(tester, smallest));
  if (common || diagnosed.mistake && !diagnosed.reason) return diagnosed;
  const mixUp = findMixUp(tester, failures, !diagnosed.reason);
  const mended = typeof mixUp === "object" && weighed(mixUp);
  return mended && !mended.reason ? mended : diagnosed;
}

export function investigate(tester: CaseTester, failure: Trial): Partial<Report> {
  const { check } = tester;
  const described = describeTrial(tester, failure);
  // Running out of memory again and again would take minutes.
  if (described.mistake) return described;
  const leak = check.isAssumed ? undefined : findLeak(tester, failure.case);
  if (leak) return { ...described, ...leak };

  const smallest = shrink(tester, failure);
  const { reason, ...cause } = causeOf(tester, [smallest, failure]);
  if (reason) return { verdict: "unchecked", reason };
  tester.forget();
  tester.show(smallest.case, "failing", isEndless(smallest));
  return { ...describeTrial(tester, smallest), ...cause, isShrunk: check.edits !== undefined };
}
