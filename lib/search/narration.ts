import { formatList, type Lang } from "../i18n.ts";
import { formatCost, formatPriority, type Subject } from "./format.ts";
import { currentEntry, type Frame } from "./frame.ts";
import type { FrontierKind } from "./frontiers.ts";
import { addedEntries, frontierOf, replacedEntry } from "./replay.ts";
import { SEARCH_TEXT } from "./text/mod.ts";

/** What one step did: a sentence, and the marks of the listing lines that did it. */
export interface Narration {
  sentence: string;
  marks: string[];
}

/** A longer list of names ends in a count of the rest. */
const MAX_NAMED = 8;

interface Telling {
  lang: Lang;
  frame: Frame;
  subject: Subject;
  text: typeof SEARCH_TEXT.en;
  name(entry: number): string;
  list(entries: number[], name?: (entry: number) => string): string;
}

const STEPS: Record<FrontierKind, (telling: Telling) => Narration> = {
  queue({ frame, text, name, list }): Narration {
    const added = addedEntries(frame);
    const sentence = text.took(name(currentEntry(frame)), list(added));
    return { sentence, marks: added.length > 0 ? ["take", "add"] : ["take"] };
  },

  stack({ frame, subject, text, name }): Narration {
    const { parent, depth } = frame.replay;
    const current = currentEntry(frame);
    const from = parent[current];
    if (from < 0) return { sentence: text.visitedStart(name(current)), marks: ["take"] };
    const popped = depth[current - 1] - depth[from];
    if (popped === 0) return { sentence: text.wentOn(name(from), name(current)), marks: ["add"] };
    const sentence = text[subject.kind].backedUp(popped, name(from), name(current));
    return { sentence, marks: ["back", "add"] };
  },

  priority({ lang, frame, text, name, list }): Narration {
    const { replay } = frame;
    const current = currentEntry(frame);
    const entries = addedEntries(frame);
    const improved = entries.filter((entry) => replacedEntry(replay, entry) >= 0);
    const reopened = entries.filter((entry) => replay.queue!.reopened.has(entry));
    const added = entries.filter((entry) =>
      replacedEntry(replay, entry) < 0 && !replay.queue!.reopened.has(entry)
    );
    const cost = (entry: number): string => formatCost(lang, replay.distance[entry]);
    const route = (entry: number): string =>
      text.route(name(entry), cost(entry), cost(replacedEntry(replay, entry)));
    const score = formatPriority(lang, replay, current, true);
    const told = {
      take: text.tookLeast(name(current), score, list(added), entries.length > 0),
      improve: (improved.length > 0 ? text.improved(list(improved, route)) : "") +
        (reopened.length > 0 ? text.reopened(list(reopened)) : ""),
    };
    const marks = ["take", ...added.length > 0 ? ["add"] : [], ...told.improve ? ["improve"] : []];
    return { sentence: told.take + told.improve, marks };
  },
};

/**
 * One plain sentence on what a frame's step did.
 *
 * @example
 * ```ts
 * import { edgeSpace, frameAt, replayOf, search } from "./mod.ts";
 * const space = edgeSpace({ size: 2, from: [0], to: [1], starts: [0], goals: [1] });
 * const frame = frameAt(replayOf(search(space, "bfs")), 1);
 * narrateStep("en", frame, { kind: "graph", name: (node) => "AB"[node] }).marks; // ["take", "add"]
 * ```
 */
export function narrateStep(lang: Lang, frame: Frame, subject: Subject): Narration {
  const text = SEARCH_TEXT[lang];
  const { replay, taken, done } = frame;
  const { kind } = frontierOf(replay);
  const name = (entry: number): string => subject.name(replay.order[entry]);
  function list(entries: number[], word = name): string {
    if (entries.length <= MAX_NAMED) return formatList(lang, entries.map((entry) => word(entry)));
    const named = entries.slice(0, MAX_NAMED - 1).map((entry) => word(entry));
    return formatList(lang, [...named, text.others(entries.length - named.length)]);
  }

  if (done && replay.outcome === "found") {
    const { found, steps, cost } = replay;
    const current = currentEntry(frame);
    const lead = current >= 0 && current !== found ? text.foundOnAdding(name(current)) : "";
    const price = cost === steps ? undefined : formatCost(lang, cost!);
    return {
      sentence: lead + text[subject.kind].found(name(found), steps!, price),
      marks: ["found"],
    };
  }
  const starts = taken === 0 ? addedEntries(frame) : undefined;
  const step = starts
    ? { sentence: text.begin(text.frontier[kind], list(starts), starts.length), marks: ["start"] }
    : STEPS[kind]({ lang, frame, subject, text, name, list });
  if (!done) return step;
  const { outcome } = replay;
  const ending = outcome === "cutoff" || outcome === "stopped"
    ? text[outcome]
    : subject.hasNoGoal
    ? text.allVisited
    : text[subject.kind].none[kind];
  return { sentence: step.sentence + ending, marks: ["none"] };
}
