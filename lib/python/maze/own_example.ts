/**
 * A search that is too broken to answer the probes shows no terms by its answers. Its own example
 * shows them instead, if it fails there in a way that no rules of movement would excuse.
 */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import { type Cell, cellAt, isOpen, type Maze } from "../../maze/maze.ts";
import type { TermName } from "../job.ts";
import type { Check } from "../judge/check.ts";
import { outermostOf, ownName } from "../judge/entries.ts";
import { matchesSample } from "../judge/own_run.ts";
import type { Program } from "../judge/program.ts";
import { literal } from "../literal.ts";
import { failureIn, type Run } from "./answer/failure.ts";
import { answerOf, claimFor, type Form } from "./answer/form.ts";
import { labelsOf } from "./answer/labels.ts";
import { partsOf } from "./answer/parts.ts";
import { mazeCheck } from "./check.ts";
import type { Reading } from "./evidence.ts";
import { corridorOf, emptyMaze, isEdge, withFloor } from "./frame.ts";
import { byExample } from "./notation/by_example.ts";
import { byInput, readsSize } from "./notation/by_input.ts";
import { byWatch } from "./notation/by_watch.ts";
import { bareCode, COLS, HAS_WALLS, isAxis, namesAlgorithm, ROWS } from "./notation/names.ts";
import { exampleGrid, hypothesesOf, type Hypothesis, requestFor } from "./notation/notation.ts";
import { isCalledInLoop, mayGiveUp, readsCells } from "./notation/signs.ts";
import { observe, PROBE_WORK } from "./probing.ts";
import { fewestMoves } from "./rules.ts";

/** A reading, and the example without its inner walls, on which the search fails. */
interface Shown extends Reading {
  room: string;
}

const TESTS_FAR_CORNER = /[=!]= *\(?[\w.()[\]]+ *- *1\W*(and|or|,).*- *1/;
/** The example does not show its moves, nor the form of an answer that never came. */
const SHOWN_TERMS: TermName[] = ["entry", "wall", "ends", "order"];
const SMALL_SIZES: Cell[] = [[2, 2], [2, 3], [3, 2], [3, 3]];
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
    readsCells(code) && !mayGiveUp(code) &&
    calls.flatMap((given) => Object.entries(given)).every(isPlain) &&
    (!entry || !isCalledInLoop(program.source.replace(program.textOf(entry), ""), ownName(entry)));
}

/** Each way to see the example with its ends on the floor, at its own size. */
function hypothesesFor(program: Program, entry: string): Hypothesis[] {
  const { border, wall } = program.choices;
  const known = { border, isSizeRead: readsSize(program) };
  const namesGoal = TESTS_FAR_CORNER.test(program.reachOf(entry));
  for (const source of entry ? [byInput, byExample, byWatch] : [byInput, byExample]) {
    const found = source(program, entry)
      .filter(({ example, goal }) => example?.common.length === 2 && (goal || namesGoal))
      .flatMap((notation) => hypothesesOf(notation, [], known).at(-1) ?? []);
    if (found.length > 0) return found.filter(({ terms }) => !wall || terms.wall === wall);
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

/**
 * Open rooms with the ends close together. A knight, or a search with little fuel, may rightly find
 * no way in its example, but finds one in some of these.
 */
function nearRooms({ notation: { gives, symbols }, frame }: Hypothesis, room: Maze): Maze[] {
  if (!gives.start && !gives.goal) {
    return SMALL_SIZES.map((size) => emptyMaze({ ...frame, size: "any" }, size, () => [0, 0]));
  }
  // A mark for the start may be only for show.
  const mayTurn = gives.goal && gives.start && symbols.start === undefined;
  const [kept] = gives.goal ? [room.start] : room.goals;
  return [...room.walls.keys()].map((at) => cellAt(room, at)).filter((cell) => {
    const [down, across] = cell.map((number, axis) => Math.abs(number - kept[axis]));
    return isOpen(room, cell) && down + across > 1 && down <= 2 && across <= 2;
  }).flatMap((cell) => [
    gives.goal ? { ...room, goals: [cell] } : { ...room, start: cell },
    ...mayTurn ? [{ ...room, start: cell, goals: [kept] }] : [],
  ]);
}

/** The form in which the search fails on the example, in the room and in the corridor alike. */
function failureUnder(program: Program, hypothesis: Hypothesis, mazes: Maze[]): Form | undefined {
  const { notation } = hypothesis;
  const labels = labelsOf(program, notation.entry);
  const run = (maze: Maze): Run => {
    const request = { ...requestFor(notation, maze, false), isFresh: true };
    const outcome = program.run(request, PROBE_WORK + WORK_PER_CELL * maze.walls.length);
    return { maze, outcome, parts: partsOf(outcome, maze, labels) };
  };
  const [example, ...rest] = mazes;
  const first = run(example);
  // Nearly every search answers its own example, and then nothing more is run.
  if (!failureIn(program, notation.entry, [first], first)) return;
  const [room, corridor, cut] = rest.map(run);
  const form = failureIn(program, notation.entry, [first, room, corridor], cut);
  const findsWay = ({ outcome, parts, maze }: Run): boolean =>
    outcome.end === "returned" &&
    answerOf(form!, claimFor(form!, parts), maze, { moves: "four", anyPath: true }) !== null;
  return form?.kind === "flag" && !first.outcome.error &&
      nearRooms(hypothesis, room.maze).some((maze) => findsWay(run(maze)))
    ? undefined
    : form;
}

function readEntry(program: Program, entry: string): Shown | undefined {
  let shown: Shown | undefined;
  for (const hypothesis of hypothesesFor(program, entry)) {
    const mazes = mazesFor(hypothesis);
    const form = mazes && failureUnder(program, hypothesis, mazes);
    // An answer under any one way to see the example shows that the search can find a way.
    if (mazes && !form) return;
    if (shown || !form || fewestMoves(mazes[0]) === null) continue;
    const main = { form, label: "", right: [], isSound: false, isDeclared: true };
    shown = {
      ...hypothesis,
      fit: { moves: "four", checked: [main], others: [], unchecked: [] },
      observed: observe(program, hypothesis, true)!,
      alternatives: hypothesis.notation.example!.common.map((wall) => ({ wall: literal(wall) })),
      room: formatGrid(mazes[1]),
    };
  }
  return shown;
}

/** At another size the failure might be our doing, so the room is shown as it is. */
function checkOf(program: Program, shown: Shown): Check {
  const company = { entries: [], readings: [shown], skipped: [], idle: [], callers: [] };
  const { cases, isTiny, terms, ...check } = mazeCheck(program, shown, company);
  return {
    ...check,
    terms: terms.filter(({ name }) => SHOWN_TERMS.includes(name)),
    cases: [shown.room, ...cases],
    isTiny: (grid) => grid === shown.room || isTiny(grid),
    edits: undefined,
    below: undefined,
    doubt: undefined,
  };
}

/** The first of the program's searches, or else the whole script, that fails its own example. */
export function failedExampleChecks(program: Program, searches: string[]): Check[] {
  const called = outermostOf(program, searches.filter((entry) => entry in program.own.calls));
  const isMaze = HAS_WALLS.test(program.source) || called.some(namesAlgorithm);
  if (!isMaze || matchesSample(program)) return [];
  for (const entry of [...called, ""]) {
    const shown = isWholeSearch(program, entry) && readEntry(program, entry);
    if (shown) return [checkOf(program, shown)];
  }
  return [];
}
