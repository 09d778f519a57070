/** The fast path for a priority queue on a grid. A property test holds it to the general loop. */
import { PriorityQueue } from "../search/loops/priority_queue.ts";
import type { Ending } from "../search/loops/search_tree.ts";
import type { SearchSettings } from "../search/options.ts";
import { keyByEstimate, priorityOf } from "../search/priority.ts";
import type { Run, Weights } from "../search/record.ts";
import { guess } from "./heuristics.ts";
import { CLOSED, GOAL, lengthOf, lowestBit, marksOf, openMoves, REACHED, STEPS } from "./moves.ts";
import { guessesToNearest } from "./nearest_goal.ts";
import type { MazeSpace } from "./space.ts";

const DOWN = Int32Array.from(STEPS, ([down]) => down);
const RIGHT = Int32Array.from(STEPS, ([, right]) => right);
const LENGTH = Float64Array.from(STEPS, lengthOf);

/** `bestFirst` where ties go to the lower estimate and no cell is taken twice. */
export function gridBestFirst(space: MazeSpace, settings: SearchSettings, weights: Weights): Run {
  const { maze, goals, heuristic, estimate } = space;
  const queue = new PriorityQueue(space, settings, weights);
  const marks = marksOf(maze);
  // Trying every goal for every cell would take too long where goals are many.
  const guesses = estimate && goals.length !== 1
    ? guessesToNearest(maze, goals, heuristic)
    : undefined;
  queue.add(space.starts[0], -1, 0);
  let ending: Ending | undefined;
  while ((ending = takeWhileRoom(space, marks, guesses, queue)) === undefined) queue.grow();
  return queue.finish(ending);
}

/**
 * Takes steps until the search ends or its arrays are full. It writes out the queue's `take` and
 * `add`, because calling them for each entry takes a third longer.
 */
function takeWhileRoom(
  space: MazeSpace,
  marks: Uint8Array,
  guesses: Float64Array | undefined,
  queue: PriorityQueue,
): Ending | undefined {
  const { maze: { cols, costs }, moves, heuristic, goals } = space;
  const [goalRow, goalColumn] = goals[0] ?? [0, 0];
  const { tree, weights, buckets, fate, sizes, takenOrder, estimate } = queue;
  const { order, parent, distance, latest } = tree;
  const { keys } = buckets;
  let added = tree.length;
  let { taken, waiting } = queue;
  let ending: Ending | undefined;
  while (waiting > 0 && added + moves <= order.length) {
    let entry: number;
    do entry = buckets.pop(); while (fate[entry] !== 0);
    sizes[taken] = waiting--;
    takenOrder[taken] = entry;
    fate[entry] = ++taken;
    const cell = order[entry];
    const at = cell + cols + 1;
    if (marks[at] & GOAL) {
      ending = entry;
      break;
    }
    marks[at] = CLOSED;

    const row = cell / cols | 0;
    const column = cell - row * cols;
    let first = added;
    for (let open = openMoves(marks, cols, at, column, moves); open !== 0; open &= open - 1) {
      const step = lowestBit(open);
      const nextRow = row + DOWN[step];
      const nextColumn = column + RIGHT[step];
      const next = nextRow * cols + nextColumn;
      const g = distance[entry] + (costs ? costs[next] * LENGTH[step] : LENGTH[step]);
      // Asked of the marks first, because `latest` is too large to stay in the cache.
      const rival = marks[next + cols + 1] & REACHED ? latest[next] - 1 : -1;
      if (rival >= 0 && g >= distance[rival]) continue;
      let h = 0;
      if (estimate) {
        h = estimate[added] = guesses
          ? guesses[next]
          : guess(heuristic, Math.abs(nextRow - goalRow), Math.abs(nextColumn - goalColumn));
      }
      keys[added] = keyByEstimate(priorityOf(weights, g, h), weights.h * h);
      if (rival < 0) waiting++;
      else if (keys[added] < keys[rival]) fate[rival] = -added;
      else continue;
      order[added] = next;
      parent[added] = entry;
      distance[added] = g;
      latest[next] = added + 1;
      marks[next + cols + 1] |= REACHED;
      added++;
    }
    // Pushed together, so that working out each key overlaps with the next.
    for (; first < added; first++) buckets.push(first);
  }
  tree.length = added;
  queue.taken = taken;
  queue.waiting = waiting;
  return ending ?? (waiting > 0 ? undefined : "exhausted");
}
