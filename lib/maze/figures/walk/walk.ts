/** Depth-first search a push or a pop at a time, with or without a visited set. */
import { search } from "../../../search/search.ts";
import { stateSpace } from "../../../search/state_space.ts";
import { type Cell, isGoal, isOpen, type Maze, neighbours, sameCell } from "../../maze.ts";

export interface WalkStep {
  /** `hand-up` is a call returning the path; `endless` is a walk stopped for going in circles. */
  kind: "start" | "add" | "back" | "found" | "hand-up" | "none" | "endless";
  /** The cell pushed, popped or found. */
  cell: Cell;
  stack: Cell[];
}

/** One repeat of a move proves that the walk never ends; a second lets the reader see it. */
const LAPS = 3;

/** A walk with no visited set passes each cell at most this often before its last lap. */
const MAX_VISITS = 4 * LAPS;

/**
 * Without a visited set, the one rule left is never to step straight back. Cells in `preferred` are
 * tried before the others, in that order.
 */
export function walkMaze(maze: Maze, remembers: boolean, preferred: Cell[] = []): WalkStep[] {
  const turn = (cell: Cell): number =>
    (preferred.findIndex((other) => sameCell(other, cell)) + 1) || preferred.length + 1;
  const size = maze.walls.length * MAX_VISITS;
  const space = stateSpace<[here: Cell, before?: Cell]>({
    size,
    maxDegree: 4,
    starts: [[maze.start]],
    next: ([here, before]) =>
      neighbours(here).filter((cell) => isOpen(maze, cell) && !(before && sameCell(cell, before)))
        .sort((a, b) => turn(a) - turn(b)).map((cell) => [cell, here]),
    isGoal: ([here]) => isGoal(maze, here),
    key: (move) => `${remembers ? move[0] : move}`,
  });
  const record = search(space, "dfs", { repeats: remembers ? "never" : "always", maxSteps: size });

  const steps: WalkStep[] = [];
  const stack: number[] = [];
  const cellOf = (entry: number): Cell => space.stateOf(record.order[entry])[0];
  function note(kind: WalkStep["kind"], entry: number): WalkStep[] {
    steps.push({ kind, cell: cellOf(entry), stack: stack.map(cellOf) });
    return steps;
  }
  for (const [entry, node] of record.order.entries()) {
    while (entry > 0 && stack.at(-1) !== record.parent[entry]) note("back", stack.pop()!);
    stack.push(entry);
    note(entry > 0 ? "add" : "start", entry);
    if (entry === record.found) return note("found", entry);
    const laps = stack.filter((below) => record.order[below] === node).length;
    if (laps === LAPS) return note("endless", entry);
  }
  while (stack.length > 1) note("back", stack.pop()!);
  return note("none", stack.pop()!);
}

/** A walk as recursion ends it: once the goal is found, each call returns in turn. */
export function withReturns(steps: WalkStep[]): WalkStep[] {
  const { kind, stack } = steps.at(-1)!;
  const returns = stack.slice(0, -1).map((cell, depth): WalkStep => (
    { kind: "hand-up", cell, stack: stack.slice(0, depth + 1) }
  ));
  return kind === "found" ? [...steps, ...returns.reverse()] : steps;
}
