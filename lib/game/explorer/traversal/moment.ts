/** One step of any of the explorer's traversals, in the terms that its views need. */
import { formatNumber, type Lang } from "../../../i18n.ts";
import type { Algorithm } from "../../../minimax/search.ts";
import { boundSign } from "../../../minimax/values.ts";
import { type NodeState, nodeStateAt, type TreeFrame, treeFrameAt } from "../../frame.ts";
import { heightOf } from "../../height.ts";
import { isBreadthFirst, isLeavesFirst, isOrder, type Order, type Walk } from "../../order.ts";
import { childrenOf, type Moves, type Player } from "../../rules.ts";
import { signed } from "../../signed.ts";
import { subtreeSize } from "../../table.ts";
import { traversalOf } from "../../traversal.ts";
import { nodesSearched, searchFrameAt } from "./search_frame.ts";
import { describeSearchStep, describeTreeStep } from "./step_sentence.ts";
import { TRAVERSAL_TEXT } from "./text/mod.ts";

export interface Moment {
  current: Moves;
  sentence: string;
  lookOf(node: Moves): { state: NodeState; badge?: string };
  /** The states that the traversal can give a node. */
  states: NodeState[];
  /** How far it has got, by name. */
  counts: [name: string, count: string][];
  /** A depth-first traversal's open calls, oldest first, each with what it holds. */
  calls?: { node: Moves; note: string }[];
  /** A breadth-first traversal's frame, which has its level lists. */
  levels?: TreeFrame;
}

/** A traversal has one step for each node that it visits. */
export function stepCount(root: Moves, walk: Walk): number {
  return isOrder(walk) ? subtreeSize(root) : nodesSearched(root, walk);
}

export function momentAt(
  lang: Lang,
  root: Moves,
  walk: Walk,
  step: number,
  first?: Player,
): Moment {
  return isOrder(walk)
    ? orderMoment(lang, root, walk, step, first)
    : searchMoment(lang, root, walk, step, first);
}

function visitedCount(lang: Lang, root: Moves, step: number): [string, string] {
  const { visited, outOf } = TRAVERSAL_TEXT[lang].counts;
  return [visited, outOf(formatNumber(lang, step + 1), formatNumber(lang, subtreeSize(root)))];
}

function childNote(lang: Lang, node: Moves, callee: Moves): string {
  const children = childrenOf(node);
  return TRAVERSAL_TEXT[lang].callStack.child(children.indexOf(callee) + 1, children.length);
}

function orderMoment(lang: Lang, root: Moves, order: Order, step: number, first?: Player): Moment {
  const text = TRAVERSAL_TEXT[lang].callStack;
  const frame = treeFrameAt(traversalOf(root, order), step);
  const measures = isLeavesFirst(order);
  const heightOfAll = (nodes: Moves[]): string =>
    formatNumber(lang, nodes.reduce((sum, node) => sum + heightOf(node), 0));

  function noteOf(node: Moves, callee: Moves | undefined): string {
    if (!callee) return measures ? text.height(heightOfAll([node])) : "";
    const child = childNote(lang, node, callee);
    if (!measures) return child;
    return `${
      text.sum(heightOfAll(childrenOf(node).filter((other) => other < callee)))
    } · ${child}`;
  }

  return {
    current: frame.current,
    sentence: describeTreeStep(lang, frame, first),
    lookOf(node) {
      const state = nodeStateAt(frame, node);
      const isMeasured = measures && (state === "visited" || state === "current");
      return { state, badge: isMeasured ? heightOfAll([node]) : undefined };
    },
    states: ["current", "frontier", "visited", ...measures ? [] : ["unbuilt" as const]],
    counts: [visitedCount(lang, root, frame.step)],
    ...isBreadthFirst(order) ? { levels: frame } : {
      calls: frame.stack.map((node, at) => ({ node, note: noteOf(node, frame.stack[at + 1]) })),
    },
  };
}

function searchMoment(
  lang: Lang,
  root: Moves,
  algorithm: Algorithm,
  step: number,
  first?: Player,
): Moment {
  const { counts, callStack } = TRAVERSAL_TEXT[lang];
  const frame = searchFrameAt(root, algorithm, step);
  const prunes = algorithm === "alphabeta";

  function lookOf(node: Moves): ReturnType<Moment["lookOf"]> {
    const { state, value, bound } = frame.foundAt(node);
    return { state, badge: value === undefined ? undefined : boundSign(bound!) + signed(value) };
  }

  /** A call's alpha and beta are now those that it gave the call above it on the stack. */
  function noteOf(node: Moves, callee: Moves | undefined): string {
    if (!callee) return callStack.value(lookOf(node).badge!);
    const window = frame.windowAt(callee);
    return window
      ? `α=${signed(window.alpha)} β=${signed(window.beta)}`
      : childNote(lang, node, callee);
  }

  const saved: Moment["counts"] = [
    [counts.cuts, formatNumber(lang, frame.cuts)],
    [counts.skipped, formatNumber(lang, frame.skipped)],
  ];
  return {
    current: frame.current,
    sentence: describeSearchStep(lang, frame, first),
    lookOf,
    states: ["current", "frontier", "visited", ...prunes ? ["cut" as const] : []],
    counts: [visitedCount(lang, root, frame.step), ...prunes ? saved : []],
    calls: frame.stack.map((node, at) => ({ node, note: noteOf(node, frame.stack[at + 1]) })),
  };
}
