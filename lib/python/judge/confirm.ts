/** Confirms a cause by trying its advice: one small edit, after which the program must pass. */
import type { Mistake, Report } from "../report.ts";
import type { Edit, Trial } from "./check.ts";
import { isEndless } from "./endless.ts";
import { withoutText } from "./kin.ts";
import { BLUNT, EVIDENT, isMixUp, MIX_UPS, mixUpsOf } from "./mix_ups.ts";
import { apartFrom, repairsOf } from "./repairs.ts";
import { CaseTester } from "./tester.ts";

const MOST_TRIED = 40;
const CASES_TO_PASS = 40;
const MIX_UP_WORK = 600_000;
/** These edits only show where the fault is, and are not what the reader should write. */
const DIAGNOSTIC: Mistake[] = ["secondWay", "estimate", "estimateAlone", "badCutoff"];
/** Taking a step back, or taking the oldest cell, ends an endless search only by accident. */
const NEVER_ENDLESS: Mistake[] = ["keepsSteps", "stack"];
const STORES = /\.(append|add|put|push)\w*\(|\bheappush\(|\byield\b|[^=!<>]=[^=]/;

/** "disables" where the only edits that pass do so by putting a part of the search out of use. */
export type Confirmed = Pick<Report, "mistake" | "repair"> | "disables";

/** The lines that these failures come to. */
function linesOf(tester: CaseTester, failures: Trial[]): Set<number> {
  tester.forget();
  const rerun = ({ case: tried, work, end }: Trial): Trial =>
    tester.try(tried, tester.quick + (end === "overrun" ? 0 : work));
  return tester.program.covering(() => failures.map(rerun))[1];
}

/** Whether a line that stores something on the way to a failure is among none that `source` has run. */
function disables(original: CaseTester, failure: Trial, source: string, run: Set<number>): boolean {
  const [was, now] = [original.program.source, source].map((text) => withoutText(text).split("\n"));
  // Only the edited function is compiled again, so the lines below it keep their old numbers.
  const used = new Set([...run].flatMap((line) => [now[line - 1], was[line - 1]]));
  return [...linesOf(original, [failure])].map((line) => was[line - 1])
    .some((text) => now.includes(text) && STORES.test(text) && !used.has(text));
}

/** The first edit after which the program passes. `limit` is the work for the first failure. */
function confirm(
  original: CaseTester,
  failures: Trial[],
  edits: Iterable<Edit>,
  limit: number,
  budget: number = Infinity,
): Confirmed | undefined {
  const { program, check, patient } = original;
  // Where only a further case shows a fault, any edit that happens to get it right would pass.
  const first = failures.at(-1)!.case;
  if (!check.cases.includes(first) && check.further?.().includes(first)) return;
  const tiny = check.cases.filter(check.isTiny).slice(0, CASES_TO_PASS);
  const rest = check.cases.filter((tried) => !tiny.includes(tried));
  let found: Confirmed | undefined;
  for (const [mistake, source] of edits) {
    if (program.spent > budget) break;
    if (!program.loadVersion("repaired", source)) continue;
    const tester = new CaseTester(program, check, "repaired");
    const mends = (failure: Trial, at: number): boolean =>
      tester.try(failure.case, at === 0 ? limit : patient).passed;
    const isRight = ({ passed, fault }: Trial): boolean =>
      passed || check.isAssumed && fault === "unreadable";
    // An edit can get the first cases right by luck. A larger one may only be slow.
    const holds = ({ passed, end, fault }: Trial): boolean =>
      passed || end !== "returned" || fault === "unreadable";
    if (!failures.every(mends)) continue;
    const [passes, run] = program.covering(() => {
      tester.forget();
      return failures.every(mends) && tiny.every((tried) => isRight(tester.try(tried, patient))) &&
        rest.every((tried) => holds(tester.try(tried)));
    });
    if (!passes) continue;
    const mayDisable = isMixUp(mistake) || check.isAssumed && failures[0].end === "returned";
    if (mayDisable && disables(original, failures[0], source, run)) {
      found = "disables";
      continue;
    }
    const [was, now] = [program.source, source].map((text) => text.split("\n"));
    const changed = now.flatMap((line, at) => line === was[at] ? [] : [at]);
    const isAdvice = changed.length === 1 && !DIAGNOSTIC.includes(mistake);
    const repair = { line: changed[0] + 1, text: now[changed[0]].trim() };
    return { mistake, repair: isAdvice ? repair : undefined };
  }
  return found;
}

export function findRepair(tester: CaseTester, failures: Trial[]): Confirmed | undefined {
  const { program, check: { repairs, entry, mending }, patient } = tester;
  const edits = [...repairsOf(program.source, repairs, apartFrom(program, [entry]))]
    .filter(([mistake]) => !isEndless(failures[0]) || !NEVER_ENDLESS.includes(mistake));
  return confirm(
    tester,
    failures,
    [...mending ? [mending] : [], ...edits.slice(0, MOST_TRIED)],
    patient / 10,
  );
}

export function findMixUp(
  tester: CaseTester,
  failures: Trial[],
  isCertain: boolean,
): Confirmed | undefined {
  const { program, check, quick } = tester;
  if (!check.seeksMixUps) return;
  const wider = failures[0].fault === "tooLong" ? MIX_UPS : [...MIX_UPS, ...BLUNT];
  const edits = mixUpsOf(program, linesOf(tester, failures), isCertain ? wider : EVIDENT);
  return confirm(tester, failures, edits, quick, program.spent + MIX_UP_WORK);
}
