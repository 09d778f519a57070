/** From a reading of a maze search to the check that holds it to that reading. */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Outcome } from "../harness.ts";
import type { Choices } from "../job.ts";
import type { Check, Mark, Trial } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import { REPAIRS } from "../judge/repairs.ts";
import { termsOf } from "../judge/terms.ts";
import type { Note } from "../report.ts";
import { asideOf } from "./answer/aside.ts";
import type { Parts } from "./answer/claim.ts";
import {
  type Answer,
  answerOf,
  answerTerm,
  channelOf,
  claimFor,
  countsOf,
  faultOf,
  type Form,
  keptName,
  pathOf,
  type Standard,
} from "./answer/form.ts";
import { withOneWay } from "./answer/fit_part.ts";
import { labelsOf } from "./answer/labels.ts";
import { partsOf } from "./answer/parts.ts";
import { casesFor, isWide, LONG_CORRIDOR, TALL_HALL } from "./cases.ts";
import { diagnoseMaze } from "./diagnose.ts";
import { doubtOf } from "./doubt.ts";
import type { Reading } from "./evidence.ts";
import { adapted, allows, ANY_MAZE } from "./frame.ts";
import { reviewSearch } from "./habits.ts";
import { pathSought } from "./intent.ts";
import { exampleGrid, requestFor } from "./notation/notation.ts";
import { questionAbout } from "./questions.ts";
import { fewestMoves, hasFewCycles, MOVE_SETS, type MoveSet } from "./rules.ts";
import { frameOf, settledForms, withChosenPart } from "./settle.ts";
import { editsOf, gridsBelow } from "./shrink.ts";
import { SLIPS } from "./slips.ts";

/** Writing out a larger maze would take longer than searching it may. */
const MOST_OWN_CELLS = 200_000;
const SHORT_WALK = 4;

