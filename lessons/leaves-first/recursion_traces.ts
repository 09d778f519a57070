/** What is said at each mark of the recursive listings that do work after a call. */
import { childrenOf, MAX_DEPTH, type Moves } from "../../lib/game/rules.ts";
import type { Lang } from "../../lib/i18n.ts";
import { GameRecorder } from "../../lib/game/trace/game_recorder.ts";
import {
  type HeightOf,
  type ListingVariables,
  traceListing,
} from "../../lib/game/trace/trace_listing.ts";
import type { Trace } from "../../lib/trace/trace.ts";
import type { Program } from "../../lib/trace/trace_program.ts";
import { measured, showHeight } from "./measured.ts";
import { LEAVES_FIRST_TEXT } from "./text/mod.ts";

type Tell = (variables: ListingVariables, heightOf: HeightOf) => string;

/** The marks at which a call starts its running total, and adds a child's height to it. */
function totalling(run: GameRecorder): Record<"enter" | "add", Tell> {
  const text = LEAVES_FIRST_TEXT[run.lang].traces;
  return {
    enter({ node }): string {
      run.set("frontier", node);
      return text.enter(run.name(node));
    },
    add: ({ node, child, height }, heightOf) =>
      text.add(run.name(child), heightOf(child), run.name(node), height),
  };
}

/** The listing `heights_recursive`. */
export function traceHeightsByRecursion(
  lang: Lang,
  program: Program,
  root: Moves,
  maxDepth: number,
): Trace {
  const text = LEAVES_FIRST_TEXT[lang].traces;
  // The explorer has no cut-off.
  const run = new GameRecorder(lang, root, maxDepth === MAX_DEPTH ? "dfs-leaves" : undefined);
  const trace = traceListing(run, program, {
    stacked: ["measure"],
    call: ({ build, measure }, node) => measure(build(node), maxDepth),
    at: {
      ...totalling(run),
      leaf({ node }, heightOf): string {
        if (childrenOf(node).length === 0) return measured(run, node, heightOf);
        showHeight(run, node, heightOf(node));
        return text.cut(run.name(node));
      },
      give({ node, height }): string {
        showHeight(run, node, height);
        return text.give(run.name(node), height);
      },
    },
  });
  const nodes = run.tree.nodes.filter((node) => node.length <= maxDepth);
  return { ...trace, tree: { ...run.tree, nodes } };
}

/** The listing `before_and_after`. */
export function traceBeforeAndAfter(lang: Lang, program: Program, root: Moves): Trace {
  const text = LEAVES_FIRST_TEXT[lang].traces;
  const run = new GameRecorder(lang, root);
  const listed = (mark: "before" | "after"): Tell => ({ node }) => {
    run.set(mark === "before" ? "frontier" : "visited", node);
    return text[mark](run.name(node));
  };
  return traceListing(run, program, {
    hide: ["node"],
    stacked: ["walk"],
    call: ({ build, walk }, node) => walk(build(node), [], []),
    at: { before: listed("before"), after: listed("after") },
  });
}

/** The listing `build_and_measure`. */
export function traceOnePass(lang: Lang, program: Program, root: Moves): Trace {
  const text = LEAVES_FIRST_TEXT[lang].traces;
  const run = new GameRecorder(lang, root, "dfs-leaves");
  run.unbuild();
  return traceListing(run, program, {
    hide: ["cell"],
    stacked: ["grow"],
    call: ({ grow }, node) => grow(node),
    at: {
      ...totalling(run),
      make({ node, child }): string {
        run.set("open", child);
        return text.make(run.name(node), run.name(child));
      },
      give: ({ node }, heightOf) => measured(run, node, heightOf),
    },
  });
}
