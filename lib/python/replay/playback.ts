/** A recorded run, with the cells that each step touched. */
import { isOpen, type Maze } from "../../maze/maze.ts";
import type { Rest, Step } from "../harness.ts";
import type { Subject } from "../job.ts";
import type { Report } from "../report.ts";
import { type CellStep, findCursor, inferCells } from "./infer_cells.ts";

/** The program's top level, the run on the reader's own case, and the run that goes wrong. */
export type Take = "program" | "own" | "failing";

export interface Recording {
  /** Absent where there is nothing to picture. */
  subject?: Subject;
  steps: Step[];
  /** Absent if the run was ended from outside. */
  rest?: Rest;
}

export type PlayedStep =
  & Pick<Step, "line" | "name" | "depth" | "enters" | "leaves" | "set" | "printed" | "board">
  & CellStep;

export interface Playback extends Recording {
  steps: PlayedStep[];
}

export interface RunResult extends Report {
  playbacks: Partial<Record<Take, Playback>>;
}

function transposed(step: Step): Step {
  const { at = {}, added = {} } = step;
  const flip = ([x, y]: readonly number[]): [number, number] => [y, x];
  return {
    ...step,
    at: Object.fromEntries(Object.entries(at).map(([name, cell]) => [name, flip(cell)])),
    added: Object.fromEntries(
      Object.entries(added).map(([name, cells]) => [
        name,
        name.endsWith(":table") ? cells : cells.map(flip),
      ]),
    ),
  };
}

/** Many programs name a cell (x, y). Read the right way round, more of those cells are floor. */
function namesColumnFirst(runs: Recording[]): boolean {
  let balance = 0;
  for (const { subject, steps } of runs) {
    // A recursion over cells that are objects stores no pair, and reads no table that is watched.
    const isUnwatched = !steps.some(({ looks }) => looks);
    for (const { added = {}, at = {}, enters } of steps) {
      const stored = Object.entries(added).filter(([name]) =>
        /:(whole|first|head|last|tail)$/.test(name)
      );
      const entered = isUnwatched && enters ? Object.values(at) : [];
      for (const [x, y] of [...stored.flatMap(([, cells]) => cells), ...entered]) {
        balance += Number(isOpen(subject as Maze, [y, x])) -
          Number(isOpen(subject as Maze, [x, y]));
      }
    }
  }
  return balance > 0;
}

/** Takes all the recordings of a run, because a tiny maze alone says little about its variables. */
export function playbacksOf(recordings: [Take, Recording][]): RunResult["playbacks"] {
  const isOnMaze = ({ subject }: Recording): boolean => typeof subject === "object";
  const onMazes = recordings.map(([, recording]) => recording).filter(isOnMaze);
  const isFlipped = namesColumnFirst(onMazes);
  const upright = new Map(
    onMazes.map((run) => [run, isFlipped ? run.steps.map(transposed) : run.steps]),
  );
  const cursor = findCursor([...upright.values()]);
  return Object.fromEntries(recordings.map(([take, recording]) => {
    const { subject, steps, rest } = recording;
    const cells = isOnMaze(recording)
      ? inferCells(subject as Maze, upright.get(recording)!, cursor)
      : [];
    const played = steps.map(({ line, name, depth, enters, leaves, set, printed, board }, at) => (
      { line, name, depth, enters, leaves, set, printed, board, ...cells[at] }
    ));
    return [take, { subject, steps: played, rest }];
  }));
}
