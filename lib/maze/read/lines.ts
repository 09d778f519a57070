import { lineFinder } from "../../source/lines.ts";
import type { Row } from "./types.ts";

/** Padding, emphasis, R's column numbers, and the brackets that a line of rows leaves behind. */
const DRESSING = /(?<= ) +|\*\*|\[,\d+\]|`(?=[([])|(?<=[)\]])`|(?:(?:\[\]|\{\}|""), ?){2,999}/g;

/** The expected answer under a sample's heading. */
const SAMPLE_ANSWER = /((?:output|出力例?)[ \d:]{0,5}\n{1,3})(?:-?\d+|yes|no)$/gim;

/** The text with rows cut out and every other line where it was, less what only dresses it. */
export function textAround(text: string, rows: Row[]): string {
  const lineAt = lineFinder(text);
  let [around, done] = ["", 0];
  for (const { from, to } of rows.toSorted((a, b) => a.from - b.from)) {
    if (from < done) continue;
    around += text.slice(done, from) + "\n".repeat(-lineAt(from) + lineAt(to));
    done = to;
  }
  around = (around + text.slice(done)).replace(DRESSING, "").replace(SAMPLE_ANSWER, "$1");
  return around.replace(/#define (\w{1,40})[ \t]/g, "$1 = ");
}

export function isBlank({ text }: Row): boolean {
  return text.trim() === "";
}

export function rewrite(rows: Row[], change: (text: string, index: number) => string): Row[] {
  return rows.map((row, index) => ({ ...row, text: change(row.text, index) }));
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

export function most<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** The commonest value; of equals, the earliest. */
export function commonest<T>(values: T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => entry[1] > best[1] ? entry : best)[0];
}

export function largest(values: number[]): number {
  return values.reduce((a, b) => Math.max(a, b), -Infinity);
}

export function smallest(values: number[]): number {
  return values.reduce((a, b) => Math.min(a, b), Infinity);
}
