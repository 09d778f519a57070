import { forceCollide, forceLink, forceSimulation, type SimulationNodeDatum } from "d3-force";
import { seededRandom } from "../random.ts";
import { crosses, distanceToSegment, halfWidth } from "./geometry.ts";
import { compareNames, type Graph, pairKey, type Point } from "./graph.ts";

type Body = SimulationNodeDatum & { x: number; y: number };
type Pair = [number, number];

/**
 * Places the nodes so that distances in the picture follow distances in the graph, with the start
 * towards the left. Nodes that the reader has placed stay put. A graph always gets one layout.
 */
export function layOut(graph: Graph): Point[] {
  const { positions } = graph;
  if (graph.nodes.every((name) => positions.has(name))) {
    return graph.nodes.map((name) => positions.get(name)!);
  }
  // In order of name, since a link does not keep the order of the nodes.
  const names = graph.nodes.toSorted(compareNames);
  const ranks = graph.nodes.map((name) => names.indexOf(name));
  const pairs = new Map(graph.arcs.map(({ from, to }) => {
    const pair = [ranks[from], ranks[to]].sort((a, b) => a - b) as Pair;
    return [pairKey(...pair), pair];
  }));
  const edges = [...pairs].sort(([a], [b]) => a - b).map(([, pair]) => pair)
    .filter(([a, b]) => a !== b);
  const halves = names.map(halfWidth);
  const crowding = Math.min(
    2,
    Math.max(names.length < 8 ? 1.25 : 1, edges.length / names.length / 1.5),
  );
  const unit = (72 + 1.2 * halves.reduce((sum, half) => sum + half) / names.length) * crowding;
  const hops = hopsBetween(names.length, edges);

  // Small graphs get several tries, and the tidiest is kept.
  const tries = Math.max(
    1,
    Math.min(16, Math.floor(6000 / (names.length + edges.length / 2) ** 2)),
  );
  const results = Array.from({ length: tries }, (_, seed) => {
    const random = seededRandom(seed);
    const bodies = names.map((name): Body => {
      const [fx, fy] = positions.get(name) ?? [];
      return { x: random(4 * unit), y: random(4 * unit), fx, fy };
    });
    const places = relax(bodies, hops, unit, halves);
    return { places, faults: tries > 1 ? countFaults(places, edges, halves) : 0 };
  });
  const { places, faults } = results.reduce((best, next) =>
    next.faults < best.faults ? next : best
  );
  // Edges that cross need more length, for each cost to find a clear stretch.
  const spread = faults > 0 ? 1.2 : 1;
  const turned = positions.size > 0
    ? places
    : turn(places.map(([x, y]) => [x * spread, y * spread]), ranks[graph.start]);
  return ranks.map((rank) => [Math.round(turned[rank][0]), Math.round(turned[rank][1])]);
}

/** The fewest edges between each two nodes. Separate parts are kept a little apart. */
function hopsBetween(size: number, edges: Pair[]): number[][] {
  const neighbours = Array.from({ length: size }, (): number[] => []);
  for (const [a, b] of edges) neighbours[a].push(b), neighbours[b].push(a);
  const rows = neighbours.map((_, from) => {
    const hops = new Map([[from, 0]]);
    for (const [node, count] of hops) {
      for (const next of neighbours[node]) if (!hops.has(next)) hops.set(next, count + 1);
    }
    return hops;
  });
  const reach = rows.map((hops) => Math.max(...hops.values()));
  const apart = Math.max(1.2, Math.sqrt(size) / 2.5);
  return rows.map((hops, a) =>
    rows.map((_, b) => hops.get(b) ?? apart + (reach[a] + reach[b]) / 3)
  );
}

/** A spring between every two nodes, as long as their distance. Far ones weaken as it cools. */
function relax(bodies: Body[], hops: number[][], unit: number, halves: number[]): Point[] {
  const springs = hops.flatMap((row, source) =>
    row.slice(0, source).map((length, target) => ({ source, target, length }))
  );
  // The edge between two long names needs as much room as any other.
  const usual = 2 * halves.reduce((sum, half) => sum + half) / halves.length;
  const lengths = springs.map(({ source, target, length }) =>
    length * unit + Math.max(0, halves[source] + halves[target] - 0.6 * usual - 24)
  );
  const force = forceLink<Body, typeof springs[number]>(springs)
    .distance((_, at) => lengths[at]);
  const simulation = forceSimulation(bodies).stop().alphaDecay(0).velocityDecay(0)
    .force("springs", force);
  const longest = springs.reduce((most, { length }) => Math.max(most, length), 1);
  for (let heat = longest ** 2; heat > 0.08; heat *= 0.72) {
    force.strength(({ length }) => Math.min(1, heat / length ** 2));
    simulation.tick();
    for (const body of bodies) body.vx = body.vy = 0;
  }
  const room = forceCollide<Body>((_, node) => halves[node] + 17);
  simulation.force("springs", null).force("room", room).velocityDecay(0.6).tick(20);
  return bodies.map(({ x, y }) => [x, y]);
}

/** Edges that cross, and edges that pass through a node. */
function countFaults(places: Point[], edges: Pair[], halves: number[]): number {
  let faults = 0;
  edges.forEach(([a, b], index) => {
    const [from, to] = [places[a], places[b]];
    for (const [c, d] of edges.slice(0, index)) faults += +crosses(from, to, places[c], places[d]);
    places.forEach((place, node) => {
      const isOnEdge = distanceToSegment(place, from, to) < 16 + halves[node] / 2;
      if (node !== a && node !== b && isOnEdge) faults += 3;
    });
  });
  return faults;
}

/** Lays the longest axis across the page, with the start at its left. */
function turn(places: Point[], start: number): Point[] {
  const mean = (of: (place: Point) => number): number =>
    places.reduce((sum, place) => sum + of(place), 0) / places.length;
  const [x0, y0] = [mean(([x]) => x), mean(([, y]) => y)];
  const angle = Math.atan2(
    2 * mean(([x, y]) => (x - x0) * (y - y0)),
    mean(([x, y]) => (x - x0) ** 2 - (y - y0) ** 2),
  ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = places.map(([x, y]): Point => [
    (x - x0) * cos + (y - y0) * sin,
    (y - y0) * cos - (x - x0) * sin,
  ]);
  return turned[start][0] > 0 ? turned.map(([x, y]) => [-x, y]) : turned;
}
