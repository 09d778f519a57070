import { isOpen, type Maze, neighbours } from "./maze.ts";
import { cellOfRank, frameAt, pathRanks, replayOf } from "./replay.ts";
import { searchMaze } from "./search.ts";

/** Why a maze does or does not make depth-first search go far enough out of its way. */
export type Detour = "sealed" | "corridor" | "shortest" | "slight" | "enough";

export function detourOf(maze: Maze, margin: number): Detour {
  const replay = replayOf(searchMaze(maze, "dfs"));
  if (replay.steps === null) return "sealed";
  const extra = replay.steps - searchMaze(maze, "bfs").steps!;
  if (extra > 0) return extra < margin ? "slight" : "enough";
  const forks = [...pathRanks(frameAt(replay, Infinity))].slice(0, -1).some((rank) =>
    neighbours(cellOfRank(replay, rank)).filter((cell) => isOpen(maze, cell)).length >
      (rank ? 2 : 1)
  );
  return forks ? "shortest" : "corridor";
}
