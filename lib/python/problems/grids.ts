/** What the problems on grids share. A case is rows of symbols joined by `-`. */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import type { Cell, Maze } from "../../maze/maze.ts";
import { seededRandom } from "../../random.ts";
import { type Scalar, sequence, table } from "../literal.ts";
import { casesFor, FURTHER_SIDE, furtherFor } from "../maze/cases.ts";
import { allows, type Frame } from "../maze/frame.ts";
import { MODELS } from "../maze/models.ts";
import { fewestMoves, hasFewCycles } from "../maze/rules.ts";
import { editsOf } from "../maze/shrink.ts";
import type { Problem } from "./problem.ts";

const RANDOM_GRIDS = 90;
const LONGEST_SIDE = 10;
/** The advice for these would be wrong for an answer that is not a number of moves. */
const SAID_IN_MOVES = ["zeroForNoWay", "countsCells"];
/** Outside every grid, for a picture that has no start. */
const NOWHERE: Cell = [-9, -9];

export function rowsIn(grid: string, symbols: Record<string, Scalar>): Scalar[][] {
  return grid.split("-").map((row) => [...row].map((symbol) => symbols[symbol]));
}

export function gridTable(grid: string, symbols: Record<string, Scalar>): string {
  return table(rowsIn(grid, symbols));
}

export function writeCell(cell: Cell, type?: string): string {
  return sequence(cell.map(String), type);
}

/** A maze that winds through every other row, and so has the longest way that its size allows. */
export function winding(rows: number, cols: number): string {
  const wall = "1".repeat(cols - 1);
  const pattern = ["0".repeat(cols), `${wall}0`, "0".repeat(cols), `0${wall}`];
  const lines = Array.from({ length: rows }, (_, row) => pattern[row % 4]);
  return `S${lines.join("-").slice(1, -1)}G`;
}

/** A problem whose answer follows from the fewest moves through a maze. */
export function onMazes(
  frame: Frame,
  answer: (moves: number | null, maze: Maze) => Scalar,
  isAllowed: (grid: string) => boolean = () => true,
): Problem & { accepts(grid: string): boolean } {
  const accepts = (grid: string): boolean => allows(frame, grid) && isAllowed(grid);
  const by = (moves: (maze: Maze) => number | null) => (grid: string): Scalar =>
    answer(moves(parseGrid(grid)), parseGrid(grid));
  const countsMoves = answer(1, parseGrid("SG")) === 1;
  return {
    accepts,
    cases: () => casesFor(frame).filter(isAllowed),
    further: () => furtherFor(frame).filter(isAllowed),
    solve: by(fewestMoves),
    edits: (grid) => editsOf(grid, accepts),
    isTiny: (grid) => hasFewCycles(parseGrid(grid)),
    subject: parseGrid,
    fromSubject: (maze) =>
      typeof maze === "object" && !maze.costs ? [formatGrid(maze)].find(accepts) : undefined,
    models: MODELS.filter(([mistake]) => countsMoves || !SAID_IN_MOVES.includes(mistake))
      .map(([mistake, model]) => [mistake, by(model)]),
  };
}

interface Grids {
  /** Each cell is drawn from one of these, so a symbol that is there twice is twice as likely. */
  mixes: string[];
  /** Small cases at the edges of the rules, with spaces between them. */
  traps: string;
  /** The symbol that a shrunk case has most of, and the symbol that is drawn as a wall. */
  plain: string;
  wall: string;
  isSquare?: boolean;
  /** The fewest rows and columns that the problem promises. */
  leastSide?: number;
  /** The most that it allows, if that is few. */
  mostSide?: number;
  /** Cases whose answer is far more than their sides. */
  long?: string[];
  /** Puts ends into a drawn grid. */
  finish?(grid: string, pick: (bound: number) => number): string;
  isAllowed?(grid: string): boolean;
}

/** A slip in a test for one edge shows only in a trap that is turned to face it. */
function imagesOf(grid: string): string[] {
  const rows = grid.split("-").map((row) => [...row]);
  return [rows, rows[0].map((_, column) => rows.map((row) => row[column]))]
    .flatMap((image) => [image, image.toReversed()])
    .flatMap((image) => [image, image.map((row) => row.toReversed())])
    .map((image) => image.map((row) => row.join("")).join("-"));
}

/** A problem on grids of any symbols. */
export function onGrids(
  grids: Grids,
): Pick<Problem, "cases" | "further" | "edits" | "isTiny" | "subject"> {
  const { mixes, traps, plain, wall, isSquare, leastSide = 1, finish, isAllowed = () => true } =
    grids;
  const { mostSide = FURTHER_SIDE, long = [] } = grids;
  const accepts = (grid: string): boolean => {
    const [rows, cols] = [grid.split("-").length, grid.split("-")[0].length];
    return isAllowed(grid) && (!isSquare || rows === cols) && Math.min(rows, cols) >= leastSide;
  };
  /** Their sides rise from about `least` to `most`. */
  const draw = (least: number, most: number): string[] => {
    const random = seededRandom(least - 1);
    return Array.from({ length: RANDOM_GRIDS }, (_, made) => {
      const side = (): number =>
        Math.max(leastSide, least + random(2 + Math.floor((most - least) * made / RANDOM_GRIDS)));
      const [rows, mix] = [side(), mixes[made % mixes.length]];
      const length = isSquare ? rows : side();
      const row = (): string => Array.from({ length }, () => mix[random(mix.length)]).join("");
      const grid = Array.from({ length: rows }, row).join("-");
      return finish?.(grid, random) ?? grid;
    });
  };
  return {
    cases(): string[] {
      const written = traps.split(" ");
      const all = [...written, ...draw(2, LONGEST_SIDE), ...written.flatMap(imagesOf)];
      return [...new Set(all)].filter(accepts);
    },
    further: () => [...long, ...draw(mostSide / 2, mostSide)].filter(accepts),
    edits: (grid) => editsOf(grid, accepts, plain),
    isTiny: (grid) => grid.replaceAll("-", "").replaceAll(wall, "").length <= 9,
    subject(grid): Maze {
      const maze = parseGrid(grid.replace(/\d/g, (symbol) => symbol === wall ? "1" : "0"));
      return grid.includes("S") ? maze : { ...maze, start: NOWHERE };
    },
  };
}

/** Puts each of some marks on a cell of its own. */
export function marking(marks: string): NonNullable<Grids["finish"]> {
  return (grid, pick) =>
    [...marks].reduce((marked, mark) => {
      const free = [...marked.matchAll(/\d/g)];
      const { index } = free[pick(free.length)];
      return marked.slice(0, index) + mark + marked.slice(index + 1);
    }, grid);
}
