import { guess, type Heuristic } from "./heuristics.ts";
import type { Cell, Maze } from "./maze.ts";

/**
 * By cell, the least guess to any of `goals`, in a time that hardly grows with their number.
 *
 * @example
 * ```ts
 * [...guessesToNearest({ rows: 1, cols: 4 }, [[0, 0], [0, 3]], "manhattan")]; // [0, 1, 1, 0]
 * ```
 */
export function guessesToNearest(
  { rows, cols }: Pick<Maze, "rows" | "cols">,
  goals: readonly Cell[],
  heuristic: Heuristic,
): Float64Array {
  const guesses = new Float64Array(rows * cols);
  if (goals.length === 0) return guesses;
  const columns = Int32Array.from(new Set(goals.map(([, column]) => column))).sort();
  // In a column with goals, a cell first holds how many rows away the nearest of them is.
  guesses.fill(Infinity);
  for (const [row, column] of goals) guesses[row * cols + column] = 0;
  const follow = (from: number, to: number): void => {
    for (const column of columns) {
      guesses[to + column] = Math.min(guesses[to + column], guesses[from + column] + 1);
    }
  };
  for (let row = 1; row < rows; row++) follow((row - 1) * cols, row * cols);
  for (let row = rows - 1; row > 0; row--) follow(row * cols, (row - 1) * cols);

  const down = new Int32Array(columns.length);
  /** Going right along a row, the best of `columns` never moves left, so halves share them out. */
  function fill(row: Float64Array, left: number, right: number, first: number, last: number): void {
    if (first === last || left > right) {
      for (let at = left; at <= right; at++) {
        row[at] = guess(heuristic, down[first], Math.abs(at - columns[first]));
      }
      return;
    }
    const middle = left + right >> 1;
    let best = first;
    row[middle] = Infinity;
    for (let n = first; n <= last; n++) {
      const cost = guess(heuristic, down[n], Math.abs(middle - columns[n]));
      if (cost >= row[middle]) continue;
      row[middle] = cost;
      best = n;
    }
    fill(row, left, middle - 1, first, best);
    fill(row, middle + 1, right, best, last);
  }
  for (let start = 0; start < guesses.length; start += cols) {
    for (let n = 0; n < columns.length; n++) down[n] = guesses[start + columns[n]];
    fill(guesses.subarray(start, start + cols), 0, cols - 1, 0, columns.length - 1);
  }
  return guesses;
}
