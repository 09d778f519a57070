/**
 * The judge, in its phases: run the program as it stands, read its terms, test it in those terms,
 * and explain a failure. All that it knows of mazes or games is in the tasks.
 */
import type { Harness } from "../harness.ts";
import type { Job } from "../job.ts";
import { AMPLE_WORK, LONG_WORK, MAX_RECORDED_STEPS } from "../limits.ts";
import type { RunEvent } from "../progress.ts";
import type { Report } from "../report.ts";
import { TASKS } from "../tasks.ts";
import type { Check } from "./check.ts";
import { conclude, runCases, type Suggest, type Tested } from "./examine.ts";
import {
  matchesSample,
  mayComeFromPython2,
  ownVerdict,
  sampleVerdict,
  shadowVerdict,
  syntaxVerdict,
  unchecked,
  withOwnRun,
} from "./own_run.ts";
import { Program } from "./program.ts";
import { CaseTester } from "./tester.ts";
import { untriedLines } from "./untried.ts";

/** Of a program that is then judged, the top level is recorded only this far. */
const OPENING_STEPS = 600;
/** Fewer right answers than this confirm nothing. */
const FEWEST_PASSED = 10;

/** One search that works must not hide another that does not, so the first failure is the verdict. */
function judgeChecks(program: Program, checks: Check[], suggest: Suggest): Report {
  const right: Tested[] = [];
  const unconfirmed: string[] = [];
  const lines: number[] = [];
  let doubted: Report | undefined;
  for (const check of checks) {
    suggest({ verdict: "timeout", entry: check.entry, passed: 0, notes: [] });
    const [tested, run] = program.covering(() => runCases(new CaseTester(program, check)));
    lines.push(...run);
    if (!tested.failure && tested.review.wasteful === undefined) {
      if (tested.passed.length < Math.max(FEWEST_PASSED, tested.unanswered)) {
        unconfirmed.push(check.entry);
        continue;
      }
      const question = check.question?.(tested.tester, tested.passed);
      const { entry, terms, isAssumed } = check;
      if (question) {
        doubted ??= { ...unchecked(question.reason), ...question, entry, terms, isAssumed };
      } else right.push(tested);
      continue;
    }
    const report = conclude(tested, suggest);
    // If a search has rules of its own, so has whatever calls it.
    const inherits = report.verdict === "wrong" && doubted?.reason === "furtherRule" &&
      program.calls(check.entry, doubted.entry!);
    if (report.verdict !== "unchecked" && !inherits) return report;
    doubted ??= report;
  }
  if (doubted || right.length === 0) {
    const own = ownVerdict(program, "noFit");
    // A failure of its own run is a fact, whatever its rules may be.
    const isPlain = doubted?.reason === "otherRules" && own.verdict !== "unchecked";
    return isPlain ? own : doubted ?? own;
  }
  const entries = [...new Set(right.map(({ tester }) => tester.check.entry))];
  const [report, run] = program.covering(() => conclude(right[0], suggest));
  const untried = untriedLines(program, entries, new Set([...lines, ...run]));
  const left = unconfirmed.filter((entry) => entry && !entries.includes(entry));
  const skipped = [...new Set([...report.skipped ?? [], ...left])];
  return { ...report, others: entries.slice(1).filter(Boolean), skipped, untried };
}

function judgeProgram(program: Program, suggest: Suggest): Report {
  if (program.syntaxError) return syntaxVerdict(program);
  const task = TASKS[program.job.task];
  const limit = task.hasLongExamples ? AMPLE_WORK : LONG_WORK;
  program.runOwn(OPENING_STEPS, limit);
  const checks = task.read(program);
  const report = typeof checks === "string"
    ? ownVerdict(program, checks)
    : judgeChecks(program, checks, suggest);
  const shadowed = shadowVerdict(program, report);
  if (shadowed) return shadowed;
  const isBlamed = report.verdict !== "correct" && report.verdict !== "unchecked";
  const isPlain = report.verdict === "wrong" || report.mistake !== undefined;
  if (isBlamed && mayComeFromPython2(program, report, isPlain)) return unchecked("python2");
  if (!isBlamed && matchesSample(program) === false) return sampleVerdict(program);
  if (report.verdict === "correct") return withOwnRun(program, report);
  if (!report.failing && program.own.rest?.cut && program.own.end !== "overrun") {
    // Its own run is all that there is to watch.
    suggest(report);
    program.runOwn(MAX_RECORDED_STEPS, limit);
  }
  return report;
}

/** Reports that are not yet `final` stand if the run has to be ended from outside. */
export function judge(harness: Harness, job: Job, emit: (event: RunEvent) => void): void {
  const suggest: Suggest = (report, ifCrashed) =>
    emit({ type: "report", report, final: false, ifCrashed });
  try {
    emit({
      type: "report",
      report: judgeProgram(new Program(harness, job, emit), suggest),
      final: true,
    });
  } catch (error) {
    // Pyodide marks the errors that it cannot survive. Any other is the judge's own failure.
    const isFatal = Object.hasOwn(Object(error), "pyodide_fatal_error");
    if (isFatal) return emit({ type: "crashed" });
    console.error(error);
    emit({ type: "report", report: unchecked("judgeFailed"), final: true });
  }
}
