/** Findings about a function whose answers are right. */
import { cellAt, indexOf, isOpen, type Maze, neighbours } from "../../maze/maze.ts";
import type { Bench } from "../judge/bench.ts";
import { investigate } from "../judge/investigate.ts";
import type { Growth, Note, Report } from "../report.ts";
import { faultOf, type Style } from "./answer.ts";
import { PLAIN_WAY, room, SHORT_CORRIDOR, START_IN_WALL } from "./cases.ts";
import { visitOrder } from "./infer.ts";

/** Doubling a room's side multiplies a search's work by 4, and a slow but sound method's by 64. */
const MAX_DOUBLING = 150;
const HARMLESS_WORK = 30_000;
/** From 5 cells a side, one more multiplies a sound method's work by under 3; marking late, by 3.7. */
const MAX_WIDENING = 3.2;

type Finding = Partial<Report> | undefined;

/** Plays the smallest room in which a cell is queued twice, or failing that a small room. */
function runaway(bench: Bench<Maze>, growth: Growth, isSealed: boolean): Finding {
  const queuesTwice = (maze: Maze): boolean => bench.record(maze).some(({ twice }) => twice);
  const late = [room(2), room(3), room(4)].find(queuesTwice);
  const shown = late ?? room(3, isSealed);
  bench.record(shown, "failing");
  const failing = bench.example(bench.try(shown, bench.patient));
  return { verdict: "wrong", growth, failing, mistake: late ? "lateMarking" : "backtracking" };
}

function tryDoubling(bench: Bench<Maze>, side: number, isSealed: boolean): Finding {
  const small = bench.try(room(side, isSealed), bench.patient);
  if (!small.passed) return investigate(bench, small);
  const work = Math.max(MAX_DOUBLING * small.work, HARMLESS_WORK);
  const large = bench.try(room(2 * side, isSealed), { work, seconds: 0 });
  if (large.end !== "overrun") return large.passed ? undefined : investigate(bench, large);
  const [from, to] = [{ side, work: small.work }, { side: 2 * side, work }];
  return runaway(bench, { from, to, wasStopped: true }, isSealed);
}

/** Catches marking late while it is still cheap: with marks in a list, 10 by 10 takes minutes. */
function tryWidening(bench: Bench<Maze>): Finding {
  const [from, middle, to] = [5, 6, 7].map((side) => (
    { side, work: bench.call(room(side), bench.patient).work }
  ));
  const explodes = middle.work > MAX_WIDENING * from.work && to.work > MAX_WIDENING * middle.work;
  return explodes ? runaway(bench, { from, to, wasStopped: false }, false) : undefined;
}

export function findRunaway(bench: Bench<Maze>): Finding {
  return tryDoubling(bench, 3, false) ?? tryDoubling(bench, 3, true) ?? tryWidening(bench) ??
    tryDoubling(bench, 5, false) ?? tryDoubling(bench, 5, true);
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

export function notesOn(bench: Bench<Maze>, style: Style, anyPath: boolean): Note[] {
  const notes: Note[] = [];
  if (style === "boolean" || anyPath) {
    const maze = room(4, true);
    const steps = bench.record(maze);
    const takes = steps.flatMap(({ took }) => took ?? []);
    if (takes.length > 0 && takes.every((end) => end === "back")) {
      notes.push(isDepthFirst(maze, visitOrder(maze, steps)) ? "depthFirst" : "notTrueDfs");
    }
  }
  bench.settle();
  if (bench.try(PLAIN_WAY).mutated) notes.push("mutates");
  const { value = null } = bench.call(START_IN_WALL);
  if (!faultOf(SHORT_CORRIDOR, value, style)) notes.push("startInWall");
  return notes;
}
