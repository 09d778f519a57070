/**
 * One changed operator can turn a right search with other rules into a plain one. So that such an
 * edit may count against a search, the search must fail as it would under no rules.
 */
import { isGoal, isOpen } from "../../maze/maze.ts";
import type { Program } from "../judge/program.ts";
import { breaksDown } from "./answer/failure.ts";
import { channelOf, claimFor, faultOf, pathOf } from "./answer/form.ts";
import type { Observation } from "./answer/observation.ts";
import { openAndSolid } from "./cases.ts";
import type { Reading } from "./evidence.ts";
import { mayGiveUp } from "./notation/signs.ts";
import { observe, proberOf } from "./probing.ts";

/** `reading` is that of the edited version, and the runs are of the program as it stands. */
export function isWreck(program: Program, reading: Reading): boolean {
  const { notation, frame, fit: { checked: [{ form, isDeclared }], moves } } = reading;
  // An edit that leaves so odd an answer has undone nothing.
  if (form.isBackwards || form.omitsGoal) return false;
  // A list of floor cells that ends at the goal may be its turns, or all that it has entered.
  const goesAstray = ({ kind, maze, parts }: Observation): boolean => {
    const path = /near|far/.test(kind) && pathOf(form, claimFor(form, parts), maze);
    return !!path && !(isGoal(maze, path.at(-1)!) && path.every((cell) => isOpen(maze, cell)));
  };
  // A variable that the edited version happens to fill was never an answer.
  const isAnswer = isDeclared || channelOf(form) !== "kept";
  const findsNothing = ({ maze, parts, outcome }: Observation): boolean =>
    isAnswer && outcome.end === "returned" &&
    faultOf(form, claimFor(form, parts), maze, { moves, anyPath: true }) === "missed";
  const observed = observe(program, reading, true)!.filter(({ kind }) => kind !== "blocked");
  if (observed.some((probe) => breaksDown(probe.outcome) || goesAstray(probe))) return true;
  // With its ends elsewhere a search still crosses an open room, and a ball still rolls along a corridor.
  const [open] = openAndSolid(frame);
  return open !== undefined && !mayGiveUp(program.reachOf(notation.entry)) &&
    observed.some((probe) => probe.kind === "near" && findsNothing(probe)) &&
    findsNothing(proberOf(program, notation)(open));
}
