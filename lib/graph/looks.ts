import { currentEntry, type Frame, isReplaced } from "../search/frame.ts";
import { addedEntries, type NodeState, nodeStates, pathEntries } from "../search/replay.ts";
import { exactCost, pairKey } from "./graph.ts";
import type { HeuristicCheck } from "./heuristic.ts";

/** How a picture of a graph is coloured and marked. */
export interface Looks {
  nodes?: Map<number, NodeState>;
  /** By `pairKey`. */
  arcs?: Map<number, NodeState>;
  /** By node, a note above it, such as its cost from the start. */
  notes?: Map<number, string>;
  /** Where the heuristic fails its check, which is marked over the search's own colours. */
  faults?: HeuristicCheck;
  /** The node to keep in view. */
  watched?: number;
}

/** A search at one step: each node's state, the best known way to it, and that way's cost. */
export function looksAt(frame: Frame): Looks {
  const { replay } = frame;
  const { order, parent, distance } = replay;
  const best = new Map<number, number>();
  for (let entry = 0; entry < frame.reached; entry++) {
    const known = best.get(order[entry]);
    const isBetter = known === undefined || distance[entry] < distance[known];
    if (isBetter && !isReplaced(frame, entry)) best.set(order[entry], entry);
  }
  const arcs = new Map<number, NodeState>();
  const layers: [NodeState, Iterable<number>][] = [
    ["visited", best.values()],
    ["frontier", frame.done ? [] : addedEntries(frame)],
    ["path", pathEntries(frame)],
  ];
  for (const [state, entries] of layers) {
    for (const entry of entries) {
      if (parent[entry] < 0) continue;
      const [from, to] = [order[parent[entry]], order[entry]];
      arcs.delete(pairKey(to, from));
      arcs.set(pairKey(from, to), state);
    }
  }
  for (const entry of pathEntries(frame)) best.set(order[entry], entry);
  const costs = replay.queue?.weights.g ? [...best] : [];
  return {
    nodes: nodeStates(frame),
    arcs,
    notes: new Map(costs.map(([node, entry]) => [node, `g=${exactCost(distance[entry])}`])),
    watched: order[Math.max(0, currentEntry(frame))],
  };
}
