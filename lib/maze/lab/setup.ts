import { type Algorithm, ALGORITHM_NAMES } from "../../search/record.ts";
import { betterRoute, type Route } from "../cheapest.ts";
import { isPlainSearch } from "../grid_loops.ts";
import type { Heuristic } from "../heuristics.ts";
import type { Maze, Moves } from "../maze.ts";
import { type Replay, replayOf } from "../replay.ts";
import type { Timeline } from "./paint/timeline.ts";
import type { MazeSearch, SearchRecord } from "../record.ts";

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

/** Whether this is one plain search, which the lab can run before its later parts have loaded. */
export function isPlainSetup(maze: Pick<Maze, "costs">, setup: Setup): boolean {
  return setup.algo !== "race" && isPlainSearch(maze, setup.algo, setup);
}

export function searchesOf(maze: Maze, setup: Setup, search: MazeSearch): SearchRecord[] {
  const { moves, heuristic, weight } = setup;
  return algorithmsOf(setup).map((algorithm) =>
    search(maze, algorithm, { moves, heuristic, weight })
  );
}

export interface LabReplay extends Replay {
  /** The cheapest path, if the search missed that. */
  readonly better?: Route;
  /** Made in advance for a large maze. */
  readonly timeline?: Timeline;
}

export function replaysOf(maze: Maze, setup: Setup, search: MazeSearch): LabReplay[] {
  return searchesOf(maze, setup, search).map((record) => ({
    ...replayOf(record),
    better: betterRoute(record, search),
  }));
}
