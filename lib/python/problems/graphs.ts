/** The course's tasks on graphs. A case is its number of nodes and its edges: `3 0-1:4 1-2:1`. */
import { seededRandom, shuffled } from "../../random.ts";
import { edgeSpace, search, type Space } from "../../search/mod.ts";
import type { Value } from "../harness.ts";
import { dict, literal, sequence } from "../literal.ts";
import type { Problem } from "./problem.ts";
import { countComponents } from "./solvers.ts";

type Edge = [from: number, to: number, cost: number];

const MOST_NODES = 12;
const RANDOM_GRAPHS = 80;
const LADDERS = 30;
const SPRAWLING = 150;
const LETTERS = 26;

function parse(graph: string): { size: number; edges: Edge[] } {
  const [size, ...edges] = graph.split(" ");
  return {
    size: Number(size),
    edges: edges.map((edge) => edge.match(/\d+/g)!.map(Number) as Edge),
  };
}

function format(size: number, edges: Edge[]): string {
  return [size, ...edges.map(([from, to, cost]) => `${from}-${to}:${cost}`)].join(" ");
}

function bothWays(edges: Edge[]): Edge[] {
  return edges.flatMap(([from, to, cost]): Edge[] => [[from, to, cost], [to, from, cost]]);
}

/** The start is the first node and the goal is the last. */
function spaceOf(graph: string): Space {
  const { size, edges } = parse(graph);
  const [from, to, costs] = [0, 1, 2].map((part) => bothWays(edges).map((edge) => edge[part]));
  return edgeSpace({ size, from, to, costs, starts: [0], goals: [size - 1] });
}

const nameOf = (node: number): string => String.fromCharCode("A".charCodeAt(0) + node);

/** A dict from each node to its neighbours, as `write` puts them. */
function adjacency(
  graph: string,
  write: (around: [name: string, cost: string][]) => string,
): string {
  const { size, edges } = parse(graph);
  const entryOf = (_: unknown, node: number): [string, string] => {
    const around = bothWays(edges).filter(([from]) => from === node);
    return [
      literal(nameOf(node)),
      write(around.map(([, to, cost]) => [literal(nameOf(to)), `${cost}`])),
    ];
  };
  return dict(Array.from({ length: size }, entryOf), "\n ");
}

function onGraphs(
  traps: string[],
  edgesPerNode: number,
  hard: () => string[] = () => [],
): Pick<Problem, "cases" | "further" | "edits" | "isTiny"> {
  return {
    further: sprawling,
    cases(): string[] {
      const random = seededRandom(1);
      const drawn = Array.from({ length: RANDOM_GRAPHS }, (_, made) => {
        const size = 3 + random(2 + Math.floor((MOST_NODES - 4) * made / RANDOM_GRAPHS));
        const length = random(Math.ceil(edgesPerNode * size)) + 1;
        const pairs = Array.from(
          { length },
          () => [random(size), random(size)].sort((a, b) => a - b),
        );
        const edges = pairs.filter(([a, b]) => a !== b).map((
          [a, b],
        ): [string, Edge] => [`${a} ${b}`, [a, b, 1 + random(9)]]);
        return format(size, [...new Map(edges).values()]);
      });
      return [...traps, ...drawn, ...hard()];
    },
    *edits(graph): Iterable<string> {
      const { size, edges } = parse(graph);
      for (let gone = 0; gone < size && size > 1; gone++) {
        const shift = (node: number): number => node - Number(node > gone);
        const kept = edges.filter(([from, to]) => from !== gone && to !== gone);
        yield format(size - 1, kept.map(([from, to, cost]) => [shift(from), shift(to), cost]));
      }
      for (const [at, [from, to, cost]] of edges.entries()) {
        yield format(size, edges.toSpliced(at, 1));
        if (cost > 1) yield format(size, edges.with(at, [from, to, cost - 1]));
      }
    },
    isTiny: (graph) => parse(graph).size <= 6,
  };
}

/** Each node is joined to the next three, so that most are reached by a dear way before a cheap one. */
function ladders(): string[] {
  const random = seededRandom(1);
  return Array.from({ length: LADDERS }, (_, made) => {
    const size = MOST_NODES - made % 6;
    const edges = Array.from({ length: size }).flatMap((_, from) =>
      [1, 2, 3].map((span): Edge => [from, from + span, span + random(4 * span)])
    );
    return format(size, edges.filter(([, to]) => to < size));
  });
}

