import type { Line } from "../../source/lines.ts";
import type { Value } from "../../source/value.ts";
import type { Graph } from "../graph.ts";
import type { Refusal } from "./refusal.ts";
import type { Rows } from "./shapes/rows.ts";

/** Answers to questions, and corrections. Whatever is left out is worked out from the text. */
export interface Choices {
  start?: string;
  /** A node, several, or `[]` for a search with no goal. */
  goal?: string | readonly string[];
  /** Whether edges written with no arrow go one way. `false` makes every edge two-way. */
  directed?: boolean;
  /** An index into the reading's `candidates`. */
  candidate?: number;
  /** An index into the reading's `tables`, or -1 for no heuristic. */
  heuristic?: number;
  /** Take the best reading in spite of its doubts. */
  accept?: boolean;
}

/** Something that could change the answer and was not understood. Lines are counted from 1. */
export interface Doubt {
  code:
    | "line"
    | "changed"
    | "otherData"
    | "column"
    | "missingCost"
    | "repeated"
    | "count"
    | "header"
    | "spelling"
    | "number"
    | "separator"
    | "estimates"
    | "badEstimate"
    | "unlikely";
  line: number;
  /** The name or the number that it concerns. */
  name?: string;
}

/** How values were taken, where there is more than one way. */
export type Manner =
  | { code: "edges" | "counted" | "neighbours" | "costFirst" | "costLast" | "chain" }
  | { code: "costColumn"; name: string }
  | { code: "matrix"; noEdge: number[] };

/** Something in the text that could be the graph. */
export interface Candidate {
  /** The variable that holds it, or `""`. */
  name: string;
  line: number;
  manner: Manner;
}

export interface Reading {
  /** The best reading so far. An end that is not known yet is `undefined` below. */
  graph: Graph;
  candidates: Candidate[];
  candidate: number;
  /** Tables of one number a node, any of which could be the heuristic. */
  tables: { name: string; line: number }[];
  heuristic: number;
  /** Whether edges were taken as one-way, as written, and not all as two-way. */
  directed: boolean;
  start?: string;
  goals?: string[];
  doubts: Doubt[];
}

export type Question =
  | { code: "candidate" | "direction" | "heuristic" | "doubts" }
  /** `unknown` is a name that was given for it but is no node. */
  | { code: "ends"; end: "start" | "goal"; unknown?: string };

export type ReadResult =
  | { status: "read"; graph: Graph; reading: Reading }
  | { status: "ask"; question: Question; reading: Reading }
  | { status: "refused"; refusal: Refusal };

/** What every format comes down to: values, each under the name that the text gives it. */
export interface Named {
  name: string;
  value: Value;
  /** Edges that the format has already put in rows. `value` then only gives their line. */
  rows?: Rows;
  /** The format says that these are edges, each node's neighbours, or each node's row of costs. */
  is?: "edges" | "neighbours" | "matrix";
  manner?: Manner;
  /** It is looked at only if nothing else is a graph. */
  fallback?: boolean;
  /** It has been read as a graph, and is listed only for what else it holds. */
  isGraph?: boolean;
  /** They count only if this value is used. */
  doubts?: Doubt[];
}

export interface Findings {
  named: Named[];
  /** Lines that were not understood. They are doubts if they could bear on the graph. */
  loose: Line[];
  /** Comments and headings among typed lines. They are doubts unless their words are harmless. */
  remarks?: Line[];
}

export interface DraftEdge {
  from: string;
  to: string;
  cost?: number;
  /** Left out where the text does not say. */
  directed?: boolean;
  line: number;
}

/** One way to take one value as a graph. */
export interface Draft {
  /** Nodes that it declares, with or without edges. */
  nodes: string[];
  edges: DraftEdge[];
  manner: Manner;
  /** Each node lists its own neighbours, so an edge goes one way unless both list it. */
  listed?: boolean;
  /** Nodes are positions in a list, and have no names of their own. */
  indexed?: boolean;
  /** It has a graph's shape, but so has much else. Any other draft is preferred. */
  weak?: boolean;
  doubts: Doubt[];
}
