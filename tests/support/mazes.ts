import * as fc from "fast-check";

/** Property tests share one seed, so a failure always repeats. */
export const SEEDED = { seed: 20270101, numRuns: 300 };

export const anyMaze = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([rows, cols]) => {
    const cell = fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1));
    const size = { minLength: rows * cols, maxLength: rows * cols };
    return fc
      .tuple(
        fc.array(fc.constantFrom(0, 0, 1), size),
        cell,
        fc.uniqueArray(cell, { minLength: 1, maxLength: 3, selector: String }),
      )
      .map(([bits, start, goals]) => {
        const walls = Uint8Array.from(bits);
        for (const [row, column] of [start, ...goals]) walls[row * cols + column] = 0;
        goals.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        return { rows, cols, walls, start, goals };
      });
  });

const around = (maze, [row, column]) =>
  [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]].filter(([r, c]) =>
    r >= 0 && c >= 0 && r < maze.rows && c < maze.cols && !maze.walls[r * maze.cols + c]
  );
const atGoal = (maze, cell) => maze.goals.some((goal) => `${goal}` === `${cell}`);

/** The textbook search, sharing nothing with the engine. `frontiers[n]` follows step n. */
export function naiveSearch(maze, algorithm) {
  const seen = new Set([`${maze.start}`]);
  const order = [];
  const frontiers = [[maze.start]];
  if (algorithm === "dfs") {
    const visit = (path) => {
      const cell = path.at(-1);
      seen.add(`${cell}`);
      order.push(cell);
      frontiers.push(path);
      if (atGoal(maze, cell)) return path.length - 1;
      for (const next of around(maze, cell)) {
        const steps = seen.has(`${next}`) ? null : visit([...path, next]);
        if (steps !== null) return steps;
      }
      return null;
    };
    const steps = visit([maze.start]);
    if (steps === null) frontiers[order.length] = [];
    return { order, frontiers, steps };
  }
  const queue = [{ cell: maze.start, steps: 0 }];
  while (queue.length) {
    const { cell, steps } = queue.shift();
    order.push(cell);
    const found = atGoal(maze, cell);
    for (const next of found ? [] : around(maze, cell)) {
      if (!seen.has(`${next}`)) queue.push({ cell: next, steps: steps + 1 });
      seen.add(`${next}`);
    }
    frontiers.push(queue.map((entry) => entry.cell));
    if (found) return { order, frontiers, steps };
  }
  return { order, frontiers, steps: null };
}
