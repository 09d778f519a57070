import type { Line } from "../lines.ts";

/** In Graphviz's terms. An edge's `dir` is `none` if it has no arrow. */
export type Attributes = Record<string, string | undefined>;

/** Hears of the nodes and the edges of one drawing, in written order. */
export interface Drawing {
  /** Called at each mention. `usual` has the attributes that a node gets at its first. */
  node(id: string, own: Attributes, line: number, usual: Attributes): void;
  edge(from: string, to: string, attributes: Attributes, line: number): void;
}

/** What is left of a text once its drawings are read. */
export interface Remains {
  loose: Line[];
  /** Where reading stopped. `text` is empty if the text ended too soon. */
  error?: Line;
}

export interface DrawingLanguage {
  fits(text: string): boolean;
  /** Calls `open` for each drawing in the text. */
  read(text: string, open: (line: number) => Drawing): Remains;
}

export const NONE: Attributes = {};
