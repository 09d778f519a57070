import { lineEnd, lineFinder } from "../../../source/lines.ts";
import { pieceCounter } from "../limits.ts";
import { largest, most } from "../counting.ts";
import { indentOf, isBlank } from "../rows.ts";
import { isProse, knownShare, sampleOf, shapeOf, tokensOf, withoutComment } from "../row_shape.ts";
import type { Candidate, Row } from "../types.ts";
import { isKnown } from "../vocabulary.ts";
import { isNumberLine, peelNumbers } from "./number_lines.ts";

/** Stands where a quote or a literal was, to keep what is on its two sides apart. */
const BREAK = "(break)";

const LINES = {
  quote: /((?<![,;])"""(?![,;]")|'''|`+|<\/?(?:pre|code)>)/,
  code: /^\s*(>>>|\$$|\/\*+$|\*+\/$|[[({].*[\])}][,;]?\s*$|[[\](){};,\s]*[[\](){}\\][,;]?\s*$)/,
  end: /^(start|goal|end|exit)([ ,;\t]+\d+){2}[ ,;\t]*$/i,
  rule: /^([-=~*_])\1{2,}$/,
  label: /^(#* ?[\p{L}.]{1,4} ?\d{1,3}[.:)]?|\d+[.)]|\d{4}([-/]\d\d?){2}|\d+ ?[x×] ?\d+)[,;\t]*$/u,
};

/** Finds rows that stand bare on their own lines, outside the spans that `literals` take up. */
export function findBlocks(text: string, literals: Candidate[]): Candidate[] {
  const lines = linesOutside(text, literals);
  const samples = lines.map((line) => sampleOf(line.text.trim()));
  const near = (at: number, test: (at: number) => boolean) => test(at - 1) || test(at + 1);
  // `start 0 0` beside `goal 4 4` is a statement, though either alone could be three cells.
  const isEnd = (at: number): boolean => LINES.end.test(samples[at]);
  const plain = samples.map((sample) => !isProse(sample) && !LINES.code.test(sample));
  const isFilled = (at: number): boolean => plain[at] && samples[at] !== "";
  // Down and then up, since several rows in turn can have words beside them.
  for (const step of [1, -1]) {
    for (let at = step > 0 ? 0 : lines.length - 1; lines[at]; at += step) {
      const row = !plain[at] && isFilled(at - step) && rowLike(lines[at], lines[at - step]);
      if (row) [lines[at], plain[at]] = [row, true];
    }
  }
  const blocks: Row[][] = [[]];
  lines.forEach((line, at) => {
    // Words that cut one row off from its like, as a page number can, part no two mazes.
    const interrupts = isFilled(at - 1) && isFilled(at + 1) && line.text !== BREAK &&
      isFilled(at - 2) !== isFilled(at + 2) && rowLike(lines[at - 1], lines[at + 1]);
    // In a file of several contest cases, a size between two rows begins the next case.
    const startsCase = isNumberLine(line) && /[2-9]/.test(line.text) &&
      !near(at, (other) => !/^\D+$/.test(samples[other] ?? ""));
    if (startsCase) blocks.push([]);
    if (plain[at] && !(isEnd(at) && near(at, isEnd))) blocks.at(-1)!.push(line);
    else if (blocks.at(-1)!.length > 0 && !interrupts) blocks.push([]);
  });
  return blocks.filter(({ length }) => length > 0).flatMap((block) => {
    const { rows, ...numbers } = peelNumbers(withoutEdges(block));
    const before = text.slice(Math.max(0, block[0].from - 60), block[0].from);
    const name = /(\w+)\s*=\s*\w?["'`]{1,3}\\?\s*$/.exec(before)?.[1] ?? "";
    const readings = partsOf(withoutEdges(rows), numbers.header !== undefined);
    return readings.map((rows, index) => ({ form: "lines", name, rows, ...index ? {} : numbers }));
  });
}

function linesOutside(text: string, literals: Candidate[]): Row[] {
  const spans = literals.map(({ rows, span }) => span ?? [rows[0].from, rows.at(-1)!.to])
    .sort((a, b) => b[0] - a[0]);
  const [lineAt, countPiece] = [lineFinder(text), pieceCounter()];
  const lines: Row[] = [];
  const add = (piece: string, from: number): void => {
    countPiece();
    lines.push({ text: piece, line: lineAt(from), from, to: from + piece.length });
  };
  for (let from = 0, to; from < text.length; from = to + 1) {
    to = lineEnd(text, from);
    if (spans.length > 0 && spans.at(-1)![0] <= to) {
      add(BREAK, from);
      while (spans.length > 0 && spans.at(-1)![0] <= to) {
        to = Math.max(to, lineEnd(text, spans.pop()![1]));
      }
      continue;
    }
    // In a Markdown table, backticks only mark a cell as code.
    const line = text.slice(from, to).replace(/^\|.*/, (row) => row.replaceAll("`", " "));
    line.split(LINES.quote, 9).forEach((piece, index) => {
      add(index % 2 ? BREAK : withoutComment(withoutStringEnd(piece)), from);
      from += piece.length;
    });
  }
  return lines;
}

/** Drops a quote that opens or closes a many-line string, or a mark that ends a line of one. */
function withoutStringEnd(line: string): string {
  const tail = /(?:"[)#]?;?|'|\\\\?|<br ?\/?>)$/.exec(line.slice(-6))?.[0];
  const alone = tail && line.indexOf(tail[0]) === line.length - tail.length;
  if (alone) return line.slice(0, -tail.length);
  return line.lastIndexOf('"') === 0 ? line.slice(1) : line;
}

/** The row in a line that reads as words: all of it, or the part in line with the row beside it. */
function rowLike(line: Row, row: Row): Row | undefined {
  const [sample, model] = [sampleOf(line.text.trim()), row.text.replace(/[\s,;]{1,40}$/, "")];
  const cells = tokensOf(sample);
  // A spreadsheet fills a title's row out with empty cells.
  if (line.text === BREAK || (/[,;]{3}$/.test(sample) && cells.length === 1)) return;
  const share = knownShare(sample.replace(/[a-zA-FH-RT-Z]/g, "?"));
  const isCells = /[,;\t]/.test(sample) && most(cells, isKnown) ||
    share >= (/[=:(]/.test(sample) || sample.length < 4 ? 0.6 : 0.4);
  const [start, remark] = [line.text.slice(0, model.length), line.text.slice(model.length)];
  const labelled = line.text.replace(/^[^:]{1,20}:/, (label) => " ".repeat(label.length));
  const isPart = (part: string): boolean =>
    shapeOf(part) === shapeOf(model) && knownShare(part) === 1 && model.trim().length > 2;
  // Hashes before words are a heading, unless they top a walled maze.
  const hasRemark = /^( {2}|[,;\t]{2}| ?[\t(])[^#]*$/.test(remark) &&
    (!/^#+$/.test(start) || /^#.*#$/.test(model));
  if (hasRemark && isPart(start)) return { ...line, text: start, to: line.from + start.length };
  if (indentOf(labelled) === indentOf(model) && isPart(labelled)) {
    return { ...line, text: labelled, from: line.from + indentOf(labelled) };
  }
  if (isCells && shapeOf(line.text) === shapeOf(row.text)) return line;
}

/** Drops blank lines, underlines and short labels such as `Q1` from both ends. */
function withoutEdges(block: Row[]): Row[] {
  const filled = block.filter((row) => !isBlank(row));
  const tabbed = filled.some(({ text }) => text.trim().includes("\t"));
  const isRow = (row: Row): boolean => {
    if (isBlank(row)) return tabbed && row.text.includes("\t");
    if (filled.length < 2 || isNumberLine(row)) return true;
    const text = sampleOf(row.text.trim());
    const others = filled.slice(0, 20).concat(filled.slice(-20)).filter((other) => other !== row);
    const used = others.map(({ text }) => sampleOf(text)).filter((text) => !LINES.rule.test(text));
    const isUsed = (symbol: string): boolean => used.some((other) => other.includes(symbol));
    if (LINES.rule.test(text)) return isUsed(text[0]) || isUsed("|");
    return !LINES.label.test(text) || [...text].every((one) => isUsed(one) || isKnown(one));
  };
  const first = block.findIndex(isRow);
  return first < 0 ? [] : block.slice(first, block.findLastIndex(isRow) + 1);
}

/** Blank lines may space out one maze or part two. Where that is unclear, it gives both. */
function partsOf(rows: Row[], sized: boolean): Row[][] {
  if (rows.length === 0) return [];
  const parts: Row[][] = [[]];
  for (const row of rows) {
    if (!isBlank(row) || row.text.includes("\t")) parts.at(-1)!.push(row);
    else if (parts.at(-1)!.length > 0) parts.push([]);
  }
  const starts = parts.filter((part) => part.some(({ text }) => /[SsA]/.test(text))).length;
  // A line of spaces that is as long as all the others is a row of floor.
  if (starts < 2 && rows.every(({ text }) => text.length === rows[0].text.length)) return [rows];
  if (parts.length > 2 && parts.every((part) => part.length === 1)) return [parts.flat()];
  if (parts.length === 1 || sized || parts.some((part) => part.length === 1)) return [rows];
  const widths = parts.map((part) => largest(part.map(({ text }) => text.trimEnd().length)));
  const shapes = parts.map((part) => shapeOf(part.at(-1)!.text));
  if (starts > 1 || (new Set(widths).size > 1 && new Set(shapes).size > 1)) return parts;
  return starts === 1 ? [rows] : [rows, ...parts];
}
