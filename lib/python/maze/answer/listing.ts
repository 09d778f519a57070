/** For an answer that lists more than one path. */
import { type Cell, isGoal, type Maze, neighbours, sameCell } from "../../../maze/maze.ts";
import { isMove, type MoveSet } from "../rules.ts";
import type { Parts } from "./claim.ts";
import { answerOf, type Form, pathOf } from "./form.ts";
import type { Observation } from "./observation.ts";
import { MOST_PARTS } from "./parts.ts";

/** An open room of this many cells has a thousand paths. */
const MOST_FLOOR = 20;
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

function lengthsFrom(path: Cell[], maze: Maze, moves: MoveSet): number[] {
  const here = path.at(-1)!;
  if (isGoal(maze, here)) return [path.length - 1];
  return neighbours(here)
    .filter((next) => isMove(maze, moves, here, next) && !path.some((cell) => sameCell(cell, next)))
    .flatMap((next) => lengthsFrom([...path, next], maze, moves));
}

/** The moves on each path that enters no cell twice. Undefined where there could be too many. */
export function pathsIn(maze: Maze, moves: MoveSet): number[] | undefined {
  const isSmall = maze.walls.filter((wall) => !wall).length <= MOST_FLOOR;
  return isSmall && !moves.startsWith("eight") ? lengthsFrom([maze.start], maze, moves) : undefined;
}

/** Whether an answer has neither all the paths nor all the shortest, as far as it is read. */
export function leavesOutPaths(form: Form, parts: Parts, maze: Maze, moves: MoveSet): boolean {
  const lengths = pathsIn(maze, moves) ?? [];
  const least = Math.min(...lengths);
  const listed = pathsListed(form, parts, maze, moves);
  return listed < Math.min(lengths.length, MOST_PARTS) &&
    listed !== lengths.filter((length) => length === least).length;
}

/** Whether a path comes as the only item of a list, which has room for more. */
export function isSoleItem({ key }: Form, { parts, outcome }: Observation): boolean {
  if (key.startsWith("printed")) return PRINTED_LIST.test(outcome.printed);
  const [list] = key.match(/^.*(?=\.0( |$))/) ?? [];
  return list !== undefined && ![...parts.keys()].some((other) => other.startsWith(`${list}.1`));
}
