/** Every path through a maze, where there are few enough to list. */
import { type Cell, isGoal, type Maze, neighbours, sameCell } from "../../maze/maze.ts";
import { hasFewCycles, isMove, type MoveSet } from "./rules.ts";

/** An open room of this many cells has a thousand paths. */
const MOST_FLOOR = 20;

function lengthsFrom(path: Cell[], maze: Maze, moves: MoveSet): number[] {
  const here = path.at(-1)!;
  if (isGoal(maze, here)) return [path.length - 1];
  return neighbours(here)
    .filter((next) => isMove(maze, moves, here, next) && !path.some((cell) => sameCell(cell, next)))
    .flatMap((next) => lengthsFrom([...path, next], maze, moves));
}

/** The moves on each path that enters no cell twice. Undefined where there could be too many. */
function pathsIn(maze: Maze, moves: MoveSet): number[] | undefined {
  const isSmall = maze.walls.filter((wall) => !wall).length <= MOST_FLOOR || hasFewCycles(maze);
  return isSmall && !moves.startsWith("eight") ? lengthsFrom([maze.start], maze, moves) : undefined;
}

/** How many paths there are, and how many shortest ones. A program may be after either. */
export function pathCounts(
  maze: Maze,
  moves: MoveSet,
): [all: number, shortest: number] | undefined {
  const lengths = pathsIn(maze, moves);
  const least = Math.min(...lengths ?? []);
  return lengths && [lengths.length, lengths.filter((length) => length === least).length];
}
