/** Breadth-first search as the listing `debug_bfs.py` runs it, with any one mistake made. */
import { type Cell, isGoal, isOpen, type Maze, neighbours } from "../maze/maze.ts";

export const SEARCH_MISTAKES = [
  "swapped",
  "wrap",
  "goal-on-add",
  "start-in-wall",
  "newest-first",
  "late-mark",
  "kept-marks",
] as const;
export type SearchMistake = typeof SEARCH_MISTAKES[number];

/** Marking late can queue more cells than memory holds, so a search is stopped here. */
export const MAX_QUEUED = 200_000;

export type Answer = number | "unreachable" | "IndexError" | "refused" | "stopped";

export interface Entry {
  /** As the program holds it, so the column may be negative. */
  cell: Cell;
  moves: number;
  from?: Entry;
}

export interface Trial {
  answer: Answer;
  /** Everything that joined the queue, in order. */
  queued: Entry[];
  /** Everything that left it, in order. */
  taken: Entry[];
  /** The index that was out of range, after an `IndexError`. */
  badIndex?: Cell;
}

/** The cell that Python reads for an index, since it counts negative ones from the end. */
export function wrapped(maze: Maze, [row, column]: Cell): Cell {
  return [row, column < 0 ? column + maze.cols : column];
}

/** Returns the search as a function, because one mistake lives on between calls. */
export function searcher(mistake?: SearchMistake): (maze: Maze) => Trial {
  const kept = new Set<string>();
  return (maze) => {
    const visited = mistake === "kept-marks" ? kept : new Set<string>();
    const queued: Entry[] = [];
    const taken: Entry[] = [];
    let badIndex: Cell | undefined;
    const end = (answer: Answer): Trial => ({ answer, queued, taken, badIndex });

    function mayEnter([row, column]: Cell): boolean {
      if (row < 0 || row >= maze.rows || column >= maze.cols) return false;
      if (column < 0 && mistake !== "wrap") return false;
      const read: Cell = mistake === "swapped" ? [column, row] : [row, column];
      if (read[0] >= maze.rows || read[1] >= maze.cols || read[1] < -maze.cols) badIndex ??= read;
      return !badIndex && isOpen(maze, wrapped(maze, read));
    }

    if (mistake !== "start-in-wall" && !mayEnter(maze.start)) {
      return end(badIndex ? "IndexError" : "refused");
    }
    visited.add(`${maze.start}`);
    queued.push({ cell: maze.start, moves: 0 });
    const stack = [queued[0]];
    while (taken.length < queued.length) {
      const here = mistake === "newest-first" ? stack.pop()! : queued[taken.length];
      taken.push(here);
      if (mistake === "late-mark") visited.add(`${here.cell}`);
      if (mistake !== "goal-on-add" && isGoal(maze, wrapped(maze, here.cell))) {
        return end(here.moves);
      }
      for (const cell of neighbours(here.cell)) {
        if (!mayEnter(cell) || visited.has(`${cell}`)) continue;
        if (mistake === "goal-on-add" && isGoal(maze, cell)) return end(here.moves + 1);
        if (mistake !== "late-mark") visited.add(`${cell}`);
        if (queued.length === MAX_QUEUED) return end("stopped");
        const entry = { cell, moves: here.moves + 1, from: here };
        queued.push(entry);
        stack.push(entry);
      }
      if (badIndex) return end("IndexError");
    }
    return end("unreachable");
  };
}
