import type { Signal } from "@preact/signals";
import type { Answers, Entry } from "../../answers.ts";
import { fieldsAt, parseEntry } from "../entries.ts";
import type { Verdict } from "../check.ts";
import type { Looks } from "../../looks.ts";
import { pathTo, type Solution, type TreeNode } from "../../tree.ts";
import { formatValue } from "../../values.ts";

/** Where the reader is in the tree, and the entries that were last checked. */
export interface Progress {
  chosen?: number;
  checked?: { answers: Answers; verdict: Verdict };
}

export interface Answering {
  solution: Solution;
  answers: Answers;
  /** For `GameTreePicture`. A press on a leaf marks it cut, since there is nothing to enter. */
  picture: { looks: Looks; selected: TreeNode; onSelect(node: TreeNode, pressed: boolean): void };
  /** Changes the selected node's entry. */
  enter(entry: Entry): void;
  /** Selects the node that returns next, or before, leaving out those that the reader has cut. */
  move(by: -1 | 1): void;
  /** The verdict on these entries, once there is one. It may be under earlier rules. */
  verdict?: Verdict;
  /** Shows a verdict, and selects the node that it is about. */
  report(verdict: Verdict): void;
}

/** The nodes in the order in which they would return if nothing were cut. */
function returnOrder(node: TreeNode, rightToLeft: boolean, order: TreeNode[] = []): TreeNode[] {
  for (const child of rightToLeft ? node.children.toReversed() : node.children) {
    returnOrder(child, rightToLeft, order);
  }
  order.push(node);
  return order;
}

/** The reader's own entries, with a gap for each that is still to come. */
function looksOfAnswers(solution: Solution, answers: Answers, wrong?: TreeNode): Looks {
  const shown = (typed: string = ""): string => {
    const value = parseEntry(typed);
    return value === undefined ? typed.trim().slice(0, 4) || "?" : formatValue(value);
  };
  return (node) => {
    const { alpha, beta, value, cut } = answers[node.id] ?? {};
    const fields = fieldsAt(solution, node);
    const isCut = cut && solution.algorithm === "alphabeta";
    return {
      state: isCut ? "cut" : node === wrong ? "wrong" : undefined,
      value: fields.includes("value") ? shown(value) : undefined,
      window: fields.includes("alpha") ? { alpha: shown(alpha), beta: shown(beta) } : undefined,
    };
  };
}

/** The first inner node to return. */
function firstToReturn(node: TreeNode, rightToLeft: boolean): TreeNode {
  const inner = node.children.filter(({ kind }) => kind !== "leaf").at(rightToLeft ? -1 : 0);
  return inner ? firstToReturn(inner, rightToLeft) : node;
}

/** A search done by hand. The caller keeps `answers`, and `gesture` names the field being typed in. */
export function answeringOf(
  solution: Solution,
  answers: Answers,
  progress: Signal<Progress>,
  onChange: (answers: Answers, gesture?: string) => void,
): Answering {
  const { nodes, rules, algorithm } = solution;
  const { chosen = -1, checked } = progress.value;
  const note = (changes: Progress): void =>
    void (progress.value = { ...progress.peek(), ...changes });
  const selected = nodes[chosen] ?? firstToReturn(nodes[0], rules.rightToLeft);
  const verdict = checked?.answers === answers ? checked.verdict : undefined;
  const enterAt = ({ id }: TreeNode, entry: Entry): void =>
    onChange(
      { ...answers, [id]: { ...answers[id], ...entry } },
      "cut" in entry ? undefined : `${id} ${Object.keys(entry)}`,
    );
  const prunes = algorithm === "alphabeta";
  return {
    solution,
    answers,
    verdict,
    picture: {
      looks: looksOfAnswers(
        solution,
        answers,
        verdict?.status === "wrong" ? verdict.mistake.node : undefined,
      ),
      selected,
      onSelect(node, pressed): void {
        note({ chosen: node.id });
        if (pressed && prunes && node.kind === "leaf") {
          enterAt(node, { cut: !answers[node.id]?.cut });
        }
      },
    },
    enter: (entry) => enterAt(selected, entry),
    move(by): void {
      const order = returnOrder(nodes[0], rules.rightToLeft);
      const at = order.indexOf(selected);
      const ahead = by > 0 ? order.slice(at + 1) : order.slice(0, at).reverse();
      const isOpen = (node: TreeNode): boolean =>
        node.kind !== "leaf" && !(prunes && pathTo(node).some(({ id }) => answers[id]?.cut));
      note({ chosen: (ahead.find(isOpen) ?? selected).id });
    },
    report(verdict): void {
      note({ checked: { answers, verdict } });
      if (verdict.status === "wrong") note({ chosen: verdict.mistake.node.id });
      if (verdict.status === "unfinished") note({ chosen: verdict.next.id });
    },
  };
}
