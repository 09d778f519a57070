/** The few hypotheses under which hundreds of edits can be tried, since trying all would take too long. */
import type { Program } from "../judge/program.ts";
import { fitParts } from "./answer/fit.ts";
import { type Fitted, isFlawless } from "./answer/fit_part.ts";
import type { Observation } from "./answer/observation.ts";
import type { Reading } from "./evidence.ts";
import { type Hypothesis, requestFor } from "./notation/notation.ts";
import { notationsOf } from "./own_terms.ts";
import { mayBeMended, proberOf, tellingProbes } from "./probing.ts";
import { hypothesesAbout } from "./reading.ts";

const MOST_SUSPECTS = 3;
const MOST_WEIGHED = 24;
/** Many edits make a search endless, and a sound one needs far less than this for a small probe. */
const BRIEF_WORK = 2000;

interface Suspect {
  hypothesis: Hypothesis;
  /** The runs of the program as it stands. */
  observed: Observation[];
}

export interface Suspects {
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

/** A search that is given its maze rightly does more in some mazes than in others. */
function liveliness({ observed }: Suspect): number {
  const marks = observed.map(({ outcome: { end, work }, grid }) => end === "overrun" ? grid : work);
  return Math.min(3, new Set(marks).size);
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

export function suspectsIn(program: Program, entries: string[], found: Reading[]): Suspects {
  const hypotheses: Hypothesis[] = found.length > 0 ? found : notationsOf(program, entries)
    .flatMap((notations) => hypothesesAbout(program, notations))
    .flatMap((frames) => [...new Set([frames[0], frames.at(-1)])].flatMap((each) => each ?? []));
  const suspects = hypotheses.slice(0, MOST_WEIGHED).map((hypothesis): Suspect => {
    const run = proberOf(program, hypothesis.notation, undefined, BRIEF_WORK);
    return { hypothesis, observed: tellingProbes(hypothesis).map((probe) => run(probe)) };
  }).filter(({ observed }) => !observed.every(isRefusal))
    .sort((a, b) => liveliness(b) - liveliness(a)).slice(0, MOST_SUSPECTS);
  const screens = suspects.map((suspect) => screenOf(program, suspect));
  const requests = suspects.flatMap(({ hypothesis: { notation }, observed }) =>
    observed.map(({ maze }) => requestFor(notation, maze, false))
  );
  return {
    lines: program.linesRun(requests, BRIEF_WORK),
    mayMend: (version) => screens.some((screen) => screen(version)),
  };
}
