import { type SearchSettings, settingsOf } from "../search/options.ts";
import type { Algorithm } from "../search/record.ts";
import { search } from "../search/search.ts";
import type { Maze } from "./maze.ts";
import { type MazeOptions, recordOf, type SearchRecord } from "./record.ts";
import { mazeSpace } from "./space.ts";

/** In a maze no cell is taken twice, and A* breaks ties towards the goal. */
export function mazeSettings({ weight }: MazeOptions): SearchSettings {
  return settingsOf({ weight, ties: "estimate", repeats: "never" });
}

/** `searchMaze` by the general loops alone, which are quick enough for a lesson's small mazes. */
export function searchAsSpace(
  maze: Maze,
  algorithm: Algorithm,
  options: MazeOptions = {},
): SearchRecord {
  const run = search(mazeSpace(maze, options), algorithm, mazeSettings(options));
  return recordOf(run, maze, algorithm, options);
}
