/** Tables with a row for each node: its name, perhaps its degree, and then its neighbours. */
import type { Entry, TableRow } from "../../../source/table.ts";
import { fromData, type Value } from "../../../source/value.ts";
import type { Named } from "../types.ts";
import { listOf, mapOf } from "./cells.ts";
import { isNumber, type Layout } from "./table_rows.ts";

/** Where a row's neighbours begin, and how many cells each takes: two with its cost. */
type Form = { from: number; step: number };

const withoutCount = (rows: TableRow[]): TableRow[] =>
  rows[0].cells.length === 1 && rows[0].cells[0] === rows.length - 1 ? rows.slice(1) : rows;

const neighboursIn = ({ cells }: TableRow, { from, step }: Form): Entry[] =>
  cells.filter((_, at) => at >= from && (at - from) % step === 0);

/** Rows that begin 1, 2, 3 are about nodes before they are anything else. */
export const numberedRows: Layout = (all, rest) => {
  const rows = withoutCount(all);
  const first = rows[0]?.cells[0];
  const isInOrder = (first === 0 || first === 1) &&
    rows.every(({ cells }, at) => cells[0] === first + at);
  return isInOrder ? neighbourRows(all, rest) : undefined;
};

export const neighbourRows: Layout = (all) => {
  const rows = withoutCount(all);
  const byHead = new Map<Entry, TableRow>();
  for (const row of rows) {
    if (byHead.has(row.cells[0])) return undefined;
    byHead.set(row.cells[0], row);
  }
  if (rows.length < 2) return undefined;
  const isEven = rows.every(({ cells }) => cells.length === rows[0].cells.length);
  const isSimple = (form: Form): boolean =>
    rows.every((row) => {
      const named = neighboursIn(row, form);
      const hasCosts = form.step === 1 || ((row.cells.length - form.from) % 2 === 0 &&
        neighboursIn(row, { from: form.from + 1, step: 2 }).every(isNumber));
      return hasCosts && named.every((name) => byHead.has(name)) &&
        new Set([row.cells[0], ...named]).size > named.length;
    });

  // Rows of one length could be edges, but then the degree of its namesake would be a loop.
  const counted = [1, 2].map((step): Form => ({ from: 2, step })).find((form) =>
    rows.every(({ cells }) => isNumber(cells[1]) && cells[1] * form.step === cells.length - 2) &&
    (!isEven || (isSimple(form) && rows.some(({ cells }) => cells[0] === cells[1])))
  );
  const forms = [1, 2].map((step): Form => ({ from: 1, step })).filter(isSimple);
  // Rows of one length are edges, or a matrix, unless each node is listed by all that it lists.
  const isMutual = (form: Form): boolean => {
    const pairs = (row: TableRow) => neighboursIn(row, form).map((to) => [row.cells[0], to]);
    const listed = new Set(rows.flatMap(pairs).map(String));
    return rows.flatMap(pairs).every(([from, to]) => listed.has(`${to},${from}`));
  };
  if (counted) return [counted, ...forms.filter(isMutual)].map((form) => graphOf(rows, form));
  if (forms.length === 0 || (isEven && !forms.some(isMutual))) return undefined;
  return forms.map((form) => graphOf(rows, form));
};

function graphOf(rows: TableRow[], { from, step }: Form): Named {
  const value = mapOf(rows.map(({ cells, line }) => {
    const records: Value[] = [];
    for (let at = from; at < cells.length; at += step) {
      records.push(fromData(step > 1 ? { to: cells[at], cost: cells[at + 1] } : cells[at], line));
    }
    return [fromData(cells[0], line), listOf(records)];
  }));
  return { name: "", value, is: "neighbours", manner: step > 1 ? { code: "costLast" } : undefined };
}
