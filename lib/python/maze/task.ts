/** The maze task: a known problem, the page's own function, or any search in its own terms. */
import { parseGrid } from "../../maze/grid.ts";
import type { Check } from "../judge/check.ts";
import {
  entriesOf,
  isCovered,
  outermostOf,
  ownName,
  repeats,
  signatureOf,
} from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import { findKnownProblem, namesakeOf } from "../problems/recognise.ts";
import type { Reason } from "../report.ts";
import { EXTRAS, faultOf } from "./answer/form.ts";
import { partsOf } from "./answer/parts.ts";
import { mazeCheck } from "./check.ts";
import { isExplained, type Reading } from "./evidence.ts";
import { ANY_MAZE } from "./frame.ts";
import { idleSearches } from "./idle.ts";
import { isComplete, readRepaired } from "./mending.ts";
import { ALGORITHM, namesAlgorithm, SEARCH } from "./notation/names.ts";
import { exampleGrid, type Notation } from "./notation/notation.ts";
import { failedExampleChecks } from "./own_example.ts";
import { readIdle, readOwnTerms, unread } from "./own_terms.ts";
import { followsTask, readPageTask, takesMazeAndStart } from "./page_task.ts";
import { readAlike } from "./reading.ts";

const MOST_ENTRIES = 8;
const READING_WORK = 1_500_000;

/** An expected output fixes what the program's number counts, or shows the reading to be wrong. */
function heldToSample(program: Program, reading: Reading): Reading | undefined {
  const { expected } = program;
  const [main, ...rest] = reading.fit.checked;
  const grid = exampleGrid(reading.notation, reading.frame);
  if (
    !expected?.trim() || !grid || reading.notation.isOneOfMany ||
    !main.form.key.startsWith("printed")
  ) return reading;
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

/** Whether a search that fails the page's task is right on the terms of its own example. */
function isOwnWay(program: Program, { notation, fit }: Reading): boolean {
  return !notation.isMadeUp && fit.checked[0].isSound && notation.entry in program.own.calls &&
    notation.symbols.goal !== "E" && notation.example !== undefined;
}

/** Beside a function or a script that searches, one that only scans a table or a path is a helper. */
function searchesAmong(program: Program, entries: string[]): string[] {
  const looping = entries.filter((entry) => repeats(program, entry));
  const searches = looping.filter((entry) =>
    program.recurses(entry) || /\bwhile\b/.test(program.reachOf(entry)) ||
    ALGORITHM.test(entry) || /solve|search|short/i.test(ownName(entry))
  );
  return searches.length > 0 || /^while\b(?! *(True|1|input)\b)/m.test(program.source)
    ? searches
    : looping;
}

function readAll(program: Program, every: string[]): Reading[] {
  const entries = every.slice(0, MOST_ENTRIES);
  const { choices: { problem }, own } = program;
  const isOnPage = problem === "page" ? takesMazeAndStart : followsTask;
  const onPage = problem === "own"
    ? []
    : readPageTask(program, entries.filter((entry) => isOnPage(program, entry)));
  const isSettled = problem === "page" || onPage.some(({ isEstablished }) => isEstablished);
  if (isSettled) return onPage;
  const searches = searchesAmong(program, entries);
  const read = (): Reading[] => readOwnTerms(program, searches, program.spent + READING_WORK);
  const direct = read();
  const isAsking = own.lack?.kind === "input" && !direct.some(isExplained);
  const replied = isAsking ? program.withReplies(() => read().filter(isExplained)) : [];
  const found = replied.length > 0 ? replied : direct;
  const isClear = onPage.length > 0 || found.some((each) => isComplete(program, each));
  const repaired = isClear ? [] : readRepaired(program, searches, found);
  const readings = (repaired.length > 0 ? repaired : found)
    .flatMap((reading) => heldToSample(program, reading) ?? []);
  // A function may rely on what its program was to read, and then its failures are not its own.
  const isRefuted = own.lack || readings.some((reading) => isOwnWay(program, reading));
  if (onPage.length > 0 && !isRefuted) return onPage;
  const alike = unread(program, every, readings).flatMap((entry) =>
    readings[0] && readAlike(program, readings[0], entry) || []
  );
  const all = [...readings, ...alike];
  // A search that is right must not spare the one beside it from being mended.
  const left = all.length > 0 ? unread(program, entries, all).filter(namesAlgorithm) : [];
  return [...all, ...left.length > 0 ? readRepaired(program, left, []) : []];
}

/** The functions that are named as searches or give an answer, and are checked only inside. */
function callersOf(program: Program, entries: string[], read: Notation[]): string[] {
  const callers = entries.filter((entry) =>
    (SEARCH.test(ownName(entry)) || "" in program.definition(entry)!.returns) &&
    read.some((inner) => program.calls(entry, inner.entry)) &&
    !isCovered(program, entry, read)
  );
  return outermostOf(program, callers);
}

/** A slip can turn a solution to a known problem into a right search under other rules. */
function askingProblem(program: Program, check: Check): Check {
  const problem = check.isAssumed && !program.choices.problem && namesakeOf(program, check.entry);
  if (!problem) return check;
  const answers = [{ problem }, { problem: "own" }];
  return { ...check, question: () => ({ reason: "whichProblem", answers }) };
}

/** Beside the searches that run, those that do not: the ones that can be read, and the names of the rest. */
function readBeside(program: Program, running: Reading[]): [Reading[], string[]] {
  const idle = program.choices.entry ? [] : idleSearches(program, running);
  const defined = idle.filter((entry) => program.definition(entry)).slice(0, MOST_ENTRIES);
  const readings = readIdle(program, outermostOf(program, defined));
  const read = readings.map(({ notation }) => notation);
  return [readings, idle.filter((entry) => !isCovered(program, entry, read))];
}

function readSearch(program: Program): { checks: Check[]; isSound: boolean } | Reason {
  const { entry: chosen = "" } = program.choices;
  const every = [
    ...new Set([...program.definition("bfs") ? ["bfs"] : [], ...entriesOf(program, SEARCH)]),
  ];
  const entries = every.includes(chosen) ? [chosen] : every;
  if (entries.length > 0 && entries.every((entry) => program.definition(entry)!.isEmpty)) {
    return "unwritten";
  }
  const running = readAll(program, entries);
  // This comes after the other checks, which can say more of a failure, but may have excused it.
  const failing = running.some(({ frame }) => frame === ANY_MAZE)
    ? []
    : failedExampleChecks(program, searchesAmong(program, entries));
  if (running.length === 0) {
    if (failing.length > 0) return { checks: failing, isSound: false };
    return /minimax|alpha.?beta|negamax/i.test(program.source) ? "otherTask" : "noFit";
  }
  const [beside, idle] = readBeside(program, running);
  const readings = [...running, ...beside];
  const offered = every.filter((entry) =>
    ALGORITHM.test(entry) || readings.some(({ notation }) => notation.entry === entry)
  );
  const takesSameMaze = (entry: string): boolean =>
    program.recurses(entry) && "" in program.definition(entry)!.returns &&
    readings.some(({ notation }) =>
      signatureOf(program, notation.entry) === signatureOf(program, entry)
    );
  const skipped = [
    ...unread(program, entries, readings, takesSameMaze),
    ...readings.flatMap(({ unreadOptions = [] }) => unreadOptions),
  ];
  const callers = callersOf(program, every, readings.map(({ notation }) => notation));
  const company = { entries: offered, readings, skipped, idle, callers };
  return {
    checks: [
      ...readings.map((reading) => askingProblem(program, mazeCheck(program, reading, company))),
      ...failing,
    ],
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
