/** From a reading of a maze search to the check that holds it to that reading. */
import { formatGrid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Check, Review, Tester } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import { REPAIRS } from "../judge/repairs.ts";
import type { Note } from "../report.ts";
import { asideOf } from "./answer/aside.ts";
import { withOneWay } from "./answer/fit_part.ts";
import { answerTerm, keptName, type Standard } from "./answer/form.ts";
import { labelsOf } from "./answer/labels.ts";
import { NO_PRINTOUT, printoutOf } from "./caller.ts";
import { casesFor, furtherFor, isWide, LONG_CORRIDOR, TALL_HALL } from "./cases.ts";
import { diagnoseMaze } from "./diagnose.ts";
import { doubtOf } from "./doubt.ts";
import type { Reading } from "./evidence.ts";
import type { Company, Experiments } from "./experiments.ts";
import { adapted, allows, ANY_MAZE } from "./frame.ts";
import { failsIn, reviewSearch } from "./habits.ts";
import { pathSought } from "./intent.ts";
import { Marking } from "./marking.ts";
import { exampleGrid, requestFor } from "./notation/notation.ts";
import { entersWalledGoal, missesSameEnds } from "./odd_ends.ts";
import { hasWindow } from "./probing.ts";
import { questionAbout } from "./questions.ts";
import { hasFewCycles, MOVE_SETS, type MoveSet } from "./rules.ts";
import { frameOf, settledForms, withChosenPart } from "./settle.ts";
import { editsOf, gridsBelow } from "./shrink.ts";
import { SLIPS } from "./slips.ts";
import { termsFor } from "./terms.ts";
import { UNDOING } from "./undoing.ts";

