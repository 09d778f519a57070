/** Tables that begin by saying how many nodes or edges follow, as contest problems do. */
import type { Entry, TableRow } from "../../../source/table.ts";
import { fromData } from "../../../source/value.ts";
import { MAX_NODES } from "../../graph.ts";
import { Refused } from "../refusal.ts";
import type { Doubt } from "../types.ts";
import { listOf } from "./cells.ts";
import { plainRows } from "./plain_rows.ts";
import {
  endsOf,
  highestOf,
  isMatrixCell,
  isNumber,
  isNumeric,
  type Layout,
  namedRows,
  tuples,
} from "./table_rows.ts";

/** A line or a few of numbers, one of which counts the edges that follow. */
export const countedEdges: Layout = (rows, rest) => {
  const title = rows.slice(0, 3).findIndex(isNumeric);
  for (let top = title + 1; title >= 0 && top <= title + 4; top++) {
    if (top >= rows.length || !isNumeric(rows[top - 1])) return undefined;
    const width = rows[top].cells.length;
    const heading = rows.slice(title, top);
    const header = heading.flatMap(({ cells }) => cells as number[]);
    if (width < 2 || width > 4 || header.length > 5) continue;
    const end = rows.findIndex(({ cells }, at) => at > top && cells.length !== width);
    const available = (end < 0 ? rows.length : end) - top;
    // Lines that are shaped like edges are counts only in the usual order: nodes, and then edges.
    const mayBeEdges = heading.every(({ cells }) => cells.length === width);
    // The last line may be the two ends, which look like one more edge.
    const count = [available, available - 1].find((count, shorter) =>
      count > 0 && (mayBeEdges ? header[1] === count : header.includes(count)) &&
      (!shorter || width === 2)
    );
    if (!count) continue;
    const body = rows.slice(top, top + count);
    const names = endsOf(body);
    const place = mayBeEdges ? 1 : header.lastIndexOf(count);
    const others = header.toSpliced(place, 1);
    const highest = highestOf(names);
    const size = others.slice(0, mayBeEdges ? 1 : undefined)
      .find((size) => size >= names.size && size >= highest);
    if (size === undefined && header.length > 1) continue;
    const isSquare = count === width && body.every(({ cells }) => cells.every(isMatrixCell));
    if (header.length === 1 && isSquare) return undefined;
    if (size! > MAX_NODES) throw new Refused({ code: "tooLarge" });

    // The nodes are usually counted first, so a first number that fits both may be the wrong one.
    const isTurned = header.length > 1 && place === 0 && count <= highest + 1;
    const doubts: Doubt[] = isTurned ? [{ code: "count", line: rows[title].line }] : [];
    const after = rows.slice(top + count);
    const isNumbered = [...names].every((name) => /^\d+$/.test(`${name}`));
    const first = names.has(0) ? 0 : 1;
    const nodes = isNumbered ? Array.from({ length: size ?? 0 }, (_, at) => at + first) : [];
    // A number or two beside the counts are usually the ends, but only the problem says so.
    const spare = header.length - 2 + after.reduce((sum, { cells }) => sum + cells.length, 0);
    const isEnds = spare <= 2 &&
      after.every(({ cells }) => cells.every((cell) => isNumber(cell) || names.has(cell)));
    rest.push(...rows.slice(0, title));
    // One that is no node is no end either, and may be a limit of some kind.
    const isStray = (cell: Entry): boolean => !names.has(cell) && !nodes.includes(cell as number);
    if (others.toSpliced(others.indexOf(size!), 1).some(isStray)) rest.push(rows[title]);
    if (isEnds) {
      rest.push(...after.filter(({ cells }) => cells.some((cell) => cell && isStray(cell))));
    }
    return [
      { ...namedRows(body), is: "edges", manner: { code: "counted" }, doubts },
      { name: "nodes", value: fromData(nodes) },
      ...isEnds ? [] : plainRows(after, rest, names),
    ];
  }
};

/** Pajek heads each part with a word. */
const isHeading = (row?: TableRow): boolean =>
  /^(?:\d+|\*(?:vertices|edges|arcs)(?: \d+)?)$/i.test(row?.cells.join(" ") ?? "");

/** A row for each node, by its number, with its name or its place. The edges come after those. */
export const numberedNodes: Layout = (rows, rest) => {
  const top = +isHeading(rows[0]);
  const first = rows[top]?.cells[0];
  if (first !== 0 && first !== 1) return undefined;
  const isNamed = ({ cells }: TableRow): boolean => typeof cells[1] === "string";
  const end = rows.findIndex((row, at) =>
    at >= top &&
    (row.cells[0] !== first + at - top || isHeading(row) || isNamed(row) !== isNamed(rows[top]))
  );
  if (end < top + 2) return undefined;
  const [nodes, edges] = [rows.slice(top, end), rows.slice(end + +isHeading(rows[end]))];
  const isNode = (cell: Entry): boolean => isNumber(cell) && nodes[cell - first]?.cells[0] === cell;
  if (!edges.every(({ cells }) => isNode(cells[0]) && isNode(cells[1]))) return undefined;
  // Rows of numbers are nodes only if each part is counted.
  const isCounted = top > 0 && rows[0].cells.at(-1) === nodes.length &&
    rows[end].cells.at(-1) === edges.length && isHeading(rows[end]);
  if (edges.length === 0 || !(isCounted || isNamed(nodes[0]))) return undefined;

  const records = nodes.map(({ cells: [id, ...more], line }) => {
    const label = more.filter((cell) => typeof cell === "string").join(" ") || undefined;
    return fromData({ id, label }, line);
  });
  const numbers = nodes.map((row) => ({ ...row, cells: row.cells.filter(isNumber) }));
  const width = numbers[0].cells.length;
  if (width > 3) rest.push(nodes[0]);
  return [
    { ...namedRows(edges), is: "edges" },
    { name: "nodes", value: listOf(records) },
    ...width > 1 ? [{ name: width > 2 ? "coordinates" : "", value: tuples(numbers) }] : [],
  ];
};
