/**
 * A search that is too broken to answer the probes shows no terms by its answers. Its own example
 * shows them instead, if it fails there in a way that no rules of movement would excuse.
 */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import { type Cell, cellAt, type Maze, sameCell } from "../../maze/maze.ts";
import type { Outcome } from "../harness.ts";
import { outermostOf, ownName } from "../judge/entries.ts";
import { matchesSample } from "../judge/own_run.ts";
import type { Program } from "../judge/program.ts";
import type { Parts } from "./answer/claim.ts";
import { type Form, isNo } from "./answer/form.ts";
import { isStatistic, labelsOf, NO_WAY, PATH } from "./answer/labels.ts";
import { partsOf } from "./answer/parts.ts";
import { isWords } from "./answer/text_parts.ts";
import type { Reading } from "./evidence.ts";
import { corridorOf, isEdge, withFloor } from "./frame.ts";
import { byExample } from "./notation/by_example.ts";
import { byInput, readsSize } from "./notation/by_input.ts";
import { byWatch } from "./notation/by_watch.ts";
import { bareCode, COLS, HAS_WALLS, isAxis, namesAlgorithm, ROWS } from "./notation/names.ts";
import { exampleGrid, hypothesesOf, type Hypothesis, requestFor } from "./notation/notation.ts";
import { isCalledInLoop, mayGiveUp } from "./notation/signs.ts";
import { hasWindow, observe, PROBE_WORK } from "./probing.ts";
import { fewestMoves } from "./rules.ts";

/** A reading, and the example without its inner walls, on which the search fails. */
export interface Shown extends Reading {
  room: string;
}

interface Run {
  maze: Maze;
  outcome: Outcome;
  parts: Parts;
}

