/** Right answers to the grid problems that are not a plain way from start to goal. */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, cellAt, DIRECTIONS, indexOf, isOpen, type Maze } from "../../maze/maze.ts";
import { mazeSpace } from "../../maze/space.ts";
import { replayOf, search, type Space, stateSpace } from "../../search/mod.ts";
import { isEdge } from "../maze/frame.ts";

function cellsHolding(grid: string, symbol: string): number[] {
  return [...grid.replaceAll("-", "").matchAll(new RegExp(symbol, "g"))].map(({ index }) => index);
}

/** The floor of a grid in which `0` is what cannot be crossed. */
function landOf(grid: string, directions?: readonly Cell[]): Space {
  const maze = parseGrid(grid.replace(/\d/g, (symbol) => symbol === "0" ? "1" : "0"));
  return mazeSpace(maze, { directions });
}

export function countComponents(space: Space, nodes: number[]): number {
  const reached = new Set<number>();
  return nodes.filter((node) => {
    if (reached.has(node)) return false;
    for (const other of search({ ...space, starts: [node] }, "bfs").order) reached.add(other);
    return true;
  }).length;
}

export function countIslands(grid: string, directions?: readonly Cell[]): number {
  return countComponents(landOf(grid, directions), cellsHolding(grid, "1"));
}

/** Until every 1 has been reached from some 2, or -1 if one never is. */
export function minutesToRot(grid: string, directions?: readonly Cell[]): number {
  const [fresh, starts] = [cellsHolding(grid, "1"), cellsHolding(grid, "2")];
  if (starts.length === 0) return fresh.length > 0 ? -1 : 0;
  const { order, depth } = replayOf(search({ ...landOf(grid, directions), starts }, "bfs"));
  return order.length < fresh.length + starts.length ? -1 : depth[order.length - 1];
}

/** From the top left to the bottom right, counting both, or -1. */
export function cellsAcross(grid: string, directions: readonly Cell[]): number {
  const maze = parseGrid(grid);
  const corners: Maze = { ...maze, goals: [[maze.rows - 1, maze.cols - 1]] };
  const { steps } = search(mazeSpace(corners, { directions }), "bfs");
  return steps === null || maze.walls[0] ? -1 : steps + 1;
}

export function movesToEdge(grid: string, directions?: readonly Cell[]): number {
  const maze = parseGrid(grid);
  const isGoal = (cell: number): boolean =>
    cell !== indexOf(maze, maze.start) && isEdge(maze, cellAt(maze, cell));
  return search({ ...mazeSpace(maze, { directions }), isGoal }, "bfs").steps ?? -1;
}

/** From the start to the lever, which is the 2, and on to the goal, or -1. */
export function movesPastLever(grid: string, directions?: readonly Cell[]): number {
  const legs = [grid.replace("G", "0").replace("2", "G"), grid.replace("S", "0").replace("2", "S")]
    .map((leg) => search(mazeSpace(parseGrid(leg), { directions }), "bfs").steps);
  return legs.includes(null) ? -1 : legs[0]! + legs[1]!;
}

/** Whether a ball that rolls until it meets a wall can come to rest on the goal. */
export function canRoll(grid: string, directions: readonly Cell[] = DIRECTIONS): boolean {
  const maze = parseGrid(grid);
  const rolled = (from: Cell, [down, right]: Cell): Cell => {
    const next: Cell = [from[0] + down, from[1] + right];
    return isOpen(maze, next) ? rolled(next, [down, right]) : from;
  };
  const space = stateSpace({
    size: maze.walls.length,
    maxDegree: directions.length,
    starts: [indexOf(maze, maze.start)],
    next: (cell) => directions.map((step) => indexOf(maze, rolled(cellAt(maze, cell), step))),
    isGoal: (cell) => cell === indexOf(maze, maze.goals[0]),
  });
  return search(space, "bfs").steps !== null;
}
