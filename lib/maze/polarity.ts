import { borderOf } from "./border.ts";
import { searchPlainMaze } from "./grid_loops.ts";
import { indexOf, type Maze } from "./maze.ts";

/** The same maze with walls and floor exchanged. Its ends stay open. */
function inverted(maze: Maze): Maze {
  const walls = maze.walls.map((wall) => wall ^ 1);
  for (const end of [maze.start, ...maze.goals]) walls[indexOf(maze, end)] = 0;
  return { ...maze, walls };
}

/** Whether a wall runs all round, but for a way in and a way out. */
export function isWalledIn({ rows, cols, walls }: Maze): boolean {
  const border = borderOf(rows, cols);
  return border.filter((cell) => !walls[cell]).length <= (border.length > 12 ? 2 : 0);
}

/** Whether floor rings the maze, as a wall would, around "walls" that join up like corridors. */
export function looksInsideOut(maze: Maze): boolean {
  const { rows, cols, walls } = maze;
  if (rows < 5 || cols < 5) return false;
  if (borderOf(rows, cols).filter((cell) => walls[cell]).length > 2) return false;
  const count = walls.reduce((sum, wall) => sum + wall, 0);
  if (count < (rows - 2) * (cols - 2) * 0.4) return false;
  const first = walls.indexOf(1);
  const start = [Math.floor(first / cols), first % cols] as const;
  return searchPlainMaze({ ...inverted(maze), start, goals: [] }, "bfs").taken >= count * 0.9;
}

/**
 * Whether a grid of 0s and 1s with marked ends makes more sense with 1 as floor.
 * Such a text is asked about, so whatever writes one must say which is meant.
 */
export function polarityInDoubt(maze: Maze): boolean {
  const solvable = (maze: Maze): boolean => searchPlainMaze(maze, "bfs").steps !== null;
  if (!maze.walls.includes(1) || isWalledIn(maze)) return false;
  return solvable(inverted(maze)) && (looksInsideOut(maze) || !solvable(maze));
}
