import { generateGraph } from "../../graph/generate.ts";
import { edgesOf, type Graph, hasCosts, type Point } from "../../graph/graph.ts";
import { searchGraph, subjectOf } from "../../graph/search.ts";
import type { Lang } from "../../i18n.ts";
import { type Random, shuffled } from "../../random.ts";
import type { Algorithm } from "../../search/record.ts";
import { replayOf } from "../../search/replay.ts";
import { letters } from "../draw.ts";
import type { Narrator } from "../frontier/narrator.ts";
import type { Asked } from "../frontier/questions.ts";
import type { ShownGraph } from "./shown.ts";
import { GRAPH_QUESTION_TEXT } from "./text/mod.ts";

/** The conventions that every question states, under the names that the lab's link gives them. */
export const ALPHABETICAL = { order: "alphabetical", ties: "name" } as const;

/** Keeps the cost of an upright edge clear of the notes under and over its ends. */
const STRETCH = 1.2;

/** A map whose letters are shuffled, so that their order gives nothing away. */
export function randomGraph(random: Random, size: number, costs: boolean): Graph {
  const graph = generateGraph({ seed: random(2 ** 31), size, costs });
  const nodes = shuffled(random, letters(size));
  const renamed = <Value>(byName: ReadonlyMap<string, Value>): [string, Value][] =>
    [...byName].map(([name, value]) => [nodes[graph.nodes.indexOf(name)], value]);
  const positions = renamed(graph.positions)
    .map(([name, [x, y]]): [string, Point] => [name, [x, costs ? Math.round(y * STRETCH) : y]]);
  return {
    ...graph,
    nodes,
    estimates: new Map(renamed(graph.estimates)),
    positions: new Map(positions),
  };
}

export function withRandomCosts(random: Random, graph: Graph): Graph {
  const arcs = edgesOf(graph).flatMap(({ from, to }) => {
    const cost = 1 + random(9);
    return [{ from, to, cost }, { from: to, to: from, cost }];
  });
  return { ...graph, arcs };
}

export function searched(
  lang: Lang,
  graph: Graph,
  algorithm: Algorithm,
  narrator?: Narrator,
): Asked {
  const replay = replayOf(searchGraph(graph, algorithm, ALPHABETICAL));
  return { lang, replay, subject: subjectOf(graph), narrator };
}

export function shownGraph(lang: Lang, graph: Graph, ordered = false): ShownGraph {
  const { edge, estimate } = GRAPH_QUESTION_TEXT[lang];
  const describe = (): string =>
    [
      ...edgesOf(graph).map(({ from, to, cost }) =>
        edge(graph.nodes[from], graph.nodes[to], hasCosts(graph) ? cost : undefined)
      ),
      ...[...graph.estimates].map(([name, h]) => estimate(name, h)),
    ].join("");
  return { graph, ordered, describe };
}
