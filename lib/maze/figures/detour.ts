import { pathNodes } from "../../search/record.ts";
import { cellAt, isOpen, type Maze, neighbours } from "../maze.ts";
import { searchAsSpace } from "../search_as_space.ts";

/** Why a maze does or does not make depth-first search go far enough out of its way. */
export type Detour = "sealed" | "corridor" | "shortest" | "slight" | "enough";

export function detourOf(maze: Maze, margin: number): Detour {
  const record = searchAsSpace(maze, "dfs");
  if (record.steps === null) return "sealed";
  const extra = record.steps - searchAsSpace(maze, "bfs").steps!;
  if (extra > 0) return extra < margin ? "slight" : "enough";
  const forks = pathNodes(record).slice(0, -1).some((index, moves) =>
    neighbours(cellAt(maze, index)).filter((cell) => isOpen(maze, cell)).length >
      (moves ? 2 : 1)
  );
  return forks ? "shortest" : "corridor";
}
