/** The form in which one part of an answer is right on the most probes. */
import { DIRECTIONS } from "../../../maze/maze.ts";
import type { Outcome } from "../../harness.ts";
import type { Probe } from "../cases.ts";
import { fewestMoves, type MoveSet } from "../rules.ts";
import type { Claim, Part, Parts } from "./claim.ts";
import { EXTRAS, faultOf, type Form } from "./form.ts";
import { DENIAL, isDeclared, isStatistic, PATH, SUCCESS } from "./labels.ts";

export interface Observation extends Probe {
  outcome: Outcome;
  parts: Parts;
}

/** One part of the answer, in the form that suits it best. */
export interface Fitted {
  form: Form;
  label: string;
  /** The probes on which it is right. */
  right: Observation[];
  /** Whether it is right wherever there is one way or none. */
  isSound: boolean;
  /** Whether it is wrong on just those probes that need one particular move. */
  lacksOneMove?: boolean;
  /** Whether the program presents it as an answer, so that it cannot be passed over if wrong. */
  isDeclared: boolean;
}

const RICHNESS = { flag: 1, number: 2, drawing: 2, path: 3 };
const THREE_MOVES = DIRECTIONS.map((_, at) => ({ directions: DIRECTIONS.toSpliced(at, 1) }));
const PATH_FORMS = [false, true].flatMap((isBackwards) =>
  [0, 1].flatMap((base) =>
    [false, true].flatMap((isXY) =>
      [false, true].map((omitsGoal) => ({ isBackwards, base, isXY, omitsGoal }))
    )
  )
);

export function richnessOf({ form }: Fitted): number {
  return RICHNESS[form.isTrail ? "flag" : form.kind];
}

export function withOneWay(observed: Observation[]): Observation[] {
  return observed.filter(({ kind }) => kind !== "blocked" && kind !== "loop");
}

export function listsWithNoWay(key: string, observed: Observation[]): boolean {
  return observed.some(({ kind, parts }) => {
    const claim = parts.get(key)?.claim;
    return kind === "blocked" && claim?.kind === "cells" && claim.cells.length > 2;
  });
}

/** The forms that a part could have, from what it has held. The plainest comes first. */
function formsOf(key: string, seen: Part[], observed: Observation[]): Form[] {
  const has = (kind: Claim["kind"]): boolean => seen.some(({ claim }) => claim.kind === kind);
  const [{ label }, isShown] = [seen[0], !key.startsWith("kept")];
  if (has("cells") || has("steps")) {
    // A cell to a line is a trace, and what is returned only when there is a way is meant for a path.
    const mayBeTrail = key.startsWith("printed")
      ? key.includes(" cells ")
      : isStatistic(key, label) || listsWithNoWay(key, observed);
    const trails = has("cells") && isShown && mayBeTrail && !PATH.test(label) && !seen[0].isDerived
      ? [false, true]
      : [];
    return [...PATH_FORMS, ...trails.map((isXY) => ({ isXY, isTrail: true }))]
      .map((form) => ({ key, kind: "path", ...form }));
  }
  if (has("marks")) {
    const trail = isShown ? [true] : [];
    return [false, ...trail].map((isTrail) => ({ key, kind: "drawing", isTrail }));
  }
  if (seen.some(({ claim }) => claim.kind === "number" && claim.value > 1)) {
    return Object.values(EXTRAS).map((extra) => ({ key, kind: "number", extra }));
  }
  if (has("other")) return [];
  if (!key.includes(" says ")) return [{ key, kind: "flag" }];
  const meanings = DENIAL.test(label) ? [true] : SUCCESS.test(label) ? [false] : [false, true];
  return meanings.map((isDenial) => ({ key, kind: "flag", isDenial }));
}

/** Whether a number only follows the maze's side, as the way across a square does with eight moves. */
function isSide(key: string, observed: Observation[]): boolean {
  const offsets = observed.map(({ parts, maze }) => {
    const claim = parts.get(key)?.claim;
    return claim?.kind === "number" && claim.value > 1 ? claim.value - maze.rows : NaN;
  });
  return offsets.every((offset) => offset === offsets[0]);
}

export function fitPart(key: string, observed: Observation[], moves: MoveSet): Fitted | undefined {
  if (isSide(key, observed)) return;
  const seen = observed.flatMap(({ parts }) => parts.get(key) ?? []);
  const part = seen.find(({ claim }) => claim.kind !== "no") ?? seen[0];
  let best: Fitted | undefined;
  for (const form of formsOf(key, seen, observed)) {
    const standard = {
      moves,
      anyPath: form.kind === "path" || form.kind === "drawing" && !moves.startsWith("eight"),
    };
    const right = observed.filter(({ maze, parts, outcome }) =>
      (outcome.end === "returned" ? !outcome.isOutside : outcome.error?.isDeliberate) &&
      !faultOf(form, parts.get(key)?.claim, maze, standard)
    );
    if (best && right.length <= best.right.length) continue;
    const isSound = observed.every((probe) =>
      right.includes(probe) || probe.kind === "loop" ||
      probe.outcome.end !== "returned" && probe.kind === "blocked"
    );
    const lacksOneMove = !isSound && moves === "four" &&
      THREE_MOVES.some((rules) =>
        withOneWay(observed).every((probe) =>
          right.includes(probe) === (fewestMoves(probe.maze, rules) !== null)
        )
      );
    // A trail is no more than a guess at what a list that is no path might be.
    if (form.isTrail && !isSound && !lacksOneMove) continue;
    best = {
      form,
      label: part.label,
      right,
      isSound,
      lacksOneMove,
      isDeclared: isDeclared(form, part),
    };
    if (right.length === observed.length) break;
  }
  return best;
}
