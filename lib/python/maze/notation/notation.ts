/** How a maze reaches a program, and the frames in which that might be done. */
import { formatGrid } from "../../../maze/grid.ts";
import { type Cell, cellAt, indexOf, isInside, type Maze } from "../../../maze/maze.ts";
import type { Request } from "../../harness.ts";
import type { Choices } from "../../job.ts";
import { literal } from "../../literal.ts";
import { CORNERS, EXITS, type Frame, isEdge, type Size } from "../frame.ts";
import { NO_SYMBOLS, type Sheet, type Symbols } from "./symbols.ts";

export interface Notation {
  entry: string;
  /** The algorithm that the function is told to use, if it offers several. */
  option?: string;
  symbols: Symbols;
  /** The program's own example, in these symbols. */
  example?: Sheet;
  /** Where that example's ends are, as far as it says. */
  start?: Cell;
  goal?: Cell;
  /** Whether a test can say where each end is, by a mark or by numbers. */
  gives: { start: boolean; goal: boolean };
  /** Whether those numbers put the column first. Absent if there are none. */
  isXY?: boolean;
  /** Whether the program shows that it means to handle more than squares. */
  takesOblongs: boolean;
  /** Whether something besides the maze is written out for the example's size. */
  hasFixedSize?: boolean;
  /** The size of its own maze, if it has no example to show that. */
  size?: Cell;
  /** Whether it may be relying on walls all round, if it has no example to show that. */
  mayNeedWalls?: boolean;
  /** Whether something that was worked out from the example may be left over in a test. */
  mayBeStale?: boolean;
  /** Whether the example is only the first of the tests in a sample. */
  isOneOfMany?: boolean;
  /** Whether the call is ours, and not one that the program makes. */
  isMadeUp?: boolean;
  /** What the reading must say beyond the usual terms. */
  terms?: Choices;
  request(maze: Maze): Request;
  /** The maze as the program gets it, for the reader to copy. */
  text(maze: Maze): string;
}

/** One way in which a program might be read, as far as its input goes. */
export interface Hypothesis {
  notation: Notation;
  frame: Frame;
  terms: Choices;
  /** Higher where more can vary. A narrower reading must not excuse a fault seen in a wider one. */
  freedom: number;
}

/** What the reader has said of the border, and what the program's text shows. */
interface Signs {
  border?: string;
  isSizeRead: boolean;
  seeksEdge?: boolean;
  ignoresEdges?: boolean;
}

/** Both ends and the size can vary. */
export const FULL_FREEDOM = 5;
const LARGEST_FIXED_SIDE = 60;

/** The floor cells on the edge of an example. */
function gapsOf({ rows }: Sheet, { wall }: Symbols): Cell[] {
  const shape = { rows: rows.length, cols: rows[0].length } as Maze;
  return rows.flat().flatMap((symbol, at) =>
    symbol !== wall && isEdge(shape, cellAt(shape, at)) ? [cellAt(shape, at)] : []
  );
}

/** Counts from the far side where a cell is nearer to it, so that it suits any size. */
function anchored([row, column]: Cell, [rows, cols]: Cell): Cell {
  return [2 * row >= rows ? row - rows : row, 2 * column >= cols ? column - cols : column];
}

/** Where the ends may be fixed: where the example has them, or else at the usual places. */
function fixedEnds(notation: Notation, isWalled: boolean, guesses: Cell[][]): Cell[][] {
  const { example, symbols } = notation;
  const usual: Cell[][] = isWalled ? [[[1, 1], [-2, -2]]] : [[CORNERS.start, CORNERS.goal]];
  if (!example) return usual;
  const size: Cell = [example.rows.length, example.rows[0].length];
  const gaps = isWalled ? gapsOf(example, symbols) : [];
  const inside = usual[0].map((
    [row, column],
  ): Cell => [(row + size[0]) % size[0], (column + size[1]) % size[1]]);
  const seen = [
    ...gaps.length === 2
      ? [gaps]
      : gaps.length === 1
      ? [[inside[0], gaps[0]], [gaps[0], inside[1]]]
      : [],
    inside,
    ...guesses,
  ];
  const isFloor = ([row, column]: Cell): boolean =>
    ![undefined, symbols.wall].includes(example.rows[row]?.[column] as never);
  const pairs = seen.map(([start, goal]) => [notation.start ?? start, notation.goal ?? goal])
    .filter(([start, goal]) => isFloor(start) && `${start}` !== `${goal}`)
    .map((pair) => pair.map((cell) => anchored(cell, size)));
  return [...new Map(pairs.map((pair) => [`${pair}`, pair])).values()];
}

