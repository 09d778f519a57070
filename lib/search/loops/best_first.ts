import type { SearchSettings } from "../options.ts";
import type { Run, Weights } from "../record.ts";
import type { Space } from "../space.ts";
import { PriorityQueue } from "./priority_queue.ts";

/**
 * Takes the entry of least priority first: Dijkstra's algorithm, greedy search or A*, by `weights`.
 * An entry that a better one replaces stays in the queue and is passed over, so the record only grows.
 */
export function bestFirst(space: Space, settings: SearchSettings, weights: Weights): Run {
  const queue = new PriorityQueue(space, settings, weights);
  const { tree } = queue;
  const { nextNodes, nextCosts, latest, allowsRepeats } = tree;
  const testsOnAdding = settings.goalTest === "add";
  const reopens = settings.repeats === "cheaper";

  for (const start of space.starts) {
    const entry = queue.add(start, -1, 0);
    if (testsOnAdding && space.isGoal(start)) return queue.finish(entry);
  }
  while (queue.waiting > 0) {
    if (tree.mustStop(queue.taken)) return queue.finish("stopped");
    const entry = queue.take();
    if (!testsOnAdding && space.isGoal(tree.order[entry])) return queue.finish(entry);
    const count = tree.expand(entry);
    const soFar = tree.distance[entry];
    for (let n = 0; n < count; n++) {
      const node = nextNodes[n];
      const distance = soFar + nextCosts[n];
      if (!(nextCosts[n] >= 0)) {
        throw new RangeError(`Expected a cost of 0 or more, got ${nextCosts[n]}`);
      }
      const rival = latest[node] - 1;
      if (allowsRepeats) {
        if (!tree.admits(node, entry)) continue;
      } else if (rival >= 0) {
        if (distance >= tree.distance[rival] || !queue.improves(rival, distance)) continue;
        if (queue.isWaiting(rival)) queue.replaceByNext(rival);
        else if (reopens) queue.reopened.add(tree.length);
        else continue;
      }
      const added = queue.add(node, entry, distance);
      if (testsOnAdding && space.isGoal(node)) return queue.finish(added);
    }
  }
  return queue.finish("exhausted");
}
