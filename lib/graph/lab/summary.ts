/** What the lab's pages say of a graph and of its search. */
import type { Lang } from "../../i18n.ts";
import { roundCost } from "../../search/priority.ts";
import { type Algorithm, pathNodes, type SearchRecord } from "../../search/record.ts";
import { SEARCH_TEXT } from "../../search/text/mod.ts";
import { exactCost, type Graph, sizeOf } from "../graph.ts";
import { searchGraph } from "../search.ts";
import { GRAPH_TEXT } from "../text/mod.ts";
import type { LabView } from "./query.ts";
import { GRAPH_PAGE_TEXT } from "./page/text/mod.ts";
import { GRAPH_LAB_TEXT } from "./text/mod.ts";

const MAX_SHOWN = 40;

/** "Dijkstra: 7 nodes, 11 edges" */
export function titleOf(lang: Lang, graph: Graph, algorithm: Algorithm): string {
  return GRAPH_LAB_TEXT[lang].title(
    SEARCH_TEXT[lang].names[algorithm],
    GRAPH_TEXT[lang].size(...sizeOf(graph)),
  );
}

export function pathText({ nodes }: Graph, record: SearchRecord): string {
  const names = pathNodes(record).map((node) => nodes[node]);
  if (names.length > MAX_SHOWN) names.splice(MAX_SHOWN / 2, names.length - MAX_SHOWN, "…");
  return names.join(" → ");
}

export function describeResult(lang: Lang, graph: Graph, record: SearchRecord): string {
  const text = GRAPH_LAB_TEXT[lang].result;
  const { steps, cost, taken, outcome } = record;
  if (steps !== null) return text.found(pathText(graph, record), steps, exactCost(cost!), taken);
  if (outcome === "stopped") return text.stopped(taken);
  return graph.goals.length > 0 ? text.noPath(taken) : text.noGoal(new Set(record.order).size);
}

/** A cheaper path than the one found, or any path if the search gave up. */
export function describeBetter(lang: Lang, graph: Graph, record: SearchRecord): string | undefined {
  if (record.outcome === "exhausted") return undefined;
  const best = searchGraph(graph, "dijkstra");
  const isBetter = best.cost !== null &&
    (record.cost === null || roundCost(best.cost) < roundCost(record.cost));
  if (!isBetter) return undefined;
  return GRAPH_LAB_TEXT[lang].result.better(pathText(graph, best), exactCost(best.cost));
}

/** For a link's preview. A link to a task does not give its answer away. */
export function summaryOf(
  lang: Lang,
  graph: Graph,
  { mode }: LabView,
  record: SearchRecord,
): string {
  if (mode === "predict") return GRAPH_PAGE_TEXT[lang].task;
  const { steps, cost } = record;
  return steps === null
    ? describeResult(lang, graph, record)
    : GRAPH_LAB_TEXT[lang].result.brief(steps, exactCost(cost!));
}
