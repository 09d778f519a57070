import { lineFinder } from "../../../source/lines.ts";
import type { Cell } from "../../maze.ts";
import { BRACKETED, cellOf, cellsWritten, PAIR, SPACE, VALUE } from "../notes/cells.ts";
import { STATED } from "../notes/words.ts";
import { type Candidate, type End, ENDS, type Size, type Statement } from "../types.ts";
import { NAMES, ROLE_WORDS } from "../vocabulary.ts";

const [START, GOAL] = ENDS.map((end) => `(?:${ROLE_WORDS[end]})(?:ing)?`);
const NOUN =
  "(?:[_ ]?(?:pos|position|point|pt|cell|node|loc|location|coord|state|地点|位置|座標))?s?";
const TYPE = "(?:\\[\\d?\\])?(?: ?: ?[\\w[\\]<>(), ]{1,30}?(?= ?=))?";
const IS = ` ?(?::?=|<-|:|は|is(?: at)?|at|(?<=^\\w+),|\\t|)${SPACE}`;
/** What may stand before a cell's bracket: `new Point`, `int[]`, `Pos`. */
const MAKER = "(?:new )?(?:[a-z][\\w.:]{0,20})?(?:\\[\\] ?)?";
const CELL = `(?:${MAKER}${BRACKETED}|${PAIR})`;
const CELLS = `\\[(?:${SPACE}${BRACKETED},?){1,10001}|${CELL}`;
const SEARCH = `(?:${NAMES.search.source})\\w{0,20}\\(${SPACE}(?:&?\\w{1,30},${SPACE})?`;

const named = (end: End, words: string, letter: string): string =>
  `(?<![a-z_]|dead )(?:set)?(?:${words}|(?<![\\w.]|, ?)${letter}(?= ?[=:] ?\\())${NOUN}\\d?["']?` +
  `${TYPE}${IS}(?<${end}>${CELLS})`;

/** The wordings that are taken on trust. Numbers in any other are at most offered. */
const WORDINGS = {
  "start, goal = (0, 0), (4, 4)":
    `(?:${START}|\\bs)${NOUN}, ?(?:${GOAL}|[get])${NOUN} ?:?= ?(?<start>${CELL}), ?(?<goal>${CELL})`,
  "solve(maze, (0, 0), (4, 4))": `${SEARCH}(?<start>${CELL}),${SPACE}(?<goal>${CELL})`,
  "from (0, 0) to (4, 4)": `(?<start>${BRACKETED})(?: to |から)(?<goal>${BRACKETED})`,
  "start = (0, 0)": named("start", START, "s"),
  "goal = (4, 4)": named("goal", GOAL, "[get]"),
};

/** `sx, sy = 0, 0` and `startRow = 0` give a row and a column a variable each. */
const AXIS = `(?<![a-z])(?:(${START}|from|s)|${GOAL}|to|[get])[_.]?(row|col(?:umn)?|[xyrcij])\\b`;
const AXES = `(?<names>${AXIS}(?:, ?${AXIS}){0,3})["')\\]]? ?(?::?=|:) ?[([]?` +
  `(?<numbers>${VALUE}(?:, ?${VALUE}){0,3})`;

/** Signs, anywhere in the text, of how its cells are counted. */
const SIGNS = {
  fromOne: /1-(based|indexed|origin)|1始まり|<- ?(c|matrix)\(|\blocal /i,
  fromZero: /0-(based|indexed|origin)|0始まり/i,
  xFirst: /\b(\w?x, ?\w?y|col\w{0,9}, ?row)\b|\[1\]\]\[\w{1,30}\[0\]\]/i,
  columnIsX: /\[\w{0,9}y[^\]]{0,9}\]\[\w{0,9}x/i,
  rowIsX: /\[\w{0,9}x[^\]]{0,9}\]\[\w{0,9}y|\[0\]\]\[\w{1,30}\[1\]\]/i,
};

