/** A program's view of a graph at one moment, as plain data that a page can hand to an island. */
import type { NodeState } from "../../search/replay.ts";
import { type Graph, pairKey } from "../graph.ts";
import { type GraphLink, graphOf } from "../link.ts";
import type { Looks } from "../looks.ts";

/** A link holds no negative cost, so a lesson that needs one names the edge, as in "B>A". */
export type LessonGraph = GraphLink & { negative?: string };

export function lessonGraph({ negative, ...link }: LessonGraph): Graph {
  const graph = graphOf(link);
  const arcs = graph.arcs.map((arc) =>
    `${graph.nodes[arc.from]}>${graph.nodes[arc.to]}` === negative
      ? { ...arc, cost: -arc.cost }
      : arc
  );
  return { ...graph, arcs };
}

/** Nodes are named. */
export interface Sight {
  states: Record<string, NodeState>;
  /** The least cost found so far to each node. */
  costs: Record<string, number>;
  /** The node before each on that route. */
  parents: Record<string, string>;
  /** The edge that is being tried. */
  trying?: [from: string, to: string];
}

export interface GraphStep extends Sight {
  marks: string[];
  sentence: string;
  /** The frontier's entries, first out first. A stale one has since been beaten. */
  frontier: [text: string, isStale: boolean][];
}

export function looksOf({ nodes }: Graph, { states, costs, parents, trying }: Sight): Looks {
  const arcs = new Map<number, NodeState>();
  function mark(from: string, to: string, state: NodeState): void {
    arcs.delete(pairKey(nodes.indexOf(to), nodes.indexOf(from)));
    arcs.set(pairKey(nodes.indexOf(from), nodes.indexOf(to)), state);
  }
  for (const [to, from] of Object.entries(parents)) {
    mark(from, to, states[to] === "path" ? "path" : "visited");
  }
  if (trying) mark(...trying, "frontier");
  const byIndex = <T>(named: [string, T][]): Map<number, T> =>
    new Map(named.map(([name, value]) => [nodes.indexOf(name), value]));
  return {
    arcs,
    nodes: byIndex(Object.entries(states)),
    notes: byIndex(Object.entries(costs).map(([name, cost]) => [name, `g=${cost}`])),
  };
}

/** A graph as the lessons' listings take it: `graph[from][to]` is an edge's cost. */
export function adjacencyOf({ nodes, arcs }: Graph): Record<string, Record<string, number>> {
  const adjacency = Object.fromEntries(nodes.map((name) => [name, {} as Record<string, number>]));
  for (const { from, to, cost } of arcs) adjacency[nodes[from]][nodes[to]] = cost;
  return adjacency;
}

/** The same sight, with the route to `goal` drawn as the path. */
export function withPathTo<Seen extends Sight>(sight: Seen, goal: string): Seen {
  const states = { ...sight.states };
  for (let node = goal; node !== undefined; node = sight.parents[node]) states[node] = "path";
  return { ...sight, states };
}
