import { checkHeuristic, costsToGoal } from "../../graph/heuristic.ts";
import { searchGraph } from "../../graph/search.ts";
import { pathNodes } from "../../search/record.ts";
import { shuffled } from "../../random.ts";
import { letterNames, listAnswer, type Names, plainList } from "../lists.ts";
import { type Maker, RIGHT, wrong } from "../question.ts";
import { randomGraph, shownGraph } from "./random_graph.ts";
import { graphLab, type ShownGraph } from "./shown.ts";
import { GRAPH_QUESTION_TEXT } from "./text/mod.ts";

const SIZE = 6;

const YES = /^(YES|Y|TRUE|はい|[○◯〇])?[\s,、]*((IT IS )?ADMISSIBLE|許容的(である)?)?[.。!]?$/;
const NO =
  /^(NOT ADMISSIBLE|INADMISSIBLE|NO\b|N\b|FALSE|いいえ|許容的で(は)?(ない|ありません)|[×✕])/;

/** A bare "no" could be a guess, so the reader names the nodes at which h is too high. */
export const isAdmissible: Maker<ShownGraph> = (random, lang) => {
  const text = GRAPH_QUESTION_TEXT[lang].admissible;
  const map = randomGraph(random, SIZE, true);
  const { nodes, goals: [goal] } = map;
  const least = costsToGoal(map);
  // One estimate is exact, which is allowed, and up to two are too high.
  const [exact, ...others] = shuffled(random, [...nodes.keys()].filter((node) => node !== goal));
  const high = others.slice(0, random(3));
  const estimateAt = (node: number): number =>
    node === goal || node === exact
      ? least[node]
      : Math.max(1, least[node] + (high.includes(node) ? 1 : -1) * (1 + random(3)));
  const graph = { ...map, estimates: new Map(nodes.map((name, node) => [name, estimateAt(node)])) };
  const byName = (a: number, b: number): number => nodes[a] < nodes[b] ? -1 : 1;
  const key = [...checkHeuristic(graph).overestimates.keys()].sort(byName);

  function compare(node: number): string {
    const path = pathNodes(searchGraph({ ...graph, start: node }, "dijkstra"));
    const route = Array.from(path, (step) => nodes[step]).join(" → ");
    return text.compare(nodes[node], graph.estimates.get(nodes[node])!, route, least[node]);
  }

  const letters = letterNames(lang, nodes);
  const names: Names = {
    ...letters,
    read(typed): number[] | string {
      const plain = plainList(typed);
      if (/[^\s,、.。!]/.test(plain) && YES.test(plain)) return [];
      if (!NO.test(plain)) return letters.read(typed);
      const rest = plain.replace(NO, "");
      const named = /\p{L}/u.test(rest) ? letters.read(rest) : [];
      return named.length > 0 ? named : text.nameThem;
    },
  };
  return {
    ask: text.ask,
    rules: text.rules(nodes[goal]),
    shown: shownGraph(lang, graph),
    ...listAnswer(names, key, (given) => {
      const sound = given.find((node) => !key.includes(node));
      if (sound !== undefined) return wrong(text.sound(nodes[sound]) + compare(sound), sound);
      const missed = key.find((node) => !given.includes(node));
      if (missed === undefined) return RIGHT;
      return wrong(text.missed(nodes[missed]) + compare(missed), missed);
    }, text.none),
    keyText: key.length > 0 ? text.no(key.map((node) => nodes[node]).join(" ")) : text.none.label,
    working: () => [exact, ...others].sort(byName).map(compare),
    lab: graphLab(graph, { algo: "astar" }),
  };
};
