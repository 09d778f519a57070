import type { Maze } from "../../maze.ts";

/** Past this, SVG is slow to redraw and its cells are too small to hit without zooming. */
export function needsCanvas({ rows, cols }: Maze): boolean {
  return rows > 31 || cols > 41;
}

/** Past this, a search tree's nodes run together. */
export function fitsTree(maze: Maze): boolean {
  return maze.walls.length <= 25 * 25 && !needsCanvas(maze);
}

export function showsTree(searches: { maze: Maze }[], show: readonly string[]): boolean {
  return searches.length === 1 && show.includes("tree") && fitsTree(searches[0].maze);
}

/** Past this, a first drag is more likely meant to move the view than to draw. */
export function isVast({ rows, cols }: Maze): boolean {
  return Math.max(rows, cols) > 128;
}

/** How long a large maze rests before workers take it up, so that a drag neither lags nor blinks. */
export const REST_MS = 150;
