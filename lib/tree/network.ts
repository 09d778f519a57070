/** What makes a network a tree, and what a walk with no visited set does on one that is not. */

export type Edge = readonly [parent: string, child: string];

export interface Network {
  nodes: readonly string[];
  edges: readonly Edge[];
}

export interface Shape {
  /** The nodes with no parent. A tree has one. */
  roots: string[];
  /** The nodes with more than one parent. A tree has none. */
  shared: string[];
  /** One way round from a node to itself, both ends included; empty if there is none. */
  loop: string[];
  isTree: boolean;
}

function childrenIn({ edges }: Network, node: string): string[] {
  return edges.filter(([parent]) => parent === node).map(([, child]) => child).sort();
}

/** The network with `edge` added, or removed if it was there. */
export function toggleEdge(network: Network, edge: Edge): Network {
  const others = network.edges.filter(([from, to]) => from !== edge[0] || to !== edge[1]);
  return { ...network, edges: others.length < network.edges.length ? others : [...others, edge] };
}

export function shapeOf(network: Network): Shape {
  const parents = (node: string): number => network.edges.filter(([, to]) => to === node).length;
  const roots = network.nodes.filter((node) => parents(node) === 0);
  const shared = network.nodes.filter((node) => parents(node) > 1);
  const loop = loopAmong(network, network.nodes, []) ?? [];
  return { roots, shared, loop, isTree: roots.length === 1 && !shared.length && !loop.length };
}

function loopAmong(network: Network, nodes: readonly string[], path: string[]): string[] | void {
  for (const node of nodes) {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    const loop = loopAmong(network, childrenIn(network, node), [...path, node]);
    if (loop) return loop;
  }
}

/**
 * Walks depth-first from the first node with no visited set. If it meets a node that is already on
 * its path it can never end, so it stops there and is `endless`.
 */
export function blindWalk(network: Network): { visits: string[]; endless: boolean } {
  const visits: string[] = [];
  const neverEnds = (node: string, path: string[]): boolean => {
    visits.push(node);
    return path.includes(node) ||
      childrenIn(network, node).some((child) => neverEnds(child, [...path, node]));
  };
  return { endless: neverEnds(network.nodes[0], []), visits };
}
