/** Holds one function to one check: the tiny cases, a review, the rest, and then the large ones. */
import { LONG_WORK } from "../limits.ts";
import type { Note, Report } from "../report.ts";
import type { Case, Review, Trial } from "./check.ts";
import { isEndless } from "./endless.ts";
import { describeTrial, investigate } from "./investigate.ts";
import type { CaseTester } from "./tester.ts";

/** Past this much work on them, the remaining cases are left out. */
const SAMPLING_WORK = 500_000;
/** Or after so many that took too long. */
const MOST_UNFINISHED = 4;
/** For all of the further cases together. */
const FURTHER_WORK = 300_000;
/** On a maze one or two cells wide, a table, a path and a number can look alike. */
const MOST_UNREAD = 12;

/** Hears what stands if the run has to be ended from outside, or if Python itself gives way. */
export type Suggest = (report: Report, ifCrashed?: Report) => void;

export interface Tested {
  tester: CaseTester;
  passed: Trial[];
  failure?: Trial;
  review: Review;
  /** Whether some case was left out because it took too long. */
  isSlow: boolean;
  /** The cases on which it ended before its search, or wanted what is not here. */
  unanswered: number;
}

export function runCases(tester: CaseTester): Tested {
  const { check, program } = tester;
  const tested: Tested = { tester, passed: [], review: {}, isSlow: false, unanswered: 0 };
  let [unfinished, unread] = [0, 0];
  const firstFailure = (cases: Case[], budget: number): Trial | undefined => {
    for (const tried of cases) {
      if (program.spent > budget || unfinished >= MOST_UNFINISHED) return;
      const isTiny = check.isTiny(tried);
      const trial = tester.try(
        tried,
        tester.patient / (isTiny ? 1 : tested.isSlow || tested.review.growth ? 10 : 1),
      );
      if (trial.passed) tested.passed.push(trial);
      else if (trial.fault === "unreadable" && check.isAssumed && ++unread <= MOST_UNREAD) continue;
      else if (trial.end === "overrun" && !isTiny) tested.isSlow = ++unfinished > 0;
      else if (trial.isOutside || trial.end === "lacking") tested.unanswered++;
      else return trial;
    }
  };
  const tiny = check.cases.filter(check.isTiny);
  tested.failure = firstFailure(tiny, program.spent + SAMPLING_WORK);
  if (tested.failure) return tested;
  tested.review = check.review?.(tester) ?? {};
  if (tested.review.wasteful !== undefined) return tested;
  const rest = check.cases.filter((tried) => !check.isTiny(tried));
  tested.failure = firstFailure(rest, program.spent + SAMPLING_WORK);
  return tested;
}

/** The further cases that it gets right, and after them the first that it gets wrong. */
function tryFurther(tester: CaseTester): Trial[] {
  const { check, program } = tester;
  const [end, trials] = [program.spent + FURTHER_WORK, [] as Trial[]];
  for (const tried of new Set(check.further?.())) {
    if (check.cases.includes(tried)) continue;
    const trial = program.spent < end && tester.try(tried, end - program.spent);
    // A limit on work, depth or memory is no fault of the search.
    if (!trial || isEndless(trial) || trial.error?.type === "MemoryError") break;
    if (trial.isOutside || trial.end === "lacking" || trial.fault === "unreadable") continue;
    trials.push(trial);
    if (!trial.passed) break;
  }
  return trials;
}

function noting(note: Note, report: Report): Report {
  return { ...report, notes: [...report.notes, note] };
}

export function conclude(tested: Tested, suggest: Suggest): Report {
  const { tester, failure, review: { wasteful, notes = [], ...findings } } = tested;
  const { check } = tester;
  const { entry, terms, isAssumed, skipped, callers, own } = check;
  const blank: Report = {
    verdict: "correct",
    entry,
    terms,
    isAssumed,
    skipped,
    callers,
    passed: tested.passed.length,
    notes: [],
  };
  const fail = (trial: Trial): Report => {
    // A failure under inferred terms may yet turn out to be theirs.
    const doubt = check.doubt?.(trial);
    const suggested = doubt
      ? { verdict: "unchecked" as const, reason: doubt }
      : describeTrial(tester, trial);
    suggest({ ...blank, ...suggested });
    return { ...blank, ...investigate(tester, trial) };
  };
  if (own !== undefined) {
    suggest({ ...blank, verdict: "timeout" });
    tester.forget();
    tester.show(own, "own", failure !== undefined && failure.end !== "returned");
  }
  if (failure) return fail(failure);
  if (wasteful !== undefined) {
    tester.show(wasteful, "failing");
    const failing = check.example(wasteful, tester.try(wasteful, tester.patient));
    return { ...blank, ...findings, verdict: "wrong", failing };
  }

  const report: Report = { ...blank, ...findings, notes: [...notes] };
  if (tested.isSlow && !findings.growth) report.notes.push("slow");
  if (tested.unanswered > 0) report.notes.push("unanswered");
  // Recursion through a C function, such as `any` or `lru_cache`, can use up the browser's own
  // stack and take Python down, so what that would mean is said before each call.
  const tryLarge = (tried: Case, ifCrashed: Report): Trial => {
    suggest(noting("unfinished", report), ifCrashed);
    return tester.try(tried, findings.growth || tested.isSlow ? tester.patient / 4 : LONG_WORK);
  };
  if (own !== undefined) {
    const mine = tryLarge(own, { ...report, verdict: "error", mistake: "deepRecursion" });
    if (mine.end === "overrun") return noting("unfinished", report);
    if (mine.passed) [report.own, report.passed] = [check.example(own, mine), report.passed + 1];
    else if (!mine.isOutside && mine.end !== "lacking") return fail(mine);
  }
  if (!findings.growth && !tested.isSlow) {
    suggest(report, report);
    const further = tryFurther(tester);
    if (further.at(-1)?.passed === false) return fail(further.at(-1)!);
    report.passed += further.length;
  }
  for (const tried of check.large ?? []) {
    const trial = tryLarge(tried, noting("deepRecursion", report));
    // Python's limit on depth is no fault of the search, until the reader's own maze meets it.
    if (trial.error?.type === "RecursionError") return noting("deepRecursion", report);
    if (trial.end === "overrun") return noting("unfinished", report);
    if (!trial.passed) return fail(trial);
    report.passed++;
  }
  return report;
}
