/**
 * One slip can leave a search with no answer to read. If an edit makes it right, that version shows
 * the terms, and the search as it stands is then held to them.
 */
import type { Edit } from "../judge/check.ts";
import { EVIDENT, mixUpsOf, WRECKING } from "../judge/mix_ups.ts";
import type { Program } from "../judge/program.ts";
import { apartFrom, REPAIRS, repairsOf } from "../judge/repairs.ts";
import type { Mistake } from "../report.ts";
import { fitPart, isFlawless, richnessOf } from "./answer/fit_part.ts";
import { PATH } from "./answer/labels.ts";
import type { Observation } from "./answer/observation.ts";
import { isExplained, type Reading } from "./evidence.ts";
import { ENDS, hears } from "./narrowing.ts";
import { gridSlots } from "./notation/by_example.ts";
import { speaksOfMaze } from "./notation/signs.ts";
import { bareCode } from "./notation/names.ts";
import { isRich, readOwnTerms } from "./own_terms.ts";
import { observe } from "./probing.ts";
import { openingGoal, SLIPS } from "./slips.ts";
import { suspectsIn } from "./suspects.ts";
import { isWreck } from "./wreck.ts";

const SLIP_WORK = 400_000;
const MIX_UP_WORK = 500_000;
const WRECK_WORK = 1_000_000;
/** Mistakes in any search that, like the slips, may leave no answer to read. */
const FATAL: Mistake[] = ["splitStart", "neverTakes", "sharedRows", "testsCurrent"];
/** The signs of a distance, a count or a line of parents. */
const KEEPS_MORE =
  /(?:=[^=\n]*\+|\+=) *1 *$|(\w+)\[.*\] *= *\1\[|\b(?:parent|prev|came_?from)\w*\[/m;

/** Terms on which the program is right as it stands are only too narrow to show its fault. */
function needsRepair(reading: Reading, observed: Observation[]): boolean {
  const [{ form }] = reading.fit.checked;
  const part = observed.some(({ parts }) => parts.has(form.key)) &&
    fitPart(form.key, observed, reading.fit.moves);
  return !part || !isFlawless(part, observed);
}

/** An edit that leaves so odd an answer has undone nothing. */
function isOdd({ fit: { checked: [{ form }] } }: Reading): boolean {
  return Boolean(form.isBackwards || form.omitsGoal);
}

/** The terms on which the program is right once a slip is undone, if there is such a slip. */
export function readRepaired(program: Program, entries: string[], found: Reading[]): Reading[] {
  return readEdited(program, entries, found).map((edited) => {
    const { entry } = edited.notation;
    if (
      !found.some(({ notation }) =>
        program.calls(notation.entry, entry) && notation.entry !== entry
      )
    ) return edited;
    // A search that was passed over for its caller may need no edit under other terms.
    return readOwnTerms(program, [entry], program.spent + SLIP_WORK).find((reading) =>
      reading.notation.entry === entry && isRich(reading) && isComplete(program, reading) &&
      isFlawless(reading.fit.checked[0], reading.observed)
    ) ?? edited;
  });
}

function readEdited(program: Program, entries: string[], found: Reading[]): Reading[] {
  const suspects = suspectsIn(program, entries, found.filter((each) => !isBent(program, each)));
  const hasReading = found.some(isExplained);
  const readFirst = (
    edits: Iterable<Edit>,
    work: number,
    isKept: (reading: Reading) => boolean = () => true,
  ): Reading[] | undefined => {
    const end = program.spent + work;
    for (const mending of edits) {
      if (program.spent > end) return;
      if (!program.loadVersion("slip", mending[1]) || suspects?.mayMend("slip") === false) continue;
      const right = readOwnTerms(program, entries, end, "slip").filter((reading) =>
        isFlawless(reading.fit.checked[0], reading.observed) &&
        (isRich(reading) || !hasReading && !found.some(isRich)) &&
        !(hasReading && isBent(program, reading))
      ).flatMap((reading) => {
        const unedited = observe(program, reading, true)!;
        return needsRepair(reading, unedited)
          ? { ...reading, mending, unedited, isWreck: isWreck(program, reading, unedited) }
          : [];
      });
      if (right.some(isKept)) return right.filter(isKept);
    }
  };
  const repairs = [
    ...(suspects?.symbols ?? []).flatMap(openingGoal),
    ...SLIPS,
    ...REPAIRS.filter(([mistake]) => FATAL.includes(mistake)),
  ];
  const mended =
    readFirst(repairsOf(program.source, repairs, apartFrom(program, entries)), SLIP_WORK) ??
      (suspects && readFirst(mixUpsOf(program, suspects.lines, EVIDENT), MIX_UP_WORK));
  const seeksWay = speaksOfMaze(program) || entries.some((entry) => PATH.test(entry));
  if (mended || !suspects || !seeksWay) return mended ?? [];
  // What only might be a fault is worth a question where there is no other reading.
  const isTelling = (reading: Reading): boolean =>
    !isOdd(reading) && (reading.isWreck || found.length === 0);
  return (readFirst(mixUpsOf(program, suspects.lines, WRECKING), WRECK_WORK, isTelling) ?? [])
    .map((reading) => ({ ...reading, isDoubtful: !reading.isWreck }));
}

/** Whether a search is right only with an end fixed that it is given, or in a call other than its own. */
function isBent(program: Program, reading: Reading): boolean {
  const { notation: { entry, gives, isMadeUp }, frame, fit, observed } = reading;
  if (!isFlawless(fit.checked[0], observed)) return false;
  return ENDS.some((end) => gives[end] && frame[end] && hears(program, reading, end)) ||
    Boolean(isMadeUp) && entry in program.own.calls && gridSlots(program).length > 0;
}

/** Whether a reading leaves nothing to mend. A distance that never grows passes for a yes or no. */
export function isComplete(program: Program, reading: Reading): boolean {
  const isWeak = richnessOf(reading.fit.checked[0]) === 1 &&
    KEEPS_MORE.test(bareCode(program.reachOf(reading.notation.entry)));
  return Boolean(reading.isWallBlind) ||
    isExplained(reading) && !isWeak && !isBent(program, reading);
}