const RETURNS_WAY = /\breturn +(?!\(?(None|False|-1|0|\[\]|float|math\.inf)(?!\w))\S/;
const TESTS_FAR_CORNER = /[=!]= *\(?[\w.()[\]]+ *- *1/;
/** No stand-in for a window, and no value of ours, raises these. */
const OWN_ERRORS = ["IndexError", "KeyError", "RecursionError"];
/** Between nearer ends, a path may have no cell to list. */
const LEAST_MOVES = 4;
const WORK_PER_CELL = 100;

/** Whether the first call of a function is a whole search, with no limit and no way to answer later. */
function isWholeSearch(program: Program, entry: string): boolean {
  const code = bareCode(program.reachOf(entry));
  const calls = entry ? [program.own.calls[entry]] : Object.values(program.own.calls);
  const isPlain = ([name, given]: [string, { value: unknown } | null]): boolean =>
    typeof given?.value !== "number" || given.value <= 1 || isAxis(name) || ROWS.test(name) ||
    COLS.test(name);
  return (program.recurses(entry) || /\bwhile\b/.test(code)) && !/\byield\b/.test(code) &&
    !mayGiveUp(code) && calls.flatMap((given) => Object.entries(given)).every(isPlain) &&
    (!entry || !isCalledInLoop(program.source.replace(program.textOf(entry), ""), ownName(entry)));
}

/** Each way to see the example with its ends on the floor, at its own size. */
function hypothesesFor(program: Program, entry: string): Hypothesis[] {
  const known = { isSizeRead: readsSize(program), seeksEdge: false };
  const namesGoal = TESTS_FAR_CORNER.test(program.reachOf(entry));
  for (const source of entry ? [byInput, byExample, byWatch] : [byInput, byExample]) {
    const found = source(program, entry)
      .filter(({ example, goal }) => example?.common.length === 2 && (goal || namesGoal))
      .flatMap((notation) => hypothesesOf(notation, [], known).at(-1) ?? []);
    if (found.length > 0) return found;
  }
  return [];
}

/** The example, the same with no inner walls, one corridor through that, and that corridor cut. */
function mazesFor({ notation, frame }: Hypothesis): Maze[] | undefined {
  const grid = exampleGrid(notation, frame);
  if (!grid || !/S.*G|G.*S/.test(grid)) return;
  const example = parseGrid(grid);
  const isKept = (at: number): boolean =>
    Boolean(frame.isWalled) && isEdge(example, cellAt(example, at));
  const room = { ...example, walls: example.walls.map((wall, at) => isKept(at) ? wall : 0) };
  const way = corridorOf(room);
  return way.length <= LEAST_MOVES ? undefined : [
    example,
    room,
    ...[way, way.toSpliced(-2, 1)].map((floor) => parseGrid(withFloor(room, floor))),
  ];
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
  return runs.every(saysNo) && !mayShowWay && RETURNS_WAY.test(bareCode(program.textOf(entry)))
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
  const stopsShort = ({ key, isXY }: Form, { parts, maze }: Run): boolean => {
    const { claim, others = [] } = parts.get(key) ?? {};
    const [goal] = maze.goals;
    const isNear = ([a, b]: Cell): boolean =>
      [[a, b], [b, a]].some((cell) => cell.every((at, axis) => Math.abs(at - goal[axis]) <= 1));
    return claim?.kind === "cells" && others.length === 0 && !claim.cells.some(isNear) &&
      sameCell(isXY ? [claim.cells[0][1], claim.cells[0][0]] : claim.cells[0], maze.start);
  };
  return forms.find((form) => runs.every((run) => stopsShort(form, run)));
}

/** The form in which the search fails on the example, in the room and in the corridor alike. */
function failureUnder(program: Program, { notation }: Hypothesis, mazes: Maze[]): Form | undefined {
  const labels = labelsOf(program, notation.entry);
  const run = (maze: Maze): Run => {
    const request = { ...requestFor(notation, maze, false), isFresh: true };
    const outcome = program.run(request, PROBE_WORK + WORK_PER_CELL * maze.walls.length);
    return { maze, outcome, parts: partsOf(outcome, maze, labels) };
  };
  const [example, ...rest] = mazes;
  const first = run(example);
  const formOf = (runs: Run[], cut: Run): Form | undefined => {
    if (runs.some(({ outcome }) => outcome.isOutside || outcome.hasStandIn)) return;
    return runs.every(({ outcome }) => OWN_ERRORS.includes(outcome.error?.type ?? ""))
      ? { key: "returned", kind: "flag", isLoose: true }
      : printedDenial(notation.entry, runs, cut) ??
        returnedDenial(program, notation.entry, runs, cut) ?? shortPath(runs);
  };
  // Nearly every search answers its own example, and then nothing more is run.
  if (!formOf([first], first)) return;
  const [room, corridor, cut] = rest.map(run);
  return formOf([first, room, corridor], cut);
}

function readEntry(program: Program, entry: string): Shown | undefined {
  let shown: Shown | undefined;
  for (const hypothesis of hypothesesFor(program, entry)) {
    const mazes = mazesFor(hypothesis);
    const form = mazes && failureUnder(program, hypothesis, mazes);
    // An answer under any one way to see the example shows that the search can find a way.
    if (mazes && !form) return;
    if (shown || !form || fewestMoves(mazes[0]) === null) continue;
    const main = {
      form,
      label: "",
      right: [],
      isSound: false,
      isDeclared: true,
    };
    shown = {
      ...hypothesis,
      fit: { moves: "four", checked: [main], others: [], unchecked: [] },
      observed: observe(program, hypothesis, true)!,
      alternatives: [],
      room: formatGrid(mazes[1]),
    };
  }
  return shown;
}

/** The first of the program's searches, or else the whole script, that fails its own example. */
export function readFailedExample(program: Program, searches: string[]): Shown | undefined {
  const called = outermostOf(program, searches.filter((entry) => entry in program.own.calls));
  if (matchesSample(program) || !HAS_WALLS.test(program.source) && !called.some(namesAlgorithm)) {
    return;
  }
  for (const entry of [...called, ""]) {
    const shown = isWholeSearch(program, entry) && readEntry(program, entry);
    if (shown) return shown;
  }
}
