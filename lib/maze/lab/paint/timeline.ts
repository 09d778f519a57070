import { currentEntry, stepTaken } from "../../../search/frame.ts";
import { entriesTo } from "../../../search/record.ts";
import { frontierOf } from "../../../search/replay.ts";
import type { Maze } from "../../maze.ts";
import type { Frame, Replay } from "../../replay.ts";

/** The side, in cells, of the squares that a picture is repainted by. */
export const TILE = 32;
/** Later than any step, and still an integer of 32 bits when doubled. */
const NEVER = 2 ** 29;

/** The states of a cell with no wall, by their numbers. */
export const STATES = ["open", "frontier", "visited", "path", "current"] as const;
export const CURRENT = STATES.indexOf("current");

/**
 * A search by cell and not by entry, so that any part of any step can be painted on its own. The
 * path found appears one step after the last.
 */
export interface Timeline {
  /** By cell, the step at which it joins the frontier. */
  readonly joins: Int32Array;
  /** By cell, twice the step at which it leaves the frontier, plus 1 if it is on the path found. */
  readonly leaves: Int32Array;
  /** By tile, the first and the last step at which one of its cells changes. */
  readonly firstChange: Int32Array;
  readonly lastChange: Int32Array;
}

/** The number of the tile that holds a cell. Tiles are counted row by row. */
export function tileOf(cell: number, cols: number): number {
  return (cell / cols / TILE | 0) * Math.ceil(cols / TILE) + (cell % cols / TILE | 0);
}

export function timelineOf(replay: Replay): Timeline {
  const { order, taken, maze: { rows, cols } } = replay;
  const frontier = frontierOf(replay);
  const popped = frontier.kind === "stack" ? stepsPopped(replay) : undefined;
  const joins = new Int32Array(rows * cols).fill(NEVER);
  const leaves = new Int32Array(rows * cols).fill(2 * NEVER);
  const firstChange = new Int32Array(tileOf(rows * cols - 1, cols) + 1).fill(NEVER);
  const lastChange = new Int32Array(firstChange.length);
  function noteChange(cell: number, step: number): void {
    const tile = tileOf(cell, cols);
    firstChange[tile] = Math.min(firstChange[tile], step);
    lastChange[tile] = Math.max(lastChange[tile], step);
  }
  for (let entry = 0; entry < order.length; entry++) {
    const cell = order[entry];
    noteChange(cell, joins[cell] = Math.min(joins[cell], frontier.stepAdded(replay, entry)));
    const left = popped ? popped[entry] : stepTaken(replay, entry);
    if (left > taken) continue;
    leaves[cell] = 2 * left;
    noteChange(cell, left);
  }
  for (const entry of entriesTo(replay, replay.found)) {
    leaves[order[entry]] |= 1;
    noteChange(order[entry], taken + 1);
  }
  return { joins, leaves, firstChange, lastChange };
}

/** By entry, the step at which its call has returned: the one after its last descendant's. */
function stepsPopped({ parent, taken }: Replay): Int32Array {
  const popped = new Int32Array(parent.length);
  for (let entry = parent.length - 1; entry >= 0; entry--) {
    popped[entry] ||= Math.min(entry + 2, taken);
    if (entry > 0) popped[parent[entry]] ||= popped[entry];
  }
  return popped;
}

/** A timeline at one of its steps. */
export interface Moment {
  timeline: Timeline;
  step: number;
  /** 1 if the path shows, and otherwise 0. */
  withPath: number;
  /** The index of the cell that this step took, or -1 where the picture marks none. */
  current: number;
}

export function momentOf(timeline: Timeline, frame: Frame, showPath: boolean): Moment {
  const { replay, taken, done } = frame;
  const withPath = +(done && showPath);
  const current = taken > 0 && !done ? replay.order[currentEntry(frame)] : -1;
  return { timeline, step: taken + withPath, withPath, current };
}

/** The moment at which every cell is open. Any timeline of the maze's size will do for it. */
export function beforeSearch({ walls }: Maze, timeline?: Timeline): Moment {
  if (!timeline) {
    const zeros = new Int32Array(walls.length);
    timeline = { joins: zeros, leaves: zeros, firstChange: zeros, lastChange: zeros };
  }
  return { timeline, step: -1, withPath: 0, current: -1 };
}

/** A cell's number in `STATES`, unless it is the current one. */
export function stateNumber(joins: number, leaves: number, step: number, withPath: number): number {
  return +(step >= joins) + +(step >= leaves >> 1) + (leaves & withPath);
}

/** The state of a cell with no wall. */
export function stateAt(moment: Moment, cell: number): typeof STATES[number] {
  const { timeline: { joins, leaves }, step, withPath, current } = moment;
  return STATES[
    cell === current ? CURRENT : stateNumber(joins[cell], leaves[cell], step, withPath)
  ];
}
