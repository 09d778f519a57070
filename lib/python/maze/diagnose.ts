/** Names a mistake by experiment: each has mazes that it gets right and a way of being wrong. */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import { type Cell, DIRECTIONS, isGoal, isInside, isOpen, type Maze } from "../../maze/maze.ts";
import type { Step } from "../harness.ts";
import type { Bench } from "../judge/bench.ts";
import type { Trial } from "../judge/task.ts";
import type { Mistake } from "../report.ts";
import { type Answer, readAnswer, type Style } from "./answer.ts";
import { CORRIDORS, openMaze, PLAIN_NO_WAY, PLAIN_WAY, room, SYMMETRIC, TRAPS } from "./cases.ts";
import { revisits, visitOrder } from "./infer.ts";

/** The moves that a search with some mistake would report, or `null` for no way out. */
type Model = (maze: Maze) => number | null;

const DIAGONALS: Cell[] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
/** A recursion that overflows on no more cells than this is going round in circles. */
const FEW_CELLS = 200;
/** A corner is cut off from both ends, so a search that assumes an end is there shows it. */
const CUT_CORNERS = ["01S0G", "S0G10"].map(parseGrid);
const FORKS = ["0SG", "GS0", "0-S-G", "G-S-0"].map(parseGrid);

function movesWith(maze: Maze, directions: readonly Cell[] = DIRECTIONS): number | null {
  const reached = new Map([[`${maze.start}`, { cell: maze.start, moves: 0 }]]);
  for (const { cell, moves } of reached.values()) {
    if (isGoal(maze, cell)) return moves;
    for (const [down, right] of directions) {
      const next: Cell = [cell[0] + down, cell[1] + right];
      if (!isOpen(maze, next) || reached.has(`${next}`)) continue;
      reached.set(`${next}`, { cell: next, moves: moves + 1 });
    }
  }
  return null;
}

const MODELS: [Mistake, Model][] = [
  ["neverFinds", () => null],
  ["neverFinds", (maze) => isGoal(maze, maze.start) ? 0 : null],
  ["neverFinds", (maze) => movesWith(maze)! > 1 ? null : movesWith(maze)],
  ["startIsGoal", (maze) => movesWith(maze) || null],
  ["zeroForNoWay", (maze) => movesWith(maze) ?? 0],
  ["countsCells", (maze) => movesWith(maze) === null ? null : movesWith(maze)! + 1],
  ["oneShort", (maze) => movesWith(maze) && movesWith(maze)! - 1],
  ["oneShort", (maze) => movesWith(maze) ? movesWith(maze)! - 1 : null],
  ["fixedGoal", (maze) => movesWith({ ...maze, goals: [[maze.rows - 1, maze.cols - 1]] })],
  // When every row of marks is one list, the cells above and below are always marked already.
  ["sharedRows", (maze) => movesWith(maze, DIRECTIONS.slice(2))],
  ["throughWalls", (maze) => movesWith({ ...maze, walls: maze.walls.map(() => 0) })],
  ["diagonals", (maze) => movesWith(maze, [...DIRECTIONS, ...DIAGONALS])],
  ["ignoresStart", (maze) => movesWith({ ...maze, start: [0, 0] })],
  ...[[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3], [1, 3]].map((kept): [Mistake, Model] => [
    "missingDirection",
    (maze) => movesWith(maze, kept.map((direction) => DIRECTIONS[direction])),
  ]),
];

function fits(answer: Answer, moves: number | null, style: Style): boolean {
  if (answer.kind === "distance") return answer.moves === moves;
  if (answer.kind === "path") {
    return answer.cells.length - Number(style !== "pathWithoutStart") === (moves ?? 0);
  }
  return answer.kind === (moves === null ? "no" : "yes");
}

/** The mistaken rule, if any, that predicts every answer on the traps. */
function modelOf(bench: Bench<Maze>, failing: Maze, style: Style): Mistake | undefined {
  const answers = [failing, ...TRAPS, ...CUT_CORNERS, ...CORRIDORS.map(walledIn)].map(
    (maze): [Maze, Answer] => {
      const { value = {} } = bench.try(maze);
      return [maze, readAnswer(maze, value, style)];
    },
  );
  const models = MODELS.filter(([mistake]) => mistake !== "zeroForNoWay" || style === "distance");
  return models.find(([, model]) =>
    answers.every(([maze, answer]) => fits(answer, model(maze), style))
  )?.[0];
}

