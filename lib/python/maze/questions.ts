/** Where a program is right under one reading and wrong under another, only its author can say. */
import { parseGrid } from "../../maze/grid.ts";
import type { Cell } from "../../maze/maze.ts";
import type { Outcome } from "../harness.ts";
import type { Choices } from "../job.ts";
import type { Question, Tester, Trial } from "../judge/check.ts";
import { ownName } from "../judge/entries.ts";
import type { Note } from "../report.ts";
import { leadsAstray } from "./answer/aside.ts";
import { openTrail } from "./answer/fit.ts";
import { type Fitted, richnessOf } from "./answer/fit_part.ts";
import { answerTerm, channelOf, countsOf, faultOf, type Form } from "./answer/form.ts";
import { COUNT, LENGTH, PATH } from "./answer/labels.ts";
import { leavesOutPaths } from "./answer/listing.ts";
import { partsOf } from "./answer/parts.ts";
import { deniesEveryWay } from "./caller.ts";
import { casesFor, isWide, room } from "./cases.ts";
import type { Experiments } from "./experiments.ts";
import { failsIn, takesNewest } from "./habits.ts";
import { maySeekAll, meansCells, saysBreadthFirst, usualCount } from "./intent.ts";
import { gridSlots } from "./notation/by_example.ts";
import { bareCode, namesAlgorithm } from "./notation/names.ts";
import { exampleGrid } from "./notation/notation.ts";
import { ignoresEdges, keepsInside, stripsFloor } from "./notation/signs.ts";
import { PROBE_WORK } from "./probing.ts";
import { revisits } from "./revisits.ts";
import { fewestMoves } from "./rules.ts";
import { areEndsXY, listsCells, swapsAxes } from "./settle.ts";

