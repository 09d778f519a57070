/** A recorded call, and the state that it was in at any step. */
import type { Rest, Step } from "./harness.ts";
import { type CellStep, inferCells } from "./maze/infer.ts";
import type { Subject } from "./report.ts";

export interface Recording {
  /** Absent for the program's top level. */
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

export function playbackOf({ subject, steps, rest }: Recording, cursor: string): Playback {
  const cells = typeof subject === "object" ? inferCells(subject, steps, cursor) : [];
  const played = steps.map(({ line, name, depth, enters, leaves, set, printed, board }, at) => (
    { line, name, depth, enters, leaves, set, printed, board, ...cells[at] }
  ));
  return { subject, steps: played, rest };
}
