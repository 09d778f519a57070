import { rowOf, search } from "../search/algorithms.ts";
import { type SearchOptions, settingsOf } from "../search/options.ts";
import type { Algorithm, Run, SearchRecord as SpaceRecord } from "../search/record.ts";
import { gridBestFirst } from "./grid_best_first.ts";
import { GRID_LOOPS } from "./grid_loops.ts";
import { type Heuristic, usualHeuristic } from "./heuristics.ts";
import { formatCell, isOpen, type Maze } from "./maze.ts";
import type { Moves } from "./moves.ts";
import { mazeSpace } from "./space.ts";

export interface MazeOptions extends Pick<SearchOptions, "weight"> {
  /** With 8, a diagonal costs √2 times the cell entered, and cuts no corner. */
  moves?: Moves;
  /** By default Manhattan distance for four moves, and octile distance for eight. */
  heuristic?: Heuristic;
}

/** A search of a maze, whose nodes are cell indexes, with the rules that it followed. */
export interface SearchRecord extends SpaceRecord {
  readonly maze: Maze;
  readonly moves: Moves;
  readonly heuristic: Heuristic;
}

/**
 * Searches until a goal is taken or nothing is left. A move costs the cell that it enters. No cell
 * is taken twice, DFS visits in the recursive order, and A* breaks ties towards the goal.
 *
 * @example
 * ```ts
 * import { parseGrid } from "./grid.ts";
 * searchMaze(parseGrid("S00-110-G00"), "bfs").steps; // 6
 * searchMaze(parseGrid("S9G-000"), "astar").cost; // 4
 * ```
 */
export function searchMaze(
  maze: Maze,
  algorithm: Algorithm,
  options: MazeOptions = {},
): SearchRecord {
  if (!isOpen(maze, maze.start)) {
    throw new RangeError(`Expected the start on an open cell, got ${formatCell(maze.start)}`);
  }
  const { moves = 4, heuristic = usualHeuristic(moves), weight } = options;
  const run = runSearch(maze, algorithm, { moves, heuristic, weight });
  // Assigned, because spreading the run would take as long as searching a small maze.
  return Object.assign(run, { maze, algorithm, moves, heuristic });
}

/** Runs the fastest loop that suits. Each leaves the record that `search` would. */
function runSearch(maze: Maze, algorithm: Algorithm, rules: MazeOptions & { moves: Moves }): Run {
  const { weightsOf, usesEstimate } = rowOf(algorithm);
  const unrolled = GRID_LOOPS[algorithm];
  if (unrolled && !isWeighted({ maze, moves: rules.moves })) return unrolled(maze);
  const space = mazeSpace(maze, rules);
  const settings = settingsOf({ weight: rules.weight, ties: "estimate", repeats: "never" });
  if (!weightsOf) return search(space, algorithm, settings);
  const estimate = usesEstimate ? space.estimate : undefined;
  return gridBestFirst({ ...space, estimate }, settings, weightsOf(settings));
}

/** Whether moves can differ in cost, so that the shortest path need not be the cheapest. */
export function isWeighted({ maze, moves }: Pick<SearchRecord, "maze" | "moves">): boolean {
  return maze.costs !== undefined || moves !== 4;
}
