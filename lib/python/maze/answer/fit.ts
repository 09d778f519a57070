/** From a program's answers on the probes to what it means by them. */
import { DIRECTIONS, isOpen } from "../../../maze/maze.ts";
import type { Outcome } from "../../harness.ts";
import type { Probe } from "../cases.ts";
import { fewestMoves, MOVE_SETS, type MoveSet } from "../rules.ts";
import type { Claim, Part, Parts } from "./claim.ts";
import { EXTRAS, faultOf, type Form, isNo, pathOf } from "./form.ts";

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

export interface Fit {
  moves: MoveSet;
  /** The parts that are checked, the main one first. */
  checked: Fitted[];
  /** Other parts that could be the main one. */
  others: Fitted[];
  /** The labels of the parts that are not checked. */
  unchecked: string[];
}

const STATISTIC =
  /visit|explor|expan|nodes|seen|closed|order|travers|iterat|time|elapsed|memory|frontier|queue|stack|current|訪問|探索/i;
export const PATH = /path|route|solution|way|camin|ruta|経路|道/i;
/** A table by such a name is meant to show the path, and not all that was visited. */
const SOLUTION = /^(self\.)?(sol(ution|n)?|path|route|blank)(_?(maze|grid|mat\w*))?$/i;
const LENGTH = /len|dist|cost|moves|steps|short|min|歩|距離|手数|長/i;
export const DENIAL =
  /\b(no|not|none|cannot|fail\w*|(im|un)\w+ble|stuck)\b|n't|ません|ない|なし|不可|失敗|없|没有|无/i;
export const SUCCESS =
  /\b(yes|true|found|possible|reach\w*|success\w*|solved)\b|ました|到[達着]|可能|成功/i;
/** A shorter way can be right by accident, as a list of neighbours is. */
const TELLING_MOVES = 4;
const RICHNESS = { flag: 1, number: 2, drawing: 2, path: 3 };
const CHANNELS = ["returned", "printed", "kept"];

const THREE_MOVES = DIRECTIONS.map((_, at) => ({ directions: DIRECTIONS.toSpliced(at, 1) }));
const PATH_FORMS = [false, true].flatMap((isBackwards) =>
  [0, 1].flatMap((base) =>
    [false, true].flatMap((isXY) =>
      [false, true].map((omitsGoal) => ({ isBackwards, base, isXY, omitsGoal }))
    )
  )
);

export function channelOf({ key }: Form): string {
  return key.match(/^\w+/)![0];
}

export function answerTerm(form: Form): string {
  return `${channelOf(form)} ${form.isTrail ? "trail" : form.kind}`;
}

function listsWithNoWay(key: string, observed: Observation[]): boolean {
  return observed.some(({ kind, parts }) => {
    const claim = parts.get(key)?.claim;
    return kind === "blocked" && claim?.kind === "cells" && claim.cells.length > 2;
  });
}

/** A part that has every cell which was entered, where nothing says that it is meant to. */
export function openTrail({ others, checked: [main] }: Fit): Fitted | undefined {
  return others.find(({ form, label, right }) =>
    form.isTrail && richnessOf(main) === 1 && !isStatistic(form.key, label) &&
    !listsWithNoWay(form.key, right)
  );
}

/** The variable or field that a part is kept in, if it is kept. */
export function keptName({ key }: Form): string | undefined {
  return key.match(/^kept ((?:self\.|local\.)?[^. ]+)/)?.[1];
}

export function richnessOf({ form }: Fitted): number {
  return RICHNESS[form.isTrail ? "flag" : form.kind];
}

