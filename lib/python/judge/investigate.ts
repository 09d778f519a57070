/** From a call that went wrong to the smallest such call and its likely cause. */
import type { Outcome } from "../harness.ts";
import type { Mistake, Report, Subject } from "../report.ts";
import type { Bench } from "./bench.ts";
import type { Trial } from "./task.ts";

const SHRINK_MS = 1000;
/** An endless run is soon ended from outside, and its cause must be named before then. */
const ENDLESS_SHRINK_MS = 400;
/** However slow the machine, a small case gets enough work to reach its smallest form. */
const MIN_SHRINK_WORK = 20_000;
const WORK_PER_TRY = 100;
/** An endless loop or recursion has shown all it has to show by then. */
export const ENDLESS_STEPS = 600;

const VERDICTS = { returned: "wrong", raised: "error", overrun: "timeout" } as const;

const ERROR_MISTAKES: Record<string, Mistake> = {
  EOFError: "noInput",
  ModuleNotFoundError: "noModule",
  MemoryError: "memory",
};

/** What can be said of a failed call or program without running anything more. */
export function describeFailure({ end, error, frames }: Outcome): Omit<Report, "passed" | "notes"> {
  const mistake = error && ERROR_MISTAKES[error.type];
  return { verdict: VERDICTS[end], error, stoppedIn: frames, mistake };
}

export function describeTrial<Case extends Subject>(
  bench: Bench<Case>,
  trial: Trial<Case>,
): Partial<Report> {
  return { ...describeFailure(trial), failing: bench.example(trial), fault: trial.fault };
}

function shrink<Case extends Subject>(bench: Bench<Case>, failure: Trial<Case>): Trial<Case> {
  const isEndless = failure.end === "overrun";
  const deadline = bench.elapsed + (isEndless ? ENDLESS_SHRINK_MS : SHRINK_MS);
  const needed = isEndless ? 0 : 2 * failure.work;
  const limit = { work: Math.max(bench.quick.work, needed), seconds: 0 };
  let spent = 0;
  const firstFailure = (cases: Iterable<Case>): Trial<Case> | undefined => {
    for (const subject of cases) {
      if (spent > MIN_SHRINK_WORK && bench.elapsed > deadline) return;
      const trial = bench.try(subject, limit);
      spent += WORK_PER_TRY + trial.work;
      const alike = trial.end === failure.end && trial.error?.type === failure.error?.type;
      if (alike && !trial.passed) return trial;
    }
  };
  let smallest = failure;
  for (let next; (next = firstFailure(bench.task.edits(smallest.subject)));) smallest = next;
  // Edits can stall where only a different shape would be smaller.
  return firstFailure(bench.task.below(smallest.subject)) ?? smallest;
}

/** Two calls in a row, of which the second fails only because of the first. */
function findLeak<Case extends Subject>(bench: Bench<Case>, suspect: Case): Partial<Report> {
  const { traps } = bench.task;
  const twice = traps.map((trap) => [trap, trap]).sort(([a], [b]) =>
    JSON.stringify(a).length - JSON.stringify(b).length
  );
  for (const [before, subject] of [...twice, ...traps.map((trap) => [trap, suspect])]) {
    bench.reload();
    if (!bench.passes(before)) continue;
    const trial = bench.try(subject);
    if (trial.passed) continue;
    bench.reload();
    bench.try(before);
    bench.record(subject, "failing", ENDLESS_STEPS);
    return { ...describeTrial(bench, trial), before };
  }
  return {};
}

export function investigate<Case extends Subject>(
  bench: Bench<Case>,
  failure: Trial<Case>,
): Partial<Report> {
  // Running out of memory again and again would take longer than the run may.
  if (failure.error?.type === "MemoryError") return describeTrial(bench, failure);
  const smallest = shrink(bench, failure);
  const repeats = smallest.end === "overrun" || smallest.error?.type === "RecursionError";
  const most = repeats ? ENDLESS_STEPS : undefined;
  const steps = bench.record(smallest.subject, "failing", most);
  const finding = { ...describeTrial(bench, smallest), isShrunk: true };
  finding.mistake ??= bench.task.diagnose(bench, smallest, steps);
  if (!bench.reload()) return finding;
  // What was kept may also have hidden how the function answers.
  bench.task.calibrate(bench);
  const isLeak = bench.reload() && bench.passes(smallest.subject);
  if (!isLeak) return finding;
  return { ...finding, ...findLeak(bench, smallest.subject), mistake: "keptState" };
}
