import {
  type Cell,
  costOf,
  indexOf,
  isGoal,
  isOpen,
  type Maze,
  sameCell,
  withCosts,
} from "./maze.ts";

/** What a drag does to the maze as it enters more cells. */
export type Stroke = (maze: Maze, cells: Cell[]) => Maze;

/** The cells after `from` up to `to`, each beside the last, so that a drawn wall has no leaks. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const down = to[0] - from[0];
  const right = to[1] - from[1];
  const cells: Cell[] = [];
  for (let rows = 0, cols = 0; rows < Math.abs(down) || cols < Math.abs(right);) {
    if ((rows + 0.5) * Math.abs(right) < (cols + 0.5) * Math.abs(down)) rows++;
    else cols++;
    cells.push([from[0] + rows * Math.sign(down), from[1] + cols * Math.sign(right)]);
  }
  return cells;
}

export function isEnd(maze: Maze, cell: Cell): boolean {
  return sameCell(maze.start, cell) || isGoal(maze, cell);
}

/** Builds or clears walls, leaving the ends open. Gives the same maze if nothing changes. */
export function withWalls(maze: Maze, cells: Cell[], wall: boolean): Maze {
  const changed = cells.filter((cell) => isOpen(maze, cell) === wall && !isEnd(maze, cell));
  if (changed.length === 0) return maze;
  const walls = maze.walls.slice();
  for (const cell of changed) walls[indexOf(maze, cell)] = +wall;
  return repriced({ ...maze, walls }, changed, 1);
}

/** Makes cells floor of this cost. Gives the same maze if nothing changes. */
export function withCost(maze: Maze, cells: Cell[], cost: number): Maze {
  return repriced(withWalls(maze, cells, false), cells, cost);
}

function repriced(maze: Maze, cells: Cell[], cost: number): Maze {
  if (cells.every((cell) => costOf(maze, cell) === cost)) return maze;
  const costs = maze.costs?.slice() ?? new Uint8Array(maze.walls.length).fill(1);
  for (const cell of cells) costs[indexOf(maze, cell)] = cost;
  // A plain loop, because a callback for each of a million cells would miss a frame.
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] > 1) return { ...maze, costs };
  return withCosts(maze, undefined);
}

export function withStart(maze: Maze, start: Cell): Maze {
  return isOpen(maze, start) && !sameCell(maze.start, start) ? { ...maze, start } : maze;
}

export function withGoalMoved(maze: Maze, which: number, cell: Cell): Maze {
  if (!isOpen(maze, cell) || isGoal(maze, cell)) return maze;
  return { ...maze, goals: maze.goals.toSpliced(which, 1, cell) };
}

/** A drag from an end moves it; a drag from anywhere else flips that cell and paints the same. */
export function strokeFrom(origin: Maze, first: Cell): Stroke {
  const goal = origin.goals.findIndex((cell) => sameCell(cell, first));
  if (sameCell(origin.start, first)) return (maze, cells) => cells.reduce(withStart, maze);
  if (goal < 0) return (maze, cells) => withWalls(maze, cells, isOpen(origin, first));
  return (maze, cells) => cells.reduce((moved, cell) => withGoalMoved(moved, goal, cell), maze);
}