/**
 * The widest frames first. `guesses` are further pairs of ends, seen in the program's own answer.
 * The border is as in the example unless `border` says otherwise.
 */
export function hypothesesOf(
  notation: Notation,
  guesses: Cell[][],
  { border, isSizeRead, seeksEdge, ignoresEdges }: Signs,
): Hypothesis[] {
  const { example, symbols, gives, isXY } = notation;
  const own: Cell | undefined = example
    ? [example.rows.length, example.rows[0].length]
    : notation.size;
  // To a search that tests for no edge, index -1 is the far wall, which thus does for the near one too.
  const isGap = ([row, column]: Cell): boolean =>
    !ignoresEdges || row === own![0] - 1 || column === own![1] - 1;
  const looksWalled = example
    ? Math.min(...own!) > 3 && gapsOf(example, symbols).filter(isGap).length <= 2
    : Boolean(notation.mayNeedWalls);
  const isWalled = border ? border === "walled" : looksWalled;
  const isOblong = notation.takesOblongs || own !== undefined && own[0] !== own[1];
  const sizes: Size[] = [
    ...notation.hasFixedSize ? [] : [isOblong ? "any" as const : "square" as const],
    ...own && !isSizeRead && Math.max(...own) <= LARGEST_FIXED_SIDE ? [own] : [],
  ];
  const fixed = fixedEnds(notation, isWalled, guesses);
  if (fixed.length === 0) return [];
  const ends: Pick<Frame, "start" | "goal" | "isAnyExit">[] = [
    ...seeksEdge && gives.start && !gives.goal ? [{ goal: EXITS[0], isAnyExit: true }] : [],
    ...gives.start && gives.goal ? [{}] : [],
    ...gives.start ? fixed.map(([, goal]) => ({ goal })) : [],
    ...gives.goal ? fixed.map(([start]) => ({ start })) : [],
    ...fixed.map(([start, goal]) => ({ start, goal })),
  ];
  const hasSides = notation.terms?.objects === "sides" || undefined;
  const marks = [symbols.start, symbols.goal].map((mark) =>
    mark === undefined ? "given" : literal(mark)
  );
  return ends.flatMap(({ start, goal, isAnyExit }) =>
    sizes.map((size) => ({
      notation,
      frame: { size, start, goal, isWalled: isAnyExit || isWalled, hasSides, isAnyExit },
      freedom: 2 * (Number(!start) + Number(!goal)) + Number(typeof size === "string"),
      terms: {
        ...symbols !== NO_SYMBOLS && { wall: literal(symbols.wall) },
        ...notation.terms,
        size: typeof size === "string" ? size : size.join("x"),
        border: isAnyExit || isWalled ? "walled" : "open",
        ends: [start ?? marks[0], isAnyExit ? "edge" : goal ?? marks[1]].join(" to "),
        ...isXY !== undefined && { order: isXY ? "columnFirst" : "rowFirst" },
      },
    }))
  );
}

/** The program's example as a grid, if it holds nothing but walls, floor and two ends. */
export function exampleGrid(
  { example, symbols, ...ends }: Notation,
  frame: Frame,
): string | undefined {
  if (!example?.isPlain) return;
  const [rows, cols] = [example.rows.length, example.rows[0].length];
  const place = (cell?: Cell): Cell | undefined =>
    cell && [(cell[0] + rows) % rows, (cell[1] + cols) % cols];
  const gaps = frame.isAnyExit ? gapsOf(example, symbols) : [place(frame.goal)];
  const [start, goal] = [ends.start ?? place(frame.start), ends.goal ?? gaps[0]];
  if (gaps.length > 1) return;
  if (!start || !goal) return;
  const walls = Uint8Array.from(example.rows.flat(), (symbol) => Number(symbol === symbols.wall));
  const maze = { rows, cols, walls, start, goals: [goal] };
  const isFloor = (cell: Cell): boolean => isInside(maze, cell) && !walls[indexOf(maze, cell)];
  return isFloor(start) && isFloor(goal) ? formatGrid(maze) : undefined;
}

/** Asks for as much of a list as could be a path through the maze, or a table of it. */
export function requestFor(notation: Notation, maze: Maze, keeps: boolean | string[]): Request {
  const keepsLocals = keeps !== true && keeps && keeps.some((name) => name.startsWith("local."));
  return { ...notation.request(maze), longest: maze.walls.length + 10, keeps, keepsLocals };
}
