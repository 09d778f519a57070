import { LEAF_HEIGHT } from "../../lib/tree/layout.ts";
import { childrenOf, type Moves } from "../../lib/game/rules.ts";
import type { Lang } from "../../lib/i18n.ts";
import { GameRecorder } from "../../lib/game/trace/game_recorder.ts";
import { applyHeightRule } from "../../lib/game/trace/by_hand/height_rule.ts";
import { turnsOf } from "../../lib/game/trace/by_hand/predict.ts";
import type { Trace, TraceTree } from "../../lib/trace/trace.ts";
import { measured } from "./measured.ts";
import { LEAVES_FIRST_TEXT } from "./text/mod.ts";

type Heights = Record<Moves, number>;

/** Where the nodes go if each without a height yet is taken to be one row high. */
function topsOf(tree: TraceTree, heights: Heights): Heights {
  const tops: Heights = { [tree.nodes[0]]: 0 };
  for (const node of tree.nodes) {
    let top = tops[node];
    for (const child of childrenOf(node)) {
      const hidden = tree.nodes.some((other) =>
        other.length === child.length && tops[other] === top
      );
      // Fanned out like cards, or one board would hide the other altogether.
      tops[child] = hidden ? top + 1 : top;
      top += heights[child] ?? LEAF_HEIGHT;
    }
  }
  return tops;
}

/** The drawing itself, which comes untangled as the heights are found. */
export function traceDrawing(lang: Lang, root: Moves): Trace {
  const text = LEAVES_FIRST_TEXT[lang].traces;
  const run = new GameRecorder(lang, root, "dfs-leaves");
  const { tree } = run;
  const heights: Heights = {};
  function record(sentence: string, current?: Moves): void {
    const tops = topsOf(tree, heights);
    const covering =
      tree.nodes.filter((node, place) =>
        tree.nodes.slice(0, place).some((other) =>
          other.length === node.length && Math.abs(tops[other] - tops[node]) < LEAF_HEIGHT
        )
      ).length;
    const verdict = covering > 0 ? text.overlap(covering) : text.clear;
    run.record({ marks: [], sentence: sentence + verdict, current, tops });
  }
  record(text.tangled);
  for (const node of turnsOf(tree, "dfs-leaves")) {
    const below = childrenOf(node).map((child) => heights[child]);
    heights[node] = applyHeightRule(lang, run.name(node), below).height;
    record(measured(run, node, (one) => heights[one]), node);
  }
  return run.trace();
}
