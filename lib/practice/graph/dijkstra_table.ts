import type { Graph } from "../../graph/graph.ts";
import { formatList, type Lang } from "../../i18n.ts";
import { frameAt } from "../../search/replay.ts";
import { shuffled } from "../../random.ts";
import { drawUntil } from "../draw.ts";
import { type Asked, narrateSteps, nodesTaken } from "../frontier/questions.ts";
import { plainList } from "../lists.ts";
import { ENTRY_BREAK, type Maker, RIGHT, unclear, type Verdict, wrong } from "../question.ts";
import { PRACTICE_TEXT } from "../text/mod.ts";
import {
  ALPHABETICAL,
  randomGraph,
  searched,
  shownGraph,
  withRandomCosts,
} from "./random_graph.ts";
import { graphLab, type ShownGraph } from "./shown.ts";
import { GRAPH_QUESTION_TEXT } from "./text/mod.ts";

const SIZE = 6;
const UNREACHED = /^(|∞|INF(INITY)?|OO|無限大?|NONE|NULL|なし|[-−–—/X×])$/;

/** A node's cost so far and the node before it, which is -1 if there is none. */
interface Column {
  cost: number;
  previous: number;
}

/** A way to a node by one edge from a node that has been taken. */
interface Offer extends Column {
  edge: number;
}

interface Table {
  graph: Graph;
  taken: number[];
  /** By node. */
  columns: Column[];
  /** By node, in the order made. */
  offers: Offer[][];
}

function tableAfter(graph: Graph, { replay }: Asked, steps: number): Table {
  const { order, parent, distance } = replay;
  const columns = graph.nodes.map(() => ({ cost: Infinity, previous: -1 }));
  order.subarray(0, frameAt(replay, steps).reached).forEach((node, entry) => {
    columns[node] = { cost: distance[entry], previous: order[parent[entry]] ?? -1 };
  });
  const taken = nodesTaken(replay, 0, steps);
  const offers = graph.nodes.map((_, node) =>
    taken.flatMap((previous) =>
      graph.arcs.filter(({ from, to }) => from === previous && to === node)
        .map(({ cost: edge }) => ({ previous, edge, cost: columns[previous].cost + edge }))
    )
  );
  return { graph, taken, columns, offers };
}

/** Some cost has been lowered. Nothing ties, since books break ties in different ways. */
function isGood({ graph, columns, offers }: Table): boolean {
  const allDiffer = (list: Column[]): boolean =>
    new Set(list.map(({ cost }) => cost)).size === list.length;
  return allDiffer(columns.filter(({ cost }) => cost < Infinity)) && offers.every(allDiffer) &&
    offers.some(([first], node) => node !== graph.start && first?.cost > columns[node].cost);
}

/** Why the reader's column for a node is wrong. Those of the nodes taken before it are right. */
function explain(lang: Lang, table: Table, node: number, given: Column): string {
  const text = GRAPH_QUESTION_TEXT[lang].table;
  const { graph: { nodes }, taken, columns, offers } = table;
  const name = nodes[node];
  const takenNames = formatList(lang, taken.map((each) => nodes[each]));
  const best = offers[node].find(({ previous }) => previous === columns[node].previous);
  if (!best) return text.unreached(name, takenNames);
  const through = ({ previous, edge, cost }: Offer): string =>
    text.through(name, nodes[previous], `${cost - edge} + ${edge} = ${cost}`);
  if (given.cost === Infinity) return text.reached(name) + through(best);
  const theirs = offers[node].find(({ previous }) => previous === given.previous);
  if (!theirs) {
    const from = nodes[given.previous];
    const isTaken = taken.includes(given.previous);
    return (isTaken ? text.noEdge(name, from) : text.notTaken(name, from, takenNames)) +
      through(best);
  }
  if (theirs !== best) return through(theirs) + through(best) + text.keepLower;
  return (given.cost === best.edge ? text.edgeOnly(given.cost) : text.notCost(name, given.cost)) +
    through(best);
}

function judgeTable(lang: Lang, table: Table, asked: number[], answer: string): Verdict {
  const text = GRAPH_QUESTION_TEXT[lang].table;
  const { graph: { nodes }, taken, columns } = table;
  const entries = answer.split(ENTRY_BREAK).map(plainList);
  if (!entries.some(Boolean)) return unclear(PRACTICE_TEXT[lang].card.blank);
  const given = new Map<number, Column>();
  for (const [place, node] of asked.entries()) {
    const [cost = "", from = ""] = entries.slice(2 * place);
    const previous = nodes.indexOf(from);
    if (UNREACHED.test(cost) && UNREACHED.test(from)) given.set(node, { cost: Infinity, previous });
    else if (!/^\d+(\.\d*)?$/.test(cost)) return unclear(text.needsCost(nodes[node]));
    else if (previous < 0) return unclear(text.needsPrevious(nodes[node]));
    else given.set(node, { cost: +cost, previous });
  }
  // In the order taken, so that the first fault is a cause and not a consequence.
  const faulty = [...taken.slice(1), ...asked].find((node) =>
    given.get(node)!.cost !== columns[node].cost ||
    given.get(node)!.previous !== columns[node].previous
  );
  if (faulty === undefined) return RIGHT;
  return wrong(explain(lang, table, faulty, given.get(faulty)!), faulty);
}

export const dijkstraTable: Maker<ShownGraph> = (random, lang, narrator) => {
  const text = GRAPH_QUESTION_TEXT[lang].table;
  const steps = 3 + random(2);
  const { table, search } = drawUntil(() => {
    // Costs from 1 to 9 whatever an edge's length, so that a way round is often the cheaper one.
    const drawn = withRandomCosts(random, randomGraph(random, SIZE, false));
    for (const start of shuffled(random, [...drawn.nodes.keys()])) {
      const graph = { ...drawn, start, goals: [], estimates: new Map() };
      const search = searched(lang, graph, "dijkstra", narrator);
      const table = tableAfter(graph, search, steps);
      if (isGood(table)) return { table, search };
    }
    return false;
  });
  const { graph, columns } = table;
  const { nodes, start } = graph;
  const names = nodes.filter((_, node) => node !== start).sort();
  const asked = names.map((name) => nodes.indexOf(name));
  const entries = asked.map((node) => columns[node])
    .map(({ cost, previous }) => previous < 0 ? ["∞", "–"] : [cost, nodes[previous]]);
  return {
    ask: text.ask(nodes[start], steps),
    rules: text.rules,
    shown: shownGraph(lang, graph),
    form: {
      type: "table",
      columns: names,
      rows: [
        { label: text.cost, placeholder: "∞", numeric: true },
        { label: text.previous, placeholder: "–" },
      ],
    },
    key: entries.flat().join(ENTRY_BREAK),
    keyText: entries.map(([cost, from], place) => `${names[place]} ${cost} (${from})`).join(", "),
    working: () => narrateSteps(search, 0, steps),
    judge: (answer) => judgeTable(lang, table, asked, answer),
    lab: graphLab(graph, { algo: "dijkstra", ...ALPHABETICAL }),
  };
};
