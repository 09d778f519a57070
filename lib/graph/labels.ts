/** Where a graph's costs and notes are written, so that none hides another or an edge. */
import type { EdgeShape } from "./edge_shapes.ts";
import {
  between,
  boxAround,
  distance,
  distanceToSegment,
  halfWidth,
  leastAtFault,
} from "./geometry.ts";
import type { Graph, Point } from "./graph.ts";

/** Among more edges than this there is no clear room to look for, and a drag would be slow. */
const MAX_ARRANGED = 100;
/** From a node's centre to the note above or below it. */
const NOTE_RISE = 30;
const NOTE_SHIFTS = [0, 14, -14, 28, -28];
/** Half the width of a usual note, and of a long one. */
const [NOTE_HALF, LONG_NOTE_HALF] = [22, 30];
/** The shares of the way along its edge at which a cost may be written, from the best. */
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
export const COST_HEIGHT = 18;

/** By node, the middle of its note above (`side` is −1) or below, moved aside from its own edges. */
export function noteSpots(
  { nodes, arcs }: Pick<Graph, "nodes" | "arcs">,
  places: readonly Point[],
  side: -1 | 1,
): Point[] {
  const crossings = places.map((): number[] => []);
  for (const { from, to } of arcs.length > 2 * MAX_ARRANGED ? [] : arcs) {
    const [across, down] = [0, 1].map((axis) => places[to][axis] - places[from][axis]);
    if (down) crossings[down * side > 0 ? from : to].push(side * NOTE_RISE * across / down);
  }
  const [left, , width] = boxAround(nodes, places);
  return places.map(([x, y], node) => {
    const shift = leastAtFault(
      NOTE_SHIFTS,
      (shift) =>
        shift && Math.abs(x + shift - left - width / 2) > width / 2 - LONG_NOTE_HALF
          ? Infinity
          : crossings[node].reduce(
            (sum, at) => sum + Math.max(0, NOTE_HALF + 4 - Math.abs(at - shift)),
            0,
          ),
    );
    return [x + shift, y + side * NOTE_RISE];
  });
}

/** A rectangle, by its middle and half its size, and how much it matters if it is covered. */
type Room = [middle: Point, across: number, down: number, weight: number];

function overlap([a, across, down]: Room, [b, wide, high, weight]: Room): number {
  return weight * Math.max(0, across + wide - Math.abs(a[0] - b[0])) *
    Math.max(0, down + high - Math.abs(a[1] - b[1]));
}

/**
 * By edge, the middle of its cost. It slides along the edge to be clear of nodes and other costs,
 * and if it can of notes, and of crossings, where it could be read as the other edge's.
 */
export function costSpots(
  shapes: readonly EdgeShape[],
  widths: readonly number[],
  names: readonly string[],
  places: readonly Point[],
  notes: readonly Point[],
): Point[] {
  const spots = shapes.map(({ middle }) => middle);
  if (shapes.length > MAX_ARRANGED) return spots;
  const taken: Room[] = [
    ...places.map((place, node): Room => [place, halfWidth(names[node]), 19, 2]),
    ...notes.map((note): Room => [note, NOTE_HALF, 7, 0.1]),
    ...shapes.flatMap(({ head, curve }): Room[] => head ? [[curve[2], 9, 9, 0.3]] : []),
  ];
  const lengths = shapes.map(({ curve }) => distance(curve[0], curve[2]));
  // A short edge has the least choice, so it chooses first. Each then chooses again, knowing the rest.
  const turns = [...shapes.keys()].sort((a, b) => lengths[a] - lengths[b]);
  const chosen = new Map<number, Room>();
  for (const edge of [...turns, ...turns]) {
    chosen.delete(edge);
    const { curve: [from, via, tip], middle } = shapes[edge];
    const reach = lengths[edge] / 2 + widths[edge];
    const others = shapes.filter(({ curve }, other) =>
      other !== edge && distanceToSegment(middle, curve[0], curve[2]) < reach
    );
    const near = [...taken, ...chosen.values()].filter(([at, across]) =>
      distance(at, middle) < reach + across
    );
    const rooms = SHARES.map((share): Room => {
      const at = between(between(from, via, share), between(via, tip, share), share);
      return [at, widths[edge] / 2, COST_HEIGHT / 2, 4];
    });
    const room = leastAtFault(rooms, (room) => {
      const crossed = others.filter(({ curve, middle }) =>
        [0, 2].some((end) => distanceToSegment(room[0], curve[end], middle) < 11)
      );
      return near.reduce((fault, other) => fault + overlap(room, other), 20 * crossed.length);
    });
    chosen.set(edge, room);
    spots[edge] = room[0];
  }
  return spots;
}
