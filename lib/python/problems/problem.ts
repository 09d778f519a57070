/** A problem whose terms are fixed: its cases, how each is put, and its right answer. */
import type { Value } from "../harness.ts";
import type { Subject } from "../job.ts";
import type { Case } from "../judge/check.ts";
import type { Scalar } from "../literal.ts";
import type { Mistake } from "../report.ts";

/** By parameter, the Python that is passed. */
export type Arguments = [name: string, source: string][];

/** A mistaken rule. It is named if it predicts every answer. */
export type Model = [Mistake, (tried: Case) => Scalar];

export interface Problem {
  /** For a program that reads standard input: a case as that text. */
  input?(tried: Case): string;
  /** For a function: its name, and each usual way to pass a case, with the stated way first. */
  entry?: RegExp;
  /** Whether other searches go by that name too. */
  isNameCommon?: boolean;
  forms?: ((tried: Case) => Arguments)[];
  /** A mistake that is the rule on other sites, which pass a case in another way than the first. */
  otherRule?: Mistake;
  /** The simplest first. */
  cases(): Case[];
  further?(): Case[];
  large?: Case[];
  /** `null` for no way, which a function may say with None, -1, False or infinity. */
  solve(tried: Case): Scalar;
  /** Other things that a function may return in place of the answer, such as a path. */
  unwrap?(value: Value, tried: Case): Value | undefined;
  edits(tried: Case): Iterable<Case>;
  /** Whether even a wasteful method would finish this case. */
  isTiny(tried: Case): boolean;
  /** The picture of a case, and the case for the reader's own picture. */
  subject?(tried: Case): Subject;
  labels?(tried: Case): string[];
  fromSubject?(subject: Subject): Case | undefined;
  /** The case in a sample that the reader has pasted, if the sample is of this problem. */
  parse?(sample: string): Case | undefined;
  /** Whether a sample in this format can hardly be of any other problem, given what was printed. */
  isTelling?(printed: string): boolean;
  /** Whether textbooks use its format too, so that only an exact output suggests it. */
  isFormatCommon?: boolean;
  /** Cases on which only a solution to this problem, even a faulty one, gives answers as far apart. */
  tells?: Case[];
  /** What a solution's code would have. With it, a sample or right answers are enough alone. */
  hint?: RegExp;
  /** For a function with a common name, symbols that its code must name, and others that it must not. */
  symbols?: { has: string[]; lacks: string[] };
  /** The share of right answers that it must get besides, where those symbols say too little. */
  leastScore?: number;
  models?: Model[];
  /** For a problem with costs and an estimate: whether every move in a case costs the same. */
  hasEvenCosts?(tried: Case): boolean;
}
