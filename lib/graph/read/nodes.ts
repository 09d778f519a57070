import { itemsOf, resolved, type Value } from "../../source/value.ts";
import {
  costOf,
  entriesOf,
  type Fields,
  fieldsOf,
  isNumber,
  isPlace,
  nameOf,
} from "./shapes/fields.ts";
import type { Draft, Named } from "./types.ts";
import { has, is } from "./vocabulary.ts";

/** What a value says about each node: `{ A: 3 }`, `[["A", 3]]`, `[{ id: "A", h: 3 }]` or `["A"]`. */
export function recordsOf(value: Value): Map<string, Fields> | undefined {
  if (!RECORDS.has(value)) RECORDS.set(value, readRecords(value));
  return RECORDS.get(value);
}

/** Each value is asked about by several stages, and for each candidate. */
const RECORDS = new WeakMap<Value, Map<string, Fields> | undefined>();
const NO_FIELDS: Fields = new Map();

function readRecords(value: Value): Map<string, Fields> | undefined {
  const entries = entriesOf(value);
  if (entries) return new Map([...entries].map(([name, each]) => [name, fieldsOf(each)]));
  const records = new Map<string, Fields>();
  for (const item of itemsOf(value) ?? []) {
    if (item.kind === "number" || item.kind === "string") {
      const name = nameOf(item);
      if (name === undefined || records.has(name)) return undefined;
      records.set(name, NO_FIELDS);
      continue;
    }
    const fields = fieldsOf(resolved(item).kind === "call" ? resolved(item) : item);
    const keys = [...fields.keys()];
    const key = keys.find((key) => /^id$/i.test(key)) ?? keys.find((key) => has("node", key)) ??
      keys[0];
    const name = nameOf(fields.get(key));
    if (name === undefined || records.has(name)) return undefined;
    fields.delete(key);
    records.set(name, fields);
  }
  return records.size > 0 ? records : undefined;
}

export interface NodeNames {
  /** Nodes that are declared apart from the edges. */
  declared: string[];
  /** By the name in the edges, the name to show. */
  shown: Map<string, string>;
}

/** With `n = 5`, nodes that no edge touches exist too. A far larger number is an array's size. */
function countedNodes(count: number, used: Set<string>): string[] {
  if (count <= used.size || count > 4 * used.size) return [];
  const first = used.has("0") ? 0 : 1;
  const nodes = Array.from({ length: count }, (_, at) => `${at + first}`);
  return [...used].every((name) => +name < count + first) ? nodes : [];
}

/** Finds the list of nodes that goes with a graph, and any names that it gives them. */
export function nodeNames(draft: Draft, used: Set<string>, others: Named[]): NodeNames {
  const isNumbered = [...used].every((name) => /^\d+$/.test(name));
  const found: NodeNames = { declared: [], shown: new Map() };
  for (const { name, value, isGraph } of others) {
    if (isNumbered && isNumber(value) && is("nodeCount", name)) {
      found.declared = found.declared.concat(countedNodes(costOf(value)!, used));
    }
    const records = isGraph ? undefined : recordsOf(value);
    if (!records) continue;
    const ids = [...records.keys()];
    const isList = has("nodes", name) || name === "";
    const labels = [...records.values()].map((fields) => {
      if (fields.size === 0) return undefined;
      const label = [...fields].find(([key]) => /^(label|name|#0)$/i.test(key))?.[1];
      return isNumber(label) ? undefined : nameOf(label);
    });
    const fitsByPlace = draft.indexed
      ? ids.length === used.size
      : isList && used.has("0") && [...used].every((each) => Number(each) < ids.length);
    if (isNumbered && fitsByPlace && itemsOf(value) && ids.every((id) => isNaN(Number(id)))) {
      found.declared = ids.map((_, at) => String(at));
      found.shown = new Map(ids.map((id, at) => [String(at), id]));
    } else if (isList && ids.filter((id) => used.has(id)).length > used.size / 2) {
      const hasNumbers = [...records.values()].some((fields) => [...fields.keys()].some(isPlace));
      if (name !== "" || !hasNumbers) found.declared = found.declared.concat(ids);
      const shown = ids.map((id, at) => labels[at] ?? id);
      const isClear = new Set(shown).size === ids.length &&
        shown.every((label, at) => label.length <= 24 && (label === ids[at] || !used.has(label)));
      if (isClear) ids.forEach((id, at) => shown[at] !== id && found.shown.set(id, shown[at]));
    }
  }
  return found;
}

export interface Table {
  name: string;
  line: number;
  /** Its name says that it is a heuristic. */
  isHeuristic: boolean;
  numbers: Map<string, number>;
  /** Nodes whose entry is negative, or is no number. */
  unread: string[];
  source: Named;
}

/** Every table of one number a node. A bare list follows the order of `nodes`, or their numbers. */
export function tablesOf(
  others: Named[],
  nodes: string[],
  isNode: (name: string) => boolean,
): Table[] {
  const tables = others.flatMap((source): Table[] => {
    const { name, value } = source;
    const table = (name: string, pairs: [string, number | undefined][]): Table[] => {
      const numbers = new Map(pairs.filter((pair): pair is [string, number] => pair[1]! >= 0));
      const known = [...numbers.keys()].filter(isNode).length;
      const isHeuristic = has("heuristic", name);
      const varies = new Set([...numbers.values()].filter(isFinite)).size > 1;
      const fits = isHeuristic ? known > 0 : varies && known >= nodes.length - 1;
      const unread = pairs.filter(([node]) => !numbers.has(node)).map(([node]) => node);
      return fits ? [{ name, line: value.line, isHeuristic, numbers, unread, source }] : [];
    };
    const items = itemsOf(value);
    if (items?.length === nodes.length && items.every(isNumber) && has("heuristic", name)) {
      if (nodes.every((node) => /^\d+$/.test(node))) nodes.sort((a, b) => Number(a) - Number(b));
      return table(name, items.map((item, at) => [nodes[at], costOf(item)]));
    }
    const records = [...recordsOf(value) ?? []];
    const keys = new Set(records.slice(0, 500).flatMap(([, fields]) => [...fields.keys()]));
    const isAlone = keys.size === 1 && !source.isGraph && !has("coordinates", name);
    return [...keys].flatMap((key) => {
      const isNamed = is("heuristic", key) && !(source.isGraph && isNode(key)) ||
        (key.length > 1 && has("heuristic", key));
      if (!isNamed && !(isAlone && (isPlace(key) || has("cost", key)))) return [];
      return table(
        isNamed ? key : name,
        records.filter(([, fields]) => fields.has(key))
          .map(([node, fields]) => [node, costOf(fields.get(key))]),
      );
    });
  });
  // Numbering the nodes is no estimate, and a table given twice is one table.
  const isNumbering = ({ numbers, isHeuristic }: Table): boolean =>
    !isHeuristic && [...numbers.values()].every((number, at, [first]) => number === first + at);
  const seen = new Set<string>();
  return tables.filter((table) => {
    const key = tables.length > 1 ? [...table.numbers].join() : "";
    return !isNumbering(table) && !seen.has(key) && seen.add(key);
  });
}
