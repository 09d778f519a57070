import { lineFinder } from "../../../source/lines.ts";
import type { Row } from "../types.ts";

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
