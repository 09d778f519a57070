import type { SearchOptions } from "../search/options.ts";
import type { Algorithm, Run, SearchRecord as SpaceRecord } from "../search/record.ts";
import { type Heuristic, usualHeuristic } from "./heuristics.ts";
import type { Maze, Moves } from "./maze.ts";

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

/** `searchMaze`, or one of its loops alone for a page that needs no other. */
export type MazeSearch = (maze: Maze, algorithm: Algorithm, options?: MazeOptions) => SearchRecord;

/** Makes a loop's run a record, in place: spreading it would take as long as a small search. */
export function recordOf(
  run: Run,
  maze: Maze,
  algorithm: Algorithm,
  options: MazeOptions,
): SearchRecord {
  const { moves = 4, heuristic = usualHeuristic(moves) } = options;
  return Object.assign(run, { maze, algorithm, moves, heuristic });
}

/** Whether moves can differ in cost, so that the shortest path need not be the cheapest. */
export function isWeighted({ maze, moves }: Pick<SearchRecord, "maze" | "moves">): boolean {
  return maze.costs !== undefined || moves !== 4;
}
