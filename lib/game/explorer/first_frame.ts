import { pliesWithin } from "../table.ts";
import type { TreeView } from "../tree_path.ts";
import { drawnPlies } from "./drawn_tree.ts";

/** More boards than this take the server several times as long as a usual page. */
const MOST_NODES = 300;

/** The view that the server draws. The browser reads the address, and adds any level left out. */
export function firstFrameOf(view: TreeView): TreeView {
  const plies = pliesWithin(view.moves, MOST_NODES);
  return drawnPlies(view) > plies ? { ...view, plies } : view;
}
