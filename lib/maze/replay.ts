import { type Cell, cellAt, indexOf, isInside, neighbours } from "./maze.ts";
import type { SearchRecord } from "./search.ts";

export type CellState = "wall" | "open" | "frontier" | "visited" | "current" | "path";

/** A record with the two look-ups that drawing needs, each made in one pass. */
export interface Replay extends SearchRecord {
  /** By cell index, its rank, or -1 if the search never reaches it. */
  readonly rank: Int32Array;
  /** By rank, the moves from the start along parent links. */
  readonly distance: Int32Array;
}

export function replayOf(record: SearchRecord): Replay {
  const { order, parent } = record;
  const rank = new Int32Array(record.maze.walls.length).fill(-1);
  const distance = new Int32Array(order.length);
  rank[order[0]] = 0;
  for (let next = 1; next < order.length; next++) {
    rank[order[next]] = next;
    distance[next] = distance[parent[next]] + 1;
  }
  return { ...record, rank, distance };
}

/** The search at one moment. Ranks below `taken` were taken; ranks below `reached` are known. */
export interface Frame {
  readonly replay: Replay;
  readonly taken: number;
  readonly reached: number;
  /** Whether the search has ended, at a goal or with nothing left. */
  readonly done: boolean;
}

/** The frame after `step` cells were taken. Any step costs the same. */
export function frameAt(replay: Replay, step: number): Frame {
  const taken = Math.max(0, Math.min(step, replay.taken));
  return { replay, taken, reached: reachedAfter(replay, taken), done: taken === replay.taken };
}

function reachedAfter({ algorithm, parent }: SearchRecord, taken: number): number {
  if (algorithm === "dfs") return Math.max(taken, 1);
  // BFS queues children in their parents' order, so `parent` is sorted.
  let low = 1;
  let high = parent.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (parent[middle] < taken) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function cellOfRank({ maze, order }: SearchRecord, rank: number): Cell {
  return cellAt(maze, order[rank]);
}

/** The ranks from the start down to `rank`, along parent links. */
function ranksTo({ parent, distance }: Replay, rank: number): Int32Array {
  const ranks = new Int32Array(distance[rank] + 1);
  for (let at = rank; at >= 0; at = parent[at]) ranks[distance[at]] = at;
  return ranks;
}

/** The ranks on the path found, start first; empty until the search has ended at a goal. */
export function pathRanks({ replay, done }: Frame): Int32Array {
  return done && replay.steps !== null ? ranksTo(replay, replay.taken - 1) : new Int32Array();
}

/** How many cells are in the queue, or on the stack. */
export function frontierSize({ replay, taken, reached, done }: Frame): number {
  if (replay.algorithm === "bfs") return reached - taken;
  return done && replay.steps === null ? 0 : replay.distance[reached - 1] + 1;
}

/** The queue from its front, or the stack from its bottom. */
export function frontierRanks(frame: Frame): Int32Array {
  const size = frontierSize(frame);
  if (frame.replay.algorithm === "dfs" && size > 0) return ranksTo(frame.replay, frame.reached - 1);
  return new Int32Array(size).map((_, place) => frame.taken + place);
}

/** One entry of {@link frontierRanks}. Those near either end are quick, however long it is. */
export function frontierRankAt(frame: Frame, place: number): number {
  const { replay, taken, reached } = frame;
  if (replay.algorithm === "bfs") return taken + place;
  const { maze, parent, distance } = replay;
  let rank = reached - 1;
  if (place > distance[rank] / 2) {
    while (distance[rank] > place) rank = parent[rank];
    return rank;
  }
  // Above each cell on the stack lies the newest of its children.
  for (rank = 0; distance[rank] < place;) {
    const beside = neighbours(cellOfRank(replay, rank)).filter((cell) => isInside(maze, cell));
    rank = Math.max(
      ...beside.map((cell) => knownRank(frame, cell)).filter((r) => parent[r] === rank),
    );
  }
  return rank;
}

/** The step at which a cell joined the queue or the stack. */
export function stepReached({ algorithm, parent }: SearchRecord, rank: number): number {
  return algorithm === "bfs" || rank === 0 ? parent[rank] + 1 : rank + 1;
}

/** Every cell's state, by cell index. */
export function cellStates(frame: Frame): CellState[] {
  const { maze, order } = frame.replay;
  const states = Array.from(maze.walls, (wall): CellState => wall ? "wall" : "open");
  for (let rank = 0; rank < frame.taken; rank++) states[order[rank]] = "visited";
  for (const rank of frontierRanks(frame)) states[order[rank]] = "frontier";
  if (frame.taken > 0 && !frame.done) states[order[frame.taken - 1]] = "current";
  for (const rank of pathRanks(frame)) states[order[rank]] = "path";
  return states;
}

/** A cell's rank if the search knows of it in this frame, else -1. */
export function knownRank({ replay, reached }: Frame, cell: Cell): number {
  const rank = replay.rank[indexOf(replay.maze, cell)];
  return rank < reached ? rank : -1;
}
