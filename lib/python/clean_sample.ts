/** A sample as the contest site would feed it, from what copying it off the site's page gives. */
import type { Submission } from "./job.ts";

type Sample = Pick<Submission, "input" | "expected">;

const heading = (japanese: string, english: string): RegExp =>
  new RegExp(
    `^\\s*(?:${japanese}例 *\\d*|(?:Sample|Example) ${english} *\\d*:?)(?:\\s*Copy)*[ \\t]*$`,
    "im",
  );
const INPUT_HEADING = heading("入力", "Input");
const OUTPUT_HEADING = heading("出力", "Output");
const NUMBERS = /^-?\d+(\s+-?\d+)*$/;

function plain(text: string = ""): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
}

/**
 * Lines of numbers and rows of one length, without the spaces and notes around them. Absent for
 * any other text, in which a space may be a floor.
 */
function contestLines(text: string): string[] | undefined {
  const all = text.trim().split("\n").map((line) =>
    line.trim().replace(/^([-\d\s]*\d)\s+(#|\/\/) *\p{L}.*/u, "$1")
  );
  const isDoubleSpaced = all.every((line, at) => at % 2 === 0 || line === "");
  const lines = isDoubleSpaced ? all.filter(Boolean) : all;
  const rows = lines.filter((line) => !NUMBERS.test(line));
  const isTable = rows.every((row) => /^\S+$/.test(row) && row.length === rows[0].length);
  return NUMBERS.test(lines[0] ?? "") && isTable ? lines : undefined;
}

/**
 * @example
 * ```ts
 * cleanSample({ input: "Sample Input 1\r\n1 2 \r\nsg\r\nSample Output 1\r\nYes" });
 * // { input: "1 2\nsg\n", expected: "Yes" }
 * ```
 */
export function cleanSample(sample: Sample): Sample {
  const [text, output = ""] = plain(sample.input).replace(INPUT_HEADING, "").split(OUTPUT_HEADING);
  const lines = contestLines(text);
  const input = lines ? `${lines.join("\n")}\n` : text.replace(/^\n+/, "").replace(/\n+$/, "\n");
  // On the site, an explanation follows the output after an empty line.
  const expected = plain(sample.expected).replace(OUTPUT_HEADING, "").trim() ||
    output.trim().split("\n\n")[0];
  return { input: input.trim() ? input : undefined, expected: expected || undefined };
}
