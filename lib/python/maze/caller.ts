/** What a program tells its user once the search that is checked has answered. */
import { type Cell, indexOf } from "../../maze/maze.ts";
import type { Program } from "../judge/program.ts";
import type { Note } from "../report.ts";
import { asideOf } from "./answer/aside.ts";
import { fitParts } from "./answer/fit.ts";
import { type Fitted, withOneWay } from "./answer/fit_part.ts";
import { channelOf, EXTRAS } from "./answer/form.ts";
import { MOVES, nameOfPart, NO_WAY } from "./answer/labels.ts";
import type { Reading } from "./evidence.ts";
import { emptyMaze } from "./frame.ts";
import { usualCount } from "./intent.ts";
import { byExample } from "./notation/by_example.ts";
import { byInput } from "./notation/by_input.ts";
import { bareCode } from "./notation/names.ts";
import type { Notation } from "./notation/notation.ts";
import { observe, PROBE_WORK } from "./probing.ts";
import { fewestMoves, MOVE_SETS } from "./rules.ts";

/** What the script prints of its own, beside the search that is checked. */
export interface Printout {
  notes: Note[];
  /** The labels of the lengths that are neither moves nor cells. */
  unchecked: string[];
  /** Whether a length is always one less than the moves. */
  isShort: boolean;
}

export const NO_PRINTOUT: Printout = { notes: [], unchecked: [], isShort: false };

/** A message that is printed on some condition, as a heading or a legend is not. */
const CONDITIONAL = /\b(if|else)\b.*(\n.*)?/g;

/** How the whole program gets its own example, which may not be how the search was given mazes. */
function scriptNotation(program: Program, { notation, observed }: Reading): Notation | undefined {
  const own = notation.request(observed[0].maze).driver
    ? [byInput, byExample].flatMap((source) => source(program, notation.entry))
      .find(({ example, symbols }) => example && symbols.wall === notation.symbols.wall)
    : notation;
  return own && { ...own, entry: "", request: (maze) => ({ ...own.request(maze), entry: "" }) };
}

/** Whether the whole program says "no way" of an open room, just as it does of solid wall. */
export function deniesEveryWay(program: Program, reading: Reading): boolean {
  const branches = bareCode(program.source).match(CONDITIONAL) ?? [];
  const notation = branches.some((code) => NO_WAY.test(code)) &&
    scriptNotation(program, reading);
  if (!notation) return false;
  const { example, start = reading.frame.start, goal = reading.frame.goal } = notation;
  const { rows, cols } = reading.observed[0].maze;
  const size: Cell = example ? [example.rows.length, example.rows[0].length] : [rows, cols];
  const open = emptyMaze(
    { ...reading.frame, size, start, goal },
    size,
    (rows, cols, end) => end ? [rows - 1, cols - 1] : [0, 0],
  );
  const ends = [open.start, ...open.goals].map((cell) => indexOf(open, cell));
  const solid = { ...open, walls: open.walls.map((_, at) => Number(!ends.includes(at))) };
  const [inOpen, inSolid] = [open, solid].map((maze) =>
    program.run({ ...notation.request(maze), isFresh: true }, PROBE_WORK)
      .printed.split("\n").filter((line) => NO_WAY.test(line)).length
  );
  return inOpen > 0 && inOpen === inSolid &&
    fewestMoves(open, MOVE_SETS[reading.fit.moves]) !== null;
}

/** Runs the whole script on the probes, since a right path can still be drawn or measured wrongly. */
export function printoutOf(program: Program, reading: Reading): Printout {
  const { entry } = reading.notation;
  const [inAll, inSearch] = [program.source, program.reachOf(entry)].map((code) =>
    code.split(/\bprint\b/).length
  );
  if (!entry || inAll === inSearch) return NO_PRINTOUT;
  const isShown = entry in program.own.calls && program.own.printed !== "";
  const unread: Printout = { ...NO_PRINTOUT, notes: isShown ? ["printout"] : [] };
  const notation = scriptNotation(program, reading);
  if (!notation) return unread;
  const hypothesis = { ...reading, notation };
  const observed = observe(program, hypothesis, true)!;
  if (withOneWay(observed).every(({ outcome }) => outcome.end !== "returned")) return unread;
  const lengths = fitParts(observed, reading.fit.moves).filter(({ form, isDeclared }) =>
    form.kind === "number" && isDeclared && channelOf(form) === "printed" &&
    !reading.observed.some(({ parts }) => parts.has(form.key))
  );
  const exceeding = (extra: number): Fitted[] =>
    lengths.filter(({ form, isSound }) => isSound && form.extra === extra);
  const countsCells = exceeding(EXTRAS.cells).some(({ label }) => MOVES.test(label));
  return {
    notes: [
      ...asideOf(program, { ...hypothesis, observed }).notes,
      ...countsCells ? ["printsCells" as const] : [],
    ],
    unchecked: lengths.flatMap(({ isSound, label }) => isSound ? [] : nameOfPart(label) ?? []),
    isShort: exceeding(EXTRAS.between).length > 0 &&
      !reading.fit.checked.some(({ form }) => form.extra === EXTRAS.between) &&
      usualCount(program, reading) !== "between",
  };
}
