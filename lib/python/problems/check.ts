/** Holds a program to a problem. */
import type { Maze } from "../../maze/maze.ts";
import type { Outcome, Request, Value } from "../harness.ts";
import type { Case, Check, Trial } from "../judge/check.ts";
import { driverOf, parametersOf } from "../judge/driver.ts";
import { isEndless } from "../judge/endless.ts";
import type { Program } from "../judge/program.ts";
import { ESTIMATES, REPAIRS } from "../judge/repairs.ts";
import { CaseTester } from "../judge/tester.ts";
import { assignments, literal, type Scalar } from "../literal.ts";
import { revisits } from "../maze/revisits.ts";
import { SLIPS } from "../maze/slips.ts";
import { diagnoseEstimate } from "./estimates.ts";
import type { Arguments, Problem } from "./problem.ts";

const PROBES = 18;
const PROBE_WORK = 20_000;
/** The score of a program that is right wherever there is a way. */
const NEAR = 0.9;
const MODEL_CASES = 40;
/** From here up, a number stands for infinity. */
const LEAST_INFINITY = 9999;

type Form = (tried: Case) => Arguments;

/** How a check puts each case. */
interface Putting {
  entry: string;
  request(tried: Case): Request;
  text(tried: Case): string;
}

/** How the problem came to be the one that is checked. */
export type Basis = Pick<Check, "terms" | "isAssumed">;

function byInput({ input }: Problem): Putting {
  return {
    entry: "",
    request: (tried) => ({ input: input!(tried) }),
    text: (tried) => input!(tried).trimEnd(),
  };
}

/** Absent if the function needs more than the problem gives. It may take less. */
function byCall(
  program: Program,
  entry: string,
  form: Form,
  sample: Case,
): Putting | undefined {
  const parameters = parametersOf(program, entry);
  const { length } = form(sample);
  if (parameters.length === 0 || parameters.slice(length).some((extra) => extra.default === null)) {
    return;
  }
  const names = parameters.slice(0, length).map(({ name }) => name);
  const driver = driverOf(
    program,
    entry,
    Object.fromEntries(names.map((name, at) => [name, `_${at}`])),
  );
  return {
    entry,
    request(tried): Request {
      const given = Object.fromEntries(form(tried).map(([, source], at) => [`_${at}`, source]));
      return { entry, driver, given, subject: "_0", longest: given._0.length + 20, isFresh: true };
    },
    text: (tried) => assignments(names.map((name, at) => [name, form(tried)[at][1]])),
  };
}

function isSame(value: Value | undefined, right: Scalar): boolean {
  const isNo = value === null || value === false || value === -1 ||
    Array.isArray(value) && value.length === 0 ||
    typeof value === "number" && value >= LEAST_INFINITY;
  return right === null
    ? isNo
    : value === right || typeof right === "boolean" && value === Number(right);
}

/** As when prints for debugging are left in. */
function endsRightly({ input, solve }: Problem, trial: Trial): boolean {
  return input !== undefined && trial.printed.trim().split("\n").at(-1) === `${solve(trial.case)}`;
}

function checkOf(
  program: Program,
  problem: Problem,
  { entry, request, text }: Putting,
  basis: Basis,
): Check {
  const { job: { subject }, input } = program;
  const isPrinted = problem.input !== undefined;
  const gives = ({ printed, value = null }: Outcome, tried: Case, right: Scalar): boolean =>
    isPrinted
      ? printed.trim() === `${right}`
      : isSame(problem.unwrap?.(value, tried) ?? value, right);
  const cases = problem.cases();
  const pictured = subject === undefined ? undefined : problem.fromSubject?.(subject);
  const { hasEvenCosts } = problem;
  const repairs = REPAIRS.filter((repair) => !hasEvenCosts || !ESTIMATES.includes(repair));
  const check: Check = {
    ...basis,
    entry,
    cases,
    own: (input && problem.parse?.(input)) ?? pictured ?? cases[0],
    further: problem.further,
    large: problem.large,
    request,
    mark(tried, outcome) {
      const right = problem.solve(tried);
      if (outcome.end !== "returned") {
        return outcome.error?.isDeliberate && right === null ? {} : undefined;
      }
      return gives(outcome, tried, right) ? {} : { fault: "different" };
    },
    example(tried, outcome) {
      const right = problem.solve(tried);
      const actual = outcome?.end !== "returned"
        ? undefined
        : isPrinted
        ? outcome.printed.trimEnd()
        : outcome.shown;
      const expected = isPrinted ? `${right}` : literal(right);
      const picture = { subject: problem.subject?.(tried), labels: problem.labels?.(tried) };
      return { ...picture, input: text(tried), expected, actual, isPrinted };
    },
    watch: (maze) => ({ size: [(maze as Maze).rows, (maze as Maze).cols] }),
    isTiny: problem.isTiny,
    edits: problem.edits,
    repairs: problem.subject && [...repairs, ...SLIPS],
    seeksMixUps: true,
    diagnose(tester, failure) {
      if (isEndless(failure)) {
        return problem.isTiny(failure.case) && revisits(tester.record(failure.case))
          ? "noVisited"
          : undefined;
      }
      const trials = [failure.case, ...cases.filter(problem.isTiny).slice(0, MODEL_CASES)].map((
        tried,
      ) => tester.try(tried));
      if (trials.every((trial) => endsRightly(problem, trial))) return "extraOutput";
      return problem.models?.find(([, model]) =>
        model(failure.case) !== problem.solve(failure.case) &&
        trials.every((trial) =>
          trial.end === "returned" && gives(trial, trial.case, model(trial.case))
        )
      )?.[0] ?? (hasEvenCosts && diagnoseEstimate(program, check, failure, hasEvenCosts));
    },
  };
  return check;
}

