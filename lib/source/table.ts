import Papa from "papaparse";
import type { Line } from "./lines.ts";

/** A number where the text spells one, and `null` where it is empty. "007" stays a name. */
export type Entry = number | string | null;

export interface TableRow extends Line {
  cells: Entry[];
}

export interface Table {
  rows: TableRow[];
  /** The first number that could be read in two ways, such as 1,500. It is taken as thousands. */
  unclear?: Line;
}

/** Begins as a comment does, but is a spreadsheet's error. */
export const ERROR_CELL: RegExp = /^#(?:DIV\/0!|N\/A|REF!|VALUE!|NAME\?|NUM!|NULL!|##+[,;\t])/;

const NUMBER = /^[-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** Digits with marks between them: 2,5 or 1.500 or 1 234,5. */
const MARKED = /^[-+]?\d+(?:[.,' ]\d+)+$/;
const SPELLINGS = {
  point: /^[-+]?(?:[1-9]\d{0,2}([,' ])\d{3}(?:\1\d{3})*|\d+)(?:\.\d+)?$/,
  comma: /^[-+]?(?:[1-9]\d{0,2}([.' ])\d{3}(?:\1\d{3})*|\d+)(?:,\d+)?$/,
};

/**
 * One cell or word, less its quotes.
 *
 * @example
 * ```ts
 * ["4", " 'A' ", "007", ""].map(entryOf); // [4, "A", "007", null]
 * ```
 */
export function entryOf(text: string): Entry {
  if (/^[1-9]\d{0,14}$/.test(text)) return +text;
  if (/^[A-Za-z]\w*$/.test(text)) return text;
  text = text.trim().replace(/^(?:=(?="))?(["'])(.*)\1$/, "$2").replace(/\s+/g, " ").trim();
  return text === "" ? null : NUMBER.test(text) ? +text : text;
}

/**
 * Cuts lines into cells at the delimiter that most of them have, or else at spaces. Whether a
 * comma or a point parts the decimals is decided for the table as a whole.
 *
 * @example
 * ```ts
 * const lines = ["A;2,5", "B;1.500"].map((text, at) => ({ text, line: at + 1 }));
 * cutTable(lines).rows.map(({ cells }) => cells); // [["A", 2.5], ["B", 1500]]
 * ```
 */
export function cutTable(lines: Line[]): Table {
  const sample = lines.slice(0, 200).map(({ text }) => text.replace(/"[^"]*"/g, ""));
  const share = (mark: string): number => sample.filter((text) => text.includes(mark)).length;
  const delimiter = ["\t", ";", "|", ","].find((mark) => share(mark) > sample.length / 2);
  const marked: { cells: Entry[]; at: number; text: string; line: number }[] = [];
  const rows = lines.map(({ text, line }): TableRow => {
    const cells: Entry[] = cut(text, delimiter);
    for (let at = 0; at < cells.length; at++) {
      const written = cells[at] as string;
      const cell = cells[at] = entryOf(written);
      const isMarked = !Number.isInteger(cell) || written.includes(".");
      if (isMarked && MARKED.test(written.trim())) {
        marked.push({ cells, at, text: written.trim(), line });
      }
    }
    return { text, line, cells };
  });

  const { point, comma } = SPELLINGS;
  const shows = (one: RegExp, other: RegExp): boolean =>
    marked.some(({ text }) => one.test(text) && !other.test(text));
  const [hasPoints, hasCommas] = [shows(point, comma), shows(comma, point)];
  let unclear: Line | undefined;
  for (const { cells, at, text, line } of marked) {
    const [asPoint, asComma] = [point.test(text), comma.test(text)];
    // Semicolons part the cells where commas part the decimals, so a point there may be either.
    const isOpen = asPoint && asComma && hasPoints === hasCommas &&
      (text.includes(",") || (text.includes(".") && (hasCommas || delimiter === ";")));
    const isComma = asComma && (!asPoint || (isOpen ? text.includes(".") : hasCommas));
    if (isOpen) unclear ??= { text, line };
    if (isComma) cells[at] = +text.replace(/[.' ]/g, "").replace(",", ".");
    else if (asPoint && !/^0\d/.test(text)) cells[at] = +text.replace(/[,' ]/g, "");
  }
  return { rows, unclear };
}

function cut(text: string, delimiter?: string): string[] {
  if (!/^\w/.test(text) || !/\w$/.test(text.slice(-1))) {
    // A bracket that opens within the row, as in "Paris (Nord)", belongs to its last cell.
    text = text.replace(/^[[(|]\s*|\|$/g, "");
    if (!/[[(][^\])]*[\])][,;]?$/.test(text.slice(-200))) text = text.replace(/[\])][,;]?$/, "");
  }
  if (!delimiter || !text.includes(delimiter)) return text.match(/"[^"]*"|[^\s,]+/g) ?? [];
  if (!text.includes('"')) return text.split(delimiter);
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data[0];
}
