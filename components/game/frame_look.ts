import { nodeStateAt, type TreeFrame } from "../../lib/game/frame.ts";
import { heightOf } from "../../lib/game/height.ts";
import { isLeavesFirst } from "../../lib/game/order.ts";
import type { Moves } from "../../lib/game/rules.ts";
import { formatNumber, type Lang } from "../../lib/i18n.ts";
import { boardLook } from "./board_look.tsx";
import type { NodeLook } from "./TreeNode.tsx";

/** A node's look at one step of a traversal. Leaves-first orders show the heights found so far. */
export function frameLook(lang: Lang, frame: TreeFrame, moves: Moves): NodeLook {
  const { order, maxDepth } = frame.traversal;
  const state = nodeStateAt(frame, moves);
  const measured = isLeavesFirst(order) && (state === "visited" || state === "current");
  const height = measured ? formatNumber(lang, heightOf(moves, maxDepth)) : undefined;
  return boardLook(lang, moves, state, height);
}
