/** What is said at each mark of the listings `tree_bfs_*`. */
import { childrenOf, type Moves } from "../../lib/game/rules.ts";
import { formatList, type Lang } from "../../lib/i18n.ts";
import { GameRecorder } from "../../lib/game/trace/game_recorder.ts";
import { type ListingVariables, traceListing } from "../../lib/game/trace/trace_listing.ts";
import type { Trace } from "../../lib/trace/trace.ts";
import type { Program, Told } from "../../lib/trace/trace_program.ts";
import { TREE_BFS_TEXT } from "./text/mod.ts";

function begin(lang: Lang, root: Moves): GameRecorder {
  const run = new GameRecorder(lang, root, "bfs");
  run.unbuild();
  run.set("frontier", root);
  return run;
}

/** A node's children have joined the next level. */
function joined(run: GameRecorder, node: Moves): string {
  const text = TREE_BFS_TEXT[run.lang].traces;
  const [name, children] = [run.name(node), childrenOf(node)];
  run.turn(node);
  run.set("frontier", ...children);
  run.set("visited", node);
  return children.length > 0 ? text.join(name, run.words(children)) : text.leaf(name);
}

export function traceBfsLoop(lang: Lang, program: Program, root: Moves): Trace {
  const text = TREE_BFS_TEXT[lang].traces;
  const run = begin(lang, root);
  let depth = root.length;
  return traceListing(run, program, {
    hide: ["cell"],
    call({ build }, node): void {
      build(node);
      // A `while` whose test has failed has no line after it to report from.
      const sentence = text.done(run.tree.nodes.length);
      run.record({ marks: ["done"], sentence, variables: { level: "[]" } });
    },
    at: {
      start: () => text.start(run.name(root)),
      open: ({ level }) => text.open(level.length),
      make({ node, cell }): string {
        run.turn(node);
        run.set("open", node + cell);
        return text.make(run.name(node), `${cell}`, run.name(node + cell));
      },
      join: ({ node }) => joined(run, node),
      swap: () => text.swap(depth++),
    },
  });
}

export function traceBfsRecursion(lang: Lang, program: Program, root: Moves): Trace {
  const text = TREE_BFS_TEXT[lang].traces;
  const run = begin(lang, root);
  let calls = 0;
  return traceListing(run, program, {
    stacked: ["build"],
    call: ({ build }, node) => build([node]),
    returned: () => calls--,
    at: {
      enter: () => text.enter(++calls),
      stop: () => text.stop,
      open: ({ level }) => text.open(level.length),
      join: ({ node }) => ({
        sentence: joined(run, node),
        marks: childrenOf(node).length > 0 ? ["make", "join"] : ["join"],
      }),
      back: () => calls > 1 ? text.back(calls) : text.built(run.tree.nodes.length),
    },
  });
}

export function traceBfsLevels(lang: Lang, program: Program, root: Moves): Trace {
  const text = TREE_BFS_TEXT[lang].traces;
  const run = begin(lang, root);
  const withRows = (sentence: string, { level, levels }: ListingVariables): Told => ({
    sentence,
    variables: { level: run.list(level), ...run.levelRows(levels, 0) },
  });
  return traceListing(run, program, {
    call: ({ build }, node) => build(node),
    at: {
      start: (now) => withRows(text.start(run.name(root)), now),
      keep: (now) => withRows(text.keep(now.levels.length - 1, now.level.length), now),
      swap(now): Told {
        const [finished, next] = [now.levels.at(-1)!, now.level];
        run.turn(finished.at(-1)!);
        run.set("visited", ...finished);
        run.set("frontier", ...next);
        return withRows(next.length > 0 ? text.made(run.words(next)) : text.childless, now);
      },
      give: (now) =>
        withRows(text.give(formatList(lang, now.levels.map(({ length }) => `${length}`))), now),
    },
  });
}
