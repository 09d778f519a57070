/** Changes to a graph. Each gives a new graph and leaves the old one as it was. */
import { type Arc, type Edge, type Graph, nthName, type Point } from "./graph.ts";
import { moveNode } from "./positions.ts";

type Ends = Pick<Arc, "from" | "to">;

function withEntry<T>(map: ReadonlyMap<string, T>, name: string, value?: T): Map<string, T> {
  const next = new Map(map);
  if (value === undefined) next.delete(name);
  else next.set(name, value);
  return next;
}

/** Adds a node under the first free name, a number if the others are numbers. */
export function addNode(graph: Graph, place: Point): Graph {
  const { nodes } = graph;
  const isNumbered = nodes.length > 0 && nodes.every((name) => /^\d+$/.test(name));
  const nameAt = (index: number): string => isNumbered ? String(index + 1) : nthName(index);
  let index = 0;
  while (nodes.includes(nameAt(index))) index++;
  return moveNode({ ...graph, nodes: [...nodes, nameAt(index)] }, nodes.length, place);
}

export function removeNode(graph: Graph, node: number): Graph {
  const name = graph.nodes[node];
  const shifted = (other: number): number => other - +(other > node);
  return {
    nodes: graph.nodes.filter((other) => other !== name),
    arcs: graph.arcs.filter(({ from, to }) => from !== node && to !== node)
      .map(({ from, to, cost }) => ({ from: shifted(from), to: shifted(to), cost })),
    start: graph.start === node ? 0 : shifted(graph.start),
    goals: graph.goals.filter((goal) => goal !== node).map(shifted),
    estimates: withEntry(graph.estimates, name),
    positions: withEntry(graph.positions, name),
  };
}

/** The name must be free. */
export function renameNode(graph: Graph, node: number, name: string): Graph {
  const old = graph.nodes[node];
  const rekeyed = <T>(map: ReadonlyMap<string, T>): Map<string, T> =>
    withEntry(withEntry(map, old), name, map.get(old));
  return {
    ...graph,
    nodes: graph.nodes.with(node, name),
    estimates: rekeyed(graph.estimates),
    positions: rekeyed(graph.positions),
  };
}

export function setEstimate(graph: Graph, node: number, estimate: number | undefined): Graph {
  return { ...graph, estimates: withEntry(graph.estimates, graph.nodes[node], estimate) };
}

/** The edge along which one can go between the ends, turned to run that way. */
export function edgeBetween({ arcs }: Graph, { from, to }: Ends): Edge | undefined {
  const [cost, back] = [[from, to], [to, from]]
    .map(([a, b]) => arcs.find((arc) => arc.from === a && arc.to === b)?.cost);
  return cost === undefined ? undefined : { from, to, cost, twoWay: cost === back };
}

const isArcOf = ({ from, to, twoWay }: Edge, arc: Arc): boolean =>
  (arc.from === from && arc.to === to) || (twoWay && arc.from === to && arc.to === from);

/** Puts `next` in the place of `old`. An arc that stays keeps its turn among the neighbours. */
export function replaceEdge(graph: Graph, old: Edge | undefined, next: Edge | undefined): Graph {
  const isNext = (arc: Arc): boolean => !!next && isArcOf(next, arc);
  const arcs = graph.arcs.filter((arc) => isNext(arc) || !old || !isArcOf(old, arc))
    .map((arc) => isNext(arc) ? { ...arc, cost: next!.cost } : arc);
  if (!next) return { ...graph, arcs };
  const { from, to, cost, twoWay } = next;
  for (const arc of [{ from, to, cost }, ...twoWay ? [{ from: to, to: from, cost }] : []]) {
    if (!arcs.some((known) => known.from === arc.from && known.to === arc.to)) arcs.push(arc);
  }
  return { ...graph, arcs };
}
