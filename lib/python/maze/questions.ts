/** Where a program is right under one reading and wrong under another, only its author can say. */
import { parseGrid } from "../../maze/grid.ts";
import type { Question, Tester, Trial } from "../judge/check.ts";
import { leadsAstray } from "./answer/aside.ts";
import { openTrail } from "./answer/fit.ts";
import type { Fitted } from "./answer/fit_part.ts";
import { answerTerm, channelOf, countsOf, faultOf } from "./answer/form.ts";
import { everyLength, pathsListed } from "./answer/listing.ts";
import { MOST_PARTS, partsOf } from "./answer/parts.ts";
import { deniesEveryWay } from "./caller.ts";
import { casesFor, isWide, room } from "./cases.ts";
import type { Experiments } from "./experiments.ts";
import { allows } from "./frame.ts";
import { takesNewest } from "./habits.ts";
import { meansCells, saysBreadthFirst } from "./intent.ts";
import { gridSlots } from "./notation/by_example.ts";
import { ignoresEdges } from "./notation/names.ts";
import { exampleGrid } from "./notation/notation.ts";
import { revisits } from "./revisits.ts";
import { hasFewCycles } from "./rules.ts";

const REVERSAL = /\[::-1\]|reverse|insert\(0|appendleft/g;
const ALL_PATHS = /(all|every)[ _]?(the |possible.?)*(path|way|route|solution)|(全|すべて)の?経路/i;
const OPEN_CASES = 30;
/** A test such as `0 < x < width - 1` keeps off the edge on purpose. */
const KEEPS_INSIDE = /(0 *<|1 *<=) *\w+ *< *[\w.()[\]]+ *- *1/;

type Asker = (tester: Tester, passed: Trial[], experiments: Experiments) => Question | false;

const whichPath: Asker = (_, passed, { isPathOpen, main, standard }) =>
  isPathOpen &&
  passed.some((trial) => {
    const maze = parseGrid(trial.case);
    const claim = partsOf(trial, maze).get(main.key)?.claim;
    return faultOf(main, claim, maze, { ...standard, anyPath: false }) === "tooLong";
  }) && { reason: "whichPath", answers: [{ path: "shortest" }, { path: "any" }] };

const whichCount: Asker = (_, __, { program, reading }) => {
  const open = reading.fit.checked.find((part) =>
    part.form.extra === -1 || part.form.extra === 1 && !meansCells(program, reading, part)
  );
  return !program.choices.counts && !reading.isHeldToSample && open !== undefined &&
    { reason: "whichCount", answers: [{ counts: "moves" }, { counts: countsOf(open.form) }] };
};

/**
 * A path that runs from the goal is a slip or a habit, unless its caller turns it round, or a
 * recursion lists it on the way back.
 */
const whichDirection: Asker = (_, __, { program, reading: { notation: { entry }, fit } }) => {
  const reversals = (code: string): number => code.match(REVERSAL)?.length ?? 0;
  const isBackwards = fit.checked.some(({ form }) =>
    form.isBackwards && !form.key.includes("local.")
  );
  const unwinds = program.recurses(entry) && !/\bwhile\b/.test(program.reachOf(entry));
  return isBackwards && !program.choices.direction && !unwinds &&
    reversals(program.source) <= reversals(program.reachOf(entry)) &&
    { reason: "backwards", answers: [{ direction: "forwards" }, { direction: "backwards" }] };
};

/** Leaving out both ends is a habit. Leaving out only the goal is as often a slip. */
const whichLast: Asker = (_, __, { program, main, listsStart }) =>
  Boolean(main.omitsGoal) && listsStart && !program.choices.last && channelOf(main) !== "kept" &&
  { reason: "whichLast", answers: [{ last: "goal" }, { last: "before" }] };

/** A maze of its own that has a way out excuses a search, unless it goes round in circles without one. */
const whichWay: Asker = (tester, _, { program, frame, reading: { notation, observed } }) => {
  if (!frame.hasWay || program.choices.way) return false;
  const example = exampleGrid(notation, frame);
  const hasOwnWay = example
    ? allows(frame, example)
    : notation.entry in program.own.calls || gridSlots(program).length > 0;
  const circles = observed.some(({ kind, grid, outcome }) =>
    kind === "blocked" && (outcome.end === "overrun" || outcome.error?.type === "RecursionError") &&
    revisits(tester.record(grid))
  );
  return (circles || !hasOwnWay && !program.readsInput) &&
    { reason: "whichWay", answers: [{ way: "maybe" }, { way: "always" }] };
};

/** Dead ends beside the path may be on show, or may never have been taken out of it. */
const whichTrail: Asker = (_, __, { program, reading: { notation, fit } }) => {
  const form = openTrail(fit)?.form;
  return form !== undefined && !program.choices.answer &&
    (form.kind === "path" || program.recurses(notation.entry)) &&
    {
      reason: "whichTrail",
      answers: [{ ...form, isTrail: false }, form].map((each) => ({ answer: answerTerm(each) })),
    };
};

/** An example with walls all round excuses a search that never tests for the edge, but no other. */
const whichBorder: Asker = (tester, _, { program, reading: { notation }, frame }) => {
  const code = program.reachOf(notation.entry);
  const isExcused = notation.example &&
    (ignoresEdges(code) || KEEPS_INSIDE.test(code) || frame.start || frame.goal ||
      program.readsInput);
  if (!frame.isWalled || program.choices.border || isExcused) return false;
  return casesFor({ ...frame, isWalled: false }).filter(isWide).slice(0, OPEN_CASES).some(
    (grid) => {
      const { passed, isOutside, end, fault } = tester.try(grid);
      return !passed && !isOutside && end !== "overrun" && fault !== "unreadable";
    },
  ) && { reason: "whichBorder", answers: [{ border: "open" }, { border: "walled" }] };
};

/** A yes or no is right in any order, but a search that takes the newest cell is not breadth-first. */
const whichOrder: Asker = (tester, _, { program, reading, main, adapt }) => {
  const grid = adapt(room(4, 4, true)) ??
    reading.observed.find(({ kind }) => kind === "loop")?.grid;
  if (
    main.kind !== "flag" && !main.isTrail || program.choices.path || !grid ||
    !saysBreadthFirst(program, reading)
  ) {
    return false;
  }
  return takesNewest(tester, grid) && { reason: "whichOrder", answers: [{ path: "any" }] };
};

/** A path or a drawing that nothing calls the answer may yet be the one that its reader goes by. */
const whichPart: Asker = (_, passed, { program, main, aside, standard }) => {
  const isAstray = ({ form }: Fitted): boolean =>
    form.kind === "path" && passed.some((trial) => {
      const maze = parseGrid(trial.case);
      return leadsAstray(form, partsOf(trial, maze), maze, standard.moves);
    });
  const stray = !program.choices.answer && (aside.stray ?? aside.likeAnswers.find(isAstray));
  return !!stray && {
    reason: "whichPart",
    answers: [stray.form, main].map((form) => ({ answer: answerTerm(form) })),
  };
};

/** A list of all paths, or of all the shortest, must have every one in a room of two by three. */
const somePaths: Asker = (tester, _, { program, main, aside, standard: { moves }, adapt }) => {
  const grid = adapt(room(2, 3));
  if (
    !grid || !aside.notes.includes("severalPaths") || program.choices.path ||
    moves.startsWith("eight") || !ALL_PATHS.test(program.source)
  ) return false;
  const maze = parseGrid(grid);
  if (!hasFewCycles(maze)) return false;
  const listed = pathsListed(main, partsOf(tester.try(grid), maze), maze, moves);
  const lengths = everyLength(maze, moves);
  const shortest = lengths.filter((length) => length === Math.min(...lengths));
  return lengths.length <= MOST_PARTS && ![0, lengths.length, shortest.length].includes(listed) &&
    { reason: "somePaths", answers: [{ path: "any" }] };
};

const callerDenies: Asker = (_, __, { program, reading }) =>
  !program.choices.entry && deniesEveryWay(program, reading) &&
  { reason: "callerDenies", answers: [{ entry: reading.notation.entry }] };

/** For a search that has passed under the more lenient reading. */
export function questionAbout(...given: Parameters<Asker>): Question | undefined {
  const askers = given[2].standard.isStrict ? [] : [
    callerDenies,
    whichPart,
    somePaths,
    whichCount,
    whichPath,
    whichDirection,
    whichLast,
    whichTrail,
    whichWay,
    whichBorder,
  ];
  for (const ask of [...askers, whichOrder]) {
    const question = ask(...given);
    if (question) return question;
  }
}
