import type { Cell, Maze } from "../../../maze.ts";
import type { Frame } from "../../../replay.ts";
import type { Area, Subject } from "../../paint/painter.ts";
import type { LabLayer } from "../../query.ts";
import type { Placement, Point, Screen } from "../../viewport.ts";
import type { Bitmap } from "./bitmap.ts";
import type { Theme } from "./colours.ts";

/** All that one drawing of a board needs. Lengths are in CSS pixels. */
export interface Scene extends Screen, Placement, Subject {
  pen: CanvasRenderingContext2D;
  theme: Theme;
  bitmap: Bitmap;
  /** Absent, as `moment` is, until the maze has been searched. */
  frame?: Frame;
  /** The last maze that was searched. */
  searched: Maze;
  show: readonly LabLayer[];
  /** The cell indexes of a cheaper path than the one found. */
  better?: Int32Array;
}

/** The cells that are on the screen, and those next to them. */
export function cellsInView({ side, left, top, width, height, rows, cols }: Scene): Area {
  return {
    left: Math.max(0, Math.floor(-left / side) - 1),
    top: Math.max(0, Math.floor(-top / side) - 1),
    right: Math.min(cols, Math.ceil((width - left) / side) + 1),
    bottom: Math.min(rows, Math.ceil((height - top) / side) + 1),
  };
}

export function centreOf({ left, top, side }: Placement, [row, column]: Cell): Point {
  return [left + (column + 0.5) * side, top + (row + 0.5) * side];
}

export function isInView({ width, height }: Screen, [x, y]: Point, margin: number = 0): boolean {
  return x >= -margin && x <= width + margin && y >= -margin && y <= height + margin;
}

export function stroke({ pen, theme }: Scene, path: Path2D, token: string, width: number): void {
  pen.strokeStyle = theme(token);
  pen.lineWidth = width;
  pen.stroke(path);
}

export function write(
  { pen, theme }: Scene,
  text: string,
  [x, y]: Point,
  size: number,
  token: string,
): void {
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.fillStyle = theme(token);
  pen.fillText(text, x, y + size * 0.36);
}
