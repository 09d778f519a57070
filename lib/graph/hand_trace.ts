/** The table that a student writes when tracing a search by hand. */
import type { Lang } from "../i18n.ts";
import { scoreNames } from "../search/format.ts";
import { entryTakenAt, type Replay, scoresOf } from "../search/frame.ts";
import { entriesTo } from "../search/record.ts";
import { frameAt, frontierEntries, frontierOf, frontierSize } from "../search/replay.ts";
import { SEARCH_TEXT } from "../search/text/mod.ts";
import { exactCost, type Graph, isDrawn, MAX_DRAWN_NODES } from "./graph.ts";
import { GRAPH_TEXT } from "./text/mod.ts";

export interface TraceOptions {
  /** Write each entry as its whole path, as courses on tree search do. */
  paths?: boolean;
  /** The most names in one cell. The rest are counted. */
  most?: number;
}

export type TraceRow = [step: string, taken: string, frontier: string, visited: string];

const MAX_PATH = 12;

/** An entry's priority as it is on paper. The queue's own is rounded in binary, which would show. */
export function priorityText(replay: Replay, entry: number): string {
  const [{ g, h }, { weights }] = [scoresOf(replay, entry), replay.queue!];
  return exactCost(weights.g * g + (weights.h && weights.h * h));
}

export function traceHeadings(lang: Lang, replay: Replay): TraceRow {
  const text = GRAPH_TEXT[lang].table;
  const { kind } = frontierOf(replay);
  const scores = scoreNames(replay);
  const key = !replay.queue
    ? SEARCH_TEXT[lang].ends[kind]
    : scores.length > 1
    ? "g+h=f"
    : scores[0];
  return [text.step, text.taken, `${text.frontier} (${key})`, text.visited];
}

/**
 * The row for one step: the node taken, and the frontier and the visited nodes after it.
 *
 * @example
 * ```ts
 * import { replayOf } from "../search/replay.ts";
 * import { graphOf } from "./link.ts";
 * import { searchGraph } from "./search.ts";
 * const graph = graphOf("A-B:4,A-C:1");
 * traceRow(graph, replayOf(searchGraph(graph, "dijkstra")), 1); // ["1", "A(0)", "C(1), B(4)", "A"]
 * ```
 */
export function traceRow(
  { nodes }: Pick<Graph, "nodes">,
  replay: Replay,
  step: number,
  { paths = false, most = 40 }: TraceOptions = {},
): TraceRow {
  const nameOf = (entry: number): string => nodes[replay.order[entry]];
  const isSum = scoreNames(replay).length > 1;
  function write(entry: number): string {
    const chain = paths ? [...entriesTo(replay, entry)] : [entry];
    const name = (chain.length > MAX_PATH ? "…→" : "") +
      chain.slice(-MAX_PATH).map(nameOf).join("→");
    if (!replay.queue) return name;
    const { g, h } = scoresOf(replay, entry);
    const sum = isSum ? `${exactCost(g)}+${exactCost(h)}=` : "";
    return `${name}(${sum}${priorityText(replay, entry)})`;
  }
  const more = (count: number): string[] => count > most ? [`… (+${count - most})`] : [];
  const frame = frameAt(replay, step);
  const waiting = Array.from(frontierEntries(frame, 0, most), write);
  const shown = Math.min(step, most);
  const visited = Array.from(
    { length: shown },
    (_, at) => nameOf(entryTakenAt(replay, step - shown + at + 1)),
  );
  return [
    String(step),
    step > 0 ? write(entryTakenAt(replay, step)) : "",
    [...waiting, ...more(frontierSize(frame))].join(", "),
    [...more(step), ...new Set(visited)].join(", "),
  ];
}

export const MAX_COPIED_STEPS = 2000;

/** The headings and every row. Only a graph too large to draw has its long cells cut short. */
export function wholeTrace(lang: Lang, graph: Graph, replay: Replay, paths = false): TraceRow[] {
  const options = { paths, most: isDrawn(graph) ? MAX_DRAWN_NODES : undefined };
  const length = Math.min(replay.taken, MAX_COPIED_STEPS) + 1;
  const rows = Array.from({ length }, (_, step) => traceRow(graph, replay, step, options));
  return [traceHeadings(lang, replay), ...rows];
}
