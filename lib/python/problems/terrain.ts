/** The course's task for A*. A case is rows of costs, then the two ends: `1,5-0,1 0,0 1,1`. */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, indexOf, type Maze, withCosts } from "../../maze/maze.ts";
import { mazeSpace } from "../../maze/space.ts";
import { seededRandom, shuffled } from "../../random.ts";
import { search } from "../../search/mod.ts";
import { sequence, table } from "../literal.ts";
import { AGAINST_ASTAR } from "../maze/cases.ts";
import { isMove } from "../maze/rules.ts";
import type { Problem } from "./problem.ts";

type Terrain = [costs: number[][], ends: Cell[]];

const MIXES = [[1, 1, 1, 0, 5], [1, 1, 2, 3, 9, 0], [1, 1, 1, 0]];
const DEAR_MIXES = [[1, 2, 3, 4, 5, 6, 7, 8, 9, 0], [7, 8, 9, 9, 0], [1, 2, 2]];
const DRAWN = 100;
const TRAPS = [
  "1,9,1-1,1,1 0,0 0,2",
  "1,3 0,0 0,1",
  "5,1 0,0 0,1",
  "1,0,1 0,0 0,2",
  "4 0,0 0,0",
  "1-2 1,0 0,0",
];
const MOST_OWN_CELLS = 40_000;

function parse(text: string): Terrain {
  const [costs, ...ends] = text.split(" ").map((part) =>
    part.split("-").map((row) => row.split(",").map(Number))
  );
  return [costs, ends.map(([[row, column]]) => [row, column])];
}

function format([costs, ends]: Terrain): string {
  return [costs.join("-"), ...ends].join(" ");
}

function mazeOf(text: string): Maze {
  const [costs, [start, goal]] = parse(text);
  const walls = Uint8Array.from(costs.flat(), (cost) => Number(cost === 0));
  const maze = { rows: costs.length, cols: costs[0].length, walls, start, goals: [goal] };
  return withCosts(maze, costs.flat().map((cost) => cost || 1));
}

function terrainOf(maze: Maze): string {
  const { rows, cols, walls, costs } = maze;
  const flat = Array.from(walls, (wall, at) => wall ? 0 : costs?.[at] ?? 1);
  const lines = Array.from(
    { length: rows },
    (_, row) => flat.slice(row * cols, (row + 1) * cols),
  );
  return format([lines, [maze.start, maze.goals[0]]]);
}

function withoutRows([costs, ends]: Terrain): Terrain[] {
  return [...costs.keys()].filter((gone) => ends.every(([row]) => row !== gone)).map((gone) => [
    costs.toSpliced(gone, 1),
    ends.map(([row, column]) => [row - Number(row > gone), column]),
  ]);
}

function turned([costs, ends]: Terrain): Terrain {
  return [
    costs[0].map((_, column) => costs.map((row) => row[column])),
    ends.map(([row, column]) => [column, row]),
  ];
}

/** The cost of a path, or NaN if it does not lead from the start to the goal. */
function costOf(path: Cell[], maze: Maze): number {
  const isWalk = `${path[0]}` === `${maze.start}` && `${path.at(-1)}` === `${maze.goals[0]}` &&
    path.slice(1).every((cell, at) => isMove(maze, "four", path[at], cell));
  return isWalk
    ? path.slice(1).reduce((sum, cell) => sum + (maze.costs?.[indexOf(maze, cell)] ?? 1), 0)
    : NaN;
}

function drawn(mixes: number[][], leastSide: number): string[] {
  const random = seededRandom(1);
  return Array.from({ length: DRAWN }, (_, made) => {
    const [rows, cols] = [0, 0].map(() => leastSide + random(2 + Math.floor(made / 10)));
    const mix = mixes[made % mixes.length];
    const costs = Array.from(
      { length: rows },
      () => Array.from({ length: cols }, () => mix[random(mix.length)]),
    );
    // Between near ends an estimate has little room to mislead, so every other pair is on opposite sides.
    const sides = made % 2 ? [random(cols), random(cols)] : shuffled(random, [0, cols - 1]);
    const ends = sides.map((column): Cell => [random(rows), column]);
    for (const [row, column] of ends) costs[row][column] ||= 1;
    return format([costs, ends]);
  });
}

export const TERRAIN: Problem = {
  entry: /a_?star/i,
  forms: [(text) => {
    const [costs, ends] = parse(text);
    const [start, goal] = ends.map((cell) => sequence(cell.map(String), "tuple"));
    return [["costs", table(costs)], ["start", start], ["goal", goal]];
  }],
  cases: () => [
    ...TRAPS,
    ...AGAINST_ASTAR.map((grid) => terrainOf(parseGrid(grid))),
    ...drawn(MIXES, 2),
  ],
  further: () => drawn(DEAR_MIXES, 5),
  solve: (text) => search(mazeSpace(mazeOf(text)), "dijkstra").cost,
  unwrap: (value, text) =>
    Array.isArray(value) && value.length > 0 && value.every(Array.isArray)
      ? costOf(value as unknown as Cell[], mazeOf(text))
      : value,
  *edits(text): Iterable<string> {
    const [costs, ends] = parse(text);
    yield* [...withoutRows([costs, ends]), ...withoutRows(turned([costs, ends])).map(turned)].map(
      format,
    );
    for (const [row, line] of costs.entries()) {
      for (const [column, cost] of line.entries()) {
        if (cost !== 1) yield format([costs.with(row, line.with(column, 1)), ends]);
      }
    }
  },
  isTiny: (text) => parse(text)[0].flat().length <= 9,
  hasEvenCosts: (text) => parse(text)[0].flat().every((cost) => cost <= 1),
  subject: mazeOf,
  fromSubject(maze): string | undefined {
    if (typeof maze === "string" || maze.goals.length > 1 || maze.walls.length > MOST_OWN_CELLS) {
      return;
    }
    return terrainOf(maze);
  },
  models: [["ignoresCosts", (text) => search(mazeSpace(mazeOf(text)), "bfs").steps]],
};
