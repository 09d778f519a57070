/** What a task gives the judge: cases, a way to run each, and a way to mark the answer. */
import type { Outcome, Request, Step, Watch } from "../harness.ts";
import type { Subject } from "../job.ts";
import type { Example, Fault, Mistake, Reason, Report, Term } from "../report.ts";

/** A maze's grid, a position's moves, or whatever text a task writes its cases in. */
export type Case = string;

export interface Mark {
  fault?: Fault;
  /** Which part of an answer with several has the fault. */
  part?: string;
  /** Its place among the parts that are checked. */
  place?: number;
}

/** One run, marked. */
export interface Trial extends Outcome, Mark {
  case: Case;
  passed: boolean;
}

/** Runs the function under a check. A task's experiments go through this. */
export interface Tester {
  /** With no limit, there is enough work for a tiny case many times over. */
  try(tried: Case, limit?: number, change?: (request: Request) => Request): Trial;
  passes(tried: Case): boolean;
  /** The first steps of a run. */
  record(tried: Case, steps?: number): Step[];
}

/** A cause, where it may be, and what to write there in its place. */
export type Repair = [Mistake, RegExp, (match: RegExpExecArray, source: string) => string[]];

/** A cause, and the whole program with that cause undone. */
export type Edit = [Mistake, string];

/** One function of a program, read in one way. */
export interface Check {
  /** The function, or "" for the program as a whole. */
  entry: string;
  terms: Term[];
  isAssumed: boolean;
  /** Other searches in the program, which could not be read. */
  skipped?: string[];
  /** Searches that call this one, and are not checked themselves. */
  callers?: string[];
  /** The simplest first. */
  cases: Case[];
  /** The reader's own maze or position, or else their example. */
  own?: Case;
  /** More cases, for rare faults, in rising order of work. They are tried as far as is quick. */
  further?(): Case[];
  /** Cases so large that a right function may not finish them. */
  large?: Case[];
  request(tried: Case): Request;
  /** Gives nothing for a run that went wrong without an answer. */
  mark(tried: Case, outcome: Outcome): Mark | undefined;
  example(tried: Case, outcome?: Outcome): Example;
  watch?(subject: Subject): Watch;
  /** Whether even a wasteful method would finish this case, so that not to is never to end. */
  isTiny(tried: Case): boolean;
  /** Cases one edit simpler than this one, if a failure may be made smaller. */
  edits?(tried: Case): Iterable<Case>;
  /** The very smallest cases, in order, as far as they are smaller than this one. */
  below?(tried: Case): Iterable<Case>;
  /** The edits to try on a failure, in place of those for a search of a maze or a graph. */
  repairs?: Repair[];
  /** The edit after which the program could be read at all. It is tried before the others. */
  mending?: Edit;
  /** Whether a failure that nothing else explains is searched for a mixed-up name or operator. */
  seeksMixUps?: boolean;
  /** The cause of a failure, if an experiment confirms one. */
  diagnose?(tester: Tester, failure: Trial): Mistake | undefined;
  /** Why a failure may be the reading's fault and not the program's. */
  doubt?(failure: Trial, mistake?: Mistake, isRepaired?: boolean): Reason | undefined;
  /** Findings about a function whose answers are right on the tiny cases. */
  review?(tester: Tester): Review;
  /** What must be asked before a function that passed everything can be called correct. */
  question?(tester: Tester, passed: Trial[]): Question | undefined;
}

export type Question = Required<Pick<Report, "reason" | "answers">> & Partial<Report>;

export interface Review extends Partial<Pick<Report, "notes" | "growth" | "mistake">> {
  uncheckedParts?: string[];
  /** Makes the verdict `wrong`, and is the case to show. */
  wasteful?: Case;
}
