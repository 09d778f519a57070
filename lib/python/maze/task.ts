/** The maze task: a known problem, the page's own function, or any search in its own terms. */
import { parseGrid } from "../../maze/grid.ts";
import type { Check } from "../judge/check.ts";
import { entriesOf, outermost, ownName, repeats } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import { REPAIRS, repairsOf } from "../judge/repairs.ts";
import { findKnownProblem } from "../problems/recognise.ts";
import type { Mistake, Reason } from "../report.ts";
import { openTrail, richnessOf } from "./answer/fit.ts";
import { EXTRAS, faultOf } from "./answer/form.ts";
import { partsOf } from "./answer/parts.ts";
import { mazeCheck } from "./check.ts";
import { isExplained, scoreOf } from "./evidence.ts";
import { byCall, byGraph, bySpots, optionsOf } from "./notation/by_call.ts";
import { byExample, byResult } from "./notation/by_example.ts";
import { byInput } from "./notation/by_input.ts";
import { byWatch } from "./notation/by_watch.ts";
import { ALGORITHM, SEARCH } from "./notation/names.ts";
import { exampleGrid, FULL_FREEDOM, type Notation } from "./notation/notation.ts";
import { followsTask, readPageTask, takesMazeAndStart } from "./page_task.ts";
import { readAlike, readEntry, type Reading } from "./reading.ts";
import { SLIPS } from "./slips.ts";

const MOST_ENTRIES = 8;
/** The work that may go into reading one function, and all of them. */
const ENTRY_WORK = 400_000;
const READING_WORK = 1_500_000;
const REPAIRING_WORK = 400_000;
/** Mistakes in any search that, like the slips, may leave no answer to read. */
const FATAL: Mistake[] = ["splitStart", "neverTakes", "sharedRows", "testsCurrent"];

type Source = (program: Program, entry: string) => Notation[];

/** The ways to make a call that the program does not make itself. */
const MADE_UP = [bySpots, byCall, byGraph];

function isRich({ fit: { checked: [main] } }: Reading): boolean {
  return main.isDeclared && richnessOf(main) > 1;
}

/** Of two answers that are as rich, a returned one is nearer to the search than a printed one. */
function fullness({ fit }: Reading): number {
  const [main] = fit.checked;
  const isPlain = main.isDeclared && main.form.kind !== "drawing";
  const nearness = !isPlain ? 0 : main.form.key.startsWith("returned") ? 0.6 : 0.3;
  return richnessOf(main) + (openTrail(fit) ? 0.7 : nearness);
}

/** Of a search and the functions round it, the outermost that gives as full an answer. */
function worthChecking(program: Program, readings: Reading[]): Reading[] {
  const entryOf = ({ notation }: Reading): string => notation.entry;
  const kept = readings.filter((reading) =>
    !readings.some((inner) =>
      inner !== reading && program.calls(entryOf(reading), entryOf(inner)) &&
      fullness(inner) > fullness(reading) &&
      (inner.fit.checked[0].isDeclared || richnessOf(reading.fit.checked[0]) === 1)
    )
  );
  return outermost(program, kept.map((reading) => ({ entry: entryOf(reading), reading }))).map((
    { reading },
  ) => reading);
}

