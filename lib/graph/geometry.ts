import type { Point } from "./graph.ts";

export const NODE_RADIUS = 17;
const MAX_LABEL = 16;

/** A name as it is drawn. */
export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > MAX_LABEL ? `${letters.slice(0, MAX_LABEL - 1).join("")}…` : name;
}

/** Roughly how wide a text is at 14 units a line. */
export function textWidth(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 14 : 8.2), 0);
}

/** A node is a circle, stretched if its name needs the room. */
export function halfWidth(name: string): number {
  return Math.max(NODE_RADIUS, textWidth(shortName(name)) / 2 + 8);
}

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** Where a line from a node's centre towards a point leaves the node, with a little room. */
export function leaving(centre: Point, half: number, towards: Point): Point {
  const length = distance(centre, towards) || 1;
  const [across, down] = [0, 1].map((axis) => Math.abs(towards[axis] - centre[axis]) / length);
  const [flat, radius] = [half - NODE_RADIUS, NODE_RADIUS + 2];
  const reach = radius * across < flat * down
    ? radius / down
    : flat * across + Math.sqrt(Math.max(0, radius ** 2 - (flat * down) ** 2));
  return between(centre, towards, reach / length);
}

export function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (p: Point, q: Point, r: Point): number =>
    (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
  return distance(point, between(a, b, Math.max(0, Math.min(1, along / distance(a, b) ** 2 || 0))));
}

/** The first option with the least fault. */
export function leastAtFault<Option>(options: Option[], faultOf: (one: Option) => number): Option {
  let [best, least] = [options[0], Infinity];
  for (const option of options) {
    const fault = faultOf(option);
    if (fault < least) [best, least] = [option, fault];
    if (fault === 0) break;
  }
  return best;
}

export type Box = readonly [left: number, top: number, width: number, height: number];

/** The box that holds the nodes with their labels and loops. */
export function boxAround(names: readonly string[], places: readonly Point[], margin = 0): Box {
  if (places.length === 0) return [0, 0, 400, 260];
  const reach = (sign: number): number[] =>
    places.map(([x], node) => x + sign * (Math.max(26, halfWidth(names[node])) + 10 + margin));
  const ys = places.map(([, y]) => y);
  const [left, top] = [Math.min(...reach(-1)), Math.min(...ys) - 44 - margin];
  const [width, height] = [Math.max(...reach(1)) - left, Math.max(...ys) + 44 + margin - top];
  // A graph of a node or two is not blown up to fill the picture.
  const [wide, high] = [Math.max(width, 320), Math.max(height, 160)];
  return [left - (wide - width) / 2, top - (high - height) / 2, wide, high];
}
