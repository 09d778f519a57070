/** For an answer that lists more than one path. */
import { type Cell, isGoal, type Maze, neighbours, sameCell } from "../../../maze/maze.ts";
import { isMove, type MoveSet } from "../rules.ts";
import type { Parts } from "./claim.ts";
import { answerOf, type Form, pathOf } from "./form.ts";

/** How many different real paths an answer has in the place where its path is. */
export function pathsListed(form: Form, parts: Parts, maze: Maze, moves: MoveSet): number {
  if (form.kind !== "path" || form.isTrail) return 0;
  const placeOf = (key: string): string => key.replace(/\.\d+(?= |$)/, ".#");
  const claims = [...parts].filter(([key]) => placeOf(key) === placeOf(form.key))
    .flatMap(([, { claim, others = [] }]) => [claim, ...others])
    .filter((claim) => typeof answerOf(form, claim, maze, { moves, anyPath: true }) === "number");
  return new Set(claims.map((claim) => `${pathOf(form, claim, maze)}`)).size;
}

/** The moves on each path that enters no cell twice. Only for a very small maze, with no diagonals. */
export function everyLength(maze: Maze, moves: MoveSet, path: Cell[] = [maze.start]): number[] {
  const here = path.at(-1)!;
  if (isGoal(maze, here)) return [path.length - 1];
  return neighbours(here)
    .filter((next) => isMove(maze, moves, here, next) && !path.some((cell) => sameCell(cell, next)))
    .flatMap((next) => everyLength(maze, moves, [...path, next]));
}
