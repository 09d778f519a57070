/** What tracers share. They run while a page is rendered, so the browser loads none of them. */
import type { NodeState } from "../game/frame.ts";
import { layoutSubtree } from "../game/neighbourhood.ts";
import { MAX_DEPTH, type Moves } from "../game/rules.ts";
import type { Moment, NamedTree, Scene } from "./trace.ts";

/**
 * A small subtree whose nodes are lettered a depth at a time. `letters` can hide that order.
 *
 * @example
 * ```ts
 * letteredTree("032547").names; // { "032547": "A", "0325471": "B", ... }
 * ```
 */
export function letteredTree(
  root: Moves,
  letters: string = "ABCDEFGHIJKLMNPQRSTUVW",
): NamedTree {
  const nodes = layoutSubtree(root, MAX_DEPTH).map(({ node }) => node)
    .sort((a, b) => a.length - b.length);
  if (nodes.length > letters.length) {
    throw new RangeError(`Expected at most ${letters.length} nodes, got ${nodes.length}`);
  }
  return { nodes, names: Object.fromEntries(nodes.map((node, place) => [node, letters[place]])) };
}

/** Collects moments. Changes to the picture go into the next moment recorded. */
export class Recorder {
  readonly moments: Moment[] = [];
  #changes: Scene = {};

  set(state: NodeState, ...nodes: string[]): void {
    for (const node of nodes) (this.#changes.states ??= {})[node] = state;
  }

  badge(node: string, badge: string | number): void {
    (this.#changes.badges ??= {})[node] = String(badge);
  }

  record(moment: Moment): void {
    this.moments.push({ ...this.#changes, ...moment });
    this.#changes = {};
  }
}