const REVERSAL = /\[::-1\]|reverse(?! *=)|(?<!sys\.path\.)insert\(0|appendleft/;
const BLOCKED_CASES = 6;

type Asker = (tester: Tester, passed: Trial[], experiments: Experiments) => Question | false;

const whichPath: Asker = (_, passed, { isPathOpen, main, standard }) =>
  isPathOpen &&
  passed.some((trial) => {
    const maze = parseGrid(trial.case);
    const claim = partsOf(trial, maze).get(main.key)?.claim;
    return faultOf(main, claim, maze, { ...standard, anyPath: false }) === "tooLong";
  }) && { reason: "whichPath", answers: [{ path: "shortest" }, { path: "any" }] };

const whichCount: Asker = (_, __, { program, reading }) => {
  const usual = usualCount(program, reading);
  const open = reading.fit.checked.find((part) =>
    part.form.kind === "number" && countsOf(part.form) !== usual &&
    !(part.form.extra === 1 && meansCells(program, reading, part))
  );
  return !program.choices.counts && !reading.isHeldToSample && open !== undefined &&
    { reason: "whichCount", answers: [{ counts: usual }, { counts: countsOf(open.form) }] };
};

/** A path that runs from the goal is a slip or a habit, unless its caller turns it round. */
const whichDirection: Asker = (_, __, { program, reading: { notation: { entry }, fit } }) => {
  const receivers = [
    ...program.source.matchAll(new RegExp(`^(.*?)=[^=].*\\b${ownName(entry)}\\(`, "gm")),
  ]
    .flatMap(([, targets]) => targets.match(/\w+/g) ?? []);
  // Something else that the program turns round says nothing of its path.
  const isOfPath = (line: string): boolean =>
    !entry || PATH.test(line) ||
    [ownName(entry), ...receivers].some((name) => new RegExp(`\\b${name}\\b`).test(line));
  const reversals = (code: string): number =>
    code.split("\n").filter((line) => REVERSAL.test(line) && isOfPath(line)).length;
  // A variable, or a list that a recursion fills on its way back, is for the program's own use.
  const isOwn = ({ key }: Form): boolean =>
    key.includes("local.") || key.startsWith("kept") && program.recurses(entry);
  const isBackwards = fit.checked.some(({ form }) => form.isBackwards && !isOwn(form));
  return isBackwards && !program.choices.direction &&
    reversals(program.source) <= reversals(program.reachOf(entry)) &&
    { reason: "backwards", answers: [{ direction: "forwards" }, { direction: "backwards" }] };
};

/** Leaving out both ends is a habit. Leaving out only the goal is as often a slip. */
const whichLast: Asker = (_, __, { program, main, marking }) =>
  Boolean(main.omitsGoal && marking.listsStart) && !program.choices.last &&
  channelOf(main) !== "kept" &&
  { reason: "whichLast", answers: [{ last: "goal" }, { last: "before" }] };

/** Cells may be listed in either order, but seldom in another than the ends were given in. */
const whichAxes: Asker = (_, __, { program, reading, marking }) =>
  !program.choices.axes &&
  marking.forms.some((form) =>
    swapsAxes(reading, form) &&
    (areEndsXY(reading) !== undefined ||
      !listsCells(reading, form))
  ) && { reason: "whichAxes", answers: [{ axes: "kept" }, { axes: "swapped" }] };

/** A maze of its own that has a way out excuses a search, unless it goes round in circles or makes one up. */
const whichWay: Asker = (tester, _, { program, frame, main, reading: { notation } }) => {
  if (!frame.hasWay || program.choices.way) return false;
  const example = exampleGrid(notation, frame);
  const hasOwnWay = example
    ? fewestMoves(parseGrid(example)) !== null
    : notation.entry in program.own.calls || gridSlots(program).length > 0;
  // Waiting on an empty queue never ends either, but does no work.
  const spins = ({ end, work, error }: Outcome): boolean =>
    end === "overrun" && work >= PROBE_WORK || error?.type === "RecursionError";
  const misleads = casesFor({ ...frame, hasWay: false })
    .filter((grid) => isWide(grid) && fewestMoves(parseGrid(grid)) === null).slice(0, BLOCKED_CASES)
    .some((grid) => {
      const trial = tester.try(grid, PROBE_WORK);
      return program.readsInput
        ? spins(trial) && revisits(tester.record(grid))
        : spins(trial) || trial.fault === "phantom" && answerTerm(main) === "returned path";
    });
  return (misleads || !hasOwnWay && !program.readsInput) &&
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

/** A search that never tests for the edge is excused by an example with walls, or by ends that are set in. */
const whichBorder: Asker = (tester, _, { program, reading: { notation }, frame }) => {
  const code = program.reachOf(notation.entry);
  const isSetIn = (end?: Cell): boolean =>
    end !== undefined && !end.includes(0) && !end.includes(-1);
  const isExcused = notation.example
    ? ignoresEdges(code) || keepsInside(code) || isSetIn(frame.start) || isSetIn(frame.goal)
    : frame.start && frame.goal && !notation.gives.start && !notation.gives.goal;
  if (!frame.isWalled || frame.isAnyExit || program.choices.border || isExcused) return false;
  if (stripsFloor(program.source, notation.symbols)) return false;
  return failsIn(tester, { ...frame, isWalled: false }) &&
    { reason: "whichBorder", answers: [{ border: "open" }, { border: "walled" }] };
};

/** With no example to hold them together, a mistyped symbol would pass for a convention. */
const whichWall: Asker = (_, __, { program, company: { readings } }) => {
  const walls = new Set(readings.flatMap(({ terms }) => terms.wall ?? []));
  const isGuessed = readings.some(({ notation }) => notation.isMadeUp && !notation.example);
  return walls.size > 1 && isGuessed && !program.choices.wall &&
    { reason: "whichWall", answers: [...walls].map((wall) => ({ wall })) };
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

/** A list that lacks some paths may be meant to hold them all. */
const somePaths: Asker = (_, passed, { program, reading, main, standard }) =>
  !standard.allPaths && !program.choices.path && maySeekAll(program, reading) &&
  passed.some((trial) => {
    const maze = parseGrid(trial.case);
    return leavesOutPaths(main, partsOf(trial, maze), maze, standard.moves);
  }) && { reason: "somePaths", answers: [{ path: "all" }, { path: "any" }] };

/** The press that accepts what was checked as the whole answer, unless it has been made. */
function acceptance({ program: { choices }, reading, main }: Experiments): Choices | false {
  const { entry } = reading.notation;
  return !choices.entry && !choices.answer && (entry ? { entry } : { answer: answerTerm(main) });
}

const callerDenies: Asker = (_, __, experiments) => {
  const press = acceptance(experiments);
  return press && deniesEveryWay(experiments.program, experiments.reading) &&
    { reason: "callerDenies", answers: [press] };
};

const callerMisreports: Asker = (_, __, experiments) => {
  const press = acceptance(experiments);
  return press && experiments.printout().isShort &&
    { reason: "callerMisreports", answers: [press] };
};

/** A right search must not speak for another, nor a by-product for the answer that is shown. */
const partOnly: Asker = (_, __, experiments) => {
  const { program, reading, aside, company: { readings, skipped, callers } } = experiments;
  const isKept = ({ form, isDeclared }: Fitted): boolean =>
    channelOf(form) === "kept" && !isDeclared;
  const isWeak = readings.every(({ fit: { checked: [main] } }) =>
    richnessOf(main) === 1 || isKept(main)
  );
  const isUnseen = readings.every(({ fit }) => fit.checked.every(isKept)) &&
    /\bprint\(/.test(program.source);
  // Its own run may have failed on a key or a door, which no test has.
  const failsBeyond = reading.notation.example?.isPlain === false && program.own.end === "raised";
  // A count of paths or a length that never gets past one looks like a yes or no.
  const { fit: { checked: [{ form, label }] }, notation: { entry }, observed } = reading;
  const mayBeCount = form.kind === "flag" &&
    observed[0].parts.get(form.key)?.claim.kind === "number" &&
    (LENGTH.test(label) || /\] *\+= *1\b/.test(program.reachOf(entry)) ||
      [entry, ...program.reachOf(entry).match(/\w+(?= *\+=)/g) ?? []].some((name) =>
        COUNT.test(name)
      ));
  const hasAnswer = (caller: string): boolean =>
    /\b(return|yield) |\bprint\(|\bif\b/.test(bareCode(program.textOf(caller)));
  const isPartial = failsBeyond || mayBeCount || aside.losesPath ||
    skipped.some(namesAlgorithm) ||
    isUnseen || isWeak && (callers.some(hasAnswer) || aside.showsMore);
  const notes: Note[] = failsBeyond ? [...aside.notes, "otherSymbols"] : aside.notes;
  const press = isPartial && acceptance(experiments);
  return press && { reason: "partOnly", answers: [press], skipped, callers, notes };
};

const ON_OWN_TERMS = [
  callerDenies,
  whichWall,
  whichPart,
  somePaths,
  whichCount,
  whichPath,
  whichDirection,
  whichLast,
  whichAxes,
  whichTrail,
  whichWay,
  whichBorder,
  callerMisreports,
];

/** For a search that has passed under the more lenient reading. */
export function questionAbout(...given: Parameters<Asker>): Question | undefined {
  const { standard, reading } = given[2];
  const isAskedFor = standard.isStrict && reading.notation.entry === "bfs";
  const askers = [...standard.isStrict ? [] : ON_OWN_TERMS, whichOrder];
  for (const ask of isAskedFor ? askers : [...askers, partOnly]) {
    const question = ask(...given);
    if (question) return question;
  }
}
