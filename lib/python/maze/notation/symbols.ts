/** What stands for a wall, the floor and the ends. */
import { type Cell, indexOf, type Maze } from "../../../maze/maze.ts";
import type { Survey, Written } from "../../harness.ts";
import type { Scalar } from "../../literal.ts";

export interface Symbols {
  wall: Scalar;
  floor: Scalar;
  start?: Scalar;
  goal?: Scalar;
}

/** For a maze that is not a table: a graph, or a list of its walls. */
export const NO_SYMBOLS: Symbols = { wall: null, floor: null };

/** A grid as a program writes it. */
export interface Sheet {
  rows: Scalar[][];
  /** Its commonest two symbols, which should be wall and floor. */
  common: Scalar[];
  /** Symbols that it has just once. */
  marks: Scalar[];
  /** Whether there is nothing else, such as costs or keys. */
  isPlain: boolean;
}

/** What the source says of its symbols. */
type Hints = Pick<Survey, "compared" | "constants" | "inCells">;

// deno-lint-ignore no-control-regex
export const COLOUR = /\x1b\[[\d;]*[a-z]/gi;
const WALL = /^([#X█■▓▒*+%WB@|x]|1|true|-1|⬛|🧱)/u;
const FLOOR = /^([ ._\-O□o◌○·⬜]|0|false|EMPTY|OPEN|FREE|)$/;
const START = /^([SsAOPoR@]|2|start)$/i;
const GOAL = /^([GgEeBXFDT$*]|[39]|end|goal|exit)$/i;
const MOST_SYMBOLS = 12;
/** With more kinds of letter than this in every row, a table is a list of names. */
const MOST_IN_ROW = 5;
const MOST_GUESSES = 6;
const NARROWEST_RAGGED = 8;

/** A symbol without the colour and the padding that it is printed with. */
export function bareSymbol(symbol: Scalar): string {
  const text = `${symbol}`.replace(COLOUR, "");
  return text.length > 1 ? text.replace(/^[\s|]+|[\s|\ufe0f]+$/g, "") || " " : text;
}

function isLetter(symbol: unknown): boolean {
  return typeof symbol === "string" && [...bareSymbol(symbol)].length === 1;
}

/** A maze that is typed by hand often has a row or two of the wrong length. */
export function evened<Item>(rows: Item[][]): Item[][] {
  const width = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1];
  const odd = rows.filter(({ length }) => length !== width);
  const isSlip = width >= NARROWEST_RAGGED && odd.length <= rows.length / 3 &&
    odd.every(({ length }) => Math.abs(length - width) <= width / 4);
  return isSlip
    ? rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? row.at(-1)!))
    : rows;
}

