/** Reads every search in a program by whichever notation reaches it. */
import { outermost, outermostOf, ownName, repeats } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import { openTrail } from "./answer/fit.ts";
import { richnessOf } from "./answer/fit_part.ts";
import { crossesAll, type Reading } from "./evidence.ts";
import { failsOnlyOblongs } from "./narrowing.ts";
import { byCall, byGraph, bySpots, optionsOf } from "./notation/by_call.ts";
import { byExample, byResult } from "./notation/by_example.ts";
import { byInput } from "./notation/by_input.ts";
import { byObject } from "./notation/by_object.ts";
import { byWatch } from "./notation/by_watch.ts";
import { onlyFollowsParents } from "./notation/signs.ts";
import { namesAlgorithm } from "./notation/names.ts";
import { FULL_FREEDOM, type Notation } from "./notation/notation.ts";
import { readEntry } from "./reading.ts";

type Source = (program: Program, entry: string) => Notation[];

/** The work that may go into reading one function. */
const ENTRY_WORK = 400_000;
/** The ways to make a call that the program does not make itself. */
const MADE_UP = [bySpots, byCall, byGraph, byObject];

function madeUp(program: Program, entry: string, option?: string): Notation[] {
  return MADE_UP.flatMap((source) => source(program, entry, option));
}

export function isRich({ fit: { checked: [main] } }: Reading): boolean {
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

/** The searches that stand apart from those that were read: neither their callers nor their helpers. */
export function unread(
  program: Program,
  entries: string[],
  readings: Reading[],
  maySearch: (entry: string) => boolean = () => false,
): string[] {
  const isRelated = (entry: string): boolean =>
    readings.some(({ notation: { entry: read } }) =>
      read === entry || program.calls(read, entry) || program.calls(entry, read)
    );
  // A second version of a search is often named after the first, or is the same method of another class.
  const isTwin = (entry: string): boolean =>
    readings.some(({ notation: { entry: read } }) =>
      read && (ownName(read) === ownName(entry) && repeats(program, entry) ||
        [[entry, read], [read, entry]].some(([long, short]) => long.startsWith(short)))
    );
  const apart = entries.filter((entry) =>
    (namesAlgorithm(entry) || isTwin(entry) || maySearch(entry)) && !isRelated(entry) &&
    !onlyFollowsParents(program, entry)
  );
  return outermostOf(program, apart);
}

/** Tries the ways to reach each search, the program's own first. */
export function readOwnTerms(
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
    if (!alone || isRich(alone) !== isRich(reading) || !crossesAll(alone)) return reading;
    // What was taken for the script's ends may have nothing to do with the function.
    const isTruer = alone.fit.checked[0].isSound && !crossesAll(reading) &&
      !failsOnlyOblongs(reading);
    return alone.freedom > reading.freedom || isTruer ? alone : reading;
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
    const { entry, option, isMadeUp } = reading.notation;
    // A caller may choose the algorithm in a way of its own, and then has run only one of them.
    const chooser = [entry, ...program.calledBy(entry).map(({ name }) => name)]
      .find((name) => optionsOf(program, name).length > 0) ?? entry;
    const run = isMadeUp
      ? [option]
      : Object.values(own.calls[chooser] ?? {}).map((given) => given?.value);
    const others = optionsOf(program, chooser).filter((other) => !run.includes(other));
    const rest = others.map((other) => read(() => madeUp(program, chooser, other), chooser));
    const unreadOptions = others.filter((_, at) => !rest[at]);
    return [{ ...reading, unreadOptions }, ...rest.flatMap((other) => other ?? [])];
  });
}

/** Every notation that might reach one of these searches, or else the script as a whole. */
export function notationsOf(program: Program, entries: string[]): Notation[][] {
  const { end, calls } = program.own;
  const reached = entries.filter((entry) => end !== "returned" || entry in calls);
  const ways: [Source[], string[]][] = [
    [[byInput, byExample], [...reached, ""]],
    [[byWatch, ...MADE_UP], entries],
  ];
  return ways.flatMap(([sources, names]) =>
    sources.flatMap((source) => names.map((entry) => source(program, entry)))
  ).filter((notations) => notations.length > 0);
}

/** Reads searches that the program never runs, each by a call that is made up. */
export function readIdle(program: Program, entries: string[]): Reading[] {
  return entries.flatMap((entry) =>
    readEntry(program, madeUp(program, entry), program.spent + ENTRY_WORK) ?? []
  );
}
