/** What is said at each mark of the listings `tree_dfs_*`. */
import { childrenOf, type Moves, parentOf } from "../../lib/game/rules.ts";
import type { Lang } from "../../lib/i18n.ts";
import { GameRecorder } from "../../lib/game/trace/game_recorder.ts";
import { traceListing } from "../../lib/game/trace/trace_listing.ts";
import type { Trace } from "../../lib/trace/trace.ts";
import type { Program, Told } from "../../lib/trace/trace_program.ts";
import { TREE_DFS_TEXT } from "./text/mod.ts";

function begin(lang: Lang, root: Moves): GameRecorder {
  const run = new GameRecorder(lang, root, "dfs");
  run.unbuild();
  return run;
}

export function traceDfsLoop(lang: Lang, program: Program, root: Moves): Trace {
  const text = TREE_DFS_TEXT[lang].traces;
  const run = begin(lang, root);
  let lookedAt = root;
  return traceListing(run, program, {
    call: ({ build }, node) => build(node),
    at: {
      start: () => text.start(run.name(root)),
      look({ node, cells, made }): string {
        lookedAt = node;
        if (made === 0) run.set("frontier", node);
        const name = run.name(node);
        return cells.length > 0 ? text.look(name, cells.length, made) : text.over(name);
      },
      down({ node, cells, made }): string {
        run.turn(node);
        return text.down(`${cells[made]}`, run.name(node));
      },
      up(): string {
        run.set("visited", lookedAt);
        return lookedAt === root
          ? text.top(run.name(root), run.tree.nodes.length)
          : text.up(run.name(lookedAt), run.name(parentOf(lookedAt)));
      },
    },
  });
}

export function traceDfsRecursion(lang: Lang, program: Program, root: Moves): Trace {
  const text = TREE_DFS_TEXT[lang].traces;
  const run = begin(lang, root);
  return traceListing(run, program, {
    stacked: ["build"],
    call: ({ build }, node) => build(node),
    returned: (node) => run.set("visited", node),
    at: {
      enter({ node }): string {
        run.turn(node);
        run.set("frontier", node);
        const { length } = childrenOf(node);
        return length > 0 ? text.enter(run.name(node), length) : text.enterLeaf(run.name(node));
      },
      make({ node, cell, child }): string {
        run.set("open", child);
        return text.make(run.name(node), `${cell}`, run.name(child));
      },
      back: ({ node, child }) =>
        text[child === childrenOf(node).at(-1) ? "spent" : "back"](run.name(child), run.name(node)),
    },
  });
}

export function traceDfsLevels(lang: Lang, program: Program, root: Moves): Trace {
  const text = TREE_DFS_TEXT[lang].traces;
  const run = begin(lang, root);
  return traceListing(run, program, {
    stacked: ["build"],
    call: ({ levelsBelow }, node) => levelsBelow(node),
    returned: (node) => run.set("visited", node),
    at: {
      start: ({ levels }) => ({ sentence: text.lists, variables: run.levelRows(levels) }),
      keep({ node, levels }): Told {
        run.turn(node);
        run.set("frontier", node);
        const sentence = text.keep(run.name(node), node.length);
        return { sentence, variables: run.levelRows(levels) };
      },
      give: ({ levels }) => ({ sentence: text.give, variables: run.levelRows(levels) }),
    },
  });
}
