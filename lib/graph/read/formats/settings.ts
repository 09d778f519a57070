/** Typed lines that say something about a graph: its ends, its nodes, its direction or estimates. */
import type { Line } from "../../../source/lines.ts";
import { fromData } from "../../../source/value.ts";
import type { Named } from "../types.ts";
import { has, is } from "../vocabulary.ts";
import { cellOf, listOf } from "./cells.ts";

const ESTIMATE = /\bh\(([^()]+)\) ?[=:] ?([\d.]+|inf|∞)[,;\s]*/gi;
const NAME_AND_NUMBER = /([^\s,;:=|{][^,;:=|]*?) *[\s,;:=|] *([\d.]+|inf|∞)(?:[,;|}\s]+|$)/gy;

/** `Heuristics` or `h(n) values`, but not `G -> H` or `G,H`, where H is a node. */
export function namesHeuristic(label: string): boolean {
  const words = label.replace(/\b\w\b/g, "");
  return label.length > 1 && !/\d|\) ?=/.test(label) && !has("from", words) &&
    (has("heuristic", words) ||
      /^(?:node\W+)?h\W?(?:\(\w+\)|values?|table)|^node\W+h$/i.test(label));
}

/** The names and numbers on a line, if it has nothing else: `h(A) = 3` or, in a table, `A 3`. */
export function estimatesIn(text: string, table: string | false): string[][] | undefined {
  if (text.replace(ESTIMATE, "") === "") return [...text.matchAll(ESTIMATE)];
  if (!table) return undefined;
  const body = table.replace(/^[|{] ?/, "");
  const matches = [...body.matchAll(NAME_AND_NUMBER)];
  return matches.map(([whole]) => whole).join("") === body ? matches : undefined;
}

/** `start: A, goal: G`, `Goals = G1, G2`, `nodes: A B C` or `directed: true`. */
export function settingsIn({ text, line }: Line): Named[] {
  const parts = text.split(/[,;] ?(?=\S+ ?[:=])/);
  const found = parts.flatMap((part): Named[] => {
    const [, key = "", rest = ""] = /^([^:=]+?) ?[:=] ?(.+?)[.,;]*$/.exec(part) ?? [];
    const name = key.replace(/[ _](node|state|city|vertex)s?$/i, "");
    if (/^directed$/i.test(name) && /^(true|false|yes|no)$/i.test(rest)) {
      return [{ name, value: fromData(/^[ty]/i.test(rest), line) }];
    }
    const isEnd = is("start", name) || is("goal", name);
    if (!isEnd && !(is("nodes", name) && name.length > 1)) return [];
    const names = rest.replace(/^[[{]|[\]}]$/g, "").split(rest.includes(",") || isEnd ? "," : " ");
    return [{ name, value: listOf(names.map((each) => cellOf(each, line))) }];
  });
  return found.length === parts.length ? found : [];
}

/** Among lists of neighbours, `Start: A B` is about a node that is called Start. */
export function isListOfNode({ text }: Line, lists: Line[]): boolean {
  const [key, rest = ""] = text.split(/ ?: ?(.*)/);
  const isNeighbour = lists.some((list) => list.text.split(/[^\p{L}\p{N}]+/u).includes(key));
  const isOneNode = lists.some((list) => list.text.startsWith(`${rest}:`)) || !/[ ,(]/.test(rest);
  return isNeighbour || (is("start", key) && !isOneNode && !/[,;] ?(goal|end)/i.test(rest));
}
