import type { Maze } from "../maze.ts";

/** Which part of a maze is in view. It names no pixels, so two boards can share one. */
export interface Viewport {
  /** 1 fits the whole maze. */
  readonly zoom: number;
  /** The middle of the view, from 0 to 1 across and down the maze. */
  readonly x: number;
  readonly y: number;
}

export const WHOLE: Viewport = { zoom: 1, x: 0.5, y: 0.5 };

/** A maze on a board of this many pixels. */
export interface Screen extends Pick<Maze, "rows" | "cols"> {
  width: number;
  height: number;
}

/** A cell's side, and the maze's top left corner, in pixels. */
export interface Placement {
  side: number;
  left: number;
  top: number;
}

const MAX_CELL_SIDE = 56;

function sideAt(zoom: number, { rows, cols, width, height }: Screen): number {
  const fit = Math.min(width / cols, height / rows);
  return Math.max(fit, Math.min(fit * zoom, MAX_CELL_SIDE));
}

/** Centres a maze that fits, and leaves no gap beside one that does not. */
export function place(view: Viewport, screen: Screen): Placement {
  const side = sideAt(view.zoom, screen);
  const edge = (middle: number, length: number, room: number): number =>
    length <= room
      ? (room - length) / 2
      : Math.min(0, Math.max(room - length, room / 2 - middle * length));
  return {
    side,
    left: edge(view.x, side * screen.cols, screen.width),
    top: edge(view.y, side * screen.rows, screen.height),
  };
}

export type Point = readonly [x: number, y: number];

/** Zooms by `factor`, and brings what was under the point `from` to the point `to`. */
export function moved(
  view: Viewport,
  screen: Screen,
  factor: number,
  from: Point,
  to: Point = from,
): Viewport {
  const before = place(view, screen);
  const fit = sideAt(1, screen);
  const side = sideAt(before.side / fit * factor, screen);
  const middle = (axis: number, edge: number, room: number, cells: number): number =>
    ((from[axis] - edge) / before.side + (room / 2 - to[axis]) / side) / cells;
  return {
    zoom: side / fit,
    x: middle(0, before.left, screen.width, screen.cols),
    y: middle(1, before.top, screen.height, screen.rows),
  };
}
