import type { Harness, Loaded } from "../harness.ts";
import { mazeTask } from "../maze/task.ts";
import type { RunEvent } from "../progress.ts";
import type { Job, Note, Report, Subject } from "../report.ts";
import { treeTask } from "../tree/task.ts";
import { Bench } from "./bench.ts";
import { describeFailure, describeTrial, ENDLESS_STEPS, investigate } from "./investigate.ts";
import type { Trial } from "./task.ts";

/** Past this much time on them, the remaining samples are left out. */
const SAMPLING_MS = 1500;
const MIN_SAMPLES = 12;
const LARGE_CASE_SECONDS = 2;

type Suggest = (report: Report, ifCrashed?: Report) => void;

function noting(note: Note, report: Report): Report {
  return { ...report, notes: [...report.notes, note] };
}

/** The function to check: the likeliest that answers like the real thing, or that breaks. */
function chooseEntry<Case extends Subject>(bench: Bench<Case>, { entries }: Loaded): string {
  const chosen = entries.length > 1 && entries.find(({ name, isMain }) => {
    bench.entry = name;
    bench.settle();
    const breaks = isMain && bench.call(bench.task.traps[0]).end !== "returned";
    bench.settle();
    return breaks || bench.task.calibrate(bench);
  });
  return (chosen || entries[0]).name;
}

function checkFunction<Case extends Subject>(
  bench: Bench<Case>,
  own: Case,
  suggest: Suggest,
  mostSteps?: number,
): Report {
  const { task } = bench;
  const report: Report = { verdict: "correct", entry: bench.entry, passed: 0, notes: [] };
  const fail = (failure: Trial<Case>): Report => {
    suggest({ ...report, ...describeTrial(bench, failure) });
    return { ...report, ...investigate(bench, failure) };
  };
  const firstFailure = (cases: Case[], deadline: number = Infinity): Trial<Case> | undefined => {
    for (const [tried, subject] of cases.entries()) {
      if (tried >= MIN_SAMPLES && bench.elapsed > deadline) return;
      const trial = bench.try(subject, bench.patient);
      if (!trial.passed) return trial;
      report.passed++;
    }
  };

  suggest({ ...report, verdict: "timeout" });
  bench.settle();
  bench.record(own, "own", mostSteps);
  bench.settle();
  const first = bench.try(task.traps[0], bench.patient);
  if (first.end === "overrun") return fail(first);
  const recordedWith = JSON.stringify(task.given(own));
  task.calibrate(bench);
  if (JSON.stringify(task.given(own)) !== recordedWith) {
    bench.settle();
    bench.record(own, "own", mostSteps);
    bench.settle();
  }
  const trapped = firstFailure(task.traps);
  if (trapped) return fail(trapped);
  const runaway = task.runaway?.(bench);
  if (runaway) return { ...report, ...runaway };
  const sampled = firstFailure(task.samples, bench.elapsed + SAMPLING_MS);
  if (sampled) return fail(sampled);
  report.notes = task.notes(bench);

  // Recursion through a C function, such as `any` or `lru_cache`, can use up the browser's own
  // stack and take Python down, so what that would mean is said before each call.
  const tryLarge = (subject: Case, ifCrashed: Report): Trial<Case> => {
    suggest(noting("unfinished", report), ifCrashed);
    bench.settle();
    return bench.try(subject, { ...bench.patient, seconds: LARGE_CASE_SECONDS });
  };
  const mine = tryLarge(own, { ...report, verdict: "error", mistake: "deepRecursion" });
  if (mine.end === "overrun") return noting("unfinished", report);
  if (!mine.passed) return fail(mine);
  report.passed++;
  report.own = bench.example(mine);
  for (const subject of task.large) {
    const trial = tryLarge(subject, noting("deepRecursion", report));
    // Python's limit on depth is no fault of the search, until the reader's own maze meets it.
    if (trial.error?.type === "RecursionError") return noting("deepRecursion", report);
    if (trial.end === "overrun") return noting("unfinished", report);
    if (!trial.passed) return fail(trial);
    report.passed++;
  }
  return report;
}

function checkProgram<Case extends Subject>(
  bench: Bench<Case>,
  job: Job,
  suggest: Suggest,
): Report {
  const loaded = bench.load(job);
  const check = (hear: Suggest, mostSteps?: number): Report => {
    bench.entry = chooseEntry(bench, loaded);
    return checkFunction(bench, job.subject as Case, hear, mostSteps);
  };
  const blank = { passed: 0, notes: [] };
  if (loaded.end === "returned") {
    return loaded.entries.length > 0
      ? check(suggest)
      : { ...blank, verdict: "error", mistake: "noFunction" };
  }
  const failed: Report = { ...blank, ...describeFailure(loaded) };
  if (failed.mistake === "noInput" && loaded.entries.length > 0) {
    // The function needs no keyboard, unless it uses what the rest of the program was to read.
    suggest(failed);
    const checked = check(suggest);
    const needsRest = checked.error?.type === "NameError" || checked.fault === "unreadable";
    return needsRest ? failed : noting("noInput", checked);
  }
  const innermost = (failed.error?.frames ?? failed.stoppedIn)?.at(-1);
  if (!innermost || innermost.name === "<module>" || loaded.entries.length === 0) return failed;
  suggest(failed);
  if (typeof job.subject === "string" && failed.stoppedIn) {
    // Counting from the empty board takes even a right function longer than a run may last.
    bench.entry = chooseEntry(bench, loaded);
    const isCounting = failed.stoppedIn.some(({ name }) => name === bench.entry.split(".").at(-1));
    if (isCounting && bench.task.calibrate(bench)) return noting("longExample", check(suggest));
  }
  // The program's own example broke inside a function, and a smaller case may show why.
  const checked = check(() => {}, failed.stoppedIn && ENDLESS_STEPS);
  if (checked.mistake) return checked;
  const isOnlySlow = checked.verdict === "correct" && failed.verdict === "timeout";
  return isOnlySlow ? { ...failed, mistake: "programTooLong" } : failed;
}

/**
 * Runs a program and judges its function by behaviour alone. Reports that are not yet `final`
 * stand if the run has to be ended from outside.
 */
export function judge(harness: Harness, job: Job, emit: (event: RunEvent) => void): void {
  const suggest: Suggest = (report, ifCrashed) =>
    emit({ type: "report", report, final: false, ifCrashed });
  const report = typeof job.subject === "string"
    ? checkProgram(new Bench(harness, treeTask(), emit), job, suggest)
    : checkProgram(new Bench(harness, mazeTask(job.anyPath), emit), job, suggest);
  emit({ type: "report", report, final: true });
}
