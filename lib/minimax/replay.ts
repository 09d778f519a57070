/** A recorded search as the steps of its code, and what each node shows at any of them. */
import type { Bound, Call, SearchRecord, Window } from "./search.ts";

/**
 * `enter` opens a player's or a chance node's call, and `leaf` is the whole of a leaf's. `back` is
 * the return to a parent with a child's value. `cut` follows when that closes the window.
 */
export type StepType = "enter" | "leaf" | "back" | "cut" | "return";

/** Its `alpha` and `beta` are the call's own, once the step is over. */
export interface Step<Node> extends Window {
  type: StepType;
  call: Call<Node>;
  /** The child that returned last. */
  child?: Call<Node>;
  /** Of the children so far, the first with the best value for the player to move. */
  best?: Call<Node>;
  /** Whether this `back` moved alpha or beta. */
  narrowed?: boolean;
}

/**
 * @example
 * ```ts
 * stepsOf(solveTree(treeOf("[3]"), "minimax")).map(({ type }) => type);
 * // ["enter", "leaf", "back", "return"]
 * ```
 */
export function stepsOf<Node>({ root, algorithm }: SearchRecord<Node>): Step<Node>[] {
  const steps: Step<Node>[] = [];
  const add = (call: Call<Node>): unknown => {
    const own = ownSteps(call, algorithm === "alphabeta");
    return own.forEach((step) => {
      if (step.type === "back") add(step.child!);
      steps.push(step);
    });
  };
  add(root);
  return steps;
}

/** The steps of one call, without those of the calls that it makes. */
export function ownSteps<Node>(call: Call<Node>, prunes: boolean): Step<Node>[] {
  const { kind } = call;
  let { alpha, beta } = call;
  if (kind === "leaf") return [{ type: "leaf", call, alpha, beta }];
  const steps: Step<Node>[] = [{ type: "enter", call, alpha, beta }];
  let best: Call<Node> | undefined;
  for (const child of call.calls) {
    const { value } = child;
    const beats = (other: number): boolean =>
      kind === "max" ? value > other : kind === "min" && value < other;
    if (kind !== "chance" && (!best || beats(best.value))) best = child;
    const narrowed = prunes && beats(kind === "max" ? alpha : beta);
    if (narrowed && kind === "max") alpha = value;
    else if (narrowed) beta = value;
    steps.push({ type: "back", call, child, best, alpha, beta, narrowed });
  }
  const child = call.calls.at(-1);
  if (call.closed) steps.push({ type: "cut", call, child, best, alpha, beta, narrowed: false });
  steps.push({ type: "return", call, child, best, alpha, beta, narrowed: false });
  return steps;
}

/** What is known of a node that the search has reached or cut. */
export interface Known {
  state: "frontier" | "current" | "visited" | "cut";
  /** Absent for a leaf, and under plain minimax. */
  window?: Window;
  value?: number;
  bound?: Bound;
}

/**
 * What the search knows of a node once step number `last` is over. Of a branch that was cut, only
 * the top is known. An open call's value is its best so far, if that is a limit on its true value.
 */
export function knownAt<Node>(
  { algorithm }: SearchRecord<Node>,
  steps: readonly Step<Node>[],
  last: number,
): (node: Node) => Known | undefined {
  /** By node, its latest step, or that of the call which cut it. */
  const latest = new Map<Node, Step<Node>>();
  for (let index = 0; index <= last; index++) {
    const step = steps[index];
    latest.set(step.call.node, step);
    if (step.type === "cut") step.call.skipped.forEach((node) => latest.set(node, step));
  }
  return (node) => {
    const step = latest.get(node);
    if (!step) return undefined;
    const { type, call, best, alpha, beta } = step;
    if (call.node !== node) return { state: "cut" };
    const hasWindow = algorithm === "alphabeta" && (call.kind === "max" || call.kind === "min");
    const window = hasWindow ? { alpha, beta } : undefined;
    const done = type === "leaf" || type === "return";
    const state = step === steps[last] ? "current" : done ? "visited" : "frontier";
    if (done) return { state, window, value: call.value, bound: call.bound };
    const soFar: Bound = call.kind === "max" ? "atLeast" : "atMost";
    const isLimit = best && (best.bound === "exact" || best.bound === soFar);
    return isLimit ? { state, window, value: best.value, bound: soFar } : { state, window };
  };
}

/** The calls along which best play goes, from the root to a leaf or a chance node. */
export function bestLine<Node>(call: Call<Node>): Call<Node>[] {
  const { best } = ownSteps(call, false).at(-1)!;
  return best ? [call, ...bestLine(best)] : [call];
}
