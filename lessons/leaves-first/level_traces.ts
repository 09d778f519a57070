/** What is said at each mark of the listings that find heights a depth at a time. */
import { MAX_DEPTH, type Moves } from "../../lib/game/rules.ts";
import type { Lang } from "../../lib/i18n.ts";
import { GameRecorder } from "../../lib/game/trace/game_recorder.ts";
import {
  type HeightOf,
  type ListingVariables,
  traceListing,
} from "../../lib/game/trace/trace_listing.ts";
import type { Trace } from "../../lib/trace/trace.ts";
import type { Program, Told } from "../../lib/trace/trace_program.ts";
import { measured } from "./measured.ts";
import { LEAVES_FIRST_TEXT } from "./text/mod.ts";

/** `heights_levels`, which can read past its last list, or either of its fixes. */
export function traceHeightsByLevels(lang: Lang, program: Program, root: Moves): Trace {
  const text = LEAVES_FIRST_TEXT[lang].traces;
  const run = new GameRecorder(lang, root, "bfs-leaves");
  let latest: ListingVariables;
  function told(sentence: string, now: ListingVariables): Told {
    latest = now;
    const depth = now.depth !== undefined && { depth: `${now.depth}` };
    return { sentence, variables: { ...run.levelRows(now.levels), ...depth } };
  }
  const measuring = (now: ListingVariables, heightOf: HeightOf): Told =>
    told(measured(run, now.node, heightOf), now);

  return traceListing(run, program, {
    call({ build, measure }, node): void {
      try {
        measure(build(node), MAX_DEPTH);
      } catch (error) {
        const { depth, levels } = latest;
        if (depth < levels.length) throw error;
        const stop = (name: string): string => text.error(name, depth, levels.length - 1);
        run.record({
          marks: ["read"],
          sentence: stop("IndexError"),
          typescript: stop((error as Error).name),
          variables: run.steps.at(-1)!.variables,
          failed: true,
        });
      }
    },
    at: {
      start: (now) => told(text.start, now),
      keep: (now) => told(text.keep(now.level[0].length, run.words(now.level)), now),
      deepest: (now) => told(text.deepest(now.deepest), now),
      depth(now): Told {
        const level = now.levels[now.depth];
        run.set("frontier", ...level ?? []);
        return told(text[level?.length === 0 ? "empty" : "depth"](now.depth), now);
      },
      leaf: measuring,
      sum: measuring,
    },
  });
}

/** The listing `heights_levels_recursive`. */
export function traceLevelsByRecursion(lang: Lang, program: Program, root: Moves): Trace {
  const text = LEAVES_FIRST_TEXT[lang].traces;
  const run = new GameRecorder(lang, root);
  return traceListing(run, program, {
    stacked: ["measure"],
    call: ({ build, measure }, node) => measure([build(node)]),
    at: {
      stop: () => text.bottom,
      collect({ level }): string {
        run.set("frontier", ...level);
        return text.deferred(level[0].length);
      },
      sum: ({ node }, heightOf) => measured(run, node, heightOf),
    },
  });
}
