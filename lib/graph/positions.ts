import type { Graph, Point } from "./graph.ts";

/** Fixes every node where it is drawn, so that an edit moves no other node. */
export function pinned(graph: Graph, places: readonly Point[]): Graph {
  return { ...graph, positions: new Map(graph.nodes.map((name, node) => [name, places[node]])) };
}

export function moveNode(graph: Graph, node: number, [x, y]: Point): Graph {
  const place = [Math.round(x), Math.round(y)] as const;
  return { ...graph, positions: new Map(graph.positions).set(graph.nodes[node], place) };
}
