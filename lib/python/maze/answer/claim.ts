import type { Cell } from "../../../maze/maze.ts";

/** What one part of an answer says, before it is known what the program means by it. */
export type Claim =
  | { kind: "no" | "yes" | "other" }
  | { kind: "number"; value: number }
  /** `cells` are in order. `steps` are directions, and `marks` the cells of a drawing. */
  | { kind: "cells" | "steps" | "marks"; cells: Cell[] };

export interface Part {
  claim: Claim;
  /** The words that go with it: its expression, its key, or the line that it is printed in. */
  label: string;
  /** Whether it is worked out from a table, and so is only one of many things to try. */
  isDerived?: boolean;
  /** What else was printed in the same words, as when every path is listed. */
  others?: Claim[];
}

/** By a key that is the same on every maze. It begins with `returned`, `printed` or `kept`. */
export type Parts = Map<string, Part>;

/** From a table the size of the maze: the value at the goal, and the cells of each symbol. */
export function tableParts(rows: unknown[][], [row, column]: Cell): [string, Claim][] {
  const bySymbol = new Map<string, Cell[]>();
  rows.forEach((cells, down) =>
    cells.forEach((symbol, across) => {
      const found = bySymbol.get(`${symbol}`) ?? bySymbol.set(`${symbol}`, []).get(`${symbol}`)!;
      found.push([down, across]);
    })
  );
  const value = /^-?\d+$/.test(`${rows[row][column]}`) ? Number(rows[row][column]) : undefined;
  const drawn = [...bySymbol].map((
    [symbol, cells],
  ): [string, Claim] => [`drawn ${symbol}`, { kind: "marks", cells }]);
  return [
    ...value === undefined ? [] : [["at goal", { kind: "number", value }] as [string, Claim]],
    ...drawn,
  ];
}
