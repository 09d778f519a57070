/** Depth-first search a push or a pop at a time, with or without a visited set. */
import { type Cell, isGoal, isOpen, type Maze, neighbours, sameCell } from "./maze.ts";

export interface WalkStep {
  /** `hand-up` is a call returning the path; `endless` is a walk stopped for going in circles. */
  kind: "start" | "add" | "back" | "found" | "hand-up" | "none" | "endless";
  /** The cell pushed, popped or found. */
  cell: Cell;
  stack: Cell[];
}

/** One repeat of a move proves that the walk never ends; a second lets the reader see it. */
const LAPS = 3;

/** Without a visited set, the one rule left is never to step straight back. */
export function walkMaze(maze: Maze, remembers: boolean): WalkStep[] {
  const steps: WalkStep[] = [];
  const visited = new Set<string>();

  /** Whether the walk ended here or below. */
  function visit(stack: Cell[]): boolean {
    const [here, before] = [stack.at(-1)!, stack.at(-2)];
    const record = (kind: WalkStep["kind"], after = stack): void => {
      steps.push({ kind, cell: here, stack: after });
    };
    visited.add(`${here}`);
    record(before ? "add" : "start");
    const laps = stack.filter((cell, n) => `${stack[n - 1]} ${cell}` === `${before} ${here}`);
    if (isGoal(maze, here) || laps.length === LAPS) {
      record(isGoal(maze, here) ? "found" : "endless");
      return true;
    }
    for (const cell of neighbours(here)) {
      const barred = remembers ? visited.has(`${cell}`) : before && sameCell(cell, before);
      if (isOpen(maze, cell) && !barred && visit([...stack, cell])) return true;
    }
    record(before ? "back" : "none", stack.slice(0, -1));
    return false;
  }

  visit([maze.start]);
  return steps;
}

/** A walk as recursion ends it: once the goal is found, each call returns in turn. */
export function withReturns(steps: WalkStep[]): WalkStep[] {
  const { kind, stack } = steps.at(-1)!;
  const returns = stack.slice(0, -1).map((cell, depth): WalkStep => (
    { kind: "hand-up", cell, stack: stack.slice(0, depth + 1) }
  ));
  return kind === "found" ? [...steps, ...returns.reverse()] : steps;
}
