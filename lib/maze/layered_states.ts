import { type Cell, indexOf, isOpen, type Maze } from "./maze.ts";
import type { CellState } from "./replay.ts";

export type StateLayers = Partial<Record<CellState, readonly Cell[]>>;

/** Every cell's state, by cell index. Later layers cover earlier ones, and none covers a wall. */
export function layeredStates(maze: Maze, layers: StateLayers): CellState[] {
  const states = Array.from(maze.walls, (wall): CellState => wall ? "wall" : "open");
  for (const [state, cells] of Object.entries(layers) as [CellState, Cell[]][]) {
    for (const cell of cells) if (isOpen(maze, cell)) states[indexOf(maze, cell)] = state;
  }
  return states;
}
