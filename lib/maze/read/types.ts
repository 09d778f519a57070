import type { Lab } from "../../import/hand_over.ts";
import type { LinkError } from "../link/result.ts";
import type { Cell, Maze } from "../maze.ts";

export const ENDS = ["start", "goal"] as const;
export const ROLES = ["wall", "floor", ...ENDS] as const;
export type End = typeof ENDS[number];
export type Role = typeof ROLES[number];

/** How rows were cut: `pairs` are two characters wide, and `withMargin` keeps blank edges. */
export type Split = "characters" | "separated" | "pairs" | "thinWalls" | "withMargin";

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
  /** Whether the grid's numbers are the costs of entering its cells. */
  costs?: boolean;
  /** Takes the best reading as it stands, whatever is still open. */
  accept?: boolean;
}

/** `symbol` is as written, less quotes and a zero fraction. An empty cell or a space is `""`. */
export type Tally = { symbol: string; count: number };

export interface SymbolReading extends Tally {
  role: Role;
  /** `code` is a search's test of a cell. No maze is read unasked while a `guess` remains. */
  source: "convention" | "legend" | "code" | "choice" | "guess";
}

export interface EndReading {
  cells: Cell[];
  source: "mark" | "statement" | "numbers" | "corner" | "choice" | "guess";
  line?: number;
}

export type Size = { rows: number; cols: number };

export interface Reading extends Size, Partial<Record<End, EndReading>> {
  split: Split;
  /** Every way of cutting that fits, `split` among them. */
  splits: Split[];
  /** Row by row, each cell's index into `symbols`. */
  cells: Uint8Array;
  symbols: SymbolReading[];
  /** Whether its numbers were read as costs. */
  costs: boolean;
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
  end: End;
  line?: number;
  options: EndsOption[];
};

export type Question =
  | { code: "grid" | "lab" | "split" | "costs" | "unexplained" }
  | { code: "symbols"; symbols: string[]; line: number }
  /** Either of two symbols could be the wall. `wall` is the usual one. */
  | { code: "polarity"; wall: string; floor: string }
  | EndsQuestion;

/** A line that could change the answer, and that the reading does not account for. */
export interface Doubt {
  kind:
    | "list"
    | "code"
    | "row"
    | "moves"
    | "size"
    | "symbol"
    | "cell"
    | "number"
    | "words"
    | "ends";
  line: number;
}

export type Refusal =
  | { code: "empty" | "tooMuchText" | "tooManyPieces" | "notText" | "noGrid" | "cellTable" }
  | { code: "tooLarge" | "tooManySymbols" | "elided" | "computed" | "unclosed"; line: number }
  | { code: "ragged"; line: number; length: number; expected: number }
  | { code: "sizeMismatch"; line: number; stated: number[]; rows: number; cols: number }
  | { code: "link"; error: LinkError };

/** Something in the text that could be the maze, and its variable or `""`. Lines count from 1. */
export type GridPlace = { line: number; lastLine: number; name: string };

type Outcome =
  | { status: "read"; maze: Maze; reading: Reading }
  /** `reading` is the best so far, and `best` the maze that `accept` would give, if any. */
  | { status: "ask"; question: Question; doubts: Doubt[]; reading?: Reading; best?: Maze }
  | { status: "refused"; refusal: Refusal };

/** `lab` is another lab that the text looks made for. */
export type ReadResult = Outcome & { grids: GridPlace[]; lab?: Lab };

/** Thrown by any stage, and turned into a result by `readMaze`. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** One row of a grid, and the span of the whole text that it came from. */
export type Row = { text: string; line: number; from: number; to: number };

/** What the first stage finds. */
export interface Candidate {
  rows: Row[];
  /** Rows are `lists`, quoted `strings`, bare `lines`, or a `matrix` in one pair of brackets. */
  form: "lists" | "strings" | "lines" | "matrix";
  name: string;
  /** Its outer brackets, where it has them. */
  span?: [from: number, to: number];
  /** Bare numbers above or below the rows, such as a contest problem's size and ends. */
  header?: Row[];
  footer?: Row[];
  /** For a list of walls, what it counts from and whether columns come first. So do the ends. */
  listed?: { base: number; swap: number; unsure: boolean };
  /** A second grid, of the same shape, that holds the costs. */
  costs?: Candidate;
  /** Why it cannot be read, should it turn out to be the maze. */
  flaw?: Refusal;
}

/** What the second stage makes of it. `lines` has the line on which each symbol first appears. */
export type Table = Size & { split: Split; cells: Uint8Array; symbols: string[]; lines: number[] };

/** A `symbol` is one of the grid's, and a `value` is a number or letter that the grid lacks. */
export interface Word {
  kind: Role | "symbol" | "value" | "stated" | "not" | "unknown" | "glue" | "filler" | "stop";
  text: string;
}

/** A line around the grid: its code, the words of its prose, and whatever could be a cell. */
export interface Note extends Pick<Row, "text" | "line"> {
  /** With its strings blanked. */
  code: string;
  /** The code with its keys and other short strings, unless `words` has it all. */
  names: string;
  words: Word[];
  cells: Cell[];
  /** Some of it, or of what follows, was too much to look at. */
  cut: boolean;
}

/** What a line says or suggests that a symbol means. Only a `legend` is taken on trust. */
export type Meaning = { symbol: string; role: Role; source: SymbolReading["source"]; line: number };

/** An end given by its numbers. `cells` is empty if they cannot be worked out. */
export interface Statement extends Required<EndReading> {
  end: End;
  /** Code counts from 0; prose and contest problems may count from 1. */
  fromZero: boolean;
  order: "rowFirst" | "columnFirst" | "either";
}

/** The text around the grid, and all that was understood of it. */
export interface Said {
  around: string;
  notes: Note[];
  statements: Statement[];
  meanings: Meaning[];
  /** The lines of a header or a footer that hold a number of no known use. */
  spareLines: number[];
}

/** `guess` is the first option of the question. */
export type Ends = Pick<Reading, End> & { question?: EndsQuestion; guess?: Pick<Reading, End> };
