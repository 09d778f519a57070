import type { Cell } from "../maze.ts";
import { MAX_GOALS } from "./limits.ts";
import type { SpareNumbers } from "./numbers.ts";
import { lineEnd, lineFinder } from "./text.ts";
import type { Candidate, Table } from "./types.ts";

/** An end given by its numbers. What they count from, and in which order, may be open. */
export interface Statement {
  end: "start" | "goal";
  /** As written. Empty if the text names the end in a way that cannot be worked out. */
  cells: Cell[];
  line: number;
  source: "statement" | "numbers";
  /** Code counts from 0; prose and contest problems may count from 1. */
  fromZero: boolean;
  order: "rowFirst" | "columnFirst" | "either";
}

type Size = Pick<Table, "rows" | "cols">;

const START =
  "start(?:ing)?|source|src|begin|entrance|entry|origin|initial|スタート|開始|入り?口|始点";
const GOAL =
  "goal|end(?:ing)?|exit|finish|target|destination|dest|dst|ゴール|終了|出口|終点|目的地";
const SUFFIX = String
  .raw`(?:[_ ]?(?:pos|position|point|pt|cell|node|loc|location|coord|coordinate|state|地点|位置|座標))?s?\d?`;
/** A number, or a side less a number, as in `len(maze) - 1`. */
const VALUE = String
  .raw`(?:-?\d{1,7}(?![\d.]\d)|[\w.]{1,30}(?:\([\w[\]]{0,30}\)|\[\d\][\w.()]{0,12})? ?- ?\d)`;
const KEY = String.raw`(?:["'.]?\w{1,6}["']? ?[:=] ?)?`;
const S = String.raw`\s{0,24}`;
const OPEN = String.raw`(?:(?:new )?[\w.:]{0,20}(?:\[\] ?)?[([{]{1,2}${S})`;
const PAIR = `(${KEY})(${VALUE})(?:${S},${S}| {1,3})${KEY}(${VALUE})`;
const BRACKETED = `[([{]${S}${PAIR}${S}[)\\]}]`;

function endOf(name: string): Statement["end"] {
  return new RegExp(`^(?:${START}|s$)`, "i").test(name) ? "start" : "goal";
}

function cellOf(first: string, second: string, { rows, cols }: Size): Cell {
  const value = (text: string, side: number): number =>
    text.includes("-") ? side - Number(/\d+$/.exec(text)![0]) : Number(text);
  return [value(first, rows), value(second, cols)];
}

