/** A case as a contest site writes it, and back. */
import type { Cell } from "../../maze/maze.ts";
import type { Scalar } from "../literal.ts";
import { rowsIn } from "./grids.ts";

/** The size, then any further lines of numbers, then the rows. */
export function contestInput(
  grid: string,
  symbols: Record<string, Scalar>,
  ...numbers: Cell[]
): string {
  const rows = rowsIn(grid, symbols).map((row) => row.join(""));
  const header = [[rows.length, rows[0].length], ...numbers].map((line) => line.join(" "));
  return [...header, ...rows, ""].join("\n");
}

/** The inverse: the rows, and the `count` pairs of numbers after the size. */
export function contestParts(sample: string, count: number): [rows: string[], pairs: number[][]] {
  const words = sample.trim().split(/\s+/);
  const pairAt = (_: unknown, at: number): number[] => words.slice(2 * at, 2 * at + 2).map(Number);
  const [[high, wide], ...pairs] = Array.from({ length: count + 1 }, pairAt);
  const rows = words.slice(2 * count + 2);
  return [rows.length === high && rows[0]?.length === wide ? rows : [], pairs];
}

/** The values in a sample such as `grid = [[0, 1]], start = [0, 0]`. */
export function valuesIn(sample: string): unknown[] {
  const json = sample.replace(/Example \d+:|Input:|Output:[^]*|\w+\s*=/g, "").replaceAll("'", '"')
    .replace(
      /\]\s+\[/g,
      "],[",
    );
  try {
    return JSON.parse(`[${json}]`);
  } catch {
    return [];
  }
}

/** A table as a case, with marks at some cells. Absent unless it is a rectangle of these symbols. */
export function gridOf(
  rows: unknown,
  symbols: Record<string, string>,
  marks: Record<string, unknown> = {},
): string | undefined {
  if (
    !Array.isArray(rows) || !rows[0]?.length || rows.some((row) => row?.length !== rows[0].length)
  ) return;
  const cells = rows.map((row) => [...row].map((symbol) => symbols[symbol]));
  for (const [mark, cell] of Object.entries(marks)) {
    const [row, column] = Array.isArray(cell) ? cell : [];
    if (cells[row]?.[column] !== "0") return;
    cells[row][column] = mark;
  }
  return cells.flat().every(Boolean) ? cells.map((row) => row.join("")).join("-") : undefined;
}
