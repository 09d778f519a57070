import type { Line } from "../../../source/lines.ts";
import { cutTable, type Entry, type TableRow } from "../../../source/table.ts";
import { fromData, type Value } from "../../../source/value.ts";
import { MAX_NODES } from "../../graph.ts";
import { Refused } from "../refusal.ts";
import type { Doubt, Named } from "../types.ts";
import { has, is } from "../vocabulary.ts";
import { listOf, mapOf, withoutUnit } from "./cells.ts";
import { labelledMatrix } from "./labelled_matrix.ts";
import { plainRows } from "./plain_rows.ts";
import {
  endsOf,
  highestOf,
  isHeader,
  isMatrixCell,
  isNumber,
  isNumeric,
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
  for (const read of [labelledMatrix, counted, matrix, withHeader, neighbourRows, plainRows]) {
    const rest: TableRow[] = [];
    const named = rows.length > 0 ? read(rows, rest) : [];
    if (!named) continue;
    for (const row of rest) loose.push(row);
    return named.map((each) => ({ ...each, doubts: [...each.doubts ?? [], ...doubt] }));
  }
  return [];
}

/** A line or a few of numbers, one of which counts the edges that follow. */
const counted: Layout = (rows, rest) => {
  const title = rows.slice(0, 3).findIndex(isNumeric);
  for (let top = title + 1; title >= 0 && top <= title + 4; top++) {
    if (top >= rows.length || !isNumeric(rows[top - 1])) return undefined;
    const width = rows[top].cells.length;
    const header = rows.slice(title, top).flatMap(({ cells }) => cells as number[]);
    if (width < 2 || width > 4 || header.length > 5) continue;
    const end = rows.findIndex(({ cells }, at) => at > top && cells.length !== width);
    const available = (end < 0 ? rows.length : end) - top;
    // The last line may be the two ends, which look like one more edge.
    const count = [available, available - 1].find((count, shorter) =>
      count > 0 && header.includes(count) && (!shorter || width === 2)
    );
    if (!count) continue;
    const body = rows.slice(top, top + count);
    const names = endsOf(body);
    const others = header.filter((_, at) => at !== header.lastIndexOf(count) || header.length < 2);
    const highest = highestOf(names);
    const size = others.find((size) => size >= names.size && size >= highest);
    if (size === undefined && header.length > 1) continue;
    const isSquare = count === width && body.every(({ cells }) => cells.every(isMatrixCell));
    if (header.length === 1 && isSquare) continue;
    if (size! > MAX_NODES) throw new Refused({ code: "tooLarge" });

    // The nodes are usually counted first, so a first number that fits both may be the wrong one.
    const isTurned = header.length > 1 && header.lastIndexOf(count) === 0 && count <= highest + 1;
    const doubts: Doubt[] = isTurned ? [{ code: "count", line: rows[title].line }] : [];
    const after = rows.slice(top + count);
    const isNumbered = [...names].every((name) => /^\d+$/.test(`${name}`));
    const first = names.has(0) ? 0 : 1;
    const nodes = isNumbered && header.length > 1
      ? Array.from({ length: size! }, (_, at) => at + first)
      : [];
    // A number or two beside the counts are usually the ends, but only the problem says so.
    const spare = header.length - 2 + after.reduce((sum, { cells }) => sum + cells.length, 0);
    const isEnds = spare <= 2 &&
      after.every(({ cells }) => cells.every((cell) => isNumber(cell) || names.has(cell)));
    rest.push(...rows.slice(0, title));
    // One that is no node is no end either, and may be a limit of some kind.
    const isStray = (cell: Entry): boolean => !names.has(cell) && !nodes.includes(cell as number);
    const extras = others.filter((_, at) => at !== others.indexOf(size!) && header.length > 1);
    if (extras.some(isStray)) rest.push(rows[title]);
    if (isEnds) {
      rest.push(...after.filter(({ cells }) => cells.some((cell) => cell && isStray(cell))));
    }
    return [
      { ...namedRows(body), is: "edges", doubts },
      { name: "nodes", value: fromData(nodes) },
      ...isEnds ? [] : plainRows(after, rest, names),
    ];
  }
};

const matrix: Layout = (rows, rest) => {
  const isRow = ({ cells }: TableRow): boolean => cells.length > 2 && cells.every(isMatrixCell);
  const size = rows.find(isRow)?.cells.length;
  const body = new Set<TableRow>();
  for (const row of size ? rows : []) {
    if (row.cells.length === size && isRow(row) && body.add(row).size > size) return undefined;
  }
  if (body.size !== size) return undefined;
  const others = rows.filter((row) => !body.has(row));
  if (others.some((row) => isHeader(row))) return undefined;
  for (const row of others) if (!isNumeric(row) || row.cells.length > 2) rest.push(row);
  const isCounted = others.some(({ cells }) => cells[0] === size);
  return [{ name: isCounted && size > 3 ? "matrix" : "", value: tuples([...body]) }];
};

/** One table or several, each under a row of column names. */
const withHeader: Layout = (rows, rest) => {
  const found: number[] = [];
  rows.forEach((row, at) => {
    const follows = at > 3 || rows.slice(0, at).some(({ cells }) => cells.some(isNumber));
    if (isHeader(row, follows ? undefined : rows[at + 1])) found.push(at);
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

/** A node and then its neighbours on each row, with their number between or not. */
const neighbourRows: Layout = (all) => {
  const rows = all[0].cells.length === 1 && all[0].cells[0] === all.length - 1 ? all.slice(1) : all;
  if (rows.every(({ cells }) => cells.length === rows[0].cells.length)) return;
  const heads = new Set(rows.map(({ cells }) => cells[0]));
  if (heads.size < rows.length) return;
  const stride = [1, 2].find((stride) =>
    rows.every(({ cells }) => isNumber(cells[1]) && cells[1] * stride === cells.length - 2)
  );
  const isPaired = (cells: Entry[]): boolean =>
    cells.length % 2 === 0 && cells.every((cell, at) => isNumber(cell) === (at % 2 === 1));
  const step = stride === 2 || rows.every(({ cells }) => isPaired(cells.slice(1))) ? 2 : 1;
  const isKnown = ({ cells }: TableRow): boolean =>
    cells.every((cell, at) => at === 0 || (at - 1) % step > 0 || heads.has(cell));
  if (!stride && !rows.every(isKnown)) return undefined;
  const value = mapOf(rows.map(({ cells, line }) => {
    const records: Value[] = [];
    for (let at = stride ? 2 : 1; at < cells.length; at += step) {
      records.push(fromData(step > 1 ? { to: cells[at], cost: cells[at + 1] } : cells[at], line));
    }
    return [fromData(cells[0], line), listOf(records)];
  }));
  return [{ name: "", value, is: "neighbours" }];
};
