import type { SearchSettings } from "../options.ts";
import type { Run } from "../record.ts";
import type { Space } from "../space.ts";
import { SearchTree } from "./search_tree.ts";

/** A deep search never returns to most calls, so their moves are stacked in lots that double. */
const FIRST_MOVES = 8;

/**
 * Visits in the order of the recursive search, with no recursion. An entry is added by the step
 * that takes it, so the stack of calls is the chain of its parents.
 */
export function depthFirst(space: Space, settings: SearchSettings): Run {
  const tree = new SearchTree(space, settings);
  const { nextNodes, nextCosts } = tree;
  const testsOnAdding = settings.goalTest === "add";
  const goalStart = testsOnAdding ? space.starts.find((start) => space.isGoal(start)) : undefined;
  if (goalStart !== undefined) return tree.finish(0, tree.add(goalStart, -1, 0));

  // The moves that unfinished calls have yet to try, the next one last. In place of a node,
  // `-n` stands for the parent's neighbours from number n on.
  const nodes = [...space.starts].reverse();
  const parents = nodes.map(() => -1);
  const distances = nodes.map(() => 0);
  function stack(node: number, parent: number, distance: number): void {
    nodes.push(node);
    parents.push(parent);
    distances.push(distance);
  }
  function stackMoves(entry: number, first: number, count: number): void {
    const end = Math.min(count, Math.max(FIRST_MOVES, 2 * first));
    if (end < count) stack(-end, entry, 0);
    for (let n = end - 1; n >= first; n--) {
      if (!tree.admits(nextNodes[n], entry)) continue;
      stack(nextNodes[n], entry, tree.distance[entry] + nextCosts[n]);
    }
  }

  while (nodes.length > 0) {
    const node = nodes.pop()!;
    const parent = parents.pop()!;
    const distance = distances.pop()!;
    if (node < 0) {
      stackMoves(parent, -node, tree.expand(parent));
      continue;
    }
    if (!tree.admits(node, parent)) continue;
    if (tree.mustStop(tree.length)) return tree.finish(tree.length, "stopped");
    const entry = tree.add(node, parent, distance);
    if (space.isGoal(node)) return tree.finish(entry + 1, entry);
    const count = tree.expand(entry);
    for (let n = 0; testsOnAdding && n < count; n++) {
      if (!space.isGoal(nextNodes[n])) continue;
      return tree.finish(entry + 1, tree.add(nextNodes[n], entry, distance + nextCosts[n]));
    }
    stackMoves(entry, 0, count);
  }
  return tree.finish(tree.length, "exhausted");
}