/** Whether it knows when there is no way, and is otherwise off by just one amount. */
function showsTells({ tells, solve }: Problem, tester: CaseTester, blocked?: Case): boolean {
  if (!tells || !tester.passes(blocked!)) return false;
  const errors = tells.map((tried) => parseInt(tester.try(tried).printed) - Number(solve(tried)));
  return errors.every((error) => error === errors[0]);
}

/** A site passes lists, and a tuple in place of one would hide a test such as `(r, c) == goal`. */
function formsFor({ own }: Program, { forms = [] }: Problem, entry: string, sample: Case): Form[] {
  const given = Object.values(own.calls[entry] ?? {});
  const takesLists = given.length > 0
    ? !given.some((each) => each?.type === "tuple")
    : entry.startsWith("Solution");
  const tuplesIn = (form: Form): number => form(sample).filter(([, [open]]) => open === "(").length;
  return forms.filter((form) => !takesLists || tuplesIn(form) <= tuplesIn(forms[0]));
}

export interface Attempt {
  check: Check;
  /** The share of the first cases that it answers rightly, or 0 if it gives but one right answer besides -1. */
  score: number;
  /** Whether it gives the problem's answer for no way somewhere, or is never asked to. */
  knowsNoWay: boolean;
}

/** The best way to put a problem to a function, or for "" to the program as a whole. */
export function attempt(
  program: Program,
  problem: Problem,
  entry: string,
  basis: Basis,
): Attempt | undefined {
  const probes = problem.cases().slice(0, PROBES);
  const puttings = problem.input
    ? [byInput(problem)]
    : formsFor(program, problem, entry, probes[0]).flatMap((form) =>
      byCall(program, entry, form, probes[0]) ?? []
    );
  const shareOf = (right: Case[], all: Case[]): number =>
    new Set(right.map(problem.solve).filter((answer) => answer !== -1)).size > 1
      ? right.length / all.length
      : 0;
  let best: Attempt | undefined;
  for (const putting of puttings) {
    const check = checkOf(program, problem, putting, basis);
    if (basis.isAssumed && putting !== puttings[0]) {
      check.doubt = (_, mistake) =>
        mistake && mistake === problem.otherRule ? "otherRules" : undefined;
    }
    const tester = new CaseTester(program, check);
    let unanswered = 0;
    const right = probes.filter((tried) => {
      if (unanswered >= PROBES / 2) return false;
      const trial = tester.try(tried, PROBE_WORK);
      unanswered += Number(trial.end !== "returned");
      return trial.passed || !problem.isFormatCommon && endsRightly(problem, trial);
    });
    // What it says where there is no way tells least about which problem it is for.
    const hasWay = (tried: Case): boolean => problem.solve(tried) !== -1;
    const score = Math.max(
      shareOf(right, probes),
      NEAR * shareOf(right.filter(hasWay), probes.filter(hasWay)),
      showsTells(problem, tester, probes.find((tried) => !hasWay(tried))) ? NEAR : 0,
    );
    const knowsNoWay = probes.every(hasWay) || !right.every(hasWay);
    if (!best || score > best.score) best = { check, score, knowsNoWay };
    if (score === 1) break;
  }
  return best;
}
