/** The part of a position's subtree that the explorer draws. */
import { layoutTree, type PlacedNode } from "../../tree/layout.ts";
import { layoutAround } from "../neighbourhood.ts";
import { afterPerfectMove } from "../perfect_play.ts";
import { childrenOf, type Moves } from "../rules.ts";
import { pliesWithin } from "../table.ts";
import type { TreeView } from "../tree_path.ts";
import type { Moment } from "./traversal/moment.ts";

/** About a pane's worth, which is as much as a reader takes in. */
const USUAL_NODES = 24;
const USUAL_ROWS = 10;
/** Three levels of the empty board. Any more is a wall of boards. */
const MOST_NODES = 600;
/** A traversal redraws the picture on every frame. */
const MOST_MOVING_NODES = 125;

/** With their siblings, these about fill the pane. The rest would be drawn out of sight. */
const OPEN_CALLS = 2;

export function mostPlies({ moves, order }: TreeView): number {
  return Math.max(1, pliesWithin(moves, order ? MOST_MOVING_NODES : MOST_NODES));
}

/** The levels of the subtree to draw in full: those asked for, as far as they fit. */
export function drawnPlies(view: TreeView): number {
  return Math.min(view.plies ?? Math.max(1, pliesWithin(view.moves, USUAL_NODES)), mostPlies(view));
}

/** During a traversal, the newest calls on the stack show their children, done and to come. */
export function layoutOfView(view: TreeView, moment?: Moment): PlacedNode<Moves>[] {
  const opened = moment?.calls?.slice(-OPEN_CALLS).map(({ node }) => node) ??
    (moment ? [moment.current] : []);
  const foci = opened.map((moves) => ({ moves, plies: 1 }));
  return layoutAround([{ moves: view.moves, plies: drawnPlies(view) }, ...foci], view.moves);
}

/** Every move, as many levels as fit, and from each of those best play to the end of the game. */
export function layoutOfLines(root: Moves): PlacedNode<Moves>[] {
  let level = childrenOf(root);
  let branchesTo = root.length + 1;
  for (;; branchesTo++) {
    const below = level.flatMap((node) => childrenOf(node).length > 0 ? childrenOf(node) : node);
    if (below.length > USUAL_ROWS || below.length === level.length) break;
    level = below;
  }
  return layoutTree(root, (node) => {
    const children = childrenOf(node);
    return node.length < branchesTo || children.length < 2 ? children : [afterPerfectMove(node)];
  });
}