function isSolution(key: string, label: string): boolean {
  return SOLUTION.test(label) && / drawn (?!0|false)/.test(key);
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

/** Whether a part's own words say that it is a count of effort or a trace, and not the answer. */
function isStatistic(key: string, label: string): boolean {
  // A table of distances is often called `visited`.
  if (key === "returned" && /\[.*\]/.test(label)) return false;
  return STATISTIC.test(label) && !/path|route|dist/i.test(label.replace(/path ?find\w*/i, "")) ||
    /^len\((visit|explor|seen|closed)/.test(label);
}

function isDeclared(form: Form, { label, isDerived }: Part): boolean {
  if (form.kind === "drawing" && isSolution(form.key, label)) return true;
  if (isDerived || isStatistic(form.key, label)) return false;
  if (channelOf(form) === "returned") return true;
  if (form.kind === "path") return PATH.test(label);
  return form.kind === "number" && channelOf(form) === "printed" &&
    (LENGTH.test(label) || label === "#");
}

/** Whether a number only follows the maze's side, as the way across a square does with eight moves. */
function isSide(key: string, observed: Observation[]): boolean {
  const offsets = observed.map(({ parts, maze }) => {
    const claim = parts.get(key)?.claim;
    return claim?.kind === "number" && claim.value > 1 ? claim.value - maze.rows : NaN;
  });
  return offsets.every((offset) => offset === offsets[0]);
}

export function withOneWay(observed: Observation[]): Observation[] {
  return observed.filter(({ kind }) => kind !== "blocked" && kind !== "loop");
}

function fitPart(key: string, observed: Observation[], moves: MoveSet): Fitted | undefined {
  if (isSide(key, observed)) return;
  const seen = observed.flatMap(({ parts }) => parts.get(key) ?? []);
  const part = seen.find(({ claim }) => claim.kind !== "no") ?? seen[0];
  let best: Fitted | undefined;
  for (const form of formsOf(key, seen, observed)) {
    const standard = { moves, anyPath: form.kind === "path" || form.kind === "drawing" };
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

function countWays({ right }: Fitted, moves: MoveSet): [found: number, denied: number] {
  const fewest = right.map(({ maze }) => fewestMoves(maze, MOVE_SETS[moves]));
  const count = (isCounted: (moves: number | null) => boolean): number =>
    fewest.filter(isCounted).length;
  return [count((steps) => steps! >= TELLING_MOVES), count((steps) => steps === null)];
}

/** Whether a drawing marks some of the floor and not all, as a mere copy of the maze would. */
function picksOut({ key }: Form, { parts, maze }: Observation): boolean {
  const claim = parts.get(key)?.claim;
  const floor = maze.walls.filter((wall) => !wall).length;
  return claim?.kind === "marks" && claim.cells.length > 2 && claim.cells.length < floor - 2;
}

/** Whether a list that is called a path has nearly all of each long corridor, and nothing else. */
export function followsCorridors(
  { form, label, isDeclared }: Fitted,
  observed: Observation[],
): boolean {
  const far = observed.filter(({ kind }) => kind === "far");
  return form.kind === "path" && isDeclared && PATH.test(label) && far.length > 0 &&
    far.every(({ parts, maze }) => {
      const claim = parts.get(form.key)?.claim;
      const path = claim?.kind === "cells" && pathOf(form, claim, maze) || [];
      const cells = new Set(path.map((cell) => isOpen(maze, cell) ? `${cell}` : ""));
      return !cells.has("") && cells.size >= Math.max(TELLING_MOVES, fewestMoves(maze)! - 1);
    });
}

/** Whether a part is right often enough that it can hardly be about anything else. */
function isEstablished(fitted: Fitted, moves: MoveSet, observed: Observation[]): boolean {
  const [found, denied] = countWays(fitted, moves);
  const isTelling = Boolean(
    fitted.isDeclared || fitted.isSound || fitted.lacksOneMove && channelOf(fitted.form) !== "kept",
  );
  if (denied > 0 && followsCorridors(fitted, observed)) return true;
  if (fitted.form.kind === "flag") {
    return found >= 3 && denied >= 2 &&
      (isTelling || fitted.form.key.includes(" says "));
  }
  if (
    fitted.form.kind === "drawing" && !fitted.right.some((probe) => picksOut(fitted.form, probe))
  ) {
    return false;
  }
  // Any number at all is the length of some ways.
  const lengths = new Set(fitted.right.map(({ maze }) => fewestMoves(maze) ?? []).flat());
  if (
    fitted.form.kind === "number" && !fitted.isSound && lengths.size < (fitted.isDeclared ? 2 : 3)
  ) return false;
  // Listing all the floor is a path too, in a corridor.
  const searches = denied > 0 ||
    observed.some(({ kind, outcome }) => kind === "blocked" && outcome.end === "overrun") ||
    fitted.right.some(({ kind }) => kind === "tree");
  return found >= 3 && searches && isTelling;
}

/** Whether a number grows in step with a corridor's length, but not by one a move. */
function isInOtherUnits({ form: { key } }: Fitted, observed: Observation[]): boolean {
  const rates = observed.filter(({ kind }) => kind === "near" || kind === "far").flatMap(
    ({ maze, parts }) => {
      const claim = parts.get(key)?.claim;
      return claim?.kind === "number" ? [claim.value / fewestMoves(maze)!] : [];
    },
  );
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  return rates.length > 0 && most < 1.3 * least && (least >= 3 || most < 0.5);
}

/** Whether a number is always the same amount off the length of the way, and so is about it. */
function keepsStep({ form: { key } }: Fitted, observed: Observation[]): boolean {
  const offsets = observed.filter(({ kind }) => kind !== "blocked" && kind !== "loop").map(
    ({ maze, parts }) => {
      const claim = parts.get(key)?.claim;
      return claim?.kind === "number" ? claim.value - fewestMoves(maze)! : NaN;
    },
  );
  return offsets.every((offset) => offset === offsets[0]);
}

/** Whether a part beside the main one is named as an answer, or turns into a no as only one would. */
function isSignalled(part: Fitted, main: Fitted, observed: Observation[]): boolean {
  const { form } = part;
  const blocked = observed.filter(({ kind, parts }) => kind === "blocked" && parts.size > 0);
  const saysNo = blocked.length > 0 && blocked.every(({ parts, maze }) => {
    const claim = parts.get(form.key)?.claim;
    return claim?.kind === (form.kind === "number" ? "number" : "no") && isNo(claim, maze);
  });
  // On a narrow maze, a row of a table looks like a cell.
  const isSteady = observed.filter(({ kind }) => kind === "far").every(({ parts }) =>
    parts.get(form.key)?.claim.kind !== "other"
  );
  const isNamed = form.kind === "number"
    ? /dist|cost|moves|steps|length|len\((path|route)/i.test(part.label)
    : PATH.test(part.label);
  const isPrinted = channelOf(form) === "printed" && isNamed &&
    (form.kind === "path" || keepsStep(part, observed));
  return isSteady && (isPrinted || channelOf(form) === "returned" && (saysNo || isNamed)) &&
    !isInOtherUnits(part, observed) &&
    form.kind !== "flag" &&
    form.kind !== main.form.kind;
}

/** Whether a part is a returned True or False that is sometimes right about there being a way. */
function isVerdict({ form, right }: Fitted, observed: Observation[]): boolean {
  const kinds = new Set(observed.map(({ parts }) => parts.get(form.key)?.claim.kind ?? "no"));
  return form.kind === "flag" && /^returned(\.\w+)?$/.test(form.key) && kinds.has("yes") &&
    !kinds.has("number") && right.some(({ kind }) => kind === "blocked");
}

function byPreference(a: Fitted, b: Fitted): number {
  const channel = ({ form }: Fitted): number => CHANNELS.indexOf(channelOf(form));
  const isPlain = ({ isDeclared, isSound, form }: Fitted): number =>
    Number(
      isDeclared && !form.isTrail && (form.kind === "drawing" ? isSound : form.kind !== "flag"),
    );
  const isWhole = ({ isSound, form }: Fitted): number =>
    Number(!form.isTrail && (isSound || form.kind !== "drawing"));
  return isPlain(b) - isPlain(a) || richnessOf(b) - richnessOf(a) || isWhole(b) - isWhole(a) ||
    channel(a) - channel(b) ||
    b.right.length - a.right.length;
}

/** Every part of the answer in its best form, whether or not that makes it right. */
export function fitParts(observed: Observation[], moves: MoveSet): Fitted[] {
  const keys = new Set(observed.flatMap(({ parts }) => [...parts.keys()]));
  return [...keys].flatMap((key) => fitPart(key, observed, moves) ?? []).sort(byPreference);
}

/** Whether the first few probes give any reason to go on to the rest. */
export function isPromising(observed: Observation[]): boolean {
  return (["four", "eight"] as const).some((moves) =>
    fitParts(observed, moves).some((fitted) => {
      const [found, denied] = countWays(fitted, moves);
      const isPath = fitted.form.kind === "path" && fitted.isDeclared && denied > 0;
      return isPath ||
        found + Number(fitted.isSound) > 0 && (denied > 0 || fitted.form.kind !== "flag");
    })
  );
}

/** `isChosen` picks the main part, where the reader has said which that is. */
export function fitAnswer(
  observed: Observation[],
  moves: MoveSet,
  isChosen?: (part: Fitted) => boolean,
): Fit | undefined {
  const all = fitParts(observed, moves);
  const established = all.filter((part) => isEstablished(part, moves, observed));
  const main = isChosen && established.find(isChosen) || established[0];
  if (!main) return;
  // A path or a distance that makes no sense must not be passed as a mere yes.
  const isPassedOver = (part: Fitted): boolean =>
    part.isDeclared && richnessOf(part) > richnessOf(main) && part.form.kind !== "drawing" &&
    (richnessOf(main) === 1 ||
      channelOf(part.form) === "returned" && channelOf(main.form) !== "returned");
  // Nor must a number that is printed by itself, and is some other quantity.
  const isBare = (part: Fitted): boolean => main.form.key.includes(" says ") && part.label === "#";
  if (!isChosen?.(main) && all.some((part) => isPassedOver(part) || isBare(part))) return;
  const checked = [
    main,
    ...all.filter((part) =>
      part !== main && part.isDeclared && !part.form.isTrail &&
      (part.form.kind !== "drawing" || part.isSound) &&
      (part.isSound && established.includes(part) || isSignalled(part, main, observed) ||
        isVerdict(part, observed))
    ),
  ];
  const isChecked = (key: string): boolean => checked.some(({ form }) => form.key === key);
  const left = observed.filter(({ kind }) => kind === "tree").flatMap(({ parts }) => [...parts])
    .filter(([key, { claim, isDerived }]) =>
      !isDerived && !isChecked(key) && claim.kind !== "no" &&
      (key.startsWith("returned.") || key.startsWith("printed number"))
    );
  const unchecked = left.map(([key, { label }]) => (label || key).replaceAll("#", "…")).filter((
    label,
  ) => /\p{L}/u.test(label));
  return { moves, checked, others: established, unchecked: [...new Set(unchecked)].slice(0, 4) };
}
