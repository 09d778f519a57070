import type { Cell, Maze } from "../maze.ts";

/** Crops or extends a maze at its bottom and right. An end that falls off moves to the new edge. */
export function resized(maze: Maze, rows: number, cols: number): Maze {
  const walls = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, maze.rows); row++) {
    const from = row * maze.cols;
    walls.set(maze.walls.subarray(from, from + Math.min(cols, maze.cols)), row * cols);
  }
  const inside = (
    [row, column]: Cell,
  ): Cell => [Math.min(row, rows - 1), Math.min(column, cols - 1)];
  const start = inside(maze.start);
  const goals = [...new Map(maze.goals.map(inside).map((goal) => [`${goal}`, goal])).values()];
  for (const [row, column] of [start, ...goals]) walls[row * cols + column] = 0;
  return { rows, cols, walls, start, goals };
}
