/**
 * One changed operator can turn a right search with other rules into a plain one. So that such an
 * edit may count against a search, the search must fail as it would under no rules.
 */
import { parseGrid } from "../../maze/grid.ts";
import { isGoal, isOpen } from "../../maze/maze.ts";
import type { Program } from "../judge/program.ts";
import { isTurned } from "./answer/attempted.ts";
import { breaksDown } from "./answer/failure.ts";
import { answerOf, channelOf, claimFor, pathOf } from "./answer/form.ts";
import type { Observation } from "./answer/observation.ts";
import { openAndSolid } from "./cases.ts";
import type { Reading } from "./evidence.ts";
import { exampleGrid } from "./notation/notation.ts";
import { mayGiveUp } from "./notation/signs.ts";
import { proberOf } from "./probing.ts";
import { fewestMoves } from "./rules.ts";

/** A list of floor cells that ends at the goal may be its turns, or all that it has entered. */
function goesAstray(
  { fit: { checked: [{ form }], moves } }: Reading,
  observed: Observation[],
): boolean {
  const corridors = observed.filter(({ kind }) => kind === "near" || kind === "far");
  return !isTurned(form, corridors, moves) && corridors.some(({ maze, parts }) => {
    const path = pathOf(form, claimFor(form, parts), maze);
    return path && !(isGoal(maze, path.at(-1)!) && path.every((cell) => isOpen(maze, cell)));
  });
}

/**
 * Any further rule can turn a yes into a no, but seldom in the example that was written for it. With
 * its ends elsewhere a search still crosses an open room, and a ball still rolls along a corridor.
 */
function findsNothing(program: Program, reading: Reading, observed: Observation[]): boolean {
  const { notation, frame, fit: { checked: [{ form, isDeclared }], moves } } = reading;
  const [grid, [open]] = [exampleGrid(notation, frame), openAndSolid(frame)];
  // A variable that the edited version happens to fill was never an answer.
  const isAnswer = isDeclared || channelOf(form) !== "kept";
  if (!grid || !open || !isAnswer || mayGiveUp(program.reachOf(notation.entry))) return false;
  const example = { grid, maze: parseGrid(grid), kind: "tree" as const };
  const saysNo = ({ maze, parts }: Observation): boolean =>
    answerOf(form, claimFor(form, parts), maze, { moves, anyPath: true }) === null;
  const run = proberOf(program, notation);
  return fewestMoves(example.maze) !== null &&
    [example, open].every((probe) => saysNo(run(probe))) &&
    observed.some((probe) => probe.kind === "near" && saysNo(probe)) &&
    // A yes where there is no way answers the opposite question.
    observed.every((probe) => probe.kind !== "blocked" || saysNo(probe));
}

/** `reading` is that of the edited version, and `observed` are the runs of the program as it stands. */
export function isWreck(program: Program, reading: Reading, observed: Observation[]): boolean {
  return observed.some(({ kind, outcome }) => kind !== "blocked" && breaksDown(outcome)) ||
    goesAstray(reading, observed) || findsNothing(program, reading, observed);
}
