import { roundCost } from "../search/priority.ts";
import { search } from "../search/search.ts";
import type { Arc, Graph } from "./graph.ts";
import { graphSpace } from "./search.ts";

export interface HeuristicCheck {
  /** Where it is not admissible: by node, the least cost to a goal, which its estimate exceeds. */
  overestimates: Map<number, number>;
  /** Where it is not consistent: the estimate falls along the arc by more than the arc's cost. */
  inconsistent: Arc[];
}

/** By node, the least cost from it to a goal. */
export function costsToGoal(graph: Graph): Float64Array {
  const arcs = graph.arcs.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
  const backwards = { ...graphSpace({ ...graph, arcs, goals: [] }), starts: graph.goals };
  const { order, distance } = search(backwards, "dijkstra");
  const least = new Float64Array(graph.nodes.length).fill(Infinity);
  order.forEach((node, entry) => least[node] = Math.min(least[node], distance![entry]));
  return least;
}

/**
 * @example
 * ```ts
 * import { graphOf } from "./link.ts";
 * checkHeuristic(graphOf({ edges: "A>B:2", goal: "B", h: "A:3" })).overestimates.get(0); // 2
 * ```
 */
export function checkHeuristic(graph: Graph): HeuristicCheck {
  const h = graph.nodes.map((name) => graph.estimates.get(name) ?? 0);
  const exceeds = (a: number, b: number): boolean => a > b && !(roundCost(a) <= roundCost(b));
  const least = [...costsToGoal(graph).entries()];
  return {
    overestimates: new Map(least.filter(([node, cost]) => exceeds(h[node], cost))),
    inconsistent: graph.arcs.filter(({ from, to, cost }) => exceeds(h[from], cost + h[to])),
  };
}