/** The same maze inside a square of walls, where no edge is near and the sides are equal. */
function walledIn(maze: Maze): Maze {
  const side = Math.max(maze.rows, maze.cols) + 2;
  const rows = ["", ...formatGrid(maze).split("-")];
  const padded = Array.from({ length: side }, (_, row) => `1${rows[row] ?? ""}`.padEnd(side, "1"));
  return parseGrid(padded.join("-"));
}

/** Whether the answer is the number of cells visited, with or without the start. */
function countsVisits(bench: Bench<Maze>): boolean {
  const maze = room(4);
  const uncounted = visitOrder(maze, bench.record(maze)).length - Number(bench.call(maze).value);
  return (uncounted === 0 || uncounted === 1) && !bench.passes(maze);
}

/** Whether it queues the start's neighbours and returns without ever taking one. */
function returnsEarly(bench: Bench<Maze>): boolean {
  const maze = room(4);
  const steps = bench.record(maze);
  const stored = steps.flatMap(({ added = {} }) => Object.values(added).flat());
  const looks = steps.flatMap(({ looks = [] }) => looks);
  const farthest = (cells: Cell[]): number =>
    Math.max(...cells.map(([row, column]) => row + column));
  return farthest(stored) === 1 && farthest(looks) <= 1;
}

/** Whether some variable holds `deque(start)`: the two numbers, not the cell. */
function splitsStart({ start }: Maze, steps: Step[]): boolean {
  const split = `deque([${start.join(", ")}])`;
  return steps.some(({ set = {} }) => Object.values(set).includes(split));
}

/** Whether it crosses an open maze the size of the program's example, but not a larger one. */
function assumesExampleSize(bench: Bench<Maze>): boolean {
  const [rows, cols] = bench.program!.exampleSize ?? [0, 0];
  const crosses = (more: number): boolean => bench.passes(openMaze(rows + more, cols + more));
  return rows * cols > 1 && rows * cols <= FEW_CELLS && crosses(0) && !crosses(1);
}

export function diagnoseMaze(
  bench: Bench<Maze>,
  { subject: maze, end, error, fault }: Trial<Maze>,
  steps: Step[],
  style: Style,
): Mistake | undefined {
  const overflows = error?.type === "RecursionError";
  if (overflows && maze.walls.length > FEW_CELLS) return "deepRecursion";
  if (overflows || end === "overrun") return revisits(maze, steps) ? "noVisited" : undefined;
  if (fault === "unreadable" || fault === "reversedPath") return;

  const modelled = end === "returned" && modelOf(bench, maze, style);
  if (modelled === "neverFinds" && returnsEarly(bench)) return "earlyReturn";
  if (modelled) return modelled;
  if (error?.type === "TypeError" && splitsStart(maze, steps)) return "splitStart";
  if (assumesExampleSize(bench)) return "exampleSize";
  const looks = steps.flatMap((step) => step.looks ?? []);
  const edgesMatter = bench.passes(walledIn(maze));
  if (edgesMatter && looks.some(([row, column]) => row < 0 || column < 0)) return "wrap";
  const passesAll = (mazes: Maze[]): boolean => mazes.every((tried) => bench.passes(tried));
  if (passesAll([PLAIN_WAY, PLAIN_NO_WAY, ...SYMMETRIC]) && !passesAll(CORRIDORS)) return "swapped";
  if (edgesMatter && error && looks.some((cell) => !isInside(maze, cell))) return "pastEdge";
  if (edgesMatter && fault === "missed") return "tightBounds";
  if (isGoal(maze, maze.start) && bench.passes(PLAIN_WAY)) return "startIsGoal";
  if (fault === "missed" && passesAll(CORRIDORS) && !passesAll(FORKS)) return "oneBranch";
  if (fault !== "tooLong" && fault !== "tooShort") return;

  const recurses = fault === "tooLong" && steps.some(({ depth }) => depth > 3);
  if (recurses || steps.some(({ took }) => took === "back")) return "stack";
  if (countsVisits(bench)) return "countsVisits";
}
