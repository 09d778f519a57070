/** Which problem a program is for: the one chosen, or the one that its name, sample or answers suggest. */
import type { Check } from "../judge/check.ts";
import { entriesOf, outermost, ownName, signatureOf } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import type { Reason } from "../report.ts";
import { attempt, type Basis } from "./check.ts";
import { KNOWN_PROBLEMS } from "./known.ts";
import { isKnownName, type KnownName } from "./names.ts";
import type { Problem } from "./problem.ts";

/** A program that gets this share right is for that problem, whatever else is wrong with it. */
const TELLING_SCORE = 0.7;
/** One that has the problem's name needs only to show that it takes the arguments as given. */
const NAMED_SCORE = 0.45;
/** A second try beside a solution, and named after it, need show even less. */
const SECOND_TRY_SCORE = 0.2;
const MOST_ENTRIES = 5;
const STEM_LENGTH = 9;

function named({ survey }: Program, { entry }: Problem): string[] {
  return [...new Set(survey.functions.map(({ name }) => name).filter((name) => entry?.test(name)))];
}

/** Undefined for a problem that asks for none. */
function hasSymbols({ source }: Program, { symbols }: Problem): boolean | undefined {
  const isNamed = (symbol: string): boolean => new RegExp(`["']${symbol}["']`).test(source);
  return symbols && symbols.has.every(isNamed) && !symbols.lacks.some(isNamed);
}

function hasStatedParameters(program: Program, { forms, cases }: Problem, entry: string): boolean {
  const stated = forms![0](cases()[0]).map(([name]) => name);
  return signatureOf(program, entry) === `${stated}`;
}

/** Whether a function has the very parameters that the task states, and no example of its own. */
function isAsStated(program: Program, problem: Problem, entry: string): boolean {
  return hasStatedParameters(program, problem, entry) &&
    !(entry in program.own.calls && program.own.end === "returned");
}

/** The known problem whose name and parameters a function has, whatever it answers. */
export function namesakeOf(program: Program, entry: string): KnownName | undefined {
  return (Object.keys(KNOWN_PROBLEMS) as KnownName[]).find((name) => {
    const problem = KNOWN_PROBLEMS[name];
    return problem.entry?.test(entry) && hasSymbols(program, problem) !== false &&
      hasStatedParameters(program, problem, entry);
  });
}

/** Enough of a name to tell `num_islands_again` from `max_area`. */
function stemOf(entry: string): string {
  return ownName(entry).replaceAll("_", "").toLowerCase().slice(0, STEM_LENGTH);
}

/** Whether a function stands beside a solution and takes the same parameters, as a second try does. */
function isAlternative(program: Program, solution: string, entry: string): boolean {
  return entry !== solution && signatureOf(program, entry) === signatureOf(program, solution) &&
    !program.calls(solution, entry) &&
    !program.calls(entry, solution);
}

/** The share of right answers from which a function is held to a problem. */
function leastScore(program: Program, problem: Problem, entry: string, basis: Basis): number {
  const byName = named(program, problem);
  if (!byName.includes(entry)) {
    return byName.some((name) => stemOf(name) === stemOf(entry)) ? SECOND_TRY_SCORE : TELLING_SCORE;
  }
  // A name alone does not say how a function takes its arguments, unless a site or the page gave it.
  const isFromSite = /^Solution/.test(entry) &&
    (!problem.isNameCommon || /maze|start|ball/i.test(program.textOf(entry)));
  const isMeant = hasSymbols(program, problem) || !basis.isAssumed && basis.terms.length > 0;
  const isGiven = isFromSite || isMeant && hasStatedParameters(program, problem, entry) ||
    !basis.isAssumed && isAsStated(program, problem, entry);
  return isGiven ? problem.leastScore ?? 0 : problem.isNameCommon ? 1 : NAMED_SCORE;
}

/** The functions that have the problem's name, and others that answer it. */
function functionChecks(program: Program, problem: Problem, basis: Basis): Check[] {
  const byName = named(program, problem);
  const others = entriesOf(program, /./).filter((entry) =>
    byName.every((name) => isAlternative(program, name, entry))
  );
  const entries = [...byName, ...others.slice(0, MOST_ENTRIES)]
    .filter((entry) => !program.definition(entry)!.isEmpty);
  const checks = entries.flatMap((entry) => {
    const tried = attempt(program, problem, entry, basis);
    return tried && tried.score >= leastScore(program, problem, entry, basis) ? [tried.check] : [];
  });
  return outermost(program, checks);
}

/** For a task of the course that is one problem. */
export function readProblem(program: Program, problem: Problem): Check[] | Reason {
  const entries = named(program, problem);
  if (entries.length > 0 && entries.every((entry) => program.definition(entry)!.isEmpty)) {
    return "unwritten";
  }
  const checks = functionChecks(program, problem, { terms: [], isAssumed: false });
  return checks.length > 0 ? checks : "noFit";
}

/** `isCertain` is false where a plain search could as well be meant. */
export function findKnownProblem(
  program: Program,
): { checks: Check[]; isCertain: boolean } | undefined {
  const { choices: { problem: chosen }, own, input, expected, survey } = program;
  const readsInput = (own.read ?? own.lack)?.kind === "input";
  const basisOf = (value: KnownName): Basis => ({
    terms: [{ name: "problem", value, options: [] }],
    isAssumed: !chosen,
  });
  if (isKnownName(chosen)) {
    const problem = KNOWN_PROBLEMS[chosen];
    if (!problem.input) {
      return { checks: functionChecks(program, problem, basisOf(chosen)), isCertain: true };
    }
    return {
      checks: readsInput ? [attempt(program, problem, "", basisOf(chosen))!.check] : [],
      isCertain: true,
    };
  }
  if (chosen) return;
  let likely: Check | undefined;
  for (const [name, problem] of Object.entries(KNOWN_PROBLEMS) as [KnownName, Problem][]) {
    // An E is the goal of the page's own task, unless it is among the problem's symbols.
    if (!(hasSymbols(program, problem) ?? !survey.compared.includes("E"))) continue;
    if (!problem.input) {
      const checks = named(program, problem).length > 0
        ? functionChecks(program, problem, basisOf(name))
        : [];
      if (checks.length > 0) return { checks, isCertain: true };
      continue;
    }
    const hasHint = problem.hint?.test(program.source);
    const sample = input && problem.parse!(input);
    const right = sample && `${problem.solve(sample)}`;
    if (!readsInput || input && !sample || right && expected && expected !== right) continue;
    if (!sample && hasHint === false) continue;
    const { check, score, knowsNoWay } = attempt(program, problem, "", basisOf(name))!;
    const isTelling = sample && problem.isTelling?.(expected || own.printed.trim());
    if (score >= TELLING_SCORE || isTelling) return { checks: [check], isCertain: true };
    // Many problems answer -1, and on a small sample two of them may give the same number.
    const isHinted = hasHint && /^-?\d*$/.test(own.printed.trim());
    if (right && (expected && right !== "-1" && knowsNoWay || isHinted)) likely ??= check;
  }
  return likely && { checks: [likely], isCertain: false };
}
