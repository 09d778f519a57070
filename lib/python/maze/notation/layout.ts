/** A maze as text: lines of numbers, the grid, and perhaps more numbers. */
import type { Cell, Maze } from "../../../maze/maze.ts";
import { evened, rowsOf, type Sheet, sheetOf, type Symbols } from "./symbols.ts";

/** What a number stands for. Any other is written back as it is. */
export type Role = "rows" | "cols" | "start0" | "start1" | "goal0" | "goal1" | number;

export interface Layout {
  before: Role[][];
  after: Role[][];
  separator: string;
  /** What is between the two numbers of a cell. */
  glue: string;
  /** The same for the two numbers of the size, if that is not a space. */
  sizeGlue?: string;
  indent: string;
  /** What the first row and column are called. */
  base: number;
  isXY: boolean;
  /** What is between the rows, if they are all on one line. */
  rowBreak?: string;
}

export interface Laid {
  layout: Layout;
  sheet: Sheet;
  start?: Cell;
  goal?: Cell;
}

const START: Role[] = ["start0", "start1"];
const GOAL: Role[] = ["goal0", "goal1"];
const NUMBERS = /^\s*-?\d+([ ,]+-?\d+){0,5}\s*$/;
const MOST_HEADER_LINES = 5;
const LONGEST_TEST = 60;

function numbersIn(line: string): number[] {
  return line.match(/-?\d+/g)!.map(Number);
}

/** Whether an end is given by its row and column. */
export function isNumbered(roles: Role[]): boolean {
  return roles.includes("start0") || roles.includes("goal0");
}

/** Each meaning of the numbers around a grid: its size first, then its ends. */
function meanings(numbers: number[], sheet: Sheet): Role[][] {
  const [rows, cols] = [sheet.rows.length, sheet.rows[0].length];
  // Many contests begin with the number of tests.
  const kept = numbers[0] === 1 && numbers[1] === rows && rows > 1 ? [1] : [];
  const [first, second] = numbers.slice(kept.length);
  const sizes: Role[][] = [
    ...first === rows && second === cols ? [["rows", "cols"] as Role[]] : [],
    ...first === cols && second === rows ? [["cols", "rows"] as Role[]] : [],
    ...first === rows ? [["rows"] as Role[]] : [],
    [],
  ];
  const ENDS: Role[][] = [[], START, [...START, ...GOAL]];
  return sizes.flatMap((size) =>
    ENDS.map((ends) => [...kept, ...size, ...ends]).filter(({ length }) =>
      length === numbers.length
    )
  ).slice(0, 2).flatMap((roles) =>
    // Beside a size, a lone cell may be either end.
    roles.includes("rows") && roles.at(-1) === "start1"
      ? [roles, [...roles.slice(0, -2), ...GOAL]]
      : [roles]
  );
}

function layoutsAround(
  before: string[],
  sheet: Sheet,
  after: string[],
  look: Pick<Layout, "separator" | "indent">,
): Laid[] {
  const numbers = [...before, ...after].flatMap(numbersIn);
  return meanings(numbers, sheet).flatMap((roles) => {
    let next = 0;
    const [above, below] = [before, after].map((lines) =>
      lines.map((line) => numbersIn(line).map(() => roles[next++]))
    );
    const [glue, sizeGlue] = [false, true].map((isSize) =>
      [...before, ...after].some((line, at) =>
          line.includes(",") && [...above, ...below][at].includes("rows") === isSize
        )
        ? ","
        : " "
    );
    const ways = isNumbered(roles) ? [[1, 0], [0, 0], [1, 1], [0, 1]] : [[0, 0]];
    return ways.flatMap(([base, isXY]) => {
      const [start, goal] = (["start0", "goal0"] as const).map((role): Cell | undefined => {
        const [a, b] = numbers.slice(roles.indexOf(role)).map((number) => number - base);
        return roles.includes(role) ? isXY ? [b, a] : [a, b] : undefined;
      });
      const isInside = (cell?: Cell): boolean =>
        !cell || sheet.rows[cell[0]]?.[cell[1]] !== undefined;
      const layout = {
        glue,
        sizeGlue,
        before: above,
        after: below,
        ...look,
        base,
        isXY: Boolean(isXY),
      };
      return isInside(start) && isInside(goal) ? [{ layout, sheet, start, goal }] : [];
    });
  });
}

/** Where spaces are the floor, an editor may have cut them from the ends of the rows, or left more. */
function squared(lines: string[]): string[] {
  const width = Math.max(...lines.map((line) => line.trimEnd().length));
  const isDrawn = lines.some((line) => /\S {2,}\S/.test(line)) && !/[\d,]/.test(lines.join(""));
  const widths = new Set(evened(lines.map((line) => [...line])).map(({ length }) => length));
  return isDrawn && widths.size > 1 ? lines.map((line) => line.trimEnd().padEnd(width)) : lines;
}

