import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { looksAtStep } from "../../../minimax/looks.ts";
import { treeOf } from "../../../minimax/notation.ts";
import { stepsOf } from "../../../minimax/replay.ts";
import { solveTree } from "../../../minimax/tree.ts";
import { GameTreePicture } from "../../../minimax/ui/GameTreePicture.tsx";
import { REPLAY_TEXT } from "../text/mod.ts";

/** A tree of numbers with the right value at each node, to hold the program's variables against. */
export function RunTree({ lang, tree }: { lang: Lang; tree: string }): JSX.Element {
  const solved = useMemo(() => {
    const solution = solveTree(treeOf(tree), "minimax");
    const steps = stepsOf(solution);
    // Letters of ours would be taken for the program's own names.
    for (const node of solution.nodes) node.label = "";
    return { nodes: solution.nodes, looks: looksAtStep(solution, steps, steps.length - 1) };
  }, [tree]);
  return (
    <>
      <GameTreePicture lang={lang} id="run-tree" {...solved} />
      <p class="hint">{REPLAY_TEXT[lang].rightValues}</p>
    </>
  );
}
