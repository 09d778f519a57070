import type { Lang } from "../i18n.ts";
import type { Random } from "../random.ts";
import type { Narrator } from "./frontier/narrator.ts";

/** An `unclear` answer is unreadable or unfinished. It does not count as a try. */
export type Verdict =
  | { kind: "right" }
  /** `at` is the cell or node that the text is about. */
  | { kind: "wrong" | "unclear"; text: string; at?: number };

/** One line of text, which a press on a cell or node of the picture also writes. */
export interface LineForm {
  type: "line";
  placeholder: string;
  /** The cells or nodes that an answer names. */
  picks(answer: string): number[];
  /** The answer after a press on one. */
  press(answer: string, item: number): string;
  /** A button for the answer that names nothing. */
  none?: { label: string; answer: string };
}

export interface ChoiceForm {
  type: "choice";
  options: [answer: string, label: string][];
}

/** Its answer is the entries, a column at a time, joined by {@link ENTRY_BREAK}. */
export interface TableForm {
  type: "table";
  columns: string[];
  rows: { label: string; placeholder: string; numeric?: boolean }[];
}

export const ENTRY_BREAK = "~";

export interface Question<Shown = unknown> {
  ask: string;
  /** Every convention that the answer depends on. */
  rules: string;
  /** What its topic draws. */
  shown: Shown;
  form: LineForm | ChoiceForm | TableForm;
  /** The right answer, as the form holds it. */
  key: string;
  /** The right answer as it is read, if that differs. */
  keyText?: string;
  /** How the answer is reached, a sentence for each step. */
  working(): string[];
  judge(answer: string): Verdict;
  /** The same input in its lab, as a path after the language. */
  lab: string;
}

/**
 * Links name seeds, so what a maker draws from `random` must never change or depend on `lang`.
 * Without a narrator, a question on a search judges answers alike, but does not say why.
 */
export type Maker<Shown = unknown> = (
  random: Random,
  lang: Lang,
  narrator?: Narrator,
) => Question<Shown>;

export const RIGHT: Verdict = { kind: "right" };
export const wrong = (text: string, at?: number): Verdict => ({ kind: "wrong", text, at });
export const unclear = (text: string): Verdict => ({ kind: "unclear", text });
