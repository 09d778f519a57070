import type { Subject } from "../search/format.ts";
import type { SearchOptions } from "../search/options.ts";
import type { Algorithm, SearchRecord } from "../search/record.ts";
import { search } from "../search/search.ts";
import { edgeSpace, type Space } from "../search/space.ts";
import { compareNames, type Graph } from "./graph.ts";

/** The order in which a node's neighbours are tried. */
export const NEIGHBOUR_ORDERS = ["written", "alphabetical"] as const;

export interface GraphOptions extends SearchOptions {
  order?: typeof NEIGHBOUR_ORDERS[number];
}

export function graphSpace(graph: Graph, { order, ties }: GraphOptions = {}): Space {
  const { nodes, estimates } = graph;
  const nameRanks = new Int32Array(nodes.length);
  if (order === "alphabetical" || ties === "name") {
    [...nodes.keys()].sort((a, b) => compareNames(nodes[a], nodes[b]))
      .forEach((node, rank) => nameRanks[node] = rank);
  }
  const arcs = order === "alphabetical"
    ? graph.arcs.toSorted((a, b) => nameRanks[a.to] - nameRanks[b.to])
    : graph.arcs;
  return edgeSpace({
    size: nodes.length,
    from: arcs.map(({ from }) => from),
    to: arcs.map(({ to }) => to),
    costs: arcs.map(({ cost }) => cost),
    starts: nodes.length > 0 ? [graph.start] : [],
    goals: graph.goals,
    estimates: nodes.map((name) => estimates.get(name) ?? 0),
    nameRanks,
  });
}

/**
 * Searches a graph from its start. `steps` and `cost` are `null` if no goal is reached.
 *
 * @example
 * ```ts
 * import { graphOf } from "./link.ts";
 * const graph = graphOf({ edges: "A-B:4,B-C:1,A-C:7", start: "A", goal: "C" });
 * searchGraph(graph, "dijkstra").cost; // 5
 * searchGraph(graph, "bfs").cost; // 7
 * ```
 */
export function searchGraph(
  graph: Graph,
  algorithm: Algorithm,
  options: GraphOptions = {},
): SearchRecord {
  return search(graphSpace(graph, options), algorithm, options);
}

/** What the sentences about a search need to know of a graph. */
export function subjectOf({ nodes, arcs, goals }: Graph): Subject {
  return {
    kind: "graph",
    hasNoGoal: goals.length === 0,
    name: (node) => nodes[node],
    isNeighbour: (a, b) => arcs.some(({ from, to }) => from === a && to === b),
  };
}