/** Tries the ways to reach each search, the program's own first. */
function readOwnTerms(
  program: Program,
  entries: string[],
  end: number,
  version?: string,
): Reading[] {
  const { own, choices } = program;
  const sound: [Source, Reading][] = [];
  const read = (source: Source, entry: string): Reading | undefined => {
    if (program.spent > end) return;
    const related = sound.find(([by, { notation }]) =>
      by === source && !notation.isMadeUp &&
      (program.calls(entry, notation.entry) || program.calls(notation.entry, entry))
    );
    const budget = Math.min(end, program.spent + ENTRY_WORK);
    const reading = readEntry(program, source(program, entry), budget, version, related?.[1].terms);
    if (reading?.fit.checked[0].isSound) sound.push([source, reading]);
    return reading;
  };
  /** Called by itself, a function may show that it copes with more than its script lets vary. */
  const widened = (reading: Reading): Reading => {
    const { entry } = reading.notation;
    const alone = reading.freedom < FULL_FREEDOM && !own.read && read(byCall, entry);
    return alone && alone.freedom > reading.freedom && alone.fit.checked[0].isSound &&
        isRich(alone) === isRich(reading)
      ? alone
      : reading;
  };
  const whole = (source: Source): Reading[] =>
    choices.entry && entries.includes(choices.entry) ? [] : [read(source, "") ?? []].flat();
  // What a contest entry prints is its answer, whatever its functions return.
  const printed = program.readsInput ? whole(byInput) : undefined;
  if (printed?.some(isRich)) return printed;

  const readings: Reading[] = [];
  const isOpen = (entry: string): boolean =>
    !readings.some((reading) =>
      reading.notation.entry === entry ||
      isRich(reading) && program.calls(reading.notation.entry, entry)
    );
  const readEach = (
    source: Source,
    names: string[],
    change = (reading: Reading) => reading,
  ): void => {
    for (const entry of names) {
      const reading = isOpen(entry) && read(source, entry);
      if (reading) readings.push(change(reading));
    }
  };
  const reached = entries.filter((entry) => own.end !== "returned" || entry in own.calls);
  for (const source of [byInput, byExample]) {
    readEach(source, reached, widened);
    if (!readings.some(isRich)) readings.push(...source === byInput && printed || whole(source));
    if (readings.length > 0) break;
  }
  if (readings.length === 0) readEach(byWatch, entries, widened);
  if (readings.length === 0) readings.push(...whole(byResult));
  // Beside a search that the program runs, others may wait in a menu or behind a button.
  const rest = readings.length === 0 ? entries : unread(program, entries, readings);
  for (const source of MADE_UP) readEach(source, rest);
  return worthChecking(program, readings).flatMap((reading) => {
    const { entry, option } = reading.notation;
    const others = optionsOf(program, entry).filter((other) => other !== option);
    const told = (other: string): Source => () =>
      MADE_UP.flatMap((source) => source(program, entry, other));
    return [reading, ...others.flatMap((other) => read(told(other), entry) ?? [])];
  });
}

/** The terms on which the program is right once a slip is undone, if there is such a slip. */
function readRepaired(program: Program, entries: string[], found: Reading[]): Reading[] {
  const end = program.spent + REPAIRING_WORK;
  for (
    const [, source] of repairsOf(program.source, [
      ...SLIPS,
      ...REPAIRS.filter(([mistake]) => FATAL.includes(mistake)),
    ])
  ) {
    if (program.spent > end) break;
    const readings = program.loadVersion("slip", source)
      ? readOwnTerms(program, entries, end, "slip")
      : [];
    const right = readings.filter((reading) =>
      scoreOf(reading.fit, reading.observed) === 1 && (isRich(reading) || !found.some(isRich))
    );
    if (right.length > 0) return right;
  }
  return [];
}

/** An expected output fixes what the program's number counts, or shows the reading to be wrong. */
function heldToSample(program: Program, reading: Reading): Reading | undefined {
  const { expected } = program;
  const [main, ...rest] = reading.fit.checked;
  const grid = exampleGrid(reading.notation, reading.frame);
  if (!expected?.trim() || !grid || !main.form.key.startsWith("printed")) return reading;
  const maze = parseGrid(grid);
  const claim = partsOf({ end: "returned", work: 0, printed: expected }, maze).get(main.form.key)
    ?.claim;
  const forms = [
    main.form,
    ...main.form.kind === "number"
      ? Object.values(EXTRAS).map((extra) => ({ ...main.form, extra }))
      : [],
  ];
  const form = forms.find((each) =>
    !faultOf(each, claim, maze, { moves: reading.fit.moves, anyPath: false })
  );
  return form &&
    {
      ...reading,
      isHeldToSample: true,
      fit: { ...reading.fit, checked: [{ ...main, form }, ...rest] },
    };
}

