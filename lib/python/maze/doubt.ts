/** When a failure under inferred terms may mean other rules, and not a mistake. */
import { formatGrid } from "../../maze/grid.ts";
import { cellAt, neighbours, sameCell } from "../../maze/maze.ts";
import type { Trial } from "../judge/check.ts";
import { parametersOf } from "../judge/driver.ts";
import { isMixUp } from "../judge/mix_ups.ts";
import type { Reason } from "../report.ts";
import { countWays, TELLING_WAYS } from "./answer/established.ts";
import type { Fitted } from "./answer/fit_part.ts";
import { answerOf, channelOf, claimFor } from "./answer/form.ts";
import { PATH } from "./answer/labels.ts";
import { partsOf } from "./answer/parts.ts";
import { openAndSolid } from "./cases.ts";
import { isTrusted } from "./evidence.ts";
import type { Experiments } from "./experiments.ts";
import { runsBothKinds } from "./intent.ts";
import { hears } from "./narrowing.ts";
import { bareCode, GOAL, HAS_GOAL, HAS_WALLS, START } from "./notation/names.ts";
import { mayGiveUp, speaksOfMaze, stripsFloor } from "./notation/signs.ts";
import { answerIn, answersOf, type Cause, mayHaveOtherRules } from "./other_rules.ts";
import { fewestMoves } from "./rules.ts";

