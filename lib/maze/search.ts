import { rowOf, weightsOf } from "../search/algorithms.ts";
import type { Algorithm } from "../search/record.ts";
import { gridBestFirst } from "./grid_best_first.ts";
import { isPlainSearch, searchPlainMaze } from "./grid_loops.ts";
import { formatCell, isOpen, type Maze } from "./maze.ts";
import { type MazeOptions, recordOf, type SearchRecord } from "./record.ts";
import { mazeSettings, searchAsSpace } from "./search_as_space.ts";
import { mazeSpace } from "./space.ts";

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
  if (isPlainSearch(maze, algorithm, options)) return searchPlainMaze(maze, algorithm, options);
  const row = rowOf(algorithm);
  if (row.frontier.kind !== "priority") return searchAsSpace(maze, algorithm, options);
  const [space, settings] = [mazeSpace(maze, options), mazeSettings(options)];
  const estimate = row.usesEstimate ? space.estimate : undefined;
  const run = gridBestFirst({ ...space, estimate }, settings, weightsOf(row, settings));
  return recordOf(run, maze, algorithm, options);
}
