/** The form in which one part of an answer is right on the most probes. */
import { SHORTFALLS } from "../models.ts";
import { pathCounts } from "../paths.ts";
import type { MoveSet } from "../rules.ts";
import { attemptsPath } from "./attempted.ts";
import type { Claim, Part } from "./claim.ts";
import { EXTRAS, faultOf, type Form } from "./form.ts";
import { COUNT, DENIAL, isDeclared, isSolution, isStatistic, PATH, SUCCESS } from "./labels.ts";
import type { Observation } from "./observation.ts";

/** One part of the answer, in the form that suits it best. */
export interface Fitted {
  form: Form;
  label: string;
  /** The probes on which it is right. */
  right: Observation[];
  /** Whether it is right wherever there is one way or none. */
  isSound: boolean;
  /** Whether it is wrong on just those probes that need one particular move, or one particular edge. */
  fallsShort?: boolean;
  /** Whether it is wrong, and yet plainly meant for the path. */
  isAttempt?: boolean;
  /** Whether the program presents it as an answer, so that it cannot be passed over if wrong. */
  isDeclared: boolean;
}

const RICHNESS = { flag: 1, number: 2, count: 2, drawing: 2, path: 3 };
export const PATH_FORMS = [false, true].flatMap((isBackwards) =>
  [0, 1].flatMap((base) =>
    [false, true].flatMap((isXY) =>
      [false, true].map((omitsGoal) => ({ isBackwards, base, isXY, omitsGoal }))
    )
  )
);

export function richnessOf({ form }: Fitted): number {
  return RICHNESS[form.isTrail ? "flag" : form.kind];
}

/** Whether it is always right, or gives a path or a length and is right wherever there is a way. */
export function isFlawless(part: Fitted, observed: Observation[]): boolean {
  return observed.every((probe) =>
    part.right.includes(probe) || probe.kind === "blocked" && richnessOf(part) > 1
  );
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
    // The last move is never left out, as the last cell may be.
    const paths = PATH_FORMS.filter(({ omitsGoal }) => !omitsGoal || has("cells"));
    return [...paths, ...trails.map((isXY) => ({ isXY, isTrail: true }))]
      .map((form) => ({ key, kind: "path", ...form }));
  }
  if (has("marks")) {
    const trail = isShown && !isSolution(key, label) ? [true] : [];
    return [false, ...trail].map((isTrail) => ({ key, kind: "drawing", isTrail }));
  }
  if (seen.some(({ claim }) => claim.kind === "number" && claim.value > 1)) {
    const lengths = Object.values(EXTRAS).map((extra): Form => ({ key, kind: "number", extra }));
    const mayCount = /^(returned$|printed number #$)/.test(key) || COUNT.test(label);
    return mayCount ? [...lengths, { key, kind: "count" }] : lengths;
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

/** Whether it finds no way on just those probes where one mistaken rule would find none. */
function isShortfall(form: Form, right: Observation[], observed: Observation[]): boolean {
  const probes = withOneWay(observed);
  const standard = { moves: "four" as const, anyPath: true };
  const findsNone = ({ outcome, parts, maze }: Observation): boolean =>
    outcome.end !== "returned" ||
    faultOf(form, parts.get(form.key)?.claim, maze, standard) === "missed";
  return probes.every((probe) => right.includes(probe) || findsNone(probe)) &&
    SHORTFALLS.some(([, fewest]) =>
      probes.every((probe) => right.includes(probe) === (fewest(probe.maze) !== null))
    );
}

/** Where there is one way or none, a count is no different from a yes or no. */
function countsPastOne(key: string, right: Observation[], moves: MoveSet): boolean {
  return right.some(({ kind, parts, maze }) => {
    const claim = parts.get(key)?.claim;
    return kind === "loop" && claim?.kind === "number" && claim.value > 1 &&
      pathCounts(maze, moves)?.includes(claim.value);
  });
}

export function fitPart(key: string, observed: Observation[], moves: MoveSet): Fitted | undefined {
  if (isSide(key, observed)) return;
  const seen = observed.flatMap(({ parts }) => parts.get(key) ?? []);
  const part = seen.find(({ claim }) => claim.kind !== "no") ?? seen[0];
  const forms = formsOf(key, seen, observed);
  let best: Fitted | undefined;
  for (const form of forms) {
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
    const fallsShort = !isSound && moves === "four" && !(form.isTrail && form.kind === "drawing") &&
      isShortfall(form, right, observed);
    // A trail is no more than a guess at what a list that is no path might be.
    if (form.isTrail && !isSound && !fallsShort) continue;
    if (form.kind === "count" && !((isSound || fallsShort) && countsPastOne(key, right, moves))) {
      continue;
    }
    best = {
      form,
      label: part.label,
      right,
      isSound,
      fallsShort,
      isDeclared: isDeclared(form, part),
    };
    if (right.length === observed.length) break;
  }
  if (!best || best.isSound) return best;
  const isSpelt = part.claim.kind === "steps" && !part.isDerived && !isStatistic(key, part.label);
  const isNamed = best.isDeclared && (best.form.kind === "drawing" || PATH.test(part.label));
  // A form that is right only on short ways may be so by chance.
  const likeliest = !isSpelt && best.right.some(({ kind }) => kind === "far") ? [best.form] : forms;
  const form = (isSpelt || isNamed) &&
    likeliest.find((each) => attemptsPath(each, observed, moves));
  return form ? { ...best, form, isAttempt: true, isDeclared: true } : best;
}
