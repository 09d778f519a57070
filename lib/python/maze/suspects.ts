/** The few hypotheses under which hundreds of edits can be tried, since trying all would take too long. */
import type { Program } from "../judge/program.ts";
import { breaksDown } from "./answer/failure.ts";
import { fitParts } from "./answer/fit.ts";
import { type Fitted, isFlawless } from "./answer/fit_part.ts";
import type { Observation } from "./answer/observation.ts";
import { openAndSolid } from "./cases.ts";
import { isExplained, type Reading } from "./evidence.ts";
import { namesAlgorithm } from "./notation/names.ts";
import type { Hypothesis, Notation } from "./notation/notation.ts";
import type { Symbols } from "./notation/symbols.ts";
import { notationsOf } from "./own_terms.ts";
import { mayBeMended, proberOf, tellingProbes } from "./probing.ts";
import { hypothesesAbout } from "./reading.ts";

const MOST_SUSPECTS = 4;
const MOST_WEIGHED = 60;
/** Many edits make a search endless, and a sound one needs far less than this for a small probe. */
const BRIEF_WORK = 2000;

interface Suspect {
  hypothesis: Hypothesis;
  /** The runs of the program as it stands. */
  observed: Observation[];
}

export interface Suspects {
  symbols: Symbols[];
  /** The lines that run under them. */
  lines: Set<number>;
  /** Whether under any of them a version gets a part of its answer right that the program does not. */
  mayMend(version: string): boolean;
}

/** Whether a run shows the call to be wrong, or never comes to the search. */
function isRefusal({ outcome: { end, error, isOutside } }: Observation): boolean {
  return Boolean(isOutside) || end === "lacking" ||
    /^(Attribute|Name|Type)Error$/.test(error?.type ?? "");
}

/**
 * A search that is given its maze rightly mostly gets further among floor than among walls. One that
 * never gets going does so under no hypothesis, and is left with those under which it runs at all.
 */
function* byPromise(program: Program, hypotheses: Hypothesis[]): Iterable<Hypothesis> {
  const running: Hypothesis[] = [];
  for (const hypothesis of hypotheses.slice(0, MOST_WEIGHED)) {
    const run = proberOf(program, hypothesis.notation, undefined, BRIEF_WORK);
    const [open, solid] = openAndSolid(hypothesis.frame).map((probe) => run(probe));
    if (!solid || isRefusal(open)) continue;
    // A slip on the way to a neighbour shows only where there is one.
    const [breaksOpen, breaksSolid] = [open, solid].map(({ outcome }) => breaksDown(outcome));
    if (breaksOpen === breaksSolid ? open.outcome.work > solid.outcome.work : breaksOpen) {
      yield hypothesis;
    } else running.push(hypothesis);
  }
  yield* running;
}

function workFor({ observed }: Suspect): number {
  const ended = observed.filter(({ outcome }) => outcome.end !== "overrun");
  return BRIEF_WORK + 2 * Math.max(0, ...ended.map(({ outcome }) => outcome.work));
}

function screenOf(program: Program, suspect: Suspect): Suspects["mayMend"] {
  const { hypothesis, observed } = suspect;
  const nameOf = ({ form }: Fitted): string => `${form.key} ${form.kind}`;
  const right = fitParts(observed, "four").filter((part) => isFlawless(part, observed)).map(nameOf);
  return (version) =>
    mayBeMended(
      proberOf(program, hypothesis.notation, version, workFor(suspect)),
      hypothesis,
      (part) => !right.includes(nameOf(part)),
    );
}

function widestAndNarrowest(program: Program, entries: string[]): Hypothesis[] {
  const isNamed = ([{ entry }]: Notation[]): number => Number(namesAlgorithm(entry));
  return notationsOf(program, entries).sort((a, b) => isNamed(b) - isNamed(a))
    .flatMap((notations) => hypothesesAbout(program, notations))
    .flatMap((frames) => frames.filter((_, at) => at === 0 || at === frames.length - 1));
}

/** The likeliest hypotheses under which the program runs, each in a way of its own. */
function likeliestOf(program: Program, hypotheses: Hypothesis[], isRead: boolean): Suspect[] {
  const suspects = new Map<string, Suspect>();
  for (const hypothesis of isRead ? hypotheses : byPromise(program, hypotheses)) {
    if (suspects.size === MOST_SUSPECTS) break;
    const run = proberOf(program, hypothesis.notation, undefined, BRIEF_WORK);
    const observed = tellingProbes(hypothesis).map((probe) => run(probe));
    const key = JSON.stringify([hypothesis.terms, observed.map(({ outcome }) => outcome.work)]);
    if (!suspects.has(key)) suspects.set(key, { hypothesis, observed });
  }
  return [...suspects.values()];
}

/** Undefined where the search gets nowhere under any hypothesis, so that none is likelier than the rest. */
export function suspectsIn(
  program: Program,
  entries: string[],
  found: Reading[],
): Suspects | undefined {
  // Terms that explain a yes or no are the only ones worth trying.
  const isRead = found.some(isExplained);
  const hypotheses = [...found, ...isRead ? [] : widestAndNarrowest(program, entries)];
  const [suspects, lines] = program.covering(() => likeliestOf(program, hypotheses, isRead));
  if (suspects.length === 0) return;
  const screens = suspects.map((suspect) => screenOf(program, suspect));
  return {
    symbols: suspects.map(({ hypothesis }) => hypothesis.notation.symbols),
    lines,
    mayMend: (version) => screens.some((screen) => screen(version)),
  };
}