/** Writing out a larger maze would take longer than searching it may. */
const MOST_OWN_CELLS = 200_000;
const TAKES_NEXT = /pop|dequeue|\.(get|remove)\(|\[1:\]|\bdel\b|\bfor .* in (?!range)/;
const SHORT_WALK = 4;
const FEW_CELLS_WITH_DIAGONALS = 9;

function experimentsOn(program: Program, found: Reading, company: Company): Experiments {
  const { choices } = program;
  const aside = asideOf(program, found);
  const reading = withChosenPart(program, found, aside);
  const frame = frameOf(program, reading);
  const isTask = frame === ANY_MAZE;
  const sought = choices.path ?? pathSought(program, reading);
  const standard: Standard = {
    moves: !isTask && choices.moves! in MOVE_SETS ? choices.moves as MoveSet : reading.fit.moves,
    anyPath: sought !== "shortest",
    allPaths: sought === "all",
    isStrict: isTask,
  };
  const labels = labelsOf(program, reading.notation.entry);
  const marking = new Marking(reading, settledForms(program, reading), standard, labels);
  // The script is the same for each of its searches.
  let printout = isTask || company.readings[0] !== found ? NO_PRINTOUT : undefined;
  return {
    program,
    reading,
    frame,
    standard,
    marking,
    main: marking.main,
    aside,
    company,
    printout: () => printout ??= printoutOf(program, found),
    isPathOpen: !sought,
    adapt: (grid) => adapted(frame, grid),
  };
}

/** The maze to watch: the page's, the program's own example, or else one of the probes. */
function ownGrid({ program, reading: { notation, observed }, frame }: Experiments): string {
  const { subject } = program.job;
  const linked =
    typeof subject === "object" && !subject.costs && subject.walls.length <= MOST_OWN_CELLS
      ? formatGrid(subject)
      : undefined;
  const example = exampleGrid(notation, frame);
  return (program.own.read ? [example, linked] : [linked, example])
    .find((grid) => grid !== undefined && allows(frame, grid)) ??
    (observed.find(({ kind }) => kind === "tree") ?? observed[0]).grid;
}

/** The program's example is a fair case even if it has an end in its outer wall, as no other has. */
function casesOf({ reading: { notation }, frame, standard }: Experiments): string[] {
  const example = exampleGrid(notation, frame);
  const isOdd = example && !allows(frame, example) &&
    allows({ ...frame, isWalled: false }, example);
  const drawn = casesFor(frame).filter((grid) => standard.isStrict || isWide(grid));
  return isOdd && !standard.isStrict ? [example, ...drawn] : drawn;
}

function isTiny(
  grid: string,
  { program, frame, reading, standard, marking }: Experiments,
): boolean {
  // With no marks, a breadth-first search is right if there is a way, but only gets through short ones.
  const { entry } = reading.notation;
  const hasFrontier = program.recurses(entry) || TAKES_NEXT.test(program.reachOf(entry));
  const triesEveryWalk = hasFrontier && !reading.fit.checked[0].fallsShort &&
    withOneWay(reading.observed).some(({ outcome }) => outcome.end === "overrun");
  return hasFewCycles(marking.mazeOf(grid)) &&
    !(frame.hasWay && triesEveryWalk && marking.fewestIn(grid)! > SHORT_WALK) &&
    (!standard.moves.startsWith("eight") ||
      grid.replace(/[1-]/g, "").length <= FEW_CELLS_WITH_DIAGONALS);
}

function review(tester: Tester, experiments: Experiments): Review {
  const { program, reading: { notation, observed, fit }, frame, main, aside, standard } =
    experiments;
  const found = reviewSearch(tester, experiments);
  const printout = experiments.printout();
  const drawsOnStandIns = notation.terms?.objects !== undefined &&
    /\.draw/.test(program.reachOf(notation.entry));
  const { size } = frame;
  const isSized = typeof size === "object" && notation.example !== undefined;
  const notes: (Note | false | undefined)[] = [
    ...found.notes ?? [],
    isSized && "exampleSize",
    size === "square" && failsIn(tester, { ...frame, size: "any" }) && "onlySquares",
    frame.isWalled && !frame.isAnyExit && failsIn(tester, { ...frame, isWalled: false }) &&
    "onlyWalled",
    notation.example?.isPlain === false && "otherSymbols",
    frame.hasWay && "alwaysWay",
    (hasWindow(program) || drawsOnStandIns) && answerTerm(main) !== "returned path" && "window",
    !frame.hasWay && !standard.isStrict &&
    entersWalledGoal(tester, experiments) && "goalInWall",
    !standard.isStrict && missesSameEnds(tester, experiments) && "sameEnds",
    ...[...aside.notes, ...printout.notes].filter((note) =>
      !(note === "severalPaths" && standard.allPaths)
    ),
  ];
  const isOwnCall = !notation.request(observed[0].maze).driver;
  // A limit on steps fails in larger mazes too, but only a size that is written in fails in smaller ones.
  const hasOwnSize = typeof size === "object" && isSized && !isOwnCall &&
    failsIn(tester, { ...frame, size: [size[0] - 1, size[1] - 1] });
  return {
    ...found,
    mistake: found.mistake ?? (hasOwnSize ? "exampleSize" : undefined),
    notes: [...new Set(notes.filter(Boolean) as Note[])],
    uncheckedParts: [...fit.unchecked, ...printout.unchecked],
  };
}

export function mazeCheck(
  program: Program,
  found: Reading,
  company: Company,
): Check {
  const experiments = experimentsOn(program, found, company);
  const { reading: { notation }, frame, marking, standard: { isStrict } } = experiments;
  const keeps = marking.forms.flatMap((form) => keptName(form) ?? []);
  // Only the page's task promises mazes that are one cell wide.
  const isAllowed = (grid: string): boolean => (isStrict || isWide(grid)) && allows(frame, grid);
  return {
    skipped: [...company.skipped, ...company.idle],
    callers: company.callers,
    entry: notation.entry,
    terms: termsFor(experiments),
    isAssumed: !isStrict,
    cases: casesOf(experiments),
    own: ownGrid(experiments),
    further: () => isStrict ? furtherFor(frame) : [],
    large: isStrict ? [LONG_CORRIDOR, TALL_HALL] : [],
    request: (grid) => requestFor(notation, marking.mazeOf(grid), keeps),
    mark: (grid, outcome) => marking.mark(grid, outcome),
    example: (grid, outcome) => marking.example(grid, outcome),
    watch: (maze) => ({ size: [(maze as Maze).rows, (maze as Maze).cols] }),
    isTiny: (grid) => isTiny(grid, experiments),
    edits: (grid) => editsOf(grid, isAllowed),
    below: (grid) => gridsBelow(grid, isAllowed),
    repairs: [...REPAIRS, UNDOING, ...SLIPS],
    mending: found.mending,
    seeksMixUps: true,
    diagnose: (tester, failure) => diagnoseMaze(tester, failure, experiments),
    doubt: (failure, mistake, isRepaired) => doubtOf(failure, { mistake, isRepaired }, experiments),
    question: (tester, passed) => questionAbout(tester, passed, experiments),
    review: (tester) => review(tester, experiments),
  };
}
