import { lineFinder } from "../../../source/lines.ts";
import { commonest, isBlank } from "../lines.ts";
import { shapeOf } from "../row_shape.ts";
import {
  type Candidate,
  ENDS,
  Refused,
  type Row,
  type Said,
  type Statement,
  type Table,
} from "../types.ts";

const MAX_LINES = 5;

/** A size in words above a bare grid, as in a Moving AI map or `H = 3, W = 4`. */
const LABELLED_SIZE =
  /^ *(?:h|height|rows)[ =:]{1,3}(\d+)[,;\s]{1,20}(?:w|width|col[a-z]*)[ =:]{1,3}(\d+) *$/im;

export function isNumberLine({ text }: Row): boolean {
  return text.length < 200 && /^((0|[1-9]\d{0,5})([ ,;\t]+|$)){1,7}$/.test(text.trim());
}

function numbersIn(rows: Row[] = []): number[] {
  return rows.flatMap(({ text }) => text.match(/\d+/g)!.map(Number));
}

/** Parts a block's rows from the lines of numbers that contest problems put around them. */
export function peelNumbers(block: Row[]): Pick<Candidate, "rows" | "header" | "footer"> {
  const filled = block.filter((row) => !isBlank(row));
  if (filled.length < 2) return { rows: block };
  const others = filled.filter((row) => !isNumberLine(row));
  const body = (others.length > 0 ? others : filled.slice(filled.length >> 1)).slice(0, 9);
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

/**
 * Holds a header to the size of the table, since a mismatch means that rows were lost. Four more
 * numbers are a contest problem's start and goal. Any other could mean anything, and is spare.
 */
export function readHeader(
  grid: Candidate,
  around: string,
  table: Table,
): Pick<Said, "statements" | "spareLines"> {
  const label = grid.form === "lines" && !grid.name && LABELLED_SIZE.exec(around.slice(0, 300));
  const stated = label && !grid.header ? [+label[1], +label[2]] : numbersIn(grid.header);
  const top = grid.header?.[0].line ?? lineFinder(around)(label ? label.index : 0);
  const size = sizeIn(stated, table);
  // Numbers with no side among them may be a label or just the ends, unless they look like a size.
  const [first, second] = grid.header?.map((row) => numbersIn([row]).length) ?? [];
  const hasSide = stated.slice(0, 2).some((number) =>
    number === table.rows || number === table.cols
  );
  if (!size && (hasSide || !([0, 1, 4].includes(stated.length) || (first === 1 && second > 2)))) {
    const { rows, cols } = table;
    throw new Refused({ code: "sizeMismatch", line: top, stated: stated.slice(0, 2), rows, cols });
  }
  const { at = 0, length = 0, order = "rowFirst" } = size ?? {};
  // A 1 before the size counts the cases, and zeros below the grid end them.
  const inHeader = stated.toSpliced(at, length).slice(+(at === 1 && stated[0] === 1));
  const groups = [
    { numbers: inHeader, line: top },
    { numbers: numbersIn(grid.footer), line: grid.footer?.[0].line ?? 0 },
  ].filter(({ numbers }, isFooter) => isFooter ? numbers.some(Boolean) : numbers.length > 0);
  const ends = groups.find(({ numbers }) => numbers.length === 4) ??
    groups.find(({ numbers }) => numbers.length > 1);
  const isEnds = ends?.numbers.length === 4;
  return {
    statements: (ends ? ENDS : []).map((end, at) => {
      const { numbers, line } = ends!;
      const cells = isEnds ? [[numbers[at * 2], numbers[at * 2 + 1]] as const] : [];
      return { end, cells, line, source: "numbers", fromZero: false, order };
    }),
    spareLines: groups.filter((group) => !isEnds || group !== ends).map(({ line }) => line),
  };
}

/** Which of a header's numbers are the table's size. Where width comes first, so may x. */
function sizeIn(
  stated: number[],
  { rows, cols, split }: Table,
): { at: number; length: number; order?: Statement["order"] } | undefined {
  const sizes = [[rows, cols], [cols, rows]];
  if (split === "thinWalls") sizes.push([rows >> 1, cols >> 1], [cols >> 1, rows >> 1]);
  // The size may follow a count of cases, or the ends.
  for (const at of [0, 1, 4]) {
    const match = sizes.findIndex(([a, b]) => stated[at] === a && stated[at + 1] === b);
    if (match >= 0) return { at, length: 2, order: match % 2 ? "either" : "rowFirst" };
  }
  const isSquare = stated[0] === rows && (rows === cols || stated.length === 1);
  if (isSquare && stated.length !== 2) return { at: 0, length: 1 };
}
