import type { Algorithm, Maze } from "../../lib/maze/maze.ts";
import { replayOf } from "../../lib/maze/replay.ts";
import { searchMaze } from "../../lib/maze/search.ts";

addEventListener("message", ({ data }: MessageEvent<{ maze: Maze; algorithms: Algorithm[] }>) => {
  const replays = data.algorithms.map((algorithm) => replayOf(searchMaze(data.maze, algorithm)));
  const transfer = replays.flatMap(({ order, rank, distance }) =>
    [order, rank, distance].map(({ buffer }) => buffer)
  );
  // The page has the maze already.
  postMessage(replays.map((replay) => ({ ...replay, maze: undefined })), { transfer });
});
