import type { Space } from "./space.ts";

/** A space given by its rules, such as a puzzle's. */
export interface Rules<State> {
  /** At least as many as there are states to reach. */
  size: number;
  maxDegree: number;
  starts: readonly State[];
  next(state: State): readonly State[];
  isGoal(state: State): boolean;
  /** Without it, every move costs 1. */
  cost?(from: State, to: State): number;
  estimate?(state: State): number;
  /** Equal for equal states. A state that is a string or a number needs none. */
  key?(state: State): string | number;
}

export interface StateSpace<State> extends Space {
  stateOf(node: number): State;
  nodeOf(state: State): number;
}

/**
 * Rules as a space. States get their numbers as a search meets them.
 *
 * @example
 * ```ts
 * const next = (n: number) => [n + 1, n * 2].filter((result) => result <= 10);
 * stateSpace({ size: 10, maxDegree: 2, starts: [1], next, isGoal: (n) => n === 10 }).stateOf(0); // 1
 * ```
 */
export function stateSpace<State>(rules: Rules<State>): StateSpace<State> {
  const { size, maxDegree, cost, estimate, key } = rules;
  const states: State[] = [];
  const numbers = new Map<unknown, number>();
  function nodeOf(state: State): number {
    const name = key ? key(state) : state;
    const known = numbers.get(name);
    if (known !== undefined) return known;
    if (states.length === size) throw new RangeError(`Expected at most ${size} states, got more`);
    numbers.set(name, states.length);
    return states.push(state) - 1;
  }
  return {
    size,
    maxDegree,
    starts: rules.starts.map(nodeOf),
    neighbours(node, nodes, costs): number {
      const next = rules.next(states[node]);
      if (next.length > maxDegree) {
        throw new RangeError(`Expected at most ${maxDegree} moves, got ${next.length}`);
      }
      for (let n = 0; n < next.length; n++) {
        nodes[n] = nodeOf(next[n]);
        costs[n] = cost ? cost(states[node], next[n]) : 1;
      }
      return next.length;
    },
    isGoal: (node) => rules.isGoal(states[node]),
    estimate: estimate && ((node) => estimate(states[node])),
    stateOf: (node) => states[node],
    nodeOf,
  };
}
