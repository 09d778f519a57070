import { existsSync } from "node:fs";
import createGraph, { type Graph, type Node, type NodeId } from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";
import { guess, usualHeuristic } from "../../lib/maze/heuristics.ts";
import { cellAt, indexOf, MOVES, type Moves } from "../../lib/maze/maze.ts";
import { type Maze, searchMaze } from "../../lib/maze/mod.ts";
import { mazeSpace } from "../../lib/maze/space.ts";
import { seededRandom } from "../../lib/random.ts";
import { edgeSpace, search, type SearchRecord, type Space } from "../../lib/search/mod.ts";
import { readScenarios, SCENARIO_FOLDER } from "../support/scenarios.ts";
import { solvableMaze } from "./library.ts";
import { bestTime, ms, report, SEED } from "./measure.ts";

const SIDE = 512;
const ROUNDS = 3;
const TRIPS = 20;

/** A search between two nodes, and how to tell the cost of what it gave, which is not timed. */
interface Runner {
  run(start: number, goal: number): unknown;
  costOf(found: never): number | null;
}

type Trip = [start: number, goal: number];

const ourCost = ({ cost }: SearchRecord): number | null => cost;

/** Each search's best time for all the trips, in turns, so that a busy machine slows all alike. */
function race(runners: Runner[], trips: Trip[]): number[] {
  for (const trip of trips) {
    const [ours, ...theirs] = runners.map(({ run, costOf }) => costOf(run(...trip) as never)!);
    if (theirs.some((cost) => Math.abs(cost - ours) > 1e-6)) throw new Error("The peers disagree");
  }
  const timeOf = ({ run }: Runner): number =>
    bestTime(() => trips.forEach((trip) => run(...trip)), 150);
  const rounds = Array.from({ length: ROUNDS }, () => runners.map(timeOf));
  return runners.map((_, which) => Math.min(...rounds.map((times) => times[which])));
}

/** `ngraph.path` over a copy of a space, made beforehand. */
function ngraphSearch(space: Space, estimate?: (from: number, to: number) => number): Runner {
  const graph: Graph<unknown, number> = createGraph({ multigraph: true });
  const [nodes, costs] = [new Int32Array(space.maxDegree), new Float64Array(space.maxDegree)];
  for (let node = 0; node < space.size; node++) {
    const count = space.neighbours(node, nodes, costs);
    for (let n = 0; n < count; n++) graph.addLink(node, nodes[n], costs[n]);
  }
  const finder = ngraph.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: estimate && ((from, to) => estimate(from.id as number, to.id as number)),
  });
  const edgeCost = (from: NodeId, to: NodeId): number =>
    Math.min(
      ...[...graph.getLinks(from)!].filter((link) => link.fromId === from && link.toId === to).map((
        { data },
      ) => data),
    );
  return {
    run: (start, goal) => finder.find(start, goal),
    costOf: (path: Node[]) =>
      path.slice(1).reduce((sum, { id }, n) => sum + edgeCost(id, path[n].id), 0),
  };
}

function pathfindingSearch(maze: Maze, moves: Moves): Runner {
  const { rows, cols, walls } = maze;
  const grid = new PF.Grid(
    Array.from({ length: rows }, (_, row) => [...walls.subarray(row * cols, (row + 1) * cols)]),
  );
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement[moves === 8 ? "OnlyWhenNoObstacles" : "Never"],
    heuristic: moves === 8 ? PF.Heuristic.octile : PF.Heuristic.manhattan,
  });
  // It spoils the grid that it searches, so the copy is part of its work.
  return {
    run: (start, goal) =>
      finder.findPath(start % cols, start / cols | 0, goal % cols, goal / cols | 0, grid.clone()),
    costOf: PF.Util.pathLength,
  };
}

/** Reports A* between the ends of each of `mazes`, which have the same walls. */
function raceAStar(what: string, mazes: Maze[], moves: Moves, atLeast: number): void {
  const [maze] = mazes;
  const { cols } = maze;
  const heuristic = usualHeuristic(moves);
  const withEnds = (start: number, goal: number): Maze => (
    { ...maze, start: cellAt(maze, start), goals: [cellAt(maze, goal)] }
  );
  const [ours, pathfinding, graph] = race([
    { run: (...trip) => searchMaze(withEnds(...trip), "astar", { moves }), costOf: ourCost },
    pathfindingSearch(maze, moves),
    ngraphSearch(
      mazeSpace(maze, { moves }),
      (from, to) =>
        guess(
          heuristic,
          Math.abs((from / cols | 0) - (to / cols | 0)),
          Math.abs(from % cols - to % cols),
        ),
    ),
  ], mazes.map(({ start, goals }) => [indexOf(maze, start), indexOf(maze, goals[0])])).map((time) =>
    time / mazes.length
  );
  report({
    what: `\`searchMaze\` A*, ${what}, ${moves} moves`,
    measured: ms(ours),
    baseline: `\`pathfinding\` ${ms(pathfinding)}, \`ngraph.path\` ${ms(graph)}`,
    goal: { value: Math.min(pathfinding, graph) / ours, unit: "×", atLeast },
  });
}

export function mazeAStar(): void {
  for (const moves of MOVES) {
    for (const generator of ["open", "random", "loops", "perfect"] as const) {
      raceAStar(`${SIDE}×${SIDE} ${generator}`, [solvableMaze(generator, SIDE)], moves, 7);
    }
  }
}

/** The mean over a sample of the published trips on two game maps, if the maps are at hand. */
export function movingAi(): void {
  if (!existsSync(SCENARIO_FOLDER)) return;
  for (const name of ["arena.map", "lak304d.map"]) {
    const trips = readScenarios(name).map(({ maze }) => maze);
    const stride = Math.floor(trips.length / TRIPS);
    const sample = trips.filter((_, n) => n % stride === SEED % stride);
    for (const moves of MOVES) raceAStar(name, sample, moves, 2);
  }
}

export function graphDijkstra(): void {
  const [size, edges] = [20_000, 100_000];
  const random = seededRandom(SEED);
  const column = (most: number, least = 0): number[] =>
    Array.from({ length: edges }, () => least + random(most));
  const list = {
    size,
    from: column(size),
    to: column(size),
    costs: column(100, 1),
    starts: [] as number[],
  };
  list.starts.push(list.from[0]);
  // The farthest node, so that neither search ends early.
  const whole = search(edgeSpace({ ...list, goals: [] }), "dijkstra");
  const goal = whole.order[whole.queue!.takenOrder.at(-1)!];
  const space = edgeSpace({ ...list, goals: [goal] });
  const [ours, theirs] = race([
    { run: () => search(space, "dijkstra"), costOf: ourCost },
    ngraphSearch(space),
  ], [[list.starts[0], goal]]);
  report({
    what: "`search` Dijkstra, 100,000 edges",
    measured: ms(ours),
    baseline: `\`ngraph.path\` ${ms(theirs)}`,
    goal: { value: theirs / ours, unit: "×", atLeast: 10 },
  });
}