const isCode = (statement: string): boolean => /[="[{]|\w\(/.test(statement);

/** No maze needs more, and a flood of them should cost nothing. */
const MAX_STATEMENTS = 200;

/** Reads the ends that are given by their numbers. `rest` is the text with those taken out. */
export function readStatements(
  text: string,
  { form, listed }: Candidate,
  size: Size,
): { statements: Statement[]; rest: string } {
  const signs = Object.entries(SIGNS).flatMap(([sign, shown]) => shown.test(text) ? sign : []);
  const found: (Statement & { isComment: boolean })[] = [];
  const axes = new Map<string, { value: string; line: number }>();
  let [rest, count, line, isComment] = [text, 0, 0, false];

  const take = (pattern: string, read: (groups: Record<string, string>, whole: string) => void) => {
    const lineAt = lineFinder(rest);
    rest = rest.replace(new RegExp(pattern, "gimu"), (whole, ...others) => {
      if (++count > MAX_STATEMENTS) return whole;
      const [at, , groups] = others.slice(-3);
      [line, isComment] = [lineAt(at), /(#|\/\/).*$/.test(rest.slice(Math.max(0, at - 80), at))];
      read(groups, whole);
      return (isCode(whole) ? "_[]" : STATED) + whole.replace(/[^\n]/g, "");
    });
  };
  const add = (end: End, cells: Cell[], key: string, inProse?: boolean): void => {
    const fromZero = signs.includes("fromZero") ||
      !(inProse || form === "matrix" || signs.includes("fromOne"));
    // `y` first is surely a row, but `x` is a row to some authors and a column to others.
    const unsure = (key ? /x/i.test(key) : signs.includes("xFirst")) &&
      !signs.includes("rowIsX");
    const isColumn = /^\W?[cj]/i.test(key) || (unsure && key && signs.includes("columnIsX"));
    const order = isColumn ? "columnFirst" : unsure ? "either" : "rowFirst";
    const counted = listed && {
      cells: cells.map(([a, b]): Cell => [a - listed.base, b - listed.base]),
      fromZero: true,
      order: listed.swap ? "columnFirst" as const : "rowFirst" as const,
    };
    found.push({ end, cells, line, source: "statement", fromZero, order, isComment, ...counted });
  };

  take(AXES, ({ names, numbers }) => {
    [...names.matchAll(new RegExp(AXIS, "gi"))].forEach(([, isStart, axis], at) => {
      const key = `${isStart ? "start" : "goal"} ${axis[0].toLowerCase()}`;
      const value = numbers.split(/, ?/)[at] ?? "";
      if (!isComment) axes.set(key, { value: axes.has(key) ? "" : value, line });
    });
  });
  for (const pattern of Object.values(WORDINGS)) {
    take(pattern, (groups, whole) => {
      for (const end of ENDS.filter((end) => groups[end])) {
        add(end, ...cellsWritten(groups[end], size), !isCode(whole));
      }
    });
  }
  for (const end of ENDS) {
    const given = [...axes.keys()].filter((key) => key.startsWith(end)).map((key) => key.at(-1));
    if (given.length === 0) continue;
    const order = ["rc", "ij", given.join("")].find((pair) => pair.includes(given[0]!))!;
    const [first, second] = [...order].map((axis) => axes.get(`${end} ${axis}`));
    // `width - 1` says for itself that x runs across.
    const sides = /^(w|cols)/i.test(first?.value ?? "")
      ? { rows: size.cols, cols: size.rows }
      : size;
    [line, isComment] = [(first ?? second)!.line, false];
    add(
      end,
      first?.value && second?.value ? [cellOf(first.value, second.value, sides)] : [],
      order[0],
    );
  }
  // A line that is commented out gives way to one that is not.
  const isLive = (end: End): boolean => found.some((one) => one.end === end && !one.isComment);
  return { statements: found.filter(({ end, isComment }) => !isComment || !isLive(end)), rest };
}