/** The searches that stand apart from those that were read: neither their callers nor their helpers. */
function unread(program: Program, entries: string[], readings: Reading[]): string[] {
  const isRelated = (entry: string): boolean =>
    readings.some(({ notation: { entry: read } }) =>
      read === entry || program.calls(read, entry) || program.calls(entry, read)
    );
  // A second version of a search is often named after the first.
  const isTwin = (entry: string): boolean =>
    readings.some(({ notation: { entry: read } }) =>
      read && [[entry, read], [read, entry]].some(([long, short]) => long.startsWith(short))
    );
  const apart = entries.filter((entry) =>
    (ALGORITHM.test(ownName(entry)) || isTwin(entry)) && !isRelated(entry)
  );
  return outermost(program, apart.map((entry) => ({ entry }))).map(({ entry }) => entry);
}

/** Whether a search that fails the page's task is right on the terms of its own example. */
function isOwnWay(program: Program, { notation, fit }: Reading): boolean {
  return !notation.isMadeUp && fit.checked[0].isSound && notation.entry in program.own.calls &&
    notation.symbols.goal !== "E" && notation.example !== undefined;
}

/** Beside a function that searches, one that only scans a table or a path is a helper. */
function searchesAmong(program: Program, entries: string[]): string[] {
  const looping = entries.filter((entry) => repeats(program, entry));
  const searches = looping.filter((entry) =>
    program.recurses(entry) || /\bwhile\b/.test(program.reachOf(entry)) ||
    ALGORITHM.test(entry) || /solve|search|short/i.test(ownName(entry))
  );
  return searches.length > 0 ? searches : looping;
}

function readAll(program: Program, entries: string[]): Reading[] {
  const { choices: { problem }, own } = program;
  const isOnPage = problem === "page" ? takesMazeAndStart : followsTask;
  const onPage = problem === "own"
    ? []
    : readPageTask(program, entries.filter((entry) => isOnPage(program, entry)));
  const isSettled = problem === "page" || onPage.some(({ isEstablished }) => isEstablished);
  if (isSettled) return onPage;
  const searches = searchesAmong(program, entries);
  const found = readOwnTerms(program, searches, program.spent + READING_WORK);
  const isClear = onPage.length > 0 || found.some((each) => each.isWallBlind || isExplained(each));
  const repaired = isClear ? [] : readRepaired(program, searches, found);
  const readings = (repaired.length > 0 ? repaired : found)
    .flatMap((reading) => heldToSample(program, reading) ?? []);
  // A function may rely on what its program was to read, and then its failures are not its own.
  const isRefuted = own.lack || readings.some((reading) => isOwnWay(program, reading));
  if (onPage.length > 0 && !isRefuted) return onPage;
  const alike = unread(program, entries, readings).flatMap((entry) =>
    readings[0] && readAlike(program, readings[0], entry) || []
  );
  return [...readings, ...alike];
}

function readSearch(program: Program): { checks: Check[]; isSound: boolean } | Reason {
  const { entry: chosen = "" } = program.choices;
  const every = [
    ...new Set([...program.definition("bfs") ? ["bfs"] : [], ...entriesOf(program, SEARCH)]),
  ];
  const entries = every.includes(chosen) ? [chosen] : every.slice(0, MOST_ENTRIES);
  if (entries.length > 0 && entries.every((entry) => program.definition(entry)!.isEmpty)) {
    return "unwritten";
  }
  const readings = readAll(program, entries);
  if (readings.length === 0) {
    return /minimax|alpha.?beta|negamax/i.test(program.source) ? "otherTask" : "noFit";
  }
  const offered = every.filter((entry) =>
    ALGORITHM.test(entry) || readings.some(({ notation }) => notation.entry === entry)
  );
  const skipped = unread(program, entries, readings);
  return {
    checks: readings.map((reading) => ({ ...mazeCheck(program, reading, offered), skipped })),
    isSound: readings.every(({ fit }) => fit.checked[0].isSound),
  };
}

export function readMazeTask(program: Program): Check[] | Reason {
  const known = findKnownProblem(program);
  if (known?.isCertain) return known.checks;
  const search = readSearch(program);
  if (typeof search === "string") return known?.checks ?? search;
  return known && !search.isSound ? known.checks : search.checks;
}
