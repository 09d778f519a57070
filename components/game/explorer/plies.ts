import type { Moves } from "../../../lib/game/rules.ts";
import { pliesWithin } from "../../../lib/game/table.ts";
import type { TreeView } from "../../../lib/game/tree_path.ts";

/** About two panes' worth, which is as much as a reader takes in. */
const USUAL_NODES = 24;
/** Enough for three levels of the empty board. Any more is a wall of boards, and slow to draw. */
const MOST_NODES = 600;

export function mostPlies(moves: Moves): number {
  return Math.max(1, pliesWithin(moves, MOST_NODES));
}

/** The levels of the subtree to draw: those asked for, as far as they fit. */
export function drawnPlies({ moves, plies }: TreeView): number {
  return Math.min(plies ?? Math.max(1, pliesWithin(moves, USUAL_NODES)), mostPlies(moves));
}
