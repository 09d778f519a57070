import { MAX_SIDE } from "../../maze.ts";
import { MAX_SYMBOLS } from "../limits.ts";
import { commonest } from "../counting.ts";
import { Refused, type Row, type Split, type Table, type Tally } from "../types.ts";
import { canonical } from "../vocabulary.ts";

/** The id of an empty cell in every table. */
export const BLANK = 0;

/** Leaves room for a margin that is trimmed later. */
const MAX_LINE = MAX_SIDE * 2 + 2;

const SPACE = 32;

/** Rows as symbol ids, not yet known to be equally long. */
export type Cut = Pick<Table, "symbols" | "lines"> & { rows: { ids: Uint8Array; line: number }[] };

/** Cuts at a separator, at runs of spaces for `" "`, or between characters for `""`. */
export function cutRows(rows: Row[], separator: string): Cut {
  if (rows.length > MAX_LINE) throw new Refused({ code: "tooLarge", line: rows[MAX_SIDE].line });
  const [symbols, lines] = [[""], [0]];
  const ascii = new Int16Array(128).fill(-1);
  const others = new Map<string | number, number>();
  const ids = new Uint8Array(MAX_LINE);
  let [line, length] = [0, 0];

  const learn = (token: string): number => {
    const symbol = canonical(token);
    if (separator && /^(\.{2,3}|…)$/.test(symbol)) throw new Refused({ code: "elided", line });
    let id = symbols.indexOf(symbol);
    if (id < 0) id = symbols.push(symbol) - 1;
    if (id > MAX_SYMBOLS || others.size > MAX_SYMBOLS * 4) {
      throw new Refused({ code: "tooManySymbols", line });
    }
    lines[id] ||= line;
    return id;
  };
  const push = (key: string | number): void => {
    const isAscii = typeof key === "number" && key < 128;
    let id = isAscii ? ascii[key] : others.get(key) ?? -1;
    if (id < 0) {
      id = learn(typeof key === "number" ? String.fromCodePoint(key) : key);
      if (isAscii) ascii[key] = id;
      else others.set(key, id);
    }
    if (length === MAX_LINE) throw new Refused({ code: "tooLarge", line });
    ids[length++] = id;
  };

  const cut = rows.map((row) => {
    line = row.line;
    length = 0;
    if (separator) eachToken(row.text, separator.charCodeAt(0), push);
    else eachCharacter(row.text, push);
    return { ids: ids.slice(0, length), line };
  });
  return { rows: cut, symbols, lines };
}

function eachCharacter(text: string, push: (code: number) => void): void {
  for (let at = 0, code; at < text.length; at += code > 0xffff ? 2 : 1) {
    push(code = text.codePointAt(at)!);
  }
}

/** Passes a one-character token as its code, which spares a string per cell. */
function eachToken(text: string, separator: number, push: (key: string | number) => void): void {
  const { length } = text;
  for (let at = 0; at <= length; at++) {
    while (at < length && text.charCodeAt(at) === SPACE) at++;
    if (at === length && separator === SPACE) return;
    const from = at;
    const first = text[at];
    const quoted = (first === '"' || first === "'") && text[at + 2] === first;
    if (quoted) at += 3;
    while (at < length && text.charCodeAt(at) !== separator) at++;
    let to = at;
    while (to > from && text.charCodeAt(to - 1) === SPACE) to--;
    if (to - from === (quoted ? 3 : 1)) push(text.charCodeAt(from + +quoted));
    else push(to === from ? SPACE : text.slice(from, to));
  }
}

/** Packs the rows into one array. Short rows are filled out to `width` if one is given. */
export function tableOf({ rows, symbols, lines }: Cut, split: Split, width?: number): Table {
  const cols = rows[0] && (width ?? commonest(rows.map(({ ids }) => ids.length)));
  if (!cols) throw new Refused({ code: "noGrid" });
  if (rows.length > MAX_SIDE || cols > MAX_SIDE) {
    throw new Refused({ code: "tooLarge", line: rows[cols > MAX_SIDE ? 0 : MAX_SIDE].line });
  }
  const cells = new Uint8Array(rows.length * cols);
  rows.forEach(({ ids, line }, row) => {
    if (width === undefined && ids.length !== cols) {
      throw new Refused({ code: "ragged", line, length: ids.length, expected: cols });
    }
    cells.set(ids.subarray(0, cols), row * cols);
  });
  return { split, rows: rows.length, cols, cells, symbols, lines };
}

/** Counts the symbols, and renumbers the cells without those that only the margins held. */
export function tally({ split, rows, cols, cells, symbols, lines }: Table) {
  const counts = new Int32Array(symbols.length);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  const used = [...symbols.keys()].filter((id) => counts[id] > 0);
  const renumbered = Uint8Array.from(symbols, (_, id) => used.indexOf(id));
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = renumbered[cells[cell]];
  const tallies = used.map((id): Tally => ({ symbol: symbols[id], count: counts[id] }));
  return { split, rows, cols, cells, tallies, lines: used.map((id) => lines[id]) };
}
