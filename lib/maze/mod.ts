export { type Algorithm, type Cell, type Maze, withCosts } from "./maze.ts";
export { formatGrid, parseGrid } from "./grid.ts";
export { searchMaze } from "./search.ts";
export type { MazeOptions, SearchRecord } from "./record.ts";
export { type Frame, frameAt, type Replay, replayOf } from "./replay.ts";
export { readMaze } from "./read/mod.ts";
export type { Choices, ReadResult } from "./read/types.ts";
