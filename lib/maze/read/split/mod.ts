import { settleBlanks } from "./blanks.ts";
import { BLANK, cutRows, tableOf } from "./cells.ts";
import { asBlocks } from "./drawing.ts";
import { withoutBorders, withoutLabels, withoutPrefix } from "./labels.ts";
import { sampleOf } from "../row_shape.ts";
import { most, smallest } from "../counting.ts";
import { indentOf, isBlank, rewrite } from "../rows.ts";
import { type Candidate, Refused, type Row, type Table } from "../types.ts";
import { canonical, couldBe, isKnown, isToken } from "../vocabulary.ts";

/** The second stage: cuts rows into symbols. It gives more than one table if more than one fits. */
export function splitGrid({ rows, form, name }: Candidate): Table[] {
  // One cost of two digits is not two cells.
  if (name.endsWith("costs") && rows.every(({ text }) => /^\d{1,3}$/.test(text))) {
    return [tableOf(cutRows(rows, ","), "separated")];
  }
  if (form === "lines") rows = withoutPrefix(rows);
  const blocks = form === "lists" ? undefined : asBlocks(rows);
  if (blocks) return [tableOf(cutRows(blocks, ""), "thinWalls")];
  const unboxed = form === "lines" ? withoutBorders(rows) : undefined;
  if (form === "lines") rows = withoutLabels(unboxed ?? rows);
  const sample = sampleRows(rows);
  const spaced = form !== "lists" && withoutSpacing(rows, sample);
  const separator = unboxed && sample[0].includes("|")
    ? "|"
    : spaced
    ? ""
    : separatorOf(sample, form);
  const tab = separator === "\t" ? separator : separator ? " " : "    ";
  rows = rewrite(rows, (text) => text.replaceAll("\t", tab));
  if (separator === ",") rows = rewrite(rows, (text) => text.replace(/;\s*$/, ""));
  if (separator) {
    const cut = cutRows(rows, separator);
    return form === "lists" ? [tableOf(cut, "separated")] : settleBlanks(cut, "separated");
  }
  const narrowed = spaced || withWideBlanks(rows, sample);
  const cut = cutRows(narrowed ?? rows, "");
  // Quotes or a frame show exactly where a row begins and ends.
  const exact = (form === "strings" || form === "lists" || unboxed) && !narrowed;
  const tables = exact ? [tableOf(cut, "characters")] : settleBlanks(cut, "characters");
  // In "S #" over "# G", the spaces could be floor or only gaps.
  const gapped = form === "lines" && !narrowed &&
    rows.every(({ text }) => /^\s*\S( \S)+\s*$/.test(sampleOf(text)));
  if (gapped) return [...settleBlanks(cutRows(rows, " "), "separated"), tables[0]];
  const pairs = inPairs(tables[0]);
  return pairs ? [pairs, ...tables] : tables;
}

function sampleRows(rows: Row[]): string[] {
  const filled = rows.filter((row) => !isBlank(row));
  if (filled.length === 0) throw new Refused({ code: "noGrid" });
  const step = Math.ceil(filled.length / 24);
  return filled.filter((_, index) => index % step === 0).map(({ text }) => text);
}

/** `""` if cells are not separated at all. */
function separatorOf(rows: string[], form: Candidate["form"]): string {
  const sample = rows.map((text) => sampleOf(text.trim()));
  const isTabbed = most(rows, (text) => text.includes("\t")) && sample.join().includes("\t");
  if (form !== "lists" && isTabbed && !most(sample, (text) => /,\s/.test(text))) return "\t";
  if (most(sample, (text) => /;./.test(text))) return ";";
  if (most(sample, (text) => text.includes(","))) return ",";
  if (sample.every((text) => /^\w( ?& ?\w)+[ &]*$/.test(text))) return "&";
  const tokens = sample.map((text) => text.match(/'.'|"."|\S+/g)!);
  const isCell = (token: string): boolean => isToken(token) || /^(\d+\.?\d*|\.{2,3})$/.test(token);
  if (tokens.every((row) => row.length === 1)) {
    return tokens.every(([token]) => token.length > 2 && isToken(token)) ? " " : "";
  }
  const all = tokens.flat();
  const even = most(tokens, (row) => row.length === tokens[0].length) &&
    most(all, (token) => isToken(token) || /^[1-9]\d\d?$/.test(token));
  // With no symbol for floor, the spaces are the floor.
  const hasFloor = all.some((token) => isToken(token) && couldBe(canonical(token), "floor"));
  const cells = most(tokens, (row) => row.length > 1 && most(row, isCell));
  const runs = all.filter((token) => /^([^\d.])\1+$|^[#.]{4,}$/.test(token)).length;
  if (form === "lists") return " ";
  const strange = even && all.every(isCell) &&
    all.some((token) => /\d/.test(token) || !isKnown(canonical(token))) &&
    !sample.some((text) => text.includes("  "));
  return cells && runs === 0 && (hasFloor || strange) ? " " : "";
}

/** `print(*row)` puts a space after every cell, even where the cell is a space itself. */
function withoutSpacing(rows: Row[], sample: string[]): Row[] | undefined {
  const indent = smallest(sample.map(indentOf));
  const isSpaced = ({ text }: Row): boolean => /^(. )*.?$/u.test(text.slice(indent, 9000));
  const hasGap = sample.some((text) => /\S {3,}\S/.test(text));
  const hasRun = sample.some((text) => /\S \S \S \S/.test(text));
  if (sample.length < 3 || !hasGap || !hasRun || !rows.every(isSpaced)) return;
  return rewrite(rows, (text) => text.slice(indent).replace(/(.) /g, "$1"));
}

/** Beside full-width walls, a cell takes two ordinary spaces, or a letter and a space. */
function withWideBlanks(rows: Row[], sample: string[]): Row[] | undefined {
  const narrowings: ((text: string) => string)[] = [
    (text) => text.replace(/([A-Z]) (?=(?: {2})*(?:\S|$))/g, "$1").replaceAll("  ", " "),
    (text) => text.replace(/([A-Z]) /g, "$1"),
    (text) => text.replace(/ ([A-Z])/g, "$1"),
  ];
  const widths = (texts: string[]): number =>
    new Set(texts.map((text) => [...text.trimEnd()].length)).size;
  if (!/[■□⬛⬜壁\u{1f000}-\u{1ffff}]/u.test(sample[0]) || widths(sample) === 1) return;
  const narrow = narrowings.find((narrow) => widths(sample.map(narrow)) === 1);
  return narrow && rewrite(rows, narrow);
}

/** Terminals draw a square cell as two characters, as in `██  ██`. */
function inPairs(table: Table): Table | undefined {
  const { rows, cols, cells, symbols } = table;
  if (cols % 2 === 1 || cols < 6 || rows < 3 || !cells.includes(BLANK)) return;
  const isMark = symbols.map((symbol) => couldBe(symbol, "start") || couldBe(symbol, "goal"));
  const halved = new Uint8Array(cells.length / 2);
  for (let cell = 0; cell < halved.length; cell++) {
    const left = cells[cell * 2];
    const right = cells[cell * 2 + 1];
    if (left === right || (right === BLANK && isMark[left])) halved[cell] = left;
    else if (left === BLANK && isMark[right]) halved[cell] = right;
    else return;
  }
  return { ...table, split: "pairs", cols: cols / 2, cells: halved };
}
