import { PairTable } from "./pair_table.ts";

/** A way from one node to another. Nodes are indices into `Graph.nodes`. */
export interface Arc {
  from: number;
  to: number;
  cost: number;
}

export type Point = readonly [x: number, y: number];

export interface Graph {
  /** The nodes' names, all different. */
  nodes: readonly string[];
  /** In written order, at most one for each ordered pair. A two-way edge is two arcs. */
  arcs: readonly Arc[];
  /** Only an empty graph has no start, and then this is 0. */
  start: number;
  /** With none, a search visits all that it can reach. */
  goals: readonly number[];
  /** By name, the heuristic's estimate of the cost to a goal. A node with none counts as 0. */
  estimates: ReadonlyMap<string, number>;
  /** By name, where the reader has put nodes. */
  positions: ReadonlyMap<string, Point>;
}

/** What is drawn as one line: an arc, or two opposite arcs of one cost. */
export interface Edge extends Arc {
  twoWay: boolean;
}

export const MAX_NODES = 250_000;
export const MAX_EDGES = 250_000;
/** Larger graphs get the answer and the table, but no picture. */
export const MAX_DRAWN_NODES = 200;
export const MAX_DRAWN_ARCS = 4_000;
export const MAX_NAME = 80;
/** Sums of costs stay exact below this. */
export const MAX_COST = 1e12;

export const isDrawn = ({ nodes, arcs }: Graph): boolean =>
  nodes.length <= MAX_DRAWN_NODES && arcs.length <= MAX_DRAWN_ARCS;

export const hasCosts = ({ arcs }: Graph): boolean => arcs.some(({ cost }) => cost !== 1);

/** One number for an ordered pair of nodes. */
export const pairKey = (from: number, to: number): number => from * 2 ** 20 + to;

/** Orders names as a dictionary would, with "v2" before "v10". */
export const compareNames: (a: string, b: string) => number =
  /* @__PURE__ */ new Intl.Collator("en", { numeric: true }).compare;

/** "A" to "Z", then "A2" and so on. */
export const nthName = (index: number): string =>
  String.fromCharCode(65 + index % 26) + (index < 26 ? "" : Math.floor(index / 26) + 1);

/** Collects nodes by name and arcs between them. Of parallel arcs it keeps the cheapest. */
export class GraphBuilder {
  readonly nodes: string[] = [];
  readonly arcs: Arc[] = [];
  readonly indices: Map<string, number> = new Map();
  #byPair = new PairTable(this.arcs);

  node(name: string): number {
    let index = this.indices.get(name);
    if (index === undefined) this.indices.set(name, index = this.nodes.push(name) - 1);
    return index;
  }

  /** Returns false if the pair already had an arc of another cost. */
  arc(from: number, to: number, cost: number): boolean {
    const index = this.#byPair.find(from, to);
    if (index < 0) {
      this.arcs.push({ from, to, cost });
      return true;
    }
    const known = this.arcs[index];
    const agrees = known.cost === cost;
    known.cost = Math.min(known.cost, cost);
    return agrees;
  }

  build(): Graph {
    const { nodes, arcs } = this;
    return { nodes, arcs, start: 0, goals: [], estimates: new Map(), positions: new Map() };
  }
}

/** For each arc, the index of the opposite arc of the same cost, or -1. A loop is its own. */
export function oppositeArcs({ arcs }: Pick<Graph, "arcs">): Int32Array {
  const byPair = new PairTable(arcs);
  return new Int32Array(arcs.length).map((_, index) => {
    const opposite = byPair.find(arcs[index].to, arcs[index].from);
    return opposite >= 0 && arcs[opposite].cost === arcs[index].cost ? opposite : -1;
  });
}

/**
 * Pairs opposite arcs into two-way edges.
 *
 * @example
 * ```ts
 * import { graphOf } from "./link.ts";
 * edgesOf(graphOf("A>B,B>A")); // [{ from: 0, to: 1, cost: 1, twoWay: true }]
 * ```
 */
export function edgesOf(graph: Pick<Graph, "arcs">): Edge[] {
  const opposites = oppositeArcs(graph);
  const edges: Edge[] = [];
  graph.arcs.forEach(({ from, to, cost }, index) => {
    const twoWay = opposites[index] >= 0;
    if (!twoWay || opposites[index] >= index) edges.push({ from, to, cost, twoWay });
  });
  return edges;
}

/** A cost as people write it: sums such as 0.1 + 0.2 lose their rounding error. */
export function exactCost(cost: number): string {
  if (cost === Infinity) return "∞";
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(12)));
}

export function sizeOf(graph: Graph): [nodes: number, edges: number] {
  const repeats = oppositeArcs(graph).filter((opposite, arc) => opposite > arc).length;
  return [graph.nodes.length, graph.arcs.length - repeats];
}
