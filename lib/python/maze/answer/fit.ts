/** From a program's answers on the probes to what it means by them. */
import { fewestMoves, type MoveSet } from "../rules.ts";
import { countWays, isEstablished } from "./established.ts";
import { fitPart, type Fitted, listsWithNoWay, richnessOf } from "./fit_part.ts";
import { channelOf, isNo } from "./form.ts";
import { isStatistic, nameOfPart, PATH } from "./labels.ts";
import { placeOf, variesInNumber } from "./listing.ts";
import type { Observation } from "./observation.ts";

export interface Fit {
  moves: MoveSet;
  /** The parts that are checked, the main one first. */
  checked: Fitted[];
  /** Other parts that could be the main one. */
  others: Fitted[];
  /** The labels of the parts that are not checked. */
  unchecked: string[];
}

/** A longer line with a number in it is a row of a table, and no name for a part. */
const LONGEST_LABEL = 60;
const CHANNELS = ["returned", "printed", "kept"];

/** A part that has every cell which was entered, where nothing says that it is meant to. */
export function openTrail({ others, checked: [main] }: Fit): Fitted | undefined {
  return others.find(({ form, label, right }) =>
    form.isTrail && richnessOf(main) === 1 && !isStatistic(form.key, label) &&
    !listsWithNoWay(form.key, right)
  );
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
  const isBare = (part: Fitted): boolean =>
    main.form.key.includes(" says ") && part.label === "#" && part.isDeclared;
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
  const isListed = variesInNumber(main.form, main.right);
  const isChecked = (key: string): boolean =>
    checked.some(({ form }) => form.key === key) ||
    isListed && placeOf(key) === placeOf(main.form.key);
  const left = observed.filter(({ kind }) => kind === "tree").flatMap(({ parts }) => [...parts])
    .filter(([key, { claim, isDerived, label }]) =>
      !isDerived && label.length <= LONGEST_LABEL && !isChecked(key) && claim.kind !== "no" &&
      (key.startsWith("returned.") || key.startsWith("printed number"))
    );
  const unchecked = left.flatMap(([key, { label }]) => nameOfPart(label || key) ?? []);
  return { moves, checked, others: established, unchecked: [...new Set(unchecked)].slice(0, 4) };
}
