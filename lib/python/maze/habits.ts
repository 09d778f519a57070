/** Findings about a search whose answers are right. */
import { parseGrid } from "../../maze/grid.ts";
import { cellAt, indexOf, isOpen, type Maze, neighbours } from "../../maze/maze.ts";
import type { Request } from "../harness.ts";
import type { Review, Tester } from "../judge/check.ts";
import { AMPLE_WORK, MAX_RECORDED_STEPS } from "../limits.ts";
import { visitOrder } from "../replay/infer_cells.ts";
import type { Growth, Note } from "../report.ts";
import { casesFor, CORRIDORS, isWide, PLAIN_WAY, room } from "./cases.ts";
import type { Experiments } from "./experiments.ts";
import type { Frame } from "./frame.ts";
import { fewestMoves } from "./rules.ts";

/** Doubling a room's side multiplies a search's work by 4, and a slow but sound method's by 64. */
const MAX_DOUBLING = 150;
const HARMLESS_WORK = 30_000;
/** From 5 cells a side, one more multiplies a sound method's work by under 3; marking late, by 3.7. */
const MAX_WIDENING = 3.2;
const WIDER_CASES = 30;

type Rooms = (side: number, isSealed?: boolean) => string | undefined;

function tryDoubling(
  tester: Tester,
  rooms: Rooms,
  side: number,
  isSealed: boolean,
): Growth | undefined {
  const [narrow, wide] = [rooms(side, isSealed), rooms(2 * side, isSealed)];
  const small = narrow && wide && tester.try(narrow, AMPLE_WORK);
  if (!small || !small.passed) return;
  const work = Math.max(MAX_DOUBLING * small.work, HARMLESS_WORK);
  if (tester.try(wide, work).end !== "overrun") return;
  return { from: { side, work: small.work }, to: { side: 2 * side, work }, wasStopped: true };
}

/** Catches marking late while it is still cheap: with marks in a list, 10 by 10 takes minutes. */
function tryWidening(tester: Tester, rooms: Rooms): Growth | undefined {
  if (![5, 6, 7].every((side) => rooms(side))) return;
  const [from, middle, to] = [5, 6, 7].map((side) => ({
    side,
    work: tester.try(rooms(side)!, AMPLE_WORK).work,
  }));
  const explodes = middle.work > MAX_WIDENING * from.work && to.work > MAX_WIDENING * middle.work;
  return explodes ? { from, to, wasStopped: false } : undefined;
}

/** Work that grows out of all proportion, with the smallest room that shows why. */
function findRunaway(tester: Tester, experiments: Experiments): Review | undefined {
  const { adapt, aside, main, program, reading, standard } = experiments;
  // Listing or counting every path is bound to take that long.
  if (standard.allPaths || main.kind === "count" || aside.notes.includes("severalPaths")) return;
  const rooms: Rooms = (side, isSealed) => adapt(room(side, side, isSealed));
  const growth = tryDoubling(tester, rooms, 3, false) ?? tryDoubling(tester, rooms, 3, true) ??
    tryWidening(tester, rooms) ?? tryDoubling(tester, rooms, 5, false) ??
    tryDoubling(tester, rooms, 5, true);
  if (!growth) return;
  const hasLoop = /\bwhile\b/.test(program.reachOf(reading.notation.entry));
  const late = (hasLoop ? [2, 3, 4] : []).flatMap((side) => rooms(side) ?? [])
    .find((grid) => tester.record(grid, MAX_RECORDED_STEPS).some(({ twice }) => twice));
  // A recursion that must find the shortest path, or draws each one, would lose them if it kept its marks.
  const { entry } = reading.notation;
  const drawsEach = main.kind === "drawing" &&
    program.survey.functions.some((each) => each.triesEveryBranch);
  const mayKeepMarks = program.recurses(entry) && !drawsEach && !experiments.isPathOpen &&
    (main.kind === "flag" || standard.anyPath);
  return {
    growth,
    wasteful: late ?? rooms(3, true) ?? rooms(3),
    mistake: late ? "lateMarking" : mayKeepMarks ? "backtracking" : undefined,
  };
}

/** Whether each cell was entered from the latest one that still had somewhere new to go. */
function isDepthFirst(maze: Maze, order: number[]): boolean {
  const around = (cell: number): number[] =>
    neighbours(cellAt(maze, cell)).filter((next) => isOpen(maze, next))
      .map((next) => indexOf(maze, next));
  return order.every((cell, rank) => {
    const earlier = order.slice(0, rank);
    const from = earlier.findLast((at) => around(at).some((next) => !earlier.includes(next)));
    return from === undefined || around(from).includes(cell);
  });
}

/** Whether a search takes cells off one end of a list, and visits a far cell before a nearer one. */
export function takesNewest(tester: Tester, grid: string): boolean {
  const [maze, steps] = [parseGrid(grid), tester.record(grid)];
  const far = visitOrder(maze, steps).map((cell) =>
    fewestMoves({ ...maze, goals: [cellAt(maze, cell)] }) ?? Infinity
  );
  return steps.some(({ took }) => took === "back") && far.some((moves, at) => moves < far[at - 1]);
}

function notesOn(tester: Tester, { main, standard }: Experiments): Note[] {
  const notes: Note[] = [];
  if (main.kind === "flag" || standard.anyPath) {
    const grid = room(4, 4, true);
    const [maze, steps] = [parseGrid(grid), tester.record(grid)];
    if (takesNewest(tester, grid)) {
      notes.push(isDepthFirst(maze, visitOrder(maze, steps)) ? "depthFirst" : "notTrueDfs");
    }
  }
  if (tester.try(PLAIN_WAY).mutated) notes.push("mutates");
  // A grid cannot say that the start is on a wall.
  const walled = (request: Request): Request => ({
    ...request,
    driver: `_maze[0][0] = 1\n${request.driver}`,
  });
  if (tester.try(CORRIDORS[0], undefined, walled).passed) notes.push("startInWall");
  return notes;
}

/** Whether a search that was spared some mazes does fail in them. */
export function failsIn(tester: Tester, wider: Frame): boolean {
  return casesFor(wider).filter(isWide).slice(0, WIDER_CASES).some((grid) => {
    const { passed, isOutside, end, fault } = tester.try(grid);
    return !passed && !isOutside && end !== "overrun" && fault !== "unreadable";
  });
}

/** Runaway work fails the page's own task. Of any other program, only right answers are asked. */
export function reviewSearch(tester: Tester, experiments: Experiments): Review {
  const runaway = findRunaway(tester, experiments);
  if (!experiments.standard.isStrict) return { ...runaway, wasteful: undefined };
  return runaway ?? { notes: notesOn(tester, experiments) };
}
