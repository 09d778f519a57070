import type { Maze } from "../../lib/maze/maze.ts";
import { readShelf, type SavedMaze, shelved } from "../../lib/maze/lab/shelf.ts";
import { loadSaved, save } from "../storage.ts";

export function savedMazes(): SavedMaze[] {
  return readShelf(loadSaved("mazes"));
}

/** Says whether the browser kept it. */
export function saveMaze(name: string, { rows, cols }: Maze, grid: string): boolean {
  const mazes = savedMazes();
  const unchanged = mazes.find((saved) => saved.name === name && saved.grid === grid);
  return save("mazes", shelved(mazes, unchanged ?? { name, grid, rows, cols, time: Date.now() }));
}
