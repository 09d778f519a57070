import { childrenOf, type Moves } from "../../lib/game/rules.ts";
import { applyHeightRule } from "../../lib/game/trace/by_hand/height_rule.ts";
import type { GameRecorder } from "../../lib/game/trace/game_recorder.ts";
import type { HeightOf } from "../../lib/game/trace/trace_listing.ts";

export function showHeight(run: GameRecorder, node: Moves, height: number): void {
  run.turn(node);
  run.set("visited", node);
  run.badge(node, height);
}

/** Shows a node's height, and returns the sentence that derives it from its children's. */
export function measured(run: GameRecorder, node: Moves, heightOf: HeightOf): string {
  showHeight(run, node, heightOf(node));
  return applyHeightRule(run.lang, run.name(node), childrenOf(node).map(heightOf)).sentence;
}
