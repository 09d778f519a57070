import { commonest } from "../counting.ts";
import { isBlank } from "../rows.ts";
import { shapeOf } from "../row_shape.ts";
import type { Candidate, Row } from "../types.ts";

const MAX_LINES = 5;

export function isNumberLine({ text }: Row): boolean {
  return text.length < 200 && /^((0|[1-9]\d{0,5})([ ,;\t]+|$)){1,7}$/.test(text.trim());
}

export function numbersIn(rows: Row[] = []): number[] {
  return rows.flatMap(({ text }) => text.match(/\d+/g)!.map(Number));
}

/** Parts a block's rows from the lines of numbers that contest problems put around them. */
export function peelNumbers(block: Row[]): Pick<Candidate, "rows" | "header" | "footer"> {
  const filled = block.filter((row) => !isBlank(row));
  if (filled.length < 2) return { rows: block };
  // A spreadsheet's empty row says nothing of what the others look like.
  const written = filled.filter(({ text }) => /[^\s,;]/.test(text));
  if (written.length === 0) return { rows: block };
  const others = written.filter((row) => !isNumberLine(row));
  const body = (others.length > 0 ? others : written.slice(written.length >> 1)).slice(0, 9);
  const shapes = body.toSorted((a, b) => b.text.length - a.text.length).map((r) => shapeOf(r.text));
  const shape = others.length > 0 ? commonest(shapes) : shapes[0];
  const differs = (row: Row): boolean => shapeOf(row.text) !== shape;
  const ofDigits = body.some(({ text }) => /[01]/.test(text));
  // A row of 0s and 1s that lost a cell differs too, and must stay to be refused.
  const isOdd = (row: Row): boolean => !ofDigits || /[2-9]|^1[01] 1[01]$/.test(row.text);

  let first = 0;
  for (; first < Math.min(MAX_LINES, filled.length - 1) && isNumberLine(filled[first]); first++) {
    const [row, below] = [filled[first], filled.length - first - 1];
    const numbers = numbersIn(filled.slice(0, first + 1));
    const isRuler = first === 0 && numbers.length > 1 + numbers[0] && numbers[0] < 2 &&
      numbers.every((number, at) => number === numbers[0] + at) && numbers[0] !== below;
    // A line shaped like a row is a header only if the size that it gives, or follows, says so.
    const isSized = first
      ? numbers[0] === below && numbers.length === 6
      : row.text.trim() === `${below} 2`;
    const isCount = `${numbers}` === "1" && (below === 1 || isOdd(filled[1]));
    const stands = first > 0 || isOdd(row) || isCount || numbers.includes(below);
    if (isRuler || !(differs(row) ? stands : isSized && isOdd(row))) break;
  }

  const statedRows = numbersIn(filled.slice(0, first))[0];
  const count = [2, 1].find((count) => {
    const [above, ...tail] = filled.slice(first).slice(-count - 1);
    if (tail.length < count || !tail.every(isNumberLine)) return false;
    const isApart = tail[0].line > above.line + 1 && filled[1].line === filled[0].line + 1;
    const isEnds = [1, 4].includes(numbersIn(tail).length) && tail.some(isOdd);
    if (statedRows === filled.length - count - first) return tail.every(differs) || isEnds;
    return tail.every(differs) && (!ofDigits || isApart || isEnds);
  });
  const [header, footer] = [filled.slice(0, first), count ? filled.slice(-count) : undefined];
  const rows = block.slice(block.indexOf(header.at(-1)!) + 1, footer && block.indexOf(footer[0]));
  return { rows, header: first > 0 ? header : undefined, footer };
}
