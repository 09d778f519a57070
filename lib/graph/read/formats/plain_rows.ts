import type { Entry, TableRow } from "../../../source/table.ts";
import type { Doubt, Named } from "../types.ts";
import {
  endsOf,
  highestOf,
  isNumber,
  isNumeric,
  namedRows,
  partition,
  tuples,
} from "./table_rows.ts";

/**
 * An edge on each row. Rows of other shapes may be about nodes: estimates or coordinates. `known`
 * has the nodes, where the edges were given above.
 */
export function plainRows(rows: TableRow[], rest: TableRow[], known?: Set<Entry>): Named[] {
  const hasNames =
    rows.filter(({ cells }) => !isNumber(cells[0]) && cells.length > 1 && !isNumber(cells[1]))
      .length > rows.length / 4;
  const isAboutNode = ({ cells }: TableRow): boolean =>
    cells.length > 1 && cells.every((cell, at) => isNumber(cell) === at > 0) &&
    (hasNames || !!known);
  const [nodeRows, others] = partition(rows, isAboutNode);
  const widths = new Map<number, number>();
  for (const { cells: { length } } of others) widths.set(length, (widths.get(length) ?? 0) + 1);
  const [width] = [...widths].filter(([width]) => width > 1).sort((a, b) => b[1] - a[1])[0] ?? [];
  const [edges, odd] = partition(
    others,
    ({ cells }) =>
      !known && cells.length === width && width <= 5 && (width === 2 || cells.some(isNumber)) &&
      cells[0] !== null && cells[1] !== null,
  );
  const ends = endsOf(nodeRows.length + odd.length > 0 ? edges : []);
  // "S 1 4" is an edge, not S's coordinates, where 1 is a node.
  const isEdge = ({ cells }: TableRow): boolean => cells.length === width && ends.has(cells[1]);
  const [strays, aboutNodes] = nodeRows.every(isEdge) ? [nodeRows, []] : [[], nodeRows];
  const all = strays[0] ? [...edges, ...strays].sort((a, b) => a.line - b.line) : edges;

  const isCount = ({ cells, line }: TableRow): boolean =>
    cells.length === 1 && line < all[0]?.line &&
    [ends.size, ends.size + 1, all.length].includes(cells[0] as number);
  // One node alone, or all of them in a row, adds nothing to the edges.
  const isNodes = ({ cells }: TableRow): boolean =>
    (cells.length === 1 || (cells.length === ends.size && !isNumber(cells[0]))) &&
    cells.every((cell) => (known ?? ends).has(cell));
  for (const row of odd) if (!isCount(row) && !isNodes(row)) rest.push(row);
  const tables = [2, 3].map((width) => aboutNodes.filter(({ cells }) => cells.length === width));
  for (const row of aboutNodes) if (row.cells.length > 3) rest.push(row);
  return [
    { ...namedRows(all), is: "edges", doubts: all.length > 1 ? firstRowDoubt(all) : [] },
    { name: "", value: tuples(tables[0]) },
    { name: "coordinates", value: tuples(tables[1]) },
  ];
}

/** A first row that stands apart may be a title, or counts that do not match what follows. */
function firstRowDoubt(rows: TableRow[]): Doubt[] {
  const [{ cells: [a, b], line }] = rows;
  const names = endsOf(rows.slice(1));
  if (!isNumeric(rows[0])) return names.has(a) || names.has(b) ? [] : [{ code: "header", line }];
  const highest = [...names].every(isNumber) ? highestOf(names) : NaN;
  const isCounts = Number(a) >= highest && Number(a) <= 2 * highest &&
    (!names.has(b) || Math.abs(Number(b) - rows.length + 1) <= 2);
  return isCounts ? [{ code: "count", line }] : [];
}
