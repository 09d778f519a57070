/** Checks a search done by hand against the record, and finds the first entry that is wrong. */
import type { Answers, Entry, Field } from "../answers.ts";
import { fieldsAt, parseEntry } from "./entries.ts";
import { writeNumber } from "../notation.ts";
import { ownSteps, type Step, stepsOf } from "../replay.ts";
import { type Call, type Convention, CONVENTIONS, returned } from "../search.ts";
import { type Solution, solveTree, subtreeOf, type TreeNode } from "../tree.ts";

/** A call's last step, which holds its final alpha and beta and its best child. */
type Ending = Step<TreeNode>;

export type Mistake =
  | { code: "notANumber"; node: TreeNode; field: Field; typed: string }
  /** `step` is the parent's last before the search goes into `node`. */
  | { code: "wrongCut"; node: TreeNode; step: Ending }
  /** `node` is the first of the skipped children that is not marked. */
  | { code: "missedCut"; node: TreeNode; step: Ending }
  | { code: "alpha" | "beta" | "value"; node: TreeNode; step: Ending; given: number }
  /** Right under a convention other than the one chosen. */
  | { code: "convention"; node: TreeNode; step: Ending; given: number; convention: Convention }
  /** The node's true value, which only a look at skipped leaves can give. */
  | { code: "peeked"; node: TreeNode; step: Ending; given: number };

export type Verdict =
  | { status: "right" }
  | { status: "unfinished"; next: TreeNode }
  | { status: "wrong"; mistake: Mistake };

/** An expected value may be rounded to two decimals. */
function agrees(given: number, right: number): boolean {
  return given === right || (!Number.isInteger(right * 100) && Math.abs(given - right) < 0.00501);
}

/**
 * Goes through the entries in the order of the search, so that all before a mistake is right.
 * Alpha and beta are those at the node's return. At a cut, some books return before they update
 * them, and that is accepted too.
 *
 * @example
 * ```ts
 * import { solveTree, treeOf } from "../mod.ts";
 * const solution = solveTree(treeOf("[[3,12],[2,4]]"), "minimax");
 * checkAnswers(solution, { 1: { value: "3" } }).status; // "unfinished"
 * checkAnswers(solution, { 1: { value: "12" } }).status; // "wrong"
 * ```
 */
export function checkAnswers(solution: Solution, answers: Answers): Verdict {
  const steps = stepsOf(solution);
  const isWritten = (node: TreeNode): boolean =>
    fieldsAt(solution, node).some((field) => answers[node.id]?.[field]?.trim());
  /** Marking all of a branch's leaves is as good as marking the branch. */
  const isCut = (node: TreeNode): boolean =>
    !!answers[node.id]?.cut || (node.children.length > 0 && node.children.every(isCut));
  const prunes = solution.algorithm === "alphabeta";
  let next: TreeNode | undefined;

  for (const [index, step] of steps.entries()) {
    const { type, call: { node, skipped, parent } } = step;
    let mistake: Mistake | undefined;
    if ((type === "enter" || type === "leaf") && prunes && parent && isCut(node)) {
      mistake = { code: "wrongCut", node, step: steps[index - 1] };
    } else if (type === "cut") {
      const missed = skipped.find((child) => !isCut(child));
      const hasGoneOn = missed && (subtreeOf(missed).some(isWritten) ||
        steps.slice(index).some(({ type, call }) => type === "return" && hasValue(call)));
      if (hasGoneOn) mistake = { code: "missedCut", node: missed, step };
      else if (missed) next ??= node;
    } else if (type === "return") {
      for (const field of fieldsAt(solution, node)) {
        const typed = answers[node.id]?.[field]?.trim();
        if (typed) mistake ??= checkField(solution, step, field, typed);
        else next ??= node;
      }
    }
    if (mistake) return { status: "wrong", mistake };
  }
  return next ? { status: "unfinished", next } : { status: "right" };

  function hasValue({ node }: Call<TreeNode>): boolean {
    return !!answers[node.id]?.value?.trim();
  }
}

function checkField(
  solution: Solution,
  step: Ending,
  field: Field,
  typed: string,
): Mistake | undefined {
  const { call, best } = step;
  const { node } = call;
  const given = parseEntry(typed);
  if (given === undefined) return { code: "notANumber", node, field, typed };
  if (field !== "value") {
    const beforeCut = call.closed ? ownSteps(call, true).at(-4)! : step;
    if (agrees(given, step[field]) || agrees(given, beforeCut[field])) return;
    return { code: field, node, step, given };
  }
  if (agrees(given, call.value)) return;
  if (solution.algorithm === "alphabeta" && best) {
    const under = (returns: Convention): number | undefined =>
      solveTree(solution.nodes[0], "alphabeta", { ...solution.rules, returns }).calls
        .find((other) => other.node.id === node.id)?.value;
    const convention = CONVENTIONS.find((other) =>
      agrees(given, returned(other, call, best.value)) || agrees(given, under(other) ?? NaN)
    );
    if (convention) return { code: "convention", node, step, given, convention };
    if (agrees(given, solveTree(node, "minimax").value)) {
      return { code: "peeked", node, step, given };
    }
  }
  return { code: "value", node, step, given };
}

/** The entries that {@link checkAnswers} calls right. */
export function answerKey(solution: Solution): Answers {
  const key: Record<number, Entry> = {};
  for (const step of stepsOf(solution).filter(({ type }) => type === "return")) {
    const { node, value, skipped } = step.call;
    const numbers = { alpha: step.alpha, beta: step.beta, value };
    const fields = fieldsAt(solution, node).map((field) => [field, writeNumber(numbers[field])]);
    key[node.id] = Object.fromEntries(fields);
    for (const { id } of skipped) key[id] = { cut: true };
  }
  return key;
}
