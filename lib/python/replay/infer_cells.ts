/**
 * Works out which cells a search has queued and visited, whatever its variables are called and
 * however it keeps them. The *cursor* is the variable that the action stays next to. A cell is
 * visited when the cursor names it, and queued when it is stored beside a visited one.
 */
import { type Cell, indexOf, isInside, type Maze, neighbours } from "../../maze/maze.ts";
import type { Step } from "../harness.ts";

export interface CellStep {
  looked?: number[];
  queued?: number[];
  /** A cell put in a queue that already held it. */
  again?: number;
  visits?: number;
}

interface Tally {
  cell?: Cell;
  moves: number;
  score: number;
}

/** How much of the best score a steadier variable needs to be the cursor instead. */
const NEAR_BEST = 0.85;
const NEAR_FEWEST = 1.3;
/** By distance from a variable's cell, what a newly stored cell says for it being the cursor. */
const STORE_SCORES = [3, 8];
/** Looks count for less, because a scan for the goal looks at every cell and searches nothing. */
const LOOK_SCORES = [1, 1];

function distance(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Takes several runs of one program, because on a tiny maze every variable is near the action. */
export function findCursor(runs: Step[][]): string {
  const tallies = new Map<string, Tally>();
  for (const steps of runs) {
    const known = new Set<string>();
    for (const tally of tallies.values()) tally.cell = undefined;
    for (const { added = {}, looks = [], at = {} } of steps) {
      const stored = Object.entries(added).flatMap(([source, cells]) =>
        cells.filter((cell) => !known.has(source + cell) && known.add(source + cell))
      );
      for (const tally of tallies.values()) {
        if (!tally.cell) continue;
        for (const cell of stored) tally.score += STORE_SCORES[distance(cell, tally.cell)] ?? 0;
        for (const cell of looks) tally.score += LOOK_SCORES[distance(cell, tally.cell)] ?? 0;
      }
      for (const [name, cell] of Object.entries(at)) {
        const { moves = 0, score = 0 } = tallies.get(name) ?? {};
        tallies.set(name, { cell, moves: moves + 1, score });
      }
    }
  }
  const moving = [...tallies].filter(([, { moves }]) => moves > runs.length);
  const best = Math.max(...moving.map(([, { score }]) => score));
  // A neighbour's variable may be just as near the action, but moves four times as often.
  const near = moving.filter(([, { score }]) => score >= NEAR_BEST * best);
  const fewest = Math.min(...near.map(([, { moves }]) => moves));
  const [steady] = near.filter(([, { moves }]) => moves <= NEAR_FEWEST * fewest)
    .sort(([, a], [, b]) => b.score - a.score || a.moves - b.moves);
  return steady?.[0] ?? "";
}

/**
 * A search may take a cell into one variable, test it for the goal, and only then unpack it into the
 * cursor. The goal is then the next cell of the variable that the cursor last followed.
 */
function lastTaken(steps: Step[], cursor: string): [step: number, Cell] | undefined {
  const last = steps.findLastIndex(({ at }) => at?.[cursor]);
  const { at = {}, depth } = steps.slice(0, Math.max(last, 0)).findLast(({ at }) => at) ?? {};
  const leader = Object.keys(at).find((name) => `${at[name]}` === `${steps[last].at![cursor]}`);
  if (leader === undefined) return;
  const next = steps.findIndex((step, index) =>
    index > last && step.depth === depth && step.at?.[leader]
  );
  return next < 0 ? undefined : [next, steps[next].at![leader]];
}

/** By step, the cell that the cursor moves to. */
function visitsOf(steps: Step[], cursor: string): (Cell | undefined)[] {
  const [ending, goal] = lastTaken(steps, cursor) ?? [];
  return steps.map(({ at, enters, depth }, index) => {
    if (index === ending) return goal;
    const next = steps[index + 1];
    // A row and a column set on two lines name a cell in between that the search never meant.
    const isPassing = !enters && next?.at?.[cursor] && next.depth === depth && !next.enters;
    return isPassing ? undefined : at?.[cursor];
  });
}

/** The collections, each with a way of reading it, whose cells lie beside visited ones. */
function soundSources(start: Cell, steps: Step[], visits: (Cell | undefined)[]): Set<string> {
  const near = new Set([`${start}`]);
  const balance = new Map<string, number>();
  steps.forEach(({ added = {} }, at) => {
    const visit = visits[at];
    for (const cell of visit ? [visit, ...neighbours(visit)] : []) near.add(`${cell}`);
    for (const [source, cells] of Object.entries(added)) {
      // A reading that is wrong one time in five, like (3, r) for (3, r, c), is no reading.
      const fit = cells.reduce((sum, cell) => sum + (near.has(`${cell}`) ? 1 : -4), 0);
      balance.set(source, (balance.get(source) ?? 0) + fit);
    }
  });
  return new Set([...balance.keys()].filter((source) => balance.get(source)! > 0));
}

export function inferCells(
  maze: Maze,
  steps: Step[],
  cursor: string = findCursor([steps]),
): CellStep[] {
  // Python reads index -1 as the last, but that only matters if the search reads such an index.
  const wraps = steps.some(({ looks }) => looks?.some(([row, column]) => row < 0 || column < 0));
  const wrap = (index: number, size: number): number => wraps && index < 0 ? index + size : index;
  const indexes = (cells: Cell[]): number[] =>
    cells.map(([row, column]): Cell => [wrap(row, maze.rows), wrap(column, maze.cols)])
      .filter((cell) => isInside(maze, cell)).map((cell) => indexOf(maze, cell));
  const openIndexes = (cells: Cell[]): number[] => indexes(cells).filter((at) => !maze.walls[at]);

  const visits = visitsOf(steps, cursor);
  const sources = soundSources(maze.start, steps, visits);
  const known = new Set<number>();
  return steps.map(({ looks, added = {}, twice }, at) => {
    const [visit] = visits[at] ? openIndexes([visits[at]]) : [];
    if (visit !== undefined) known.add(visit);
    const stored = Object.entries(added).flatMap(([source, cells]) =>
      sources.has(source) ? cells : []
    );
    const queued = openIndexes(stored).filter((cell) => !known.has(cell) && known.add(cell));
    return {
      looked: looks && indexes(looks),
      queued: queued.length > 0 ? queued : undefined,
      again: twice && openIndexes(stored).at(-1),
      visits: visit,
    };
  });
}

/** The cells in the order that the search first visited them, by index. */
export function visitOrder(maze: Maze, steps: Step[]): number[] {
  return [...new Set(inferCells(maze, steps).flatMap(({ visits }) => visits ?? []))];
}
