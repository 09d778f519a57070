import type { TableRow } from "../../../source/table.ts";
import { fromData } from "../../../source/value.ts";
import { is } from "../vocabulary.ts";
import { mapOf } from "./cells.ts";
import {
  isHeader,
  isMatrixCell,
  isNumber,
  isNumeric,
  type Layout,
  partition,
  tupleOf,
} from "./table_rows.ts";

/** Names above the columns, and the same names before the rows or not. */
export const labelledMatrix: Layout = (all, rest) => {
  const rows = withLabelsFirst(all);
  for (let top = 0; top < Math.min(4, rows.length - 2); top++) {
    const { cells } = rows[top];
    // A symmetric matrix's first row equals its first column too, but is no row of names.
    if (isNumeric(rows[top]) && cells.length === rows[top + 1].cells.length) continue;
    for (const names of [cells, cells.slice(1)].filter(({ length }) => length > 1)) {
      const body = rows.slice(top + 1, top + 1 + names.length);
      if (body.length < names.length) continue;
      // The columns need not be in the rows' order, nor spelt in the same case.
      const places = new Map(names.map((name, at) => [name, at + 1]));
      const folded = new Map(names.map((name, at) => [`${name}`.toLowerCase(), at + 1]));
      const order = body.map(({ cells: [head] }) =>
        places.get(head) ?? folded.get(`${head}`.toLowerCase()) ?? 0
      );
      const [odd, sound] = partition(body, ({ cells }) => !cells.slice(1).every(isMatrixCell));
      const isLabelled = new Set([0, ...order]).size > names.length &&
        sound.length > 2 * odd.length &&
        body.every(({ cells }) =>
          cells.length <= names.length + 1 && (cells.length > names.length || !isNumber(names[0]))
        ) && (!isNumber(names[0]) || order.every((place, at) => place === at + 1));
      const isBare = names === cells && !names.some(isNumber) && !isHeader(rows[top]) &&
        body.every((row) => isNumeric(row) && row.cells.length === names.length);
      if (!isBare && !isLabelled) continue;
      for (const row of [...rows.slice(0, top), ...odd, ...rows.slice(top + 1 + names.length)]) {
        rest.push(row);
      }
      const value = mapOf(body.map(({ cells, line }, row) => {
        const costs = isBare ? cells : order.map((place) => cells[place] ?? null);
        return [
          fromData(isBare ? names[row] : cells[0], line),
          tupleOf({ cells: costs.map((cost) => isMatrixCell(cost) ? cost : null), line }),
        ];
      }));
      return [{ name: "", value, is: "matrix" }];
    }
  }
};

/** A matrix whose last column holds its rows' names, or remarks, in the usual form. */
function withLabelsFirst(rows: TableRow[]): TableRow[] {
  const [{ cells: heads }, ...body] = rows;
  const last = Math.max(heads.length, body[0]?.cells.length ?? 0) - 1;
  if (body.length > last || last < 2) return rows;
  const title = `${heads[last] ?? ""}`;
  const hasRemarks = title.length > 3 && is("decoration", title);
  const hasLabels = body.every(({ cells }) =>
    !isNumber(cells[last]) && heads.includes(cells[last])
  );
  if (!hasLabels && !hasRemarks) return rows;
  return rows.map((row) => (
    { ...row, cells: [...hasLabels ? [row.cells[last] ?? null] : [], ...row.cells.slice(0, last)] }
  ));
}
