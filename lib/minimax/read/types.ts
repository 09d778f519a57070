import type { Line } from "../../source/lines.ts";
import type { Value } from "../../source/mod.ts";
import type { Attempt, Draft, TreeError } from "../draft.ts";
import type { Turn } from "../search.ts";
import type { GameTree } from "../tree.ts";

/** In characters. A tree at the size limit fits, with a name for every node. */
export const MAX_TEXT = 2 ** 19;

/** The most trees that are offered from one table. */
export const MAX_ROOTS = 8;

/** Answers to questions, and corrections. Whatever is left out is worked out from the text. */
export interface Choices {
  rootIsMax?: boolean;
  /** An index into the reading's `trees`. */
  tree?: number;
  /** For a flat list of leaves, the children of a node at each level from the root down. */
  shape?: readonly number[];
  /** Who decides at each level, repeated downwards, where the text does not say. */
  levels?: readonly Turn[];
  /** Whether pairs such as `(0.5, 3)` are a probability and an outcome. */
  pairsAreChances?: boolean;
}

export type Spelling = "nested" | "flat" | "table" | "objects" | "outline" | "drawing";

/** Something in the text that may be the tree. */
export interface Candidate {
  /** The variable that holds it. */
  name?: string;
  line: number;
  spelling: Spelling;
  draft: Attempt<Draft>;
  /** Whether code hands it to a search, it looks like a tree, or nothing speaks for it. */
  standing: "searched" | "likely" | "doubtful";
  /** The calls that are given it. */
  calls?: Value[];
}

/** The trees in a drawing or a table, and the lines that stand outside it. */
export interface Declared {
  candidates: Candidate[];
  loose: Line[];
}

/** What was read, for showing to the reader. */
export interface Reading {
  /** Everything that may be the tree, and which of them is read. */
  trees: { name?: string; line: number }[];
  tree?: number;
  spelling?: Spelling;
  /** The shapes that a flat list's length allows, and the one that is read. */
  shapes?: number[][];
  shape?: readonly number[];
  /** How the root's turn is known. `usual` means that the text does not say. */
  root?: { source: "choice" | "text" | "usual"; line?: number };
  /** Inner nodes have values in the text. The search works those out, so they are left out. */
  innerValues?: boolean;
}

/** Each is answered by the choice of the same name. */
export interface Question {
  code: keyof Choices;
  line?: number;
}

export type TreeResult =
  | { status: "read"; tree: GameTree; reading: Reading }
  | { status: "ask"; question: Question; reading: Reading }
  | { status: "refused"; error: TreeError; reading: Reading };
