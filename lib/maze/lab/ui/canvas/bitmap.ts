import type { Maze } from "../../../maze.ts";
import { type Area, Painter, type Subject } from "../../paint/painter.ts";

/** Gives a picture of the subject, which is up to date for the cells in `view`. */
export type Bitmap = (subject: Subject, view: Area) => HTMLCanvasElement;

/**
 * A picture with one pixel to a cell, halved so many times. Left to the canvas, all of it would be
 * halved again on every frame.
 */
export function createBitmap(maze: Maze, halvings: number): Bitmap {
  const [width, height] = [maze.cols, maze.rows].map((cells) => Math.ceil(cells / 2 ** halvings));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha: false })!;
  const painter = new Painter(maze, halvings);
  const strip = new ImageData(new Uint8ClampedArray(painter.strip.pixels.buffer), maze.cols);
  return (subject, view) => {
    painter.paint(subject, view, ({ left, top, right, bottom }) => {
      context.putImageData(strip, left, top, 0, 0, right - left, bottom - top);
    });
    return canvas;
  };
}
