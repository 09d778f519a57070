/** The lab's address: the graph, as `link.ts` writes it, and how it is being looked at. */
import { choice, type Field, flag, stepField } from "../../figure/fields.ts";
import { typedParam } from "../../page/typed.ts";
import { GOAL_TESTS, isTreeSearch, REPEATS, TIES } from "../../search/options.ts";
import { ALGORITHM_NAMES, type SearchRecord } from "../../search/record.ts";
import type { Graph } from "../graph.ts";
import {
  graphOf,
  type LinkError,
  linkIn,
  queryOf,
  readGraphLink,
  writeGraphLink,
} from "../link.ts";
import { OPENING_GRAPH } from "../opening.ts";
import { NEIGHBOUR_ORDERS, searchGraph } from "../search.ts";

export const MODES = ["watch", "predict", "edit"] as const;

const FIELDS = {
  algo: choice(ALGORITHM_NAMES, "dijkstra"),
  order: choice(NEIGHBOUR_ORDERS),
  ties: choice(TIES),
  test: choice(GOAL_TESTS),
  repeats: choice(REPEATS),
  show: choice(["table", "tree", "orders"]),
  paths: flag(),
  check: flag(),
  mode: choice(MODES),
  step: stepField(),
};

type Values = { [Key in keyof typeof FIELDS]: typeof FIELDS[Key]["opening"] };
export type LabView = Omit<Values, "step">;

export type QueryError = LinkError | { code: "option"; parameter: string; text: string };

export type LabQuery =
  /** `graph` is left out where the query gives none. */
  | { ok: true; graph?: Graph; view: LabView; step: number }
  | { ok: false; error: QueryError };

const fields = Object.entries<Field<unknown>>(FIELDS);

export function readLabQuery(query: URLSearchParams): LabQuery {
  const values: Record<string, unknown> = {};
  for (const [parameter, { opening, read }] of fields) {
    const text = query.get(parameter);
    values[parameter] = text ? read(text) ?? read(typedParam(query, parameter)) : opening;
    if (values[parameter] !== undefined) continue;
    return { ok: false, error: { code: "option", parameter, text: text!.slice(0, 40) } };
  }
  const { step, ...view } = values as Values;
  if (!query.has("edges")) return { ok: true, view, step };
  const opened = readGraphLink(linkIn(query));
  return opened.ok ? { ...opened, view, step } : opened;
}

/** What a query shows: for a bad one or an empty one, the opening graph. */
export function shownBy(query: URLSearchParams): { graph: Graph; view: LabView; step: number } {
  const read = readLabQuery(query);
  if (!read.ok) return shownBy(new URLSearchParams());
  return { ...read, graph: read.graph ?? graphOf(OPENING_GRAPH) };
}

export function writeView(view: LabView, step: number): string {
  const values: Record<string, unknown> = { ...view, step };
  const changed = fields.filter(([key, { opening }]) => key === "algo" || values[key] !== opening);
  return queryOf(Object.fromEntries(changed.map(([key, { write }]) => [key, write(values[key])])));
}

const contents = new WeakMap<Graph, string>();

/** A graph as it is saved, which is also its part of the address. */
export function contentOf(graph: Graph): string {
  if (!contents.has(graph)) contents.set(graph, queryOf(writeGraphLink(graph)));
  return contents.get(graph)!;
}

/** Tree search on a graph with cycles need not end, and nobody traces this many entries. */
const MAX_TREE_SEARCH = 20_000;
const MAX_GRAPH_SEARCH = 1_000_000;

export function searchAs(
  graph: Graph,
  { algo, order, ties, test, repeats }: LabView,
): SearchRecord {
  const maxEntries = isTreeSearch({ repeats })
    ? MAX_TREE_SEARCH
    : Math.min(MAX_GRAPH_SEARCH, MAX_TREE_SEARCH + 4 * graph.arcs.length);
  return searchGraph(graph, algo, { order, ties, goalTest: test, repeats, maxEntries });
}
