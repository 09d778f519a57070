import type { Line } from "../../../source/lines.ts";
import { cutTable, type TableRow } from "../../../source/table.ts";
import type { Doubt, Named } from "../types.ts";
import { has, is } from "../vocabulary.ts";
import { withoutUnit } from "./cells.ts";
import { countedEdges, numberedNodes } from "./counted.ts";
import { labelledMatrix } from "./labelled_matrix.ts";
import { neighbourRows, numberedRows } from "./neighbour_rows.ts";
import { plainRows } from "./plain_rows.ts";
import {
  endsOf,
  isHeader,
  isMatrixCell,
  isNumber,
  isNumeric,
  isWords,
  type Layout,
  namedRows,
  tuples,
} from "./table_rows.ts";

/** Reads rows of cells: CSV, a contest problem's input, or a matrix. */
export function readTable(lines: Line[], loose: Line[]): Named[] {
  const { rows: all, unclear } = cutTable(lines);
  const rows = all.filter(({ cells }) => {
    while (cells.at(-1) === null) cells.pop();
    for (let at = 0; at < cells.length; at++) cells[at] = withoutUnit(cells[at]);
    return cells.length > 0;
  });
  // A spreadsheet's table need not begin in the first column.
  const margin = rows.reduce(
    (least, { cells }) => least && Math.min(least, cells.findIndex((cell) => cell !== null)),
    Infinity,
  );
  if (margin > 0) { for (const { cells } of rows) cells.splice(0, margin); }
  const doubt: Doubt[] = unclear
    ? [{ code: "separator", name: unclear.text, line: unclear.line }]
    : [];
  for (const read of LAYOUTS) {
    const rest: TableRow[] = [];
    const named = rows.length > 0 ? read(rows, rest) : [];
    if (!named) continue;
    for (const row of rest) loose.push(row);
    return named.map((each) => ({ ...each, doubts: [...each.doubts ?? [], ...doubt] }));
  }
  return [];
}

const matrix: Layout = (rows, rest) => {
  const isRow = ({ cells }: TableRow): boolean => cells.length > 2 && cells.every(isMatrixCell);
  const size = rows.find(isRow)?.cells.length;
  const body = new Set<TableRow>();
  for (const row of size ? rows : []) {
    if (row.cells.length === size && isRow(row) && body.add(row).size > size) return undefined;
  }
  if (body.size !== size) return undefined;
  const others = rows.filter((row) => !body.has(row));
  if (others.some(isHeader)) return undefined;
  // Its size and two ends may stand beside it. Any other number could mean anything.
  const spare = others.filter(isNumeric).flatMap(({ cells }) =>
    cells.filter((one) => one !== size)
  );
  const isEnds = spare.length <= 2 && spare.every((cell) => Number(cell) < size);
  for (const row of others) if (!isEnds || !isNumeric(row)) rest.push(row);
  return [{ name: "", value: tuples([...body]) }];
};

/** Whether a row of any words heads a table of costs. An edge that lost its cost names nodes. */
function standsAbove(rows: TableRow[], at: number): boolean {
  if (at > 3 || rows.slice(0, at).some(({ cells }) => cells.some(isNumber))) return false;
  const [{ cells }, next] = [rows[at], rows[at + 1]?.cells ?? []];
  if (cells.length < 3 || next.length !== cells.length || !isNumber(next.at(-1))) return false;
  if (!isWords(rows[at])) return false;
  const nodes = endsOf(rows.slice(at + 1));
  return !nodes.has(cells[0]) && !nodes.has(cells[1]);
}

/** One table or several, each under a row of column names. */
const withHeader: Layout = (rows, rest) => {
  const found: number[] = [];
  rows.forEach((row, at) => {
    if (isHeader(row) || standsAbove(rows, at)) found.push(at);
  });
  const tops = found.filter((at, index) =>
    found[index - 1] !== at - 1 || rows[at - 1].cells.length < rows[at].cells.length
  );
  if (tops.length === 0 || tops.length > 8) return undefined;
  const before = plainRows(rows.slice(0, tops[0]), rest);
  const tables = new Map<string, { keys: string[]; records: TableRow[] }>();
  tops.forEach((top, at) => {
    const keys = rows[top].cells.map((cell) => `${cell ?? "id"}`);
    const table = tables.get(keys.join()) ?? { keys, records: [] };
    tables.set(keys.join(), table);
    for (const row of rows.slice(top + 1, tops[at + 1])) {
      const { cells } = row;
      const isGapped = cells.length < 2 || cells[0] === null || cells[1] === null;
      (isGapped || cells.length > keys.length ? rest : table.records).push(row);
    }
  });
  const named = [...tables.values()].map(({ keys, records }): Named => {
    const found = namedRows(records, keys);
    const empty = keys.find((key) => has("cost", key) && !found.rows!.columns.has(key));
    const { line } = rows[tops[0]];
    const hasEnds = (["from", "to"] as const).every((end) =>
      keys.some((key) => key.length > 1 && is(end, key))
    );
    return {
      ...found,
      is: hasEnds ? "edges" : undefined,
      doubts: empty ? [{ code: "column", name: empty, line }] : [],
    };
  });
  return [...before, ...named];
};

/** The first that fits is taken, so those that could hardly fit by chance come first. */
const LAYOUTS: Layout[] = [
  labelledMatrix,
  numberedNodes,
  numberedRows,
  countedEdges,
  matrix,
  withHeader,
  neighbourRows,
  plainRows,
];
