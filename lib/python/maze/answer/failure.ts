/** The ways in which an answer is a failure under any reading: a denial, an error or a path that stops short. */
import { type Cell, sameCell } from "../../../maze/maze.ts";
import type { Outcome } from "../../harness.ts";
import type { Program } from "../../judge/program.ts";
import { bareCode } from "../notation/names.ts";
import { hasWindow } from "../probing.ts";
import { type Form, isNo } from "./form.ts";
import { isStatistic, NO_WAY, PATH } from "./labels.ts";
import type { Observation } from "./observation.ts";
import { isWords } from "./text_parts.ts";

export type Run = Pick<Observation, "maze" | "outcome" | "parts">;

const RETURNS_WAY = /\breturn +(?!\(?(None|False|-1|0|\[\]|float|math\.inf)(?!\w))\S/;
const LONE_CELL_LIST = /\[[([]\d+, \d+[)\]]\]/;
/** No stand-in for a window, and no value of ours, raises these. */
const OWN_ERRORS = ["IndexError", "KeyError", "RecursionError"];

/** Whether a run never ends, or raises an error that our arguments would not. */
export function breaksDown({ end, error }: Outcome): boolean {
  return end === "overrun" || OWN_ERRORS.includes(error?.type ?? "");
}

/** Whether two runs print the same, apart from how far each got. */
function printAlike(runs: Run[], isWanted: (line: string) => boolean = () => true): boolean {
  const [one, other] = runs.map(({ outcome }) =>
    [...new Set(outcome.printed.replace(/[\d.,()[\] ]+/g, " ").split("\n"))].filter(isWanted).sort()
  );
  return `${one}` === `${other}`;
}

/** The line that denies a way on every one of these runs, as it does when the way is `cut`. */
function printedDenial(entry: string, runs: Run[], cut: Run): Form | undefined {
  const [key] =
    [...cut.parts].find(([key, { label }]) =>
      key.includes(" says ") && (NO_WAY.test(label) || !entry && label === "False") &&
      runs.every(({ parts }) => parts.has(key))
    ) ?? [];
  // A script may go on to a second search, or a second maze.
  return key && printAlike([runs.at(-1)!, cut], isWords)
    ? { key, kind: "flag", isDenial: true }
    : undefined;
}

/** The same for what is returned, by a function that has some other answer to give. */
function returnedDenial(program: Program, entry: string, runs: Run[], cut: Run): Form | undefined {
  const [key = ""] =
    [...cut.parts].find(([key, { label, isDerived }]) =>
      !isDerived && (key === "returned" || key.startsWith("returned.") && PATH.test(label))
    ) ?? [];
  const saysNo = ({ parts, maze }: Run): boolean =>
    parts.has(key) && isNo(parts.get(key)!.claim, maze);
  // A recursion may draw its way, on the screen or in a window, and pass no word of that back.
  const mayShowWay = program.recurses(entry)
    ? hasWindow(program) || !printAlike([runs.at(-1)!, cut])
    : !printAlike([runs.at(-1)!, cut], isWords);
  return [...runs, cut].every(saysNo) && !mayShowWay &&
      RETURNS_WAY.test(bareCode(program.textOf(entry)))
    ? { key, kind: "flag", isLoose: true }
    : undefined;
}

/** The path that begins at the start on every one of these runs, and never comes near the goal. */
function shortPath(runs: Run[]): Form | undefined {
  const isPath = (key: string, label: string): boolean =>
    !key.startsWith("kept") && PATH.test(label) && !isStatistic(key, label);
  const forms = [...runs[0].parts].filter(([key, part]) =>
    !part.isDerived && isPath(key, part.label)
  )
    .flatMap(([key]) => [false, true].map((isXY): Form => ({ key, kind: "path", isXY })));
  const stopsShort = ({ key, isXY }: Form, { parts, maze, outcome }: Run): boolean => {
    const { claim, others = [] } = parts.get(key) ?? {};
    const [goal] = maze.goals;
    const isNear = ([a, b]: Cell): boolean =>
      [[a, b], [b, a]].some((cell) => cell.every((at, axis) => Math.abs(at - goal[axis]) <= 1));
    // A sentence such as "Path from (0, 0) to (4, 4)" only names the start.
    const isListed = key.startsWith("returned") || LONE_CELL_LIST.test(outcome.printed);
    return claim?.kind === "cells" && (isListed || claim.cells.length > 1) &&
      others.length === 0 && !claim.cells.some(isNear) &&
      sameCell(isXY ? [claim.cells[0][1], claim.cells[0][0]] : claim.cells[0], maze.start);
  };
  return forms.find((form) => runs.every((run) => stopsShort(form, run)));
}

/** The form of answer under which every one of these runs fails, though each maze has a way. */
export function failureIn(
  program: Program,
  entry: string,
  runs: Run[],
  cut: Run,
): Form | undefined {
  if (runs.some(({ outcome }) => outcome.isOutside || outcome.hasStandIn)) return;
  return runs.every(({ outcome }) => OWN_ERRORS.includes(outcome.error?.type ?? ""))
    ? { key: "returned", kind: "flag", isLoose: true }
    : printedDenial(entry, runs, cut) ?? returnedDenial(program, entry, runs, cut) ??
      shortPath(runs);
}
