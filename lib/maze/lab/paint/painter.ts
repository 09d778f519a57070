import { MAX_COST, type Maze } from "../../maze.ts";
import { halve, type Raster } from "./downsample.ts";
import {
  beforeSearch,
  CURRENT,
  type Moment,
  stateNumber,
  TILE,
  tileOf,
  type Timeline,
} from "./timeline.ts";

/** A palette has a row of this many pixel values, one for each cost, for each of `STATES`. */
export const SHADES = MAX_COST + 1;
/** The palette's last row, which is for walls. Its number has every bit of a state's set. */
export const WALL = 7;
/** More halvings would join cells of different tiles. */
export const MAX_HALVINGS = Math.log2(TILE);
/** In place of a step, for a tile that must be repainted. */
const STALE = -2;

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

type Job = Subject & Moment;

/**
 * Keeps a picture of a maze up to date, one pixel to a cell unless it is halved. It repaints only
 * the tiles that are in view and have changed, so nothing costs more than one pass over the cells.
 */
export class Painter {
  /** Holds each piece of the picture, at its top left, while `paint` hands that piece over. */
  readonly strip: Raster;
  /** By tile, the step that it shows. */
  private readonly shownStep: Int32Array;
  private shown: Job | undefined;

  constructor({ rows, cols }: Maze, private readonly halvings: number) {
    this.strip = { width: cols, pixels: new Uint32Array(cols * TILE) };
    this.shownStep = new Int32Array(tileOf(rows * cols - 1, cols) + 1);
  }

  /** Calls `put` with each area of the picture that it has repainted for the cells in `view`. */
  paint(subject: Subject, view: Area, put: (pixels: Area) => void): void {
    // Going back along the last timeline repaints only the tiles that its search had reached.
    const job = {
      ...subject,
      ...subject.moment ?? beforeSearch(subject.maze, this.shown?.timeline),
    };
    this.forgetChanged(job);
    const { rows, cols } = job.maze;
    const halved = (length: number): number => Math.ceil(length / 2 ** this.halvings);
    for (let top = view.top - view.top % TILE; top < view.bottom; top += TILE) {
      for (let left = view.left - view.left % TILE; left < view.right; left += TILE) {
        // Tiles side by side are painted together, because long rows are quicker to read.
        const first = left;
        while (left < view.right && this.claim(tileOf(top * cols + left, cols), job)) {
          left += TILE;
        }
        if (left === first) continue;
        const [right, bottom] = [Math.min(left, cols), Math.min(top + TILE, rows)];
        this.paintStrip(job, { left: first, top, right, bottom });
        put({
          left: halved(first),
          top: halved(top),
          right: halved(right),
          bottom: halved(bottom),
        });
      }
    }
  }

  /** Notes that a tile will show the job's step, and says whether that needs any paint. */
  private claim(tile: number, { step, timeline }: Job): boolean {
    const shown = this.shownStep[tile];
    this.shownStep[tile] = step;
    return shown === STALE ||
      shown !== step && Math.min(shown, step) <= timeline.lastChange[tile] &&
        Math.max(shown, step) >= timeline.firstChange[tile];
  }

  private forgetChanged(job: Job): void {
    const { shown, shownStep } = this;
    const { maze, timeline, palette } = this.shown = job;
    if (shown?.timeline !== timeline || shown.palette !== palette) {
      return void shownStep.fill(STALE);
    }
    const forget = (cell: number): void => void (shownStep[tileOf(cell, maze.cols)] = STALE);
    forEachChange(shown.maze.walls, maze.walls, forget);
    if (shown.maze.costs && maze.costs) forEachChange(shown.maze.costs, maze.costs, forget);
    else if (shown.maze.costs !== maze.costs) shownStep.fill(STALE);
  }

  private paintStrip(job: Job, { left, top, right, bottom }: Area): void {
    // Costs of 0 and 1 have the same shade, so the walls can stand in for a maze's missing costs.
    const { cols, walls, costs = walls } = job.maze;
    const { timeline: { joins, leaves }, step, withPath, current, palette } = job;
    const cells = { walls, costs, joins, leaves, step, withPath, palette };
    const { pixels } = this.strip;
    for (let row = top; row < bottom; row++) {
      paintRow(cells, row * cols + left, right - left, pixels, (row - top) * cols);
    }
    const [row, column] = [Math.floor(current / cols), current % cols];
    if (row >= top && row < bottom && column >= left && column < right) {
      pixels[(row - top) * cols + column - left] = palette[CURRENT * SHADES + costs[current]];
    }
    for (let n = 0, width = right - left, height = bottom - top; n < this.halvings; n++) {
      halve(this.strip, width, height);
      [width, height] = [width + 1 >> 1, height + 1 >> 1];
    }
  }
}

/** What `paintRow` reads, in one shape: a maze of a new shape would have it compiled again. */
interface Cells
  extends Pick<Timeline, "joins" | "leaves">, Pick<Job, "step" | "withPath" | "palette"> {
  walls: Uint8Array;
  costs: Uint8Array;
}

/** Every colour is looked up and none is chosen, because a branch here is often mispredicted. */
function paintRow(
  { walls, costs, joins, leaves, step, withPath, palette }: Cells,
  first: number,
  count: number,
  pixels: Uint32Array,
  to: number,
): void {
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
