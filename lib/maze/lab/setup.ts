import { type Algorithm, ALGORITHM_NAMES } from "../../search/record.ts";
import { betterRoute, type Route } from "../cheapest.ts";
import type { Heuristic } from "../heuristics.ts";
import type { Maze } from "../maze.ts";
import type { Moves } from "../moves.ts";
import { type Replay, replayOf } from "../replay.ts";
import type { Timeline } from "./paint/timeline.ts";
import { searchMaze, type SearchRecord } from "../search.ts";

export const MODES = [...ALGORITHM_NAMES, "race"] as const;
export type Mode = typeof MODES[number];

/** Which searches the lab runs, and under which rules. */
export interface Setup {
  algo: Mode;
  /** The two that run when `algo` is `race`. */
  race: readonly [Algorithm, Algorithm];
  moves: Moves;
  /** Unset, it follows `moves`. */
  heuristic?: Heuristic;
  weight: number;
}

export function algorithmsOf({ algo, race }: Setup): readonly Algorithm[] {
  return algo === "race" ? race : [algo];
}

export function searchesOf(maze: Maze, setup: Setup): SearchRecord[] {
  const { moves, heuristic, weight } = setup;
  return algorithmsOf(setup).map((algorithm) =>
    searchMaze(maze, algorithm, { moves, heuristic, weight })
  );
}

export interface LabReplay extends Replay {
  /** The cheapest path, if the search missed that. */
  readonly better?: Route;
  /** Made in advance for a large maze. */
  readonly timeline?: Timeline;
}

export function replaysOf(maze: Maze, setup: Setup): LabReplay[] {
  return searchesOf(maze, setup).map((record) => ({
    ...replayOf(record),
    better: betterRoute(record),
  }));
}