export function mazeCheck(program: Program, found: Reading, entries: string[]): Check {
  const aside = asideOf(program, found);
  const reading = withChosenPart(program, found, aside);
  const { notation, fit, observed } = reading;
  const { choices, job } = program;
  const { entry } = notation;
  const frame = frameOf(program, reading);
  const isTask = frame === ANY_MAZE;
  const forms = settledForms(program, reading);
  const [main] = forms;
  const sought = choices.path ?? pathSought(program, reading);
  const standard: Standard = {
    moves: !isTask && choices.moves! in MOVE_SETS ? choices.moves as MoveSet : fit.moves,
    anyPath: sought !== "shortest",
    isStrict: isTask,
  };
  const flags = fit.others.flatMap(({ form, isSound }) =>
    form.kind === "flag" && isSound && channelOf(form) !== "kept" ? [form] : []
  );
  const listsStart = observed.some(({ parts, maze }) => {
    const claim = claimFor(main, parts);
    return claim?.kind === "cells" &&
      pathOf({ ...main, omitsGoal: false }, claim, maze)!.length === claim.cells.length;
  });
  const keeps = forms.flatMap((form) => keptName(form) ?? []);
  const labels = labelsOf(program, entry);
  let last: [grid: string, Maze] | undefined;
  const mazeOf = (grid: string): Maze =>
    (last = last?.[0] === grid ? last : [grid, parseGrid(grid)])[1];
  const fewestIn = (grid: string): number | null =>
    fewestMoves(mazeOf(grid), MOVE_SETS[standard.moves]);

  /** Whether an answer holds nothing that the program's answers for no way do not. */
  function looksLikeNo(parts: Parts, form: Form): boolean {
    const refusals = observed.filter(({ kind }) => kind === "blocked");
    return [...parts].every(([key, { claim }]) =>
      !key.startsWith(channelOf(form)) || refusals.some((refusal) =>
        refusal.parts.get(key)?.claim.kind === claim.kind
      ) ||
      claim.kind === "no" || claim.kind === "marks"
    );
  }

  function mark(grid: string, outcome: Outcome): Mark | undefined {
    if (outcome.end !== "returned" || outcome.isOutside) {
      return outcome.error?.isDeliberate && fewestIn(grid) === null ? {} : undefined;
    }
    const maze = mazeOf(grid);
    const parts = partsOf(outcome, maze, labels);
    // Beside a plain False, the rest of an answer is not meant to be read.
    const saysNo = flags.some((flag) =>
      parts.has(flag.key) && answerOf(flag, claimFor(flag, parts), maze, standard) === null
    );
    if (saysNo && fewestIn(grid) === null) return {};
    const faults = forms.map((form) => faultOf(form, claimFor(form, parts), maze, standard));
    for (const [at, form] of forms.entries()) {
      // Beside a part that has found the way, marks that stop short are a drawing with gaps.
      const hasGaps = form.kind === "drawing" && faults[at] === "missed" && parts.has(form.key) &&
        faults.includes(undefined);
      const fault = hasGaps ? "brokenPath" : faults[at];
      if (fault === "missed" && !isTask && !parts.has(form.key) && !looksLikeNo(parts, form)) {
        return { fault: "unreadable" };
      }
      if (fault) return { fault, part: forms.length > 1 ? fit.checked[at].label : undefined };
    }
    return {};
  }

  function answerTo({ case: grid, ...outcome }: Trial): Answer {
    if (outcome.end !== "returned") return outcome.error?.isDeliberate ? null : "unreadable";
    const claim = claimFor(main, partsOf(outcome, mazeOf(grid), labels));
    // A path through walls has a length all the same, which a mistaken rule may predict.
    const path = main.kind === "path" && pathOf(main, claim, mazeOf(grid));
    if (path && claim?.kind === "cells" && listsStart && !main.omitsGoal) {
      return claim.cells.length - 1;
    }
    return path ? path.length - 1 : answerOf(main, claim, mazeOf(grid), standard);
  }

  const { subject } = job;
  const linked =
    typeof subject === "object" && !subject.costs && subject.walls.length <= MOST_OWN_CELLS
      ? formatGrid(subject)
      : undefined;
  const example = exampleGrid(notation, frame);
  const own = (program.own.read ? [example, linked] : [linked, example])
    .find((grid) => grid !== undefined && allows(frame, grid)) ??
    (observed.find(({ kind }) => kind === "tree") ?? observed[0]).grid;
  const length = forms.find(({ kind }) => kind === "number");
  const terms: Choices = {
    entry,
    ...reading.terms,
    moves: standard.moves,
    answer: answerTerm(main),
    ...length && { counts: countsOf(length) },
    ...main.kind === "path" && (main.isBackwards || choices.direction) &&
      { direction: main.isBackwards ? "backwards" : "forwards" },
    ...main.kind === "path" && (main.omitsGoal || choices.last) &&
      { last: main.omitsGoal ? "before" : "goal" },
    ...main.kind !== "flag" && !main.isTrail && { path: sought ?? "shortest" },
    ...(frame.hasWay || choices.way) && { way: frame.hasWay ? "always" : "maybe" },
  };
  const alternatives: Choices[] = [
    ...entries.map((name) => ({ entry: name })),
    ...reading.alternatives,
    ...fit.others.map((part) => ({ answer: answerTerm(part.form) })),
    ...isTask ? [] : Object.keys(MOVE_SETS).map((moves) => ({ moves })),
    {
      counts: "moves",
      direction: "forwards",
      path: "shortest",
      border: "open",
      way: "maybe",
      last: "goal",
    },
    {
      counts: "cells",
      direction: "backwards",
      path: "any",
      border: "walled",
      way: "always",
      last: "before",
    },
    { counts: "between" },
  ];
  const notes: (Note | false | undefined)[] = [
    typeof frame.size === "object" && notation.example && "exampleSize",
    notation.example?.isPlain === false && "otherSymbols",
    frame.hasWay && "alwaysWay",
    ...aside.notes,
  ];
  // With no marks, a breadth-first search is right if there is a way, but only gets through short ones.
  const triesEveryWalk = frame.hasWay && fit.checked[0].right.includes(observed[0]) &&
    withOneWay(observed).some(({ outcome }) => outcome.end === "overrun");
  const isAllowed = (grid: string): boolean => allows(frame, grid);
  const experiments = {
    program,
    reading,
    frame,
    standard,
    main,
    aside,
    isPathOpen: !sought,
    listsStart,
    answerTo,
    adapt: (grid: string) => adapted(frame, grid),
  };
  return {
    entry,
    terms: termsOf(terms, alternatives),
    isAssumed: !isTask,
    // Only the page's task promises mazes that are one cell wide.
    cases: casesFor(frame).filter((grid) => isTask || isWide(grid)),
    own,
    large: isTask ? [LONG_CORRIDOR, TALL_HALL] : [],
    request: (grid) => requestFor(notation, mazeOf(grid), keeps),
    mark,
    example(grid, outcome) {
      const maze = mazeOf(grid);
      const parts = outcome && partsOf(outcome, maze, labels);
      const drawn = forms.find(({ kind }) => kind === "path");
      const isPrinted = channelOf(main) === "printed";
      const kept = outcome?.kept?.[keptName(main) ?? ""];
      return {
        subject: maze,
        input: notation.text(maze),
        expected: fewestIn(grid),
        actual: outcome?.end !== "returned"
          ? undefined
          : isPrinted
          ? outcome.printed.trimEnd()
          : kept === undefined
          ? outcome.shown
          : JSON.stringify(kept),
        isPrinted,
        path: drawn && pathOf(drawn, parts?.get(drawn.key)?.claim, maze),
      };
    },
    watch: (maze) => ({ size: [(maze as Maze).rows, (maze as Maze).cols] }),
    isTiny: (grid) =>
      hasFewCycles(mazeOf(grid)) && !(triesEveryWalk && fewestIn(grid)! > SHORT_WALK) &&
      (!standard.moves.startsWith("eight") || grid.replace(/[1-]/g, "").length <= 9),
    edits: (grid) => editsOf(grid, isAllowed),
    below: (grid) => gridsBelow(grid, isAllowed),
    repairs: [...REPAIRS, ...SLIPS],
    diagnose: (tester, failure) => diagnoseMaze(tester, failure, experiments),
    doubt: (failure, mistake) => doubtOf(failure, mistake, experiments),
    question: (tester, passed) => questionAbout(tester, passed, experiments),
    review(tester) {
      const found = reviewSearch(tester, experiments);
      const all = [...found.notes ?? [], ...notes.filter(Boolean) as Note[]];
      const isSized = all.includes("exampleSize") && notation.request(observed[0].maze).driver;
      return {
        ...found,
        mistake: found.mistake ?? (isSized ? "exampleSize" : undefined),
        notes: all,
        uncheckedParts: fit.unchecked,
      };
    },
  };
}