/** Reads lines such as `start = (0, 0)`, `gx, gy = 4, 4` and `solve(maze, (0, 0), (4, 4))`. */
export function readStatements(notes: string, { name, form }: Candidate, size: Size): Statement[] {
  if (!notes.includes(",") && !/\d/.test(notes)) return [];
  const lineAt = lineFinder(notes);
  const found: Statement[] = [];
  const remarks = new Set<number>();
  const add = (
    end: Statement["end"],
    cells: Cell[],
    at: number,
    how: Partial<Statement> = {},
  ): void => {
    const remark = notes.slice(at, Math.min(lineEnd(notes, at), at + 120));
    const order = /\bx, ?y\b|\bcol\w*, ?row/i.test(remark) ? "either" : "rowFirst";
    const before = notes.slice(Math.max(0, at - 80), at).split("\n").at(-1)!;
    // MATLAB, Julia, R and Lua count from 1.
    const fromZero = form !== "matrix" &&
      !/1-(based|indexed|origin)|1始まり|<-|^\s*local /i.test(before + remark);
    if (/#|\/\//.test(before)) remarks.add(found.length);
    found.push({ end, cells, line: lineAt(at), source: "statement", fromZero, order, ...how });
  };
  const each = (source: string): RegExpExecArray[] =>
    notes.matchAll(new RegExp(source, "giu")).take(200).toArray();
  const named = `(?<![a-z])(${START}|${GOAL})${SUFFIX}`;

  // Both ends at once.
  const together = [
    `(?:${START})${SUFFIX}, ?(?:${GOAL})${SUFFIX} ?= ?${BRACKETED}, ?${BRACKETED}`,
    `\\(${name || "maze"}, ?[([{]?${PAIR}[)\\]}]?, ?[([{]?${PAIR}[)\\]}]?[,)]`,
    `(?:from |^|(?=\\([^\\n]{3,12}から))${BRACKETED}(?: to |から| ?-> ?| ?→ ?)${BRACKETED}(?! ?(?:->|→))`,
  ];
  const covered = together.flatMap((source, index) =>
    each(source).map((match) => {
      const how = index === 2 ? { fromZero: false } : {};
      add("start", [cellOf(match[2], match[3], size)], match.index, how);
      add("goal", [cellOf(match[5], match[6], size)], match.index, how);
      return [match.index, match.index + match[0].length];
    })
  );

  const assigns = String
    .raw`["']?(?:\[\d?\])?(?: ?: ?[\w[\]<>(), ]{1,30}?(?= ?=))? {0,12}(:?=|<-|:|は|is(?: at)?|at|,|\t|)${S}`;
  for (
    const match of each(
      `${named}${assigns}(\\[${S}(?=[([{]))?(${OPEN})?(?:${PAIR}|(?<=[([])[^,\\n]{1,40},[^,\\n]{1,40}[)\\]])`,
    )
  ) {
    const { 0: whole, 1: word, 2: sign, 3: list, 4: bracket, 5: key, index: at } = match;
    if (covered.some(([from, to]) => at >= from && at < to)) continue;
    // As an argument, `f(start, 0, 0)` says nothing of where the start is.
    if (sign === "," && at > 0 && notes[at - 1] !== "\n") continue;
    if (match[6] === undefined) {
      if (sign === "=" && /^[([]$/.test(bracket)) add(endOf(word), [], at);
      continue;
    }
    const cells = list
      ? cellsFrom(notes, at + whole.indexOf(list, word.length) + 1, size)
      : [cellOf(match[6], match[7], size)];
    const isCode = /=/.test(sign) || /[[{]|\w\(/.test(bracket ?? "") || whole[word.length] === "(";
    add(endOf(word), cells, at, { ...isCode ? {} : { fromZero: false }, ...orderOf(key) });
  }

  for (const { end, cell, at, key } of inParts(each, size)) add(end, [cell], at, orderOf(key));
  // A line that is commented out gives way to one that is not.
  const live = found.filter((_, index) => !remarks.has(index));
  return found.filter((one) => live.includes(one) || !live.some(({ end }) => end === one.end));
}

/** `y` first is surely a row, but `x` is a row to some authors and a column to others. */
function orderOf(key: string): Partial<Statement> {
  if (/^\W?(c|j)/i.test(key)) return { order: "columnFirst" };
  return /^\W?x/i.test(key) ? { order: "either" } : {};
}

/** A list of cells, up to its closing bracket. */
function cellsFrom(notes: string, at: number, size: Size): Cell[] {
  const next = new RegExp(`${S},?${S}${BRACKETED}`, "y");
  const cells: Cell[] = [];
  next.lastIndex = at;
  for (let match; cells.length <= MAX_GOALS && (match = next.exec(notes));) {
    cells.push(cellOf(match[2], match[3], size));
  }
  return cells;
}

/** Ends whose row and column have a variable each: `sx, sy = 0, 0` or `startRow = 0`. */
function inParts(
  each: (source: string) => RegExpExecArray[],
  size: Size,
): { end: Statement["end"]; cell: Cell; at: number; key: string }[] {
  const part = `(?<![a-z])(${START}|${GOAL}|[sget])[_.]?(row|col(?:umn)?|[xyrcij])\\b`;
  const values = new Map<string, { value: string; at: number }>();
  const set = (name: string, axis: string, value: string, at: number): void => {
    const key = `${endOf(name)} ${axis[0].toLowerCase()}`;
    if (!values.has(key)) values.set(key, { value, at });
  };
  for (const match of each(`${part}, ?${part} ?= ?\\(?(${VALUE}), ?(${VALUE})`)) {
    set(match[1], match[2], match[5], match.index);
    set(match[3], match[4], match[6], match.index + 1);
  }
  for (const match of each(`${part}["']? {0,8}[=:] ?(${VALUE})`)) {
    set(match[1], match[2], match[3], match.index);
  }
  return (["start", "goal"] as const).flatMap((end) =>
    ["rc", "ij", "yx", "xy"].flatMap(([key, other]) => {
      const [first, second] = [values.get(`${end} ${key}`), values.get(`${end} ${other}`)];
      if (!first || !second || (/[xy]/.test(key) && first.at > second.at)) return [];
      // A side less a number says for itself that x runs across.
      const isSide = key === "x" && /^(w|cols)/i.test(first.value);
      const cell = cellOf(
        first.value,
        second.value,
        isSide ? { rows: size.cols, cols: size.rows } : size,
      );
      return [{ end, cell, at: first.at, key }];
    })
  );
}

/** A contest problem gives the start and then the goal. Any other count could mean anything. */
export function fromNumbers({ numbers, line, widthFirst }: SpareNumbers): Statement[] {
  return (["start", "goal"] as const).map((end, index) => ({
    end,
    cells: numbers.length === 4 ? [[numbers[index * 2], numbers[index * 2 + 1]]] : [],
    line,
    source: "numbers",
    fromZero: false,
    order: widthFirst ? "either" : "rowFirst",
  }));
}