/** A cell whose bits are its four walls is a wall on one side only, if it is given as 1. */
const TESTS_BITS = /(\]|cell|walls|mask) *& *[(\w]/;

/**
 * Whether a part is the program's answer to a maze. Any search of a grid leaves tables and prints
 * lines, and some of those will follow a maze's answers for a while.
 */
function isAnswer(part: Fitted, { program: { source }, reading }: Experiments): boolean {
  const { moves, checked: [main] } = reading.fit;
  const speaksOfWay = [HAS_WALLS, PATH, HAS_GOAL].some((words) => words.test(source));
  const isShown = ({ isDeclared, isSound, fallsShort, form }: Fitted): boolean =>
    isDeclared || speaksOfWay && channelOf(form) !== "kept" && Boolean(isSound || fallsShort);
  return isShown(part) && (isShown(main) || countWays(part, moves)[0] >= TELLING_WAYS);
}

/** Only an end that is passed to a function can be said to be ignored. */
function misreadsEnd({ mistake, isRepaired }: Cause, { program, reading }: Experiments): boolean {
  const { notation: { isMadeUp, gives, symbols }, frame } = reading;
  const isGuessed = isMadeUp && gives.goal && symbols.goal === undefined && !frame.goal;
  if (isGuessed && !isRepaired && !hears(program, reading, "goal")) return true;
  const end = mistake === "fixedGoal" ? GOAL : mistake === "ignoresStart" && START;
  return end && !parametersOf(program, reading.notation.entry).some(({ name }) => end.test(name));
}

/** A loop that stores each cell as it comes to it has kept a record of its visits, under any name. */
function isRecordOfVisits(failure: Trial, { form }: Fitted, experiments: Experiments): boolean {
  const { program, reading, marking, standard } = experiments;
  const maze = marking.mazeOf(failure.case);
  const claim = claimFor(form, partsOf(failure, maze));
  return failure.fault === "brokenPath" && channelOf(form) === "kept" && claim?.kind === "cells" &&
    new Set(claim.cells.map(String)).size === claim.cells.length &&
    !program.recurses(reading.notation.entry) &&
    answerOf({ ...form, isTrail: true }, claim, maze, standard) !== "broken";
}

/** For a wrong answer that no experiment has explained. */
function mayBeMeant(failure: Trial, part: Fitted, experiments: Experiments): boolean {
  const { fault } = failure;
  const { program, reading, standard: { moves } } = experiments;
  const { form, label, isSound, isDeclared, isAttempt } = part;
  if (isRecordOfVisits(failure, part, experiments)) return true;
  if (isAttempt && fault !== "missed" || fault === "missingPaths" || fault === "repeatsCell") {
    return false;
  }
  if (form.isTrail || !isTrusted(reading)) return true;
  // Routes that share no cell, as a flow counts them, are all the paths in an easy maze.
  const { entry } = reading.notation;
  if (
    fault === "pathCount" && !program.recurses(entry) && /\bwhile\b/.test(program.reachOf(entry))
  ) {
    return true;
  }
  // What is printed beside a right answer may be in units or an order of its own.
  if (part !== reading.fit.checked[0] && channelOf(form) === "printed" && fault !== "tooLong") {
    return true;
  }
  if (form.kind === "drawing" && fault === "brokenPath") {
    return !(isDeclared || program.choices.answer || isSound && moves === "four");
  }
  const gaveUp = (fault === "missed" || fault === "tooLong") &&
    mayGiveUp(program.reachOf(reading.notation.entry));
  if (gaveUp || reading.notation.example?.isPlain === false) return true;
  const [main] = reading.fit.checked;
  // A list of cells that is not called a path may be the cells that were visited.
  if (main.form.kind === "path") return !main.isSound && !PATH.test(`${label} ${main.label}`);
  // Breaking walls, jumping and counting something else all give a plain search's answers on some mazes.
  const countsOtherwise = answersOf(experiments).some(({ maze, answer }) =>
    typeof answer === "number" && answer !== fewestMoves(maze)
  );
  return fault === "phantom" || fault === "tooShort" ||
    countsOtherwise && !(main.isSound && moves !== "four") ||
    moves === "rightDown" || form.kind === "drawing" && fault === "tooLong";
}

/** An exception that the program catches, and never raises without a way, says that it has found one. */
function raisesOnSuccess({ error }: Trial, { program, reading }: Experiments): boolean {
  return Boolean(error?.isDeliberate) && /^\s*except\b/m.test(program.source) &&
    !reading.observed.some(({ kind, outcome }) => kind === "blocked" && outcome.error);
}

/** In a corridor, whether all the floor is joined up or how safe a way is has the same yes or no. */
function mayAnswerOtherQuestion(
  { end }: Trial,
  { mistake }: Cause,
  { program, main, reading: { notation, observed } }: Experiments,
): boolean {
  if (end !== "returned" || main.kind !== "flag" || mistake && !isMixUp(mistake)) return false;
  const isNumber = observed.some(({ outcome }) => typeof outcome.value === "number");
  const code = bareCode(program.reachOf(notation.entry));
  const seeksGoal = notation.gives.goal || HAS_GOAL.test(code) || /[=!]=.*- *1/.test(code);
  return !speaksOfMaze(program) && (isNumber || !seeksGoal);
}

/** A yes or no does not show where a search starts. One that leaves a walled-in corner starts elsewhere. */
function startsElsewhere(experiments: Experiments): boolean {
  const { reading: { notation, frame }, main } = experiments;
  const room = openAndSolid(frame).at(0)?.maze;
  if (!room || !frame.start || notation.start || main.kind !== "flag") return false;
  const isBeside = (at: number): boolean =>
    neighbours(room.start).some((cell) => sameCell(cell, cellAt(room, at)));
  const maze = { ...room, walls: room.walls.map((wall, at) => wall || Number(isBeside(at))) };
  return answerIn({ grid: formatGrid(maze), maze, kind: "blocked" }, experiments) === "yes";
}

function isInDoubt(failure: Trial, cause: Cause, experiments: Experiments): boolean {
  const { notation, fit: { checked } } = experiments.reading;
  const parts = failure.place === undefined ? checked : [checked[failure.place]];
  // A recursion that goes to and fro until it overflows has no answer under any reading.
  if (
    cause.mistake === "noVisited" && failure.error && HAS_WALLS.test(experiments.program.source)
  ) return false;
  if (!cause.isRepaired && !parts.some((part) => isAnswer(part, experiments))) return true;
  if (mayAnswerOtherQuestion(failure, cause, experiments)) return true;
  if (raisesOnSuccess(failure, experiments)) return true;
  if (misreadsEnd(cause, experiments) || mayHaveOtherRules(failure, cause, experiments)) {
    return true;
  }
  if (failure.fault === "tooLong" && !notation.entry && runsBothKinds(experiments.program)) {
    return true;
  }
  if (TESTS_BITS.test(bareCode(experiments.program.reachOf(notation.entry)))) return true;
  // A script that counts paths may go on to look for one, on terms of its own.
  if (checked[0].form.kind === "count" && failure.error && !notation.entry) return true;
  const mayBeStripped = !experiments.frame.isWalled &&
    stripsFloor(experiments.program.source, notation.symbols);
  if (mayBeStripped && !cause.isRepaired) return true;
  // A stand-in may differ from what it stands for in just the way that this case shows.
  const hasStandIn = failure.hasStandIn || notation.terms?.objects;
  if (hasStandIn && !cause.mistake && (failure.error || !checked[0].isSound)) return true;
  if (failure.end === "returned") {
    return !cause.mistake &&
      (mayBeMeant(failure, parts[0], experiments) || startsElsewhere(experiments));
  }
  // With no example to go by, an exception may come from how the maze was written.
  const isOurs = !notation.example || notation.isMadeUp || notation.mayBeStale;
  return failure.end === "raised" && Boolean(isOurs) && !cause.mistake && !checked[0].isSound;
}

export function doubtOf(
  failure: Trial,
  cause: Cause,
  experiments: Experiments,
): Reason | undefined {
  if (failure.fault === "unreadable") return "unreadable";
  // A rule that the reader has stated is not in doubt.
  const { moves, counts, direction } = experiments.program.choices;
  const isSettled = experiments.standard.isStrict || moves || counts || direction;
  return !isSettled && isInDoubt(failure, cause, experiments) ? "otherRules" : undefined;
}
