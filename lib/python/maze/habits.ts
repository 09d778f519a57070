/** Findings about a function whose answers are right. */
import { cellAt, indexOf, isOpen, type Maze, neighbours } from "../../maze/maze.ts";
import type { Bench } from "../judge/bench.ts";
import { describeTrial, investigate } from "../judge/investigate.ts";
import type { Note, Report } from "../report.ts";
import { faultOf, type Style } from "./answer.ts";
import { PLAIN_WAY, room, SHORT_CORRIDOR, START_IN_WALL } from "./cases.ts";
import { visitOrder } from "./infer.ts";

/**
 * Doubling a room's side multiplies a search's work by 4, and a slow but sound method's by up to
 * 64. Marking late multiplies it by over 700.
 */
const MAX_GROWTH = 150;
const HARMLESS_WORK = 30_000;
const SMALL_ROOMS: [side: number, isSealed: boolean][] = [
  [3, false],
  [3, true],
  [5, false],
  [5, true],
];

/** Plays the smallest room in which a cell is queued twice, or failing that the one measured. */
function showRepeats(bench: Bench<Maze>, measured: Maze): Partial<Report> {
  const queuesTwice = (maze: Maze): boolean => bench.record(maze).some(({ twice }) => twice);
  const late = [room(2), room(3), room(4)].find(queuesTwice);
  const shown = late ?? measured;
  bench.record(shown, "failing");
  const { failing } = describeTrial(bench, bench.try(shown, bench.patient));
  return { failing, mistake: late ? "lateMarking" : "backtracking" };
}

export function findRunaway(bench: Bench<Maze>): Partial<Report> | undefined {
  for (const [side, isSealed] of SMALL_ROOMS) {
    const small = bench.try(room(side, isSealed), bench.patient);
    if (!small.passed) return investigate(bench, small);
    const stoppedAt = Math.max(MAX_GROWTH * small.work, HARMLESS_WORK);
    const large = bench.try(room(2 * side, isSealed), { work: stoppedAt, seconds: 0 });
    if (large.end === "overrun") {
      const growth = { side, work: small.work, stoppedAt };
      return { verdict: "wrong", growth, ...showRepeats(bench, room(3, isSealed)) };
    }
    if (!large.passed) return investigate(bench, large);
  }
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
  if (bench.try(PLAIN_WAY).mutated) notes.push("mutates");
  const { value = null } = bench.call(START_IN_WALL);
  if (!faultOf(SHORT_CORRIDOR, value, style)) notes.push("startInWall");
  return notes;
}
