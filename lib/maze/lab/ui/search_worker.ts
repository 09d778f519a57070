import { expose, transfer } from "comlink";
import type { Maze } from "../../maze.ts";
import { searchMaze } from "../../search.ts";
import { timelineOf } from "../paint/timeline.ts";
import { replaysOf, type Setup } from "../setup.ts";

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

expose(({ maze, setup }: { maze: Maze; setup: Setup }) => {
  // The page has the maze already.
  const replays = replaysOf(maze, setup, searchMaze).map((replay) => ({
    ...replay,
    timeline: timelineOf(replay),
    maze: undefined,
  }));
  return transfer(replays, [...new Set(buffersIn(replays))] as ArrayBuffer[]);
});
