/** Where a graph's edges are drawn. */
import {
  between,
  distance,
  distanceToSegment,
  halfWidth,
  leastAtFault,
  leaving,
} from "./geometry.ts";
import { type Edge, edgesOf, type Graph, pairKey, type Point } from "./graph.ts";

export interface DrawnEdge extends Edge {
  /** It bows out, to make room for an edge that goes the other way. */
  bent: boolean;
}

export interface EdgeShape {
  /** SVG path data. A two-way edge has no head. */
  line: string;
  head: string;
  /** The quadratic curve along which its cost may be written. A loop has only one point for that. */
  curve: readonly [from: Point, via: Point, tip: Point];
  middle: Point;
  /** What the shape was made from. */
  inputs: readonly unknown[];
}

export function drawnEdges(graph: Pick<Graph, "arcs">): DrawnEdge[] {
  const edges = edgesOf(graph);
  const oneWay = new Set(edges.map(({ from, to, twoWay }) => twoWay ? -1 : pairKey(from, to)));
  return edges.map(({ from, to, cost, twoWay }) => {
    return { from, to, cost, twoWay, bent: oneWay.has(pairKey(to, from)) };
  });
}

const spelt = ([x, y]: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

const CORNERS: Point[] = [[1, -1], [1, 1], [-1, -1], [-1, 1]];

function loopAt([x, y]: Point, half: number, [right, down]: Point): Omit<EdgeShape, "inputs"> {
  const at = (out: number, up: number): Point => [x + right * (half + out), y + down * up];
  const [start, ...rest] = [at(-9, 15), at(5, 45), at(33, 15), at(0, 3)].map(spelt);
  const middle = at(12, 24);
  return { line: `M${start}C${rest.join(" ")}`, head: "", curve: [middle, middle, middle], middle };
}

function lineBetween(
  { bent, twoWay }: DrawnEdge,
  [a, b]: Point[],
  halves: number[],
): Omit<EdgeShape, "inputs"> {
  const bend = bent ? 26 / (distance(a, b) || 1) : 0;
  const [x, y] = between(a, b, 0.5);
  const control: Point = [x + (b[1] - a[1]) * bend, y - (b[0] - a[0]) * bend];
  const from = leaving(a, halves[0], bent ? control : b);
  const tip = leaving(b, halves[1], bent ? control : a);
  const via = bent ? control : between(from, tip, 0.5);
  const [curve, middle] = [[from, via, tip] as const, between(between(from, tip, 0.5), via, 0.5)];
  const start = `M${spelt(from)}${bent ? `Q${spelt(via)} ` : "L"}`;
  if (twoWay) return { line: start + spelt(tip), head: "", curve, middle };
  const base = between(tip, via, 11 / (distance(tip, via) || 1));
  const [dx, dy] = [(tip[1] - base[1]) / 2, (base[0] - tip[0]) / 2];
  const corners = [1, -1].map((side) => spelt([base[0] + side * dx, base[1] + side * dy]));
  return { line: start + spelt(base), head: `M${spelt(tip)}L${corners.join("L")}z`, curve, middle };
}

/** Each edge's shape. Those in `earlier` that still fit are kept, since a drag moves only a few. */
export function shapesOf(
  edges: readonly DrawnEdge[],
  names: readonly string[],
  places: readonly Point[],
  earlier: readonly EdgeShape[] = [],
): EdgeShape[] {
  const halves = names.map(halfWidth);
  /** A loop goes at a corner of its node that no other edge leaves from. */
  function cornerOf(node: number): Point {
    const own = edges.filter(({ from, to }) => (from === node) !== (to === node));
    return leastAtFault(CORNERS, (corner) => {
      const { middle } = loopAt(places[node], halves[node], corner);
      return own.filter(({ from, to }) => distanceToSegment(middle, places[from], places[to]) < 22)
        .length;
    });
  }
  return edges.map((edge, at) => {
    const { from, to } = edge;
    const corner = from === to && cornerOf(from);
    const inputs = [
      places[from],
      places[to],
      halves[from],
      halves[to],
      corner || edge.bent,
      edge.twoWay,
    ];
    if (earlier[at]?.inputs.every((input, place) => input === inputs[place])) return earlier[at];
    const { line, head, curve, middle } = corner
      ? loopAt(places[from], halves[from], corner)
      : lineBetween(edge, [places[from], places[to]], [halves[from], halves[to]]);
    return { line, head, curve, middle, inputs };
  });
}

/** How far from an edge a tap still picks it. */
export const EDGE_REACH = 13;

/** The nearest edge within reach of a point. */
export function edgeNear(graph: Graph, places: readonly Point[], point: Point): Edge | undefined {
  const edges = drawnEdges(graph);
  const gaps = shapesOf(edges, graph.nodes, places).map(({ middle }, at) =>
    Math.min(
      distanceToSegment(point, places[edges[at].from], middle),
      distanceToSegment(point, middle, places[edges[at].to]),
    )
  );
  return edges[gaps.indexOf(Math.min(EDGE_REACH, ...gaps))];
}
