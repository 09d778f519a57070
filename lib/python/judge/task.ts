import type { Outcome, Step, Value } from "../harness.ts";
import type { Example, Fault, Mistake, Note, Report, Subject } from "../report.ts";
import type { Bench } from "./bench.ts";

/** One call, judged. */
export interface Trial<Case> extends Outcome {
  subject: Case;
  fault?: Fault;
  passed: boolean;
}

/** What differs between checking a maze search and checking a count of the game tree. */
export interface Task<Case extends Subject> {
  /** The function's arguments, as session.py takes them. */
  given(subject: Case): object;
  expected(subject: Case): Example["expected"];
  faultOf(subject: Case, value: Value): Fault | undefined;
  pathIn?(subject: Case, value: Value): Example["path"];
  /** Learns how the function is called and how it answers; false if it seems to be a helper. */
  calibrate(bench: Bench<Case>): boolean;
  /** Cases so small that running out of work on one means an endless loop. */
  readonly traps: Case[];
  /** A finding about work that grows out of all proportion, looked for after the traps. */
  runaway?(bench: Bench<Case>): Partial<Report> | undefined;
  /** Seeded cases, of which slow code gets fewer. */
  readonly samples: Case[];
  /** Cases large enough that a right but slow function may not finish them. */
  readonly large: Case[];
  /** Cases one edit smaller than this one. */
  edits(subject: Case): Iterable<Case>;
  /** The very smallest cases, in order, as far as they are smaller than this one. */
  below(subject: Case): Iterable<Case>;
  diagnose(bench: Bench<Case>, failure: Trial<Case>, steps: Step[]): Mistake | undefined;
  notes(bench: Bench<Case>): Note[];
}
