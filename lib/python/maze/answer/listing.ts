/** For an answer that lists more than one path. */
import type { Maze } from "../../../maze/maze.ts";
import { pathCounts } from "../paths.ts";
import type { MoveSet } from "../rules.ts";
import type { Claim, Parts } from "./claim.ts";
import { answerOf, type Form, pathOf } from "./form.ts";
import type { Observation } from "./observation.ts";
import { MOST_PARTS } from "./parts.ts";

const PRINTED_LIST = /\[(\[[([]\d+, \d|['"][a-z]{4,}['"]\])/i;

/** The same for every item of a list. */
export function placeOf(key: string): string {
  return key.replace(/\.\d+(?= |$)/, ".#");
}

/** All that an answer has in the place where its path is. */
function claimsBeside(form: Form, parts: Parts): Claim[] {
  if (form.kind !== "path" || form.isTrail) return [];
  return [...parts].filter(([key]) => placeOf(key) === placeOf(form.key))
    .flatMap(([, { claim, others = [] }]) => [claim, ...others]);
}

/** How many different real paths those are. */
export function pathsListed(form: Form, parts: Parts, maze: Maze, moves: MoveSet): number {
  const claims = claimsBeside(form, parts)
    .filter((claim) => typeof answerOf(form, claim, maze, { moves, anyPath: true }) === "number");
  return new Set(claims.map((claim) => `${pathOf(form, claim, maze)}`)).size;
}

/** Whether there are more of them on some mazes than on others, as in a list and never in a tuple. */
export function variesInNumber(form: Form, observed: Observation[]): boolean {
  const counts = observed.filter(({ kind }) => kind !== "blocked")
    .map(({ parts }) => claimsBeside(form, parts).length);
  return counts.some((count) => count !== counts[0] || count >= MOST_PARTS);
}

/** Whether one of those is no path. */
export function listsBrokenPath(form: Form, parts: Parts, maze: Maze, moves: MoveSet): boolean {
  return claimsBeside(form, parts)
    .some((claim) => answerOf(form, claim, maze, { moves, anyPath: true }) === "broken");
}

/** Whether one of them enters a cell twice, of which there would be no end. */
export function listsDetour(form: Form, parts: Parts, maze: Maze): boolean {
  return claimsBeside(form, parts).some((claim) => {
    const path = pathOf(form, claim, maze) ?? [];
    return new Set(path.map(String)).size < path.length;
  });
}

/** Whether an answer has neither all the paths nor all the shortest, as far as it is read. */
export function leavesOutPaths(form: Form, parts: Parts, maze: Maze, moves: MoveSet): boolean {
  const [all, shortest] = pathCounts(maze, moves) ?? [0, 0];
  const listed = pathsListed(form, parts, maze, moves);
  return listed < Math.min(all, MOST_PARTS) && listed !== shortest;
}

/** Whether a path comes as the only item of a list, which has room for more. */
export function isSoleItem({ key }: Form, { parts, outcome }: Observation): boolean {
  if (key.startsWith("printed")) return PRINTED_LIST.test(outcome.printed);
  const [list] = key.match(/^.*(?=\.0( |$))/) ?? [];
  return list !== undefined && ![...parts.keys()].some((other) => other.startsWith(`${list}.1`));
}