export function sheetOf(given: Scalar[][]): Sheet | undefined {
  const rows = evened(given);
  if (rows[0].length < 2 || rows.some((row) => row.length !== rows[0].length)) return;
  const counts = new Map<Scalar, number>();
  for (const symbol of rows.flat()) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const weight = (symbol: Scalar): number =>
    counts.get(symbol)! + (/^[#. 01]$/.test(`${symbol}`) ? 0.5 : 0);
  const byWeight = [...counts.keys()].sort((a, b) => weight(b) - weight(a));
  const common = byWeight.filter((symbol) => weight(symbol) > 1).slice(0, 2);
  const others = byWeight.filter((symbol) => !common.includes(symbol));
  const marks = others.filter((symbol) => counts.get(symbol) === 1);
  // A list of directions is a table of small numbers too.
  const isSteps = rows[0].length <= 3 && [1, 2].some((n) => counts.has(-n) && counts.has(n));
  const isWords = rows.every((row) => row.every(isLetter) && new Set(row).size > MOST_IN_ROW);
  if (common.length === 0 || isSteps || isWords || counts.size > MOST_SYMBOLS) return;
  return { rows, common, marks, isPlain: others.length === marks.length && marks.length <= 2 };
}

/** A list of lists or of strings. */
export function sheetIn(written?: Written | null): Sheet | undefined {
  const { value, rowType = "" } = written ?? {};
  if (!Array.isArray(value) || !["list", "tuple", "str"].includes(rowType)) return;
  const rows = (value as (string | Scalar[])[]).map((row) => [...row]);
  return rows.length > 1 || rows[0].length > 2 ? sheetOf(rows) : undefined;
}

export function findMark({ rows }: Sheet, mark?: Scalar): Cell | undefined {
  const row = rows.findIndex((cells) => mark !== undefined && cells.includes(mark));
  return row < 0 ? undefined : [row, rows[row].indexOf(mark!)];
}

/** The usual meanings of the marks, or each meaning where they have none. */
function endsAmong(marks: Scalar[], named: Partial<Symbols>): Pick<Symbols, "start" | "goal">[] {
  const start = marks.find((mark) => mark === named.start) ??
    marks.find((mark) => mark !== named.goal && START.test(bareSymbol(mark)));
  const goal = marks.find((mark) => mark !== start && mark === named.goal) ??
    marks.find((mark) => mark !== start && GOAL.test(bareSymbol(mark)));
  const [first, second] = marks.filter((mark) => mark !== start && mark !== goal);
  if (start !== undefined || goal !== undefined) {
    const usual = { start: start ?? first, goal: goal ?? first };
    // A lone 2 is as often the goal as the start.
    return marks.length === 1 && `${start}` === "2" ? [{ goal: start }, usual] : [usual];
  }
  return first === undefined
    ? [{}]
    : [{ start: first, goal: second }, { start: second, goal: first }];
}

function wallness(symbol: Scalar): number {
  return Number(WALL.test(bareSymbol(symbol))) - Number(FLOOR.test(bareSymbol(symbol)));
}

/** The likeliest first. An example with no wall in it takes one from the `compared` constants. */
export function symbolsIn({ rows, common, marks: lone }: Sheet, hints: Hints): Symbols[] {
  const named = namedSymbols(hints);
  const isSought = (symbol: Scalar): boolean =>
    (GOAL.test(bareSymbol(symbol)) || symbol === named.goal) && hints.compared.includes(symbol) &&
    !common.includes(symbol);
  // An example may have several goals.
  const rare = [...new Set(rows.flat())].filter((symbol) => !common.includes(symbol));
  const goals = lone.some(isSought) ? [] : [
    ...[named.goal ?? "G", "G", "E"].filter((goal) => isSought(goal) && rows.flat().includes(goal)),
    ...lone.length === 0 && rare.length === 1 && isLetter(rare[0]) &&
        hints.inCells.includes(rare[0] as string)
      ? rare
      : [],
  ];
  // Of `e` and `x`, either may be the exit, but only the exit is looked for.
  const marks = [...goals.slice(0, 1), ...lone].sort((a, b) => +isSought(b) - +isSought(a));
  const [first, second] = common.toSorted((a, b) => wallness(b) - wallness(a));
  const pairs = second === undefined
    ? guessSymbols(hints).filter(({ floor }) => floor === first)
    : [{ wall: first, floor: second }, { wall: second, floor: first }];
  return pairs.flatMap(({ wall, floor }) =>
    endsAmong(marks.filter((mark) => mark !== wall), named).map((ends) => ({
      wall,
      floor,
      ...ends,
    }))
  );
}

/** The symbols that the program names, as in `WALL = "x"`. */
function namedSymbols({ constants }: Hints): Partial<Symbols> {
  const [wall, floor, start, goal] = [
    /wall|block|obstac|barrier|muro/i,
    /empty|open|free|floor|space|road|clear|passage|^path/i,
    /start|source|entr|inici/i,
    /goal|^end|exit|target|dest|finish|^fi[mn]|sa[lí]?ida/i,
  ].map((role) =>
    constants.find(([name, value]) =>
      role.test(name) &&
      (typeof value === "string" ? isLetter(value) : !/_[xy]$|row|col|size/i.test(name))
    )?.[1]
  );
  return { wall, floor, start, goal };
}

/** For a program with no example, from the constants that it tests cells against. */
export function guessSymbols(hints: Hints): Symbols[] {
  const { compared } = hints;
  const named = namedSymbols(hints);
  const texts = [...new Set(compared)].filter(isLetter);
  const digits = texts.some((text) => text === "0" || text === "1");
  const walls = texts.filter((text) => wallness(text) > 0 && text !== "1");
  const floors = texts.filter((text) => wallness(text) < 0 && text !== "0");
  const others = texts.filter((text) => wallness(text) === 0 && !/[SEG\n]/.test(bareSymbol(text)));
  const letters = others.flatMap((other) => [["#", other], [other, "."]]);
  const rare = [...new Set(compared)].filter((n) => typeof n === "number" && n !== 0 && n !== 1);
  const numbers = [[1, 0], [0, 1], ...rare.map((wall) => [wall, 0])];
  const unusual = hints.inCells.filter((symbol) =>
    typeof symbol === "string"
      ? symbol.length > 1 && !isLetter(symbol)
      : symbol! > 9 || symbol === -1 && !compared.includes(1)
  ).slice(0, 2);
  const testsNumbers = compared.includes(0) || compared.includes(1);
  const usualFloor = typeof named.wall === "string" ? floors[0] ?? " " : Number(!named.wall);
  const pairs: Scalar[][] = [
    ...named.wall === undefined ? [] : [[named.wall, named.floor ?? usualFloor]],
    ...walls.flatMap((wall) => (floors.length > 0 ? floors : ["."]).map((floor) => [wall, floor])),
    ...floors.map((floor) => ["#", floor]),
    // A dot that it tests for may be its own mark on a floor of spaces.
    ...floors.includes(".") ? walls.map((wall) => [wall, " "]) : [],
    ...digits ? [["1", "0"], ["0", "1"]] : [],
    ...unusual.flatMap((symbol) => {
      const other = typeof symbol === "string" ? unusual.find((each) => each !== symbol) ?? "." : 0;
      return [[symbol, other], [other, symbol]];
    }),
    ...compared.some((symbol) => typeof symbol === "boolean") ? [[true, false], [false, true]] : [],
    ...testsNumbers || texts.length === 0
      ? [...numbers, ...letters]
      : [...letters.slice(0, 4), ...numbers],
  ];
  const distinct = new Map(pairs.map((pair) => [JSON.stringify(pair), pair]));
  return [...distinct.values()].slice(0, MOST_GUESSES).flatMap(([wall, floor]) => {
    const pool = typeof wall === "string"
      ? texts
      : [...texts, ...compared.filter((n) => typeof n === "number" && n > 1)];
    const marksLike = (usual: (Scalar | undefined)[]): Scalar[] =>
      usual.flatMap((like) =>
        pool.filter((mark) =>
          (mark === like || typeof mark === "string" && bareSymbol(mark) === like) &&
          mark !== wall && mark !== floor
        )
      );
    const [goal] = marksLike([named.goal, ..."GgEeBXFDT", 9, 3, 2, ..."$*o"]);
    const start = marksLike([named.start, ..."SsAOP@", 2]).find((mark) => mark !== goal);
    const plain = { wall, floor };
    if (goal === undefined && start === undefined) return [plain];
    // A lone letter that looks like a start may be the goal in another language.
    const turned = goal === undefined && typeof start === "string"
      ? [{ ...plain, goal: start }]
      : [];
    return [{ ...plain, start, goal }, ...turned, plain];
  });
}

/** A maze in these symbols. */
export function rowsOf(maze: Maze, { wall, floor, start, goal }: Symbols): Scalar[][] {
  const cells = Array.from(maze.walls, (isWall) => isWall ? wall : floor);
  if (start !== undefined) cells[indexOf(maze, maze.start)] = start;
  if (goal !== undefined) { for (const cell of maze.goals) cells[indexOf(maze, cell)] = goal; }
  return Array.from(
    { length: maze.rows },
    (_, row) => cells.slice(row * maze.cols, (row + 1) * maze.cols),
  );
}
