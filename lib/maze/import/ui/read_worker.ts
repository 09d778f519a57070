import { expose } from "comlink";
import { readMaze, type ReadResult, searchMaze } from "../../mod.ts";
import type { Choices } from "../../read/types.ts";

export interface ReadAnswer {
  result: ReadResult;
  /** Moves on the shortest path, if a maze was read. */
  steps?: number | null;
  /** The opening of each doubt's line. */
  quotes: string[];
}

expose(({ text, choices }: { text: string; choices: Choices }): ReadAnswer => {
  const result = readMaze(text, choices);
  const steps = result.status === "read" ? searchMaze(result.maze, "bfs").steps : undefined;
  const doubted = result.status === "ask" ? result.doubts.map(({ line }) => line) : [];
  const lines = text.split(/\r\n?|\n/, Math.max(0, ...doubted));
  return { result, steps, quotes: doubted.map((line) => lines[line - 1]?.trim().slice(0, 200)) };
});