/**
 * Thin graphs whose nodes and edges come in no order: joining sets in the wrong way, making too few
 * passes or taking a small number for infinity seldom shows in any other.
 */
function sprawling(): string[] {
  const random = seededRandom(1);
  return Array.from({ length: SPRAWLING }, (_, made) => {
    const size = 8 + Math.floor((LETTERS - 8) * made / SPRAWLING);
    const inner = shuffled(random, [...Array(size - 2).keys()].map((node) => node + 1));
    const nodes = [0, ...inner, size - 1];
    // A reach of 1 makes a chain, and the longest a bush.
    const [reach, dearest] = [[1, 3, size][made % 3], [20, 300][made % 2]];
    const links = nodes.slice(1).flatMap((node, at) =>
      Array.from(
        { length: made % 4 < 2 ? 1 : 2 },
        () => [nodes[at - random(Math.min(reach, at + 1))], node],
      )
    );
    const edges = links.map(([a, b]): [string, Edge] => [`${a} ${b}`, [a, b, 1 + random(dearest)]]);
    return format(size, shuffled(random, [...new Map(edges).values()]));
  });
}

/** The cost of a path of names, or NaN if it does not lead from the start to the goal. */
function costOf(path: Value[], graph: string): number {
  const { size, edges } = parse(graph);
  const step = (to: Value, at: number): number =>
    bothWays(edges).find((edge) => nameOf(edge[0]) === path[at] && nameOf(edge[1]) === to)?.[2] ??
      NaN;
  const hasEnds = path[0] === nameOf(0) && path.at(-1) === nameOf(size - 1);
  return hasEnds ? path.slice(1).map(step).reduce((sum, cost) => sum + cost, 0) : NaN;
}

/** The cost that an answer states: itself, in a dict of all costs, as a path, or as several that agree. */
function statedCost(value: Value, graph: string): Value | undefined {
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value)) {
    // A dict of parents states no cost.
    if (!value.entries?.every(([, cost]) => typeof cost === "number")) return;
    return value.entries.find(([node]) => node === nameOf(parse(graph).size - 1))?.[1] ?? -1;
  }
  if (value.length === 0) return -1;
  if (value.every((item) => typeof item === "string")) return costOf(value, graph);
  const stated = value.map((part) => statedCost(part, graph)).filter((cost) => cost !== undefined);
  const isNo = (cost: Value): boolean => typeof cost !== "number" || cost < 0 || cost > 9999;
  return stated.some(isNo) ? -1 : stated.every((cost) => cost === stated[0]) ? stated[0] : NaN;
}

const NEIGHBOUR_LISTS: ((around: [string, string][]) => string)[] = [
  (around) => dict(around),
  (around) => sequence(around.map((pair) => sequence(pair, "tuple"))),
  (around) => sequence(around.map((pair) => sequence(pair.toReversed(), "tuple"))),
];

export const COMPONENTS: Problem = {
  ...onGraphs(
    ["5 0-1:1 1-2:1 3-4:1", "1", "2", "2 0-1:1", "3 0-1:1 1-2:1 0-2:1", "3 0-2:1 1-2:1"],
    1,
  ),
  entry: /components/i,
  forms: [
    (graph) => [["graph", adjacency(graph, (around) => sequence(around.map(([name]) => name)))]],
  ],
  solve: (graph) =>
    countComponents({ ...spaceOf(graph), isGoal: () => false }, [
      ...Array(parse(graph).size).keys(),
    ]),
  unwrap: (value) => Array.isArray(value) ? value.length : value,
};

export const DIJKSTRA: Problem = {
  // In the longer ones, the first edge to reach the goal or a node on the way is not the cheapest.
  ...onGraphs(
    [
      "3 0-2:7 0-1:4 1-2:1",
      "2 0-1:3",
      "2",
      "1",
      "4 0-1:1 1-3:9 0-2:2 2-3:2",
      "4 0-2:5 0-1:1 1-2:1 2-3:1",
    ],
    2.5,
    ladders,
  ),
  entry: /dijkstra|least_?cost|ucs|uniform/i,
  forms: NEIGHBOUR_LISTS.map((write) => (graph) => [
    ["graph", adjacency(graph, write)],
    ["start", literal(nameOf(0))],
    ["goal", literal(nameOf(parse(graph).size - 1))],
  ]),
  solve: (graph) => search(spaceOf(graph), "dijkstra").cost,
  unwrap: statedCost,
  models: [["ignoresCosts", (graph) => search(spaceOf(graph), "bfs").steps]],
};
