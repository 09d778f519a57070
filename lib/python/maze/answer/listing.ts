/** For an answer that lists more than one path. */
import type { Maze } from "../../../maze/maze.ts";
import { pathCounts } from "../paths.ts";
import type { MoveSet } from "../rules.ts";
import type { Parts } from "./claim.ts";
import { answerOf, type Form, pathOf } from "./form.ts";
import type { Observation } from "./observation.ts";
import { MOST_PARTS } from "./parts.ts";

const PRINTED_LIST = /\[(\[[([]\d+, \d|['"][a-z]{4,}['"]\])/i;

/** How many different real paths an answer has in the place where its path is. */
export function pathsListed(form: Form, parts: Parts, maze: Maze, moves: MoveSet): number {
  if (form.kind !== "path" || form.isTrail) return 0;
  const placeOf = (key: string): string => key.replace(/\.\d+(?= |$)/, ".#");
  const claims = [...parts].filter(([key]) => placeOf(key) === placeOf(form.key))
    .flatMap(([, { claim, others = [] }]) => [claim, ...others])
    .filter((claim) => typeof answerOf(form, claim, maze, { moves, anyPath: true }) === "number");
  return new Set(claims.map((claim) => `${pathOf(form, claim, maze)}`)).size;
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
