import { type Cell, indexOf, type Maze } from "./maze.ts";

/**
 * Turns a well-formed grid into a maze: rows joined by `-`, with `0` floor, `1` wall, `S` start,
 * `G` goal and `X` a start that is also a goal. Text from a reader is checked before it gets here.
 *
 * @example
 * ```ts
 * parseGrid("S1-0G").goals; // [[1, 1]]
 * ```
 */
export function parseGrid(grid: string): Maze {
  const lines = grid.split("-");
  const cols = lines[0].length;
  const walls = new Uint8Array(lines.length * cols);
  const goals: Cell[] = [];
  let start: Cell = [0, 0];
  lines.forEach((line, row) => {
    for (let column = 0; column < cols; column++) {
      const symbol = line[column];
      if (symbol === "1") walls[row * cols + column] = 1;
      if (symbol === "S" || symbol === "X") start = [row, column];
      if (symbol === "G" || symbol === "X") goals.push([row, column]);
    }
  });
  return { rows: lines.length, cols, walls, start, goals };
}

/** The inverse of {@link parseGrid}. */
export function formatGrid(maze: Maze): string {
  const symbols: (string | number)[] = Array.from(maze.walls);
  for (const goal of maze.goals) symbols[indexOf(maze, goal)] = "G";
  const start = indexOf(maze, maze.start);
  symbols[start] = symbols[start] === "G" ? "X" : "S";
  return Array.from(
    { length: maze.rows },
    (_, row) => symbols.slice(row * maze.cols, (row + 1) * maze.cols).join(""),
  ).join("-");
}

/** The 5x5 maze that the course opens with. */
export const FIRST_GRID = "S1000-01010-00010-01110-0000G";
