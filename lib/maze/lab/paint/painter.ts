import { MAX_COST, type Maze } from "../../maze.ts";
import { halve, type Raster } from "./downsample.ts";
import { CURRENT, type Moment, stateNumber, TILE } from "./timeline.ts";

/** A palette has a row of this many pixel values, one for each cost, for each of `STATES`. */
export const SHADES = MAX_COST + 1;
/** The palette's last row, which is for walls. Its number has every bit of a state's set. */
export const WALL = 7;
/** More halvings would join cells of different tiles. */
export const MAX_HALVINGS = Math.log2(TILE);

/** A rectangle, without its right and bottom edges. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Subject {
  maze: Maze;
  /** Absent until the maze has been searched. */
  moment?: Moment;
  palette: Uint32Array;
}

/**
 * Keeps a picture of a maze up to date, one pixel to a cell unless it is halved. It repaints only
 * the tiles that are in view and have changed, so nothing costs more than one pass over the cells.
 */
export class Painter {
  /** Holds each piece of the picture, at its top left, while `paint` hands that piece over. */
  readonly strip: Raster;
  /** By tile, the step that it shows, or -1 if it must be repainted. */
  private readonly shownStep: Int32Array;
  private readonly across: number;
  private shown: Subject | undefined;

  constructor({ rows, cols }: Maze, private readonly halvings: number) {
    this.strip = { width: cols, pixels: new Uint32Array(cols * TILE) };
    this.across = Math.ceil(cols / TILE);
    this.shownStep = new Int32Array(this.across * Math.ceil(rows / TILE));
  }

  /** Calls `put` with each area of the picture that it has repainted for the cells in `view`. */
  paint(subject: Subject, view: Area, put: (pixels: Area) => void): void {
    this.forgetChanged(subject);
    const { rows, cols } = subject.maze;
    const halved = (length: number): number => Math.ceil(length / 2 ** this.halvings);
    for (let top = view.top - view.top % TILE; top < view.bottom; top += TILE) {
      for (let left = view.left - view.left % TILE; left < view.right; left += TILE) {
        // Tiles side by side are painted together, because long rows are quicker to read.
        const first = left;
        while (left < view.right && this.claim((top * this.across + left) / TILE, subject)) {
          left += TILE;
        }
        if (left === first) continue;
        const [right, bottom] = [Math.min(left, cols), Math.min(top + TILE, rows)];
        this.paintStrip(subject, { left: first, top, right, bottom });
        put({
          left: halved(first),
          top: halved(top),
          right: halved(right),
          bottom: halved(bottom),
        });
      }
    }
  }

  /** Notes that a tile will show the subject's step, and says whether that needs any paint. */
  private claim(tile: number, { moment }: Subject): boolean {
    const shown = this.shownStep[tile];
    const step = this.shownStep[tile] = moment?.step ?? 0;
    if (shown < 0) return true;
    if (!moment || shown === step) return false;
    const { firstChange, lastChange } = moment.timeline;
    return Math.min(shown, step) <= lastChange[tile] && Math.max(shown, step) >= firstChange[tile];
  }

  private forgetChanged(subject: Subject): void {
    const { shown, shownStep, across } = this;
    const { maze, moment, palette } = this.shown = subject;
    if (shown?.palette !== palette || shown.moment?.timeline !== moment?.timeline) {
      return void shownStep.fill(-1);
    }
    const forget = (cell: number): void => {
      shownStep[(cell / maze.cols / TILE | 0) * across + (cell % maze.cols / TILE | 0)] = -1;
    };
    forEachChange(shown.maze.walls, maze.walls, forget);
    if (shown.maze.costs && maze.costs) forEachChange(shown.maze.costs, maze.costs, forget);
    else if (shown.maze.costs !== maze.costs) shownStep.fill(-1);
  }

  private paintStrip(subject: Subject, { left, top, right, bottom }: Area): void {
    const { maze: { cols, costs }, moment, palette } = subject;
    const current = moment?.current ?? -1;
    const { pixels } = this.strip;
    for (let row = top; row < bottom; row++) {
      paintRow(subject, row * cols + left, right - left, pixels, (row - top) * cols);
    }
    const [row, column] = [Math.floor(current / cols), current % cols];
    if (row >= top && row < bottom && column >= left && column < right) {
      const cost = costs?.[current] ?? 1;
      pixels[(row - top) * cols + column - left] = palette[CURRENT * SHADES + cost];
    }
    for (let n = 0, width = right - left, height = bottom - top; n < this.halvings; n++) {
      halve(this.strip, width, height);
      [width, height] = [width + 1 >> 1, height + 1 >> 1];
    }
  }
}

/** Every colour is looked up and none is chosen, because a branch here is often mispredicted. */
function paintRow(
  subject: Subject,
  first: number,
  count: number,
  pixels: Uint32Array,
  to: number,
): void {
  const { maze, moment, palette } = subject;
  const { walls } = maze;
  // Costs of 0 and 1 have the same shade, so the walls can stand in for a maze's missing costs.
  const costs = maze.costs ?? walls;
  if (!moment) {
    for (let cell = first; cell < first + count; cell++) {
      pixels[to++] = palette[walls[cell] * WALL * SHADES + costs[cell]];
    }
    return;
  }
  const { step, withPath, timeline: { joins, leaves } } = moment;
  for (let cell = first; cell < first + count; cell++) {
    const state = stateNumber(joins[cell], leaves[cell], step, withPath) | walls[cell] * WALL;
    pixels[to++] = palette[state * SHADES + costs[cell]];
  }
}

/** Compares four cells at a time, since a stroke leaves nearly all of them alone. */
export function forEachChange(
  before: Uint8Array,
  after: Uint8Array,
  found: (cell: number) => void,
): void {
  if (before === after) return;
  const [a, b] = [before, after].map(({ buffer, byteOffset }) => new DataView(buffer, byteOffset));
  for (let cell = 0; cell < after.length; cell++) {
    while (cell + 4 < after.length && a.getInt32(cell, true) === b.getInt32(cell, true)) cell += 4;
    if (before[cell] !== after[cell]) found(cell);
  }
}