/** The ways to see a maze in a text, those with the most numbers explained first. */
export function layoutsOf(text: string): Laid[] {
  const [, rowBreak] = text.trim().match(/^[^\n,;/]{2,}([,;/])(?:[^\n,;/]{2,}\1)*[^\n,;/]{2,}$/) ??
    [];
  if (rowBreak) {
    return layoutsOf(text.replaceAll(rowBreak, "\n"))
      .map((laid) => ({ ...laid, layout: { ...laid.layout, rowBreak } }));
  }
  const all = text.replace(/^\s*\n|\n\s*$/g, "").split("\n");
  const indent = all.map((line) => line.match(/^ */)![0]).sort()[0];
  const lines = squared(all.map((line) => line.slice(indent.length)));
  const header = lines.findIndex((line) => !NUMBERS.test(line));
  const found: Laid[] = [];
  for (
    let top = Math.min(header < 0 ? lines.length - 1 : header, MOST_HEADER_LINES);
    top >= 0;
    top--
  ) {
    for (const separator of [", ", ",", " ", ""]) {
      const split = (line: string): string[] =>
        separator ? line.trim().split(separator) : [...line];
      const isRagged = split(lines[top]).length !== split(lines[top + 1] ?? "").length;
      const rows = evened(lines.slice(top).map((line) => split(isRagged ? line.trimEnd() : line)));
      const end = rows.findIndex((row) => row.length !== rows[0].length);
      const grid = end < 0 ? rows : rows.slice(0, end);
      const after = lines.slice(top + grid.length);
      const isShort = grid.flat().every((cell) => cell.length > 0 && cell.length <= 2);
      const sheet = isShort && after.every((line) => NUMBERS.test(line)) && sheetOf(grid);
      if (!sheet) continue;
      found.push(...layoutsAround(lines.slice(0, top), sheet, after, { separator, indent }));
      break;
    }
  }
  const explains = ({ layout }: Laid): number => Number(layout.before.flat().includes("rows"));
  const height = ({ sheet }: Laid): number => sheet.rows.length;
  const [best] = found.sort((a, b) => explains(b) - explains(a) || height(b) - height(a));
  return found.filter(({ sheet }) => sheet === best.sheet);
}

/** For a sample of several tests, which begins with their number or ends with a line of zeros. */
export function layoutsOfFirst(text: string): Laid[] {
  const lines = text.trimEnd().split("\n");
  const closing = /^0( 0)*$/.test(lines.at(-1)!.trim()) && lines.at(-1)!.length < 6
    ? [numbersIn(lines.at(-1)!)]
    : [];
  const [counted, uncounted] = [["1", ...lines.slice(1)], lines];
  const ways = /^\s*\d+\s*$/.test(lines[0]) && NUMBERS.test(lines[1] ?? "")
    ? [counted, uncounted]
    : [uncounted];
  for (const way of ways) {
    for (let end = 3; end < Math.min(way.length, LONGEST_TEST); end++) {
      const found = layoutsOf(way.slice(0, end).join("\n")).filter(({ layout, sheet }) =>
        layout.before.flat().includes("rows") && sheet.rows.length > 1
      );
      if (found.length === 0) continue;
      return found.map((laid) => ({
        ...laid,
        layout: { ...laid.layout, after: [...laid.layout.after, ...closing] },
      }));
    }
  }
  return [];
}

/** What may be between the cells of a row, for a program that has shown no sample. */
export function separatorsFor(source: string, { wall }: Symbols): string[] {
  const splits = wall !== " " && /\.split\((["'] ["'])?\)/.test(source);
  return ["", ...splits ? [" "] : [], .../\bcsv\b|\.split\(["'],/.test(source) ? [","] : []];
}

/** A maze as such a text, with no line break at its end. */
export function layOut(maze: Maze, layout: Layout, symbols: Symbols): string {
  const { before, after, separator, glue, sizeGlue = " ", indent, base, isXY } = layout;
  const [[start0, start1], [goal0, goal1]] = [maze.start, maze.goals[0]]
    .map(([row, column]) => isXY ? [column + base, row + base] : [row + base, column + base]);
  const values = { rows: maze.rows, cols: maze.cols, start0, start1, goal0, goal1 };
  const line = (roles: Role[]): string =>
    roles.map((role) => typeof role === "number" ? role : values[role]).join(
      roles.includes("rows") ? sizeGlue : glue,
    );
  const grid = rowsOf(maze, symbols).map((row) => row.join(separator));
  return [...before.map(line), ...grid, ...after.map(line)].map((each) => indent + each)
    .join(layout.rowBreak ?? "\n");
}
