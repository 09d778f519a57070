/** What the layouts of a table share. */
import type { Entry, TableRow } from "../../../source/table.ts";
import { fromData, type Value } from "../../../source/value.ts";
import { costIn, placeOf } from "../shapes/fields.ts";
import { cellCost } from "../shapes/matrix.ts";
import { Rows } from "../shapes/rows.ts";
import type { Named } from "../types.ts";
import { has, is } from "../vocabulary.ts";
import { foundRows, listOf } from "./cells.ts";

/** Gives `undefined` if the rows are not of its kind, and puts those it leaves out in `rest`. */
export type Layout = (rows: TableRow[], rest: TableRow[]) => Named[] | undefined;

export const isMatrixCell = (cell: Entry): boolean =>
  isNumber(cell) || cellCost(fromData(cell)) !== undefined;
export const isNumber = (cell: Entry | undefined): cell is number => typeof cell === "number";
export const isNumeric = ({ cells }: TableRow): boolean => cells.every(isNumber);

const COLUMNS = ["from", "to", "node", "cost", "heuristic"] as const;

export const isWords = ({ cells }: TableRow): boolean =>
  !cells.some(isNumber) && cells.every((cell) => costIn(`${cell}`) === undefined);

/** Whether a row names the columns below it, in words that are known. */
export function isHeader(row: TableRow): boolean {
  if (row.cells.length < 2 || !isWords(row)) return false;
  const names = row.cells.map((cell) => `${cell ?? ""}`);
  const isKnown = (name: string): boolean =>
    name.length > 1 &&
    COLUMNS.some((term) => is(term, name) || has(term, name.replace(/\b\w\b/g, "")));
  return names.filter(isKnown).length >= 2 || (names[0] === "u" && names[1][0] === "v");
}

/** A row as a list. A matrix is mostly runs of one number, which share one value. */
export function tupleOf({ cells, line }: Pick<TableRow, "cells" | "line">): Value {
  let last: Value;
  const items = cells.map((cell, at) =>
    last = at && cell === cells[at - 1] ? last : fromData(cell, line)
  );
  return { kind: "list", items, line };
}

export const tuples = (rows: TableRow[]): Value => listOf(rows.map(tupleOf));

/** Rows that may be edges, with their fields under `keys` or else by place. */
export function namedRows(table: TableRow[], keys?: string[]): Named {
  const rows = new Rows();
  for (const { cells, line } of table) {
    let places = 0;
    for (let at = 0; at < cells.length; at++) {
      if (cells[at] !== null) rows.set(keys?.[at] ?? placeOf(places++), cells[at]);
    }
    rows.end(line);
  }
  return foundRows(rows);
}

/** The names in the first two columns. */
export function endsOf(rows: TableRow[]): Set<Entry> {
  const ends = new Set<Entry>();
  for (const { cells } of rows) ends.add(cells[0]).add(cells[1]);
  return ends;
}

export function highestOf(names: Set<Entry>): number {
  let highest = 0;
  for (const name of names) highest = Math.max(highest, Number(name) || 0);
  return highest;
}

export function partition<T>(items: T[], test: (item: T) => boolean): [T[], T[]] {
  const parts: [T[], T[]] = [[], []];
  for (const item of items) parts[test(item) ? 0 : 1].push(item);
  return parts;
}
