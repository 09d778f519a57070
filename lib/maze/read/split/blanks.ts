import { borderOf } from "../../border.ts";
import { BLANK, type Cut, tableOf } from "./cells.ts";
import { largest, most, smallest } from "../counting.ts";
import type { Split, Table } from "../types.ts";
import { couldBe } from "../vocabulary.ts";

type Line = Cut["rows"][number];

const firstFilled = ({ ids }: Line): number => ids.findIndex((id) => id !== BLANK);
const filledWidth = ({ ids }: Line): number => ids.findLastIndex((id) => id !== BLANK) + 1;

function sliced(cut: Cut, rows: Line[], range: (row: Line) => [number, number]): Cut {
  return { ...cut, rows: rows.map((row) => ({ ...row, ids: row.ids.subarray(...range(row)) })) };
}

/**
 * Settles what blanks are: floor, or mere layout such as indentation and trailing commas.
 * Gives two tables when a blank margin could be either.
 */
export function settleBlanks(cut: Cut, split: Split): Table[] {
  const filled = cut.rows.filter((row) => filledWidth(row) > 0);
  const left = smallest(filled.map(firstFilled));
  if (filled[0] && blanksAreFloor(cut, filled, split)) return withBlankFloor(cut, filled, split);
  const from = (row: Line): number => split === "separated" ? left : firstFilled(row);
  return [tableOf(sliced(cut, filled, (row) => [from(row), filledWidth(row)]), split)];
}

/** They are unless a visible symbol for floor outnumbers them. */
function blanksAreFloor({ symbols, rows }: Cut, filled: Line[], split: Split): boolean {
  const isFloor = Uint8Array.from(symbols, (symbol) => +couldBe(symbol, "floor"));
  let [inner, floors] = [0, 0];
  for (const row of filled) {
    for (let at = firstFilled(row), end = filledWidth(row); at < end; at++) {
      if (row.ids[at] === BLANK) inner++;
      floors += isFloor[row.ids[at]];
    }
  }
  if (floors > 0 || inner > 0) return inner > floors || (inner > 0 && symbols.includes("%"));
  const uneven = (measure: (row: Line) => number): boolean => new Set(filled.map(measure)).size > 1;
  const hasBlankRow = rows.slice(rows.indexOf(filled[0]), rows.indexOf(filled.at(-1)!))
    .some((row) => filledWidth(row) === 0 && row.ids.length === filled[0].ids.length);
  return uneven(firstFilled) || hasBlankRow ||
    (uneven(filledWidth) && (split === "separated" || !uneven(({ ids }) => ids.length)));
}

function withBlankFloor(cut: Cut, filled: Line[], split: Split): Table[] {
  const separated = split === "separated";
  const width = largest(filled.map(filledWidth));
  if (!separated) realignFirst(filled, width);
  const left = smallest(filled.map(firstFilled));
  const short = filled.filter(({ ids }) => ids.length < width);
  // Editors strip trailing blanks, but a row one short among full rows has lost a cell.
  const lostCell = short.length === 1 && short[0].ids.length === width - 1 && filled.length > 2;
  const gainedCell = short.length === filled.length - 1 && filled.length > 3 &&
    most(short, ({ ids }) => ids.length === width - 1);
  if (lostCell || gainedCell || (!separated && isSqueezed(filled, left, width))) {
    return [tableOf(sliced(cut, filled, () => [left, width]), split)];
  }

  // An empty line cannot be a row where a wall runs down a whole side.
  const walled = filled.every((row) => firstFilled(row) === left) ||
    filled.every((row) => filledWidth(row) === width);
  const inner = cut.rows.slice(cut.rows.indexOf(filled[0]), cut.rows.indexOf(filled.at(-1)!) + 1)
    .filter((row) => filledWidth(row) > 0 || row.ids.length >= width || !walled);
  const tight = tableOf(sliced(cut, inner, () => [left, width]), split, width - left);

  const full = largest(cut.rows.map(({ ids }) => ids.length));
  const even = cut.rows.every(({ ids }) => ids.length === full);
  const openEdge = filled.filter((row) => filledWidth(row) < width).length > 1;
  const hasMargin = separated
    ? tight.rows < cut.rows.length || tight.cols < full
    : even && full > width && openEdge;
  if (!hasMargin || (separated && isEnclosed(tight))) return [tight];
  const loose = sliced(cut, cut.rows, () => [separated ? 0 : left, full]);
  return [tight, tableOf(loose, "withMargin", separated ? full : full - left)];
}

/** A web page or a chat shows a run of spaces as one, which pulls in a walled maze's right side. */
function isSqueezed(filled: Line[], left: number, width: number): boolean {
  const hasRun = (row: Line): boolean =>
    row.ids.subarray(left, filledWidth(row)).some((id, at, ids) => id + ids[at + 1] === BLANK);
  const short = filled.filter((row) => filledWidth(row) < width);
  return width - left > 5 && short.length > 1 && short[0] !== filled[0] &&
    short.at(-1) !== filled.at(-1) &&
    filled.every((row) => firstFilled(row) === left && !hasRun(row));
}

/** A selection that starts at the first wall leaves that row's indentation behind. */
function realignFirst(filled: Line[], width: number): void {
  const [first, ...others] = filled;
  const indent = smallest(others.map(firstFilled));
  if (others.length < 2 || firstFilled(first) > 0 || filledWidth(first) + indent !== width) return;
  // Only a wall down the side tells indentation from floor.
  const isWalled = most(others, (row) => firstFilled(row) === indent && filledWidth(row) === width);
  if (!isWalled || first.ids.length === width) return;
  const ids = new Uint8Array(width);
  ids.set(first.ids.subarray(0, width - indent), indent);
  first.ids = ids;
}

/** Whether the edge has no more blanks than a way in and a way out. */
function isEnclosed({ rows, cols, cells }: Table): boolean {
  return rows > 3 && cols > 3 &&
    borderOf(rows, cols).filter((cell) => cells[cell] === BLANK).length <= 2;
}
