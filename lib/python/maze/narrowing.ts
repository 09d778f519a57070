/** When a program is excused from mazes of other sizes, or with their ends elsewhere. */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, isOpen, type Maze, neighbours } from "../../maze/maze.ts";
import { parametersOf } from "../judge/driver.ts";
import type { Program } from "../judge/program.ts";
import { fitParts } from "./answer/fit.ts";
import { richnessOf } from "./answer/fit_part.ts";
import { claimFor, faultOf } from "./answer/form.ts";
import type { Observation } from "./answer/observation.ts";
import { partsOf } from "./answer/parts.ts";
import { PLAIN_NO_WAY, PLAIN_WAY, probesFor } from "./cases.ts";
import { crossesAll, type Reading } from "./evidence.ts";
import { allows, padded } from "./frame.ts";
import { bareCode, GOAL, MAZE, START, WALLS } from "./notation/names.ts";
import { type Hypothesis, type Notation, requestFor } from "./notation/notation.ts";
import { PROBE_WORK } from "./probing.ts";

export const ENDS = ["start", "goal"] as const;
type End = typeof ENDS[number];
/** Its goal is on the diagonal, and its far corner cannot be reached. */
const NEAR_GOAL = "S00-0G1-011";
const WRITTEN_CELL =
  /[=!]= *(?:[([](\d\d?), *(\d\d?)[)\]]|(?<=== *)(\d\d?) +and +\w+ *== *(\d\d?)\b|(?<=!= *)(\d\d?) +or +\w+ *!= *(\d\d?)\b)/;

/** Whether the source states its example's size, so that failing on other sizes is no mistake. */
function statesSize(
  program: Program,
  { notation: { example, entry, request } }: Hypothesis,
  probe: Maze,
): boolean {
  if (!example) return true;
  const sides = [example.rows.length, example.rows[0].length].flatMap((side) => [side, side - 1]);
  const number = new RegExp(
    `(?<![\\w.])(${sides.filter((side) => side > 2).join("|") || "$^"})(?![\\w.])`,
  );
  const { driver, given = {} } = request(probe);
  // A size that every test sets anew is none that the program insists on.
  const set = program.survey.slots.filter(({ name, kind }) => kind === "number" && name in given);
  const lines = program.source.split("\n").filter((_, at) =>
    !set.some(({ line }) => line === at + 1)
  );
  return Boolean(driver) || number.test(bareCode(program.reachOf(entry))) ||
    new RegExp(`^\\w+(, \\w+)* *=.*${number.source}`, "m").test(lines.join("\n"));
}

/** A search that measures both sides of its maze, and states neither, is not for one size only. */
export function mayFixSize(program: Program, hypothesis: Hypothesis): boolean {
  const { notation: { takesOblongs, hasFixedSize, mayBeStale }, frame } = hypothesis;
  return typeof frame.size !== "object" || !takesOblongs || hasFixedSize || mayBeStale ||
    probesFor(frame).slice(0, 1).every(({ maze }) => statesSize(program, hypothesis, maze));
}

/** Whether moving an end changes the run. If not, what was taken for that end is something else. */
export function hears(
  program: Program,
  { notation, observed }: Reading,
  end: End,
): boolean {
  const parameters = parametersOf(program, notation.entry);
  if (parameters.some(({ name }) => (end === "start" ? START : GOAL).test(name))) return true;
  const mark = notation.symbols[end];
  if (mark !== undefined && !program.survey.compared.includes(mark)) return false;
  const { maze, outcome } = observed[0];
  const [goal] = maze.goals;
  const beside = neighbours(end === "start" ? goal : maze.start).find((cell) =>
    isOpen(maze, cell)
  )!;
  const moved = end === "start" ? { ...maze, start: beside } : { ...maze, goals: [beside] };
  const again = program.run({ ...requestFor(notation, moved, false), isFresh: true }, PROBE_WORK);
  return again.work !== outcome.work || again.shown !== outcome.shown;
}

/** Whether a path or a length is right in corridors of every size, though it fits no reading. */
export function copesWithSizes(observed: Observation[]): boolean {
  const corridors = observed.filter(({ kind }) => kind === "near" || kind === "far");
  return fitParts(corridors, "four").some((part) =>
    part.right.length === corridors.length && richnessOf(part) > 1
  );
}

