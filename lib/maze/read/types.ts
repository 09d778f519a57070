import type { LinkError } from "../link/result.ts";
import type { Cell, Maze } from "../maze.ts";

export const ROLES = ["wall", "floor", "start", "goal"] as const;
export type Role = typeof ROLES[number];

/** How rows were cut into cells. */
export type Split =
  | "characters"
  | "separated"
  /** Each cell is drawn two characters wide. */
  | "pairs"
  | "thinWalls"
  /** Blank rows and columns at the edges count as floor. */
  | "withMargin";

/** Answers to questions, and corrections. Whatever is left out is worked out from the text. */
export interface Choices {
  /** An index into the result's `grids`. */
  grid?: number;
  split?: Split;
  roles?: Record<string, Role>;
  start?: Cell;
  goal?: Cell;
  /** Several goals at once. `goal` wins over it. */
  goals?: readonly Cell[];
}

export interface Tally {
  /** As written, less quotes and a zero fraction. An empty cell or a space is `""`. */
  symbol: string;
  count: number;
}

export interface SymbolReading extends Tally {
  role: Role;
  /** `guess` is only a suggestion: no maze is read while one remains. */
  source: "convention" | "legend" | "choice" | "guess";
}

export interface EndReading {
  cells: Cell[];
  source: "mark" | "statement" | "numbers" | "corner" | "choice";
  line?: number;
}

export interface Reading {
  split: Split;
  /** Every way of cutting that fits, `split` among them. */
  splits: Split[];
  rows: number;
  cols: number;
  /** Row by row, each cell's index into `symbols`. */
  cells: Uint8Array;
  symbols: SymbolReading[];
  start?: EndReading;
  goal?: EndReading;
}

/** A pair of ends that would fit, and the reasoning that gives it. */
export interface EndsOption {
  reason: "from0" | "from1" | "xyFrom0" | "xyFrom1" | "marks" | "gaps" | "exits" | "farCorners";
  start: Cell;
  goals: Cell[];
}

export type EndsCause =
  | { cause: "missing" | "several" | "conflict" | "counting" | "unnamed" | "tooMany" }
  | { cause: "onWall" | "outside"; cell: Cell };

export type EndsQuestion = EndsCause & {
  code: "ends";
  end: "start" | "goal";
  line?: number;
  options: EndsOption[];
};

export type Question =
  | { code: "grid" | "split" }
  | { code: "symbols"; symbols: string[]; line: number }
  /** Either of two symbols could be the wall. `wall` is the usual one. */
  | { code: "polarity"; wall: string; floor: string }
  | EndsQuestion;

export type Refusal =
  | { code: "empty" | "tooMuchText" | "tooManyPieces" | "notText" | "noGrid" }
  | { code: "tooLarge" | "tooManySymbols" | "elided" | "computed" | "unclosed"; line: number }
  | { code: "ragged"; line: number; length: number; expected: number }
  | { code: "sizeMismatch"; line: number; stated: number[]; rows: number; cols: number }
  | { code: "link"; error: LinkError };

/** Something in the text that could be the maze. Lines are counted from 1. */
export interface GridPlace {
  line: number;
  lastLine: number;
  /** The variable that it is assigned to, or `""`. */
  name: string;
}

export type ReadResult =
  & { grids: GridPlace[] }
  & (
    | { status: "read"; maze: Maze; reading: Reading }
    /** `reading` is the best so far. Only the question `grid` can come without one. */
    | { status: "ask"; question: Question; reading?: Reading }
    | { status: "refused"; refusal: Refusal }
  );

/** Thrown by any stage, and turned into a result by `readMaze`. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** One row of a grid, and the span of the whole text that it came from. */
export interface Row {
  text: string;
  line: number;
  from: number;
  to: number;
}

/** What the first stage finds. */
export interface Candidate {
  rows: Row[];
  /** Rows are `lists`, quoted `strings`, bare `lines`, or a `matrix` in one pair of brackets. */
  form: "lists" | "strings" | "lines" | "matrix";
  name: string;
  /** Its outer brackets, where it has them. */
  span?: [from: number, to: number];
  /** Bare numbers above or below the rows, such as a contest problem's size and ends. */
  header?: NumberLines;
  footer?: NumberLines;
  /** Why it cannot be read, should it turn out to be the maze. */
  flaw?: Refusal;
}

export interface NumberLines {
  numbers: number[];
  line: number;
}

/** What the second stage makes of it. */
export interface Table {
  split: Split;
  rows: number;
  cols: number;
  cells: Uint8Array;
  symbols: string[];
  /** By symbol, the line on which it first appears. */
  lines: number[];
}
