import type { Graph } from "../../graph/graph.ts";
import { searchGraph } from "../../graph/search.ts";
import { ALGORITHMS } from "../../search/algorithms.ts";
import type { Replay } from "../../search/frame.ts";
import type { Algorithm } from "../../search/record.ts";
import { frameAt } from "../../search/replay.ts";
import { drawUntil } from "../draw.ts";
import {
  judgeQueue,
  judgeTaken,
  narrateSteps,
  nodesTaken,
  queuedNodes,
} from "../frontier/questions.ts";
import { FRONTIER_QUESTION_TEXT } from "../frontier/text/mod.ts";
import type { KindOf } from "../kinds.ts";
import { letterNames, listAnswer } from "../lists.ts";
import type { Maker } from "../question.ts";
import { isAdmissible } from "./admissible.ts";
import { dijkstraTable } from "./dijkstra_table.ts";
import { ALPHABETICAL, randomGraph, searched, shownGraph } from "./random_graph.ts";
import { graphLab, type ShownGraph } from "./shown.ts";
import { GRAPH_QUESTION_TEXT } from "./text/mod.ts";

const SIZE = 8;

function orderTaken(
  algorithm: Algorithm,
  isGood: (replay: Replay, graph: Graph) => boolean,
): Maker<ShownGraph> {
  const { usesCosts, usesEstimate } = ALGORITHMS[algorithm];
  return (random, lang, narrator) => {
    const text = GRAPH_QUESTION_TEXT[lang];
    const { graph, asked } = drawUntil(() => {
      const drawn = randomGraph(random, SIZE, usesCosts || usesEstimate);
      const graph = usesEstimate ? drawn : { ...drawn, start: random(4), estimates: new Map() };
      const asked = searched(lang, graph, algorithm, narrator);
      return isGood(asked.replay, graph) && { graph, asked };
    });
    const { nodes, start, goals: [goal] } = graph;
    const { taken } = asked.replay;
    return {
      ask: text.order(text.searches[algorithm], nodes[start], nodes[goal]),
      rules: text.rules[algorithm] + text.ending,
      shown: shownGraph(lang, graph, true),
      ...listAnswer(
        letterNames(lang, nodes),
        nodesTaken(asked.replay),
        (given) => judgeTaken(asked, 0, taken, given),
      ),
      working: () => narrateSteps(asked, 0, taken),
      lab: graphLab(graph, { algo: algorithm, ...ALPHABETICAL }),
    };
  };
}

const queueAfter: Maker<ShownGraph> = (random, lang, narrator) => {
  const text = FRONTIER_QUESTION_TEXT[lang];
  const step = 2 + random(3);
  const { graph, asked, key } = drawUntil(() => {
    const graph = { ...randomGraph(random, SIZE, false), start: random(SIZE), goals: [] };
    const asked = searched(lang, graph, "bfs", narrator);
    const key = queuedNodes(frameAt(asked.replay, step));
    return key.length >= 3 && { graph, asked, key };
  });
  const { rules, from } = GRAPH_QUESTION_TEXT[lang];
  return {
    ask: text.ask(step),
    rules: from(graph.nodes[graph.start]) + text.step + rules.bfs,
    shown: shownGraph(lang, graph, true),
    ...listAnswer(letterNames(lang, graph.nodes), key, (given) => judgeQueue(asked, step, given)),
    working: () => narrateSteps(asked, 0, step),
    lab: graphLab(graph, { algo: "bfs", ...ALPHABETICAL }),
  };
};

/** Whether some node was taken that is not on the path found. */
const strays = ({ taken, steps }: Replay): boolean => taken > steps! + 1;
const findsCheaperWay = ({ replaced }: Replay): boolean => replaced!.some((entry) => entry >= 0);

export const GRAPH_QUESTIONS: Record<KindOf<"graph">, Maker<ShownGraph>> = {
  "graph-bfs": orderTaken("bfs", ({ taken }) => taken >= 6),
  "graph-queue": queueAfter,
  "graph-dfs": orderTaken("dfs", (replay) => replay.taken >= 6 && strays(replay)),
  "dijkstra": orderTaken("dijkstra", (replay) => replay.taken >= 6 && findsCheaperWay(replay)),
  "dijkstra-table": dijkstraTable,
  // It misses the cheapest path, so following the costs gives another answer.
  "greedy": orderTaken("greedy", ({ cost }, graph) => cost! > searchGraph(graph, "astar").cost!),
  "astar": orderTaken("astar", (replay) => replay.taken < SIZE && strays(replay)),
  "admissible": isAdmissible,
};
