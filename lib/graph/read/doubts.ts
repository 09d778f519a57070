import type { Line } from "../../source/lines.ts";
import { itemsOf, resolved, walk } from "../../source/value.ts";
import { idleTest } from "../../source/wording.ts";
import { recordsOf, type Table } from "./nodes.ts";
import { costOf, entriesOf, nameOf } from "./shapes/fields.ts";
import type { Found } from "./survey.ts";
import type { Doubt, Findings, Named } from "./types.ts";
import { has } from "./vocabulary.ts";

export const MAX_DOUBTS = 20;

type IsNode = (name: string) => boolean;

const isIdle = idleTest(
  String.raw`^\W*(?:(?!the |all )[\p{L}-]+ ){1,2}(?:map|graph|network|roads)\W*$|` +
    String.raw`^\W*(?:source:[^,;.]{0,30}|(?:total|sum|合計)\d*)[\d\W]*$|` +
    String.raw`(?:node|edge|vertices)s?:? \d+|(?:from|to)node(?:id)?|グラフ|辺|頂点|重み|距離|` +
    "node|vertex|vertices|edge|road|link|city|cities|network|cost|weight|distance|adjacency|" +
    "source|target|destination|shortest|cheapest|path|dijkstra|directed|undirected|mermaid|" +
    "way|through|latitude|longitude|coordinate|heuristic",
);

/** A line of an edge that was commented out, and no sentence. */
const OLD_EDGE = /^\S+ ?(?:<?-+>?|→|[,;\t:]) ?\S+(?:[ ,;\t:]+[\d.]+)?$/;

/**
 * The lines that were not understood and could bear on the graph: those within it, those that name
 * its nodes, and any sentence with a word that is not known to be harmless.
 */
export function looseDoubts(
  { loose, remarks = [], isCode }: Omit<Findings, "named"> & { isCode: boolean },
  draft: Found,
  isNode: IsNode,
): Doubt[] {
  const last = draft.edges.reduce((most, { line }) => Math.max(most, line), 0);
  const first = draft.edges.reduce((least, { line }) => Math.min(least, line), last);
  const matters = ({ text, line }: Line): boolean => {
    const words: string[] = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
    const pieces = text.split(/[,;\t:]/).map((piece) => piece.trim());
    const mentions = [...new Set([...words, ...pieces])].filter(isNode);
    if (words.length === 0) return false;
    if (line >= first && line <= last) return true;
    if (!isCode) return !isIdle(text) || mentions.some((name) => !/^(a|\d+)$/.test(name));
    if (!/[=;(){}[\]"']|^\s|^(import|from|using|package|print)\b/.test(text)) return !isIdle(text);
    return mentions.filter((name) => isNaN(Number(name))).length > 1 ||
      (mentions.length > 1 && (words.includes(draft.name) || /edge/i.test(text)));
  };
  const doubts: Doubt[] = [];
  const add = (lines: Line[], test: (line: Line) => boolean): void => {
    for (const each of lines) {
      if (doubts.length < MAX_DOUBTS && test(each)) doubts.push({ code: "line", line: each.line });
    }
  };
  add(loose, matters);
  add(remarks, ({ text }) => !isIdle(text) && !OLD_EDGE.test(text));
  return doubts;
}

/** Values beside the graph that could be its costs, its heuristic, or nodes to keep out of. */
export function dataDoubts(
  { others, text }: { others: Named[]; text: string },
  tables: Table[],
  draft: Found,
  isNode: IsNode,
): Doubt[] {
  const hasCosts = draft.edges.some(({ cost }) => cost !== undefined && cost !== 1);
  // Coordinates are only for drawing, unless the code measures between them.
  const measures = !hasCosts && /sqrt|hypot|euclid|haversine/i.test(text);
  return others.filter((named) => {
    const { name, value } = named;
    if (named.isGraph || tables.some(({ source }) => source === named)) return false;
    const size = itemsOf(value)?.length ?? entriesOf(value)?.size ?? 0;
    if (size === 0 || resolved(value).line === draft.line) return false;
    if (hasCosts && !has("forbidden", name) && !has("heuristic", name)) return false;
    const numbers = new Set<number>();
    let mentions = 0;
    walk(resolved(value), (each) => {
      if (isNode(nameOf(each) ?? "")) mentions++;
      else if (isFinite(costOf(each)!)) numbers.add(costOf(each)!);
    });
    if (has("forbidden", name)) return mentions > 0;
    if (has("heuristic", name)) return numbers.size > 1 && tables.length === 0;
    const isAboutNodes = [...recordsOf(value)?.keys() ?? []].some(isNode);
    const mayBeCosts = has("cost", name) || size === draft.edges.length ||
      (isAboutNodes && name !== "nodes" && (measures || !has("coordinates", name)));
    return mayBeCosts && numbers.size > 1;
  }).map(({ name, value }) => ({ code: "otherData", name, line: value.line }));
}

/** "Arad" and "arad" are two nodes, but were probably meant as one. */
export function spellingDoubts(nodes: readonly string[], { edges }: Found): Doubt[] {
  const seen = new Set<string>();
  const isWords = nodes.some(({ length }) => length > 3);
  const twins = nodes.filter((name) =>
    seen.has(name.toLowerCase()) || !seen.add(name.toLowerCase())
  );
  return twins.length > 2 && !isWords ? [] : twins.slice(0, 3).map((name) => ({
    code: "spelling",
    name,
    line: edges.find(({ from, to }) => from === name || to === name)?.line ?? 1,
  }));
}

/** A name with half a pair of brackets is a piece of something that was cut in the wrong place. */
export function bracketDoubts({ edges }: Found): Doubt[] {
  const isCut = (name: string): boolean => /[([{]/.test(name) !== /[)\]}]/.test(name);
  const odd = edges.find(({ from, to }) => isCut(from) || isCut(to));
  return odd ? [{ code: "unlikely", line: odd.line }] : [];
}

/** Among named nodes, a number that no edge leaves is more likely a cost in the wrong place. */
export function numberDoubts({ nodes, edges }: Found): Doubt[] {
  const isNumber = (name: string): boolean => !isNaN(Number(name));
  if (nodes.some(isNumber) || edges.some(({ from }) => isNumber(from))) return [];
  const odd = edges.find(({ to }) => isNumber(to));
  return odd ? [{ code: "number", name: odd.to, line: odd.line }] : [];
}
