/** What a replay of a maze adds to that of any search: looking things up by cell. */
import type * as space from "../search/frame.ts";
import {
  type NodeState,
  nodeStates,
  replacedEntry,
  replayOf as replayOfSpace,
} from "../search/replay.ts";
import { type Cell, cellAt, indexOf } from "./maze.ts";
import type { SearchRecord } from "./record.ts";

export { frameAt } from "../search/replay.ts";

export type CellState = "wall" | "open" | NodeState;

export type Replay = SearchRecord & space.Replay & {
  /** By cell index, its last entry, or -1 if the search never reaches it. */
  readonly rank: Int32Array;
};

export type Frame = space.Frame<Replay>;

export function replayOf(record: SearchRecord): Replay {
  const { order } = record;
  const rank = new Int32Array(record.maze.walls.length).fill(-1);
  for (let entry = 0; entry < order.length; entry++) rank[order[entry]] = entry;
  return { ...replayOfSpace(record), rank };
}

export function cellOfEntry({ maze, order }: SearchRecord, entry: number): Cell {
  return cellAt(maze, order[entry]);
}

/** Every cell's state, by cell index. */
export function cellStates(frame: Frame): CellState[] {
  const reached = nodeStates(frame);
  return Array.from(
    frame.replay.maze.walls,
    (wall, cell) => wall ? "wall" : reached.get(cell) ?? "open",
  );
}

/** The best entry for a cell that the search knows of in this frame, or -1. */
export function knownEntry({ replay, reached }: Frame, cell: Cell): number {
  let entry = replay.rank[indexOf(replay.maze, cell)];
  while (entry >= reached) entry = replacedEntry(replay, entry);
  return entry;
}