/** Whether it is right in the square probes and fails only in oblongs, which no fixed size or end explains. */
export function failsOnlyOblongs({ fit: { checked: [{ right }] }, observed }: Reading): boolean {
  const squares = observed.filter(({ maze }) => maze.rows === maze.cols);
  return squares.length < observed.length && squares.some(({ kind }) => kind === "far") &&
    squares.every((probe) => right.includes(probe));
}

/** A narrower reading may replace a wider one only where what failed was never meant to vary. */
export function mayNarrow(program: Program, wide: Reading, narrow: Hypothesis): boolean {
  const { notation, frame, freedom } = narrow;
  if (wide.notation !== notation || crossesAll(wide) || failsOnlyOblongs(wide)) return false;
  const fixesOnlyUnheard = (): boolean =>
    `${frame.size}` === `${wide.frame.size}` &&
    ENDS.every((end) => !frame[end] || wide.frame[end] || !hears(program, wide, end));
  const fixesOnlySize = freedom === wide.freedom - 1 && typeof frame.size === "object";
  return notation.mayBeStale || fixesOnlyUnheard() ||
    fixesOnlySize && statesSize(program, narrow, wide.observed[0].maze);
}

/**
 * Whether a search that was read with one end in a fixed place follows that end to another. One that
 * swaps row and column does so only on the diagonal, and must not be excused from the rest.
 */
export function followsEnd(program: Program, { notation, frame, fit }: Reading, end: End): boolean {
  const grids = end === "goal"
    ? notation.gives.goal && !frame.isAnyExit &&
      [frame.isWalled ? padded(NEAR_GOAL, 1, "square") : NEAR_GOAL]
    : !frame.isWalled && notation.symbols.start !== undefined && [PLAIN_WAY, PLAIN_NO_WAY];
  const [{ form }] = fit.checked;
  return frame[end] !== undefined && grids && grids.every((grid) => {
    if (!allows({ ...frame, [end]: undefined }, grid) || allows(frame, grid)) return false;
    const maze = parseGrid(grid);
    const outcome = program.run({ ...requestFor(notation, maze, true), isFresh: true }, PROBE_WORK);
    const claim = claimFor(form, partsOf(outcome, maze));
    return outcome.end === "returned" &&
      !faultOf(form, claim, maze, { moves: fit.moves, anyPath: true });
  });
}

/** A search that tests for one cell by its numbers is for mazes of one size, which end there. */
export function withWrittenGoal(program: Program, notation: Notation): Notation {
  const found = bareCode(program.reachOf(notation.entry)).match(WRITTEN_CELL);
  const cell = found?.slice(1).filter(Boolean).map(Number);
  if (!cell || Math.min(...cell) < 2 || notation.gives.goal) return notation;
  const [rows, cols] = cell.map((number) => number + (notation.mayNeedWalls ? 2 : 1));
  return { ...notation, size: notation.size ?? [rows, cols], hasFixedSize: true };
}

/** An end that the program also writes out elsewhere, as in `seen[0][0] = True`, cannot be moved. */
export function withPinnedEnds(program: Program, notation: Notation): Notation {
  const { entry, gives, start = [0, 0], goal, isXY } = notation;
  const code = bareCode(entry ? program.source.replace(program.textOf(entry), "") : program.source);
  const isPinned = (cell?: Cell): boolean => {
    if (!cell) return false;
    const [a, b] = isXY ? cell.toReversed() : cell;
    const marked = new RegExp(`(\\w+)\\[${cell[0]}\\]\\[${cell[1]}\\] *=(?!=)`, "g");
    const listed = new RegExp(
      `(\\w+) *= *(?:\\w+\\()?[[{]+[[(]${a}, *${b}(?:, *\\d)?[)\\]][\\]}]`,
      "g",
    );
    return [...code.matchAll(marked), ...code.matchAll(listed)].some(([, name]) =>
      !MAZE.test(name) && !GOAL.test(name) && !WALLS.test(name)
    );
  };
  const free = { start: gives.start && !isPinned(start), goal: gives.goal && !isPinned(goal) };
  return { ...notation, gives: free };
}
