/** What is written on each node of a picture: by the search at a step, or by the reader. */
import { bestLine, knownAt, type Step } from "./replay.ts";
import type { Solution, TreeNode } from "./tree.ts";
import { formatValue } from "./values.ts";

export interface NodeLook {
  /** `cut` is for the top of a branch, and the picture fades what is below it. */
  state?: "frontier" | "current" | "visited" | "path" | "cut" | "wrong";
  /** An inner node's value or limit. By default a leaf shows its own. */
  value?: string;
  window?: { alpha: string; beta: string };
}

export type Looks = (node: TreeNode) => NodeLook;

/** At the last step, the line of best play is marked. */
export function looksAtStep(solution: Solution, steps: Step<TreeNode>[], at: number): Looks {
  const known = knownAt(solution, steps, at);
  const line = at === steps.length - 1 ? bestLine(solution.root).map(({ node }) => node) : [];
  return (node) => {
    const { state, value, bound, window } = known(node) ?? {};
    return {
      state: line.includes(node) ? "path" : state,
      value: value === undefined ? undefined : formatValue(value, bound),
      window: window && { alpha: formatValue(window.alpha), beta: formatValue(window.beta) },
    };
  };
}
