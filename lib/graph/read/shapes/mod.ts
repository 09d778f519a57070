import { fromData, itemsOf, resolved, type Value } from "../../../source/value.ts";
import { MAX_NODES } from "../../graph.ts";
import type { Draft, DraftEdge, Named } from "../types.ts";
import { has, is } from "../vocabulary.ts";
import { readRows } from "./columns.ts";
import { costOf, entriesOf, fieldsOf, isNumber, nameOf } from "./fields.ts";
import { readMatrix } from "./matrix.ts";
import { Rows } from "./rows.ts";

/** Every way in which a value can be taken as a graph. */
export function draftsOf(named: Named): Draft[] {
  if (has("heuristic", named.name) && !has("edges", named.name) && !/graph/i.test(named.name)) {
    if (!/^[hH]$/.test(named.name) || named.is === undefined) return [];
  }
  if (has("coordinates", named.name) && !named.is && !isAllText(named.value)) return [];
  const value = resolved(named.value);
  const drafts = named.rows
    ? edgesIn(named.rows, named.is)
    : value.kind === "map"
    ? fromMap(value, named)
    : value.kind === "list"
    ? fromList(value.items, named)
    : [];
  return drafts.filter(({ edges }) => edges.length > 0).map((draft) => ({
    ...draft,
    manner: named.manner ?? draft.manner,
    weak: named.is !== "edges" && draft.weak,
    doubts: [...named.doubts ?? [], ...draft.doubts],
  }));
}

/** Coordinates are numbers, so `locations = { "A": ["B"] }` is something else. */
function isAllText(value: Value): boolean {
  const lists = [...entriesOf(value)?.values() ?? []];
  return lists.some((list) =>
    neighboursIn(list)?.some((each) => !isNumber([...fieldsOf(each).values()][0]))
  );
}

function fromMap(map: Extract<Value, { kind: "map" }>, named: Named): Draft[] {
  const entries = entriesOf(map);
  if (!entries) {
    // Keys that are pairs, as in {("A", "B"): 4}.
    const { line } = map;
    return edgeList(map.entries.map((items): Value => ({ kind: "list", items, line })));
  }
  const names = [...entries.keys()];
  // `{ nodes: [...], links: [...] }` holds a graph, and is not one.
  if (!named.is && names.length < 9 && names.some((name) => /^(edges|links)$/.test(name))) {
    return [];
  }
  const hasNames = names.some((name) => isNaN(Number(name)));
  const rows = [...entries.values()].map((row) => {
    if (sizeOf(row) < names.length) return [];
    if (named.is === "matrix") return itemsOf(row)!;
    const cells = entriesOf(row);
    if (cells?.size === names.length) return names.flatMap((name) => cells.get(name) ?? []);
    return hasNames && named.is !== "neighbours" && itemsOf(row)?.every(isNumber) && itemsOf(row) ||
      [];
  });
  const matrices = readMatrix(rows, names);
  return matrices.length > 0 ? matrices : adjacency(entries);
}

function sizeOf(value: Value): number {
  const found = resolved(value);
  return found.kind === "map" ? found.entries.length : itemsOf(found)?.length ?? 0;
}

function fromList(items: Value[], { name, is: stated }: Named): Draft[] {
  if (stated === "edges") return edgesIn(Rows.of(items), stated);
  const rows = items.map(itemsOf);
  if (!rows.every((row) => row !== undefined)) {
    const edges = edgeList(items);
    if (edges.some(({ weak }) => !weak)) return edges;
    const isIndexed = items.every((item) => entriesOf(item) || itemsOf(item)?.length === 0);
    const drafts = [edges, nodeRecords(items), isIndexed ? byIndex(items) : []];
    return drafts.find((each) => each.some(({ weak }) => !weak)) ?? drafts.flat();
  }
  const matrices = readMatrix(rows);
  const isFlat = rows.every((row) => row.every((cell) => costOf(cell) !== undefined));
  const isTuples = rows.every((row) => row.length >= 2 && row.length <= 4 && !row.every(itemsOf));
  const edges = isTuples && (!isFlat || new Set(rows.map((row) => row.length)).size === 1)
    ? edgeList(items)
    : [];
  if (has("edges", name) && edges.length > 0 && rows.length !== rows[0].length) return edges;
  if (matrices.some(({ weak }) => !weak) && rows.length > 2) return matrices;
  if (has("edges", name) && edges.length > 0) return edges;
  const lists = byIndex(items).filter(({ weak }) => !weak);
  const isMutual = lists.some(({ edges }) => {
    const pairs = new Set(edges.map(({ from, to }) => `${from} ${to}`));
    return edges.every(({ from, to }) => pairs.has(`${to} ${from}`));
  });
  if (lists.length > 0 && (isMutual || has("neighbours", name))) return lists;
  return [...edges, ...lists, ...matrices];
}

const edgeList = (items: Value[]): Draft[] => edgesIn(Rows.of(items));

function edgesIn(rows: Rows, stated?: Named["is"]): Draft[] {
  const drafts = readRows(rows);
  const isNumbered = (name: string): boolean => !isNaN(Number(name));
  const isCoordinate = (name: string): boolean =>
    name[0] === "-" ? /^-\d/.test(name) : name.includes(".") && /^\d+\.\d+$/.test(name);
  // Pairs of a name and a number are a table, and pairs with a minus or a point are coordinates.
  const weak = !stated &&
    drafts.every(({ edges }) =>
      edges.length < 2 || edges.every(({ from, to }) => isNumbered(from) !== isNumbered(to)) ||
      edges.some(({ from, to }) => isCoordinate(from) || isCoordinate(to)) || neverMeet(edges)
    );
  return drafts.map((draft) => ({ ...draft, weak }));
}

/** Whether each node is left at most once, and never after it was reached. */
function neverMeet(edges: DraftEdge[]): boolean {
  const sources = new Set<string>();
  return edges.every(({ from }) => !sources.has(from) && sources.add(from)) &&
    !edges.some(({ to }) => sources.has(to));
}

/** A list in which node 0's neighbours come first. An empty first row may only hold a place. */
function byIndex(items: Value[]): Draft[] {
  if (items.length > MAX_NODES) return [];
  return adjacency(new Map(items.map((item, at) => [String(at), item]))).map((draft) => {
    const { nodes, edges } = draft;
    const weak = edges.some(({ from, to }) =>
      !(Number(to) < nodes.length) || to[0] === "-" || to === from
    ) ||
      new Set(edges.map(({ from, to }) => `${from} ${to}`)).size < edges.length;
    return { ...draft, indexed: true, weak };
  }).filter(({ edges }) => edges.every(({ to }) => /^\d+$/.test(to)));
}

/** `[{ id: "A", neighbours: [...] }, ...]` */
function nodeRecords(items: Value[]): Draft[] {
  const owners = new Map<string, Value>();
  for (const item of items) {
    const id = [...entriesOf(item) ?? []].find(([key]) => is("node", key));
    const name = nameOf(id?.[1]);
    if (name === undefined || !listIn(item)) return [];
    owners.set(name, item);
  }
  return adjacency(owners);
}

/** The part of a node's record that lists its neighbours. */
function listIn(record: Value): Value | undefined {
  const found = resolved(record);
  if (found.kind !== "map") return undefined;
  return found.entries.find(([key, value]) =>
    /^(list|map)$/.test(resolved(value).kind) &&
    (has("neighbours", nameOf(key) ?? "") || has("edges", nameOf(key) ?? ""))
  )?.[1];
}

function adjacency(owners: Map<string, Value>): Draft[] {
  const rows = new Rows();
  for (const [from, list] of owners) {
    const neighbours = neighboursIn(listIn(list) ?? list);
    if (!neighbours) return [];
    for (const neighbour of neighbours) rows.add(neighbour, from);
  }
  const nodes = [...owners.keys()];
  return readRows(rows, new Set(nodes)).map((draft) => ({
    ...draft,
    nodes,
    listed: true,
    weak: !draft.edges.some(({ to }) => owners.has(to)),
  }));
}

/** Each neighbour, alone or in one value with its cost. */
function neighboursIn(list: Value): Value[] | undefined {
  const found = resolved(list);
  const pair = (items: Value[]): Value => ({ kind: "list", items, line: items[0].line });
  if (found.kind === "null") return [];
  if (found.kind === "map") {
    const entries = entriesOf(found);
    return entries && [...entries].map(([name, cost]) => pair([fromData(name, cost.line), cost]));
  }
  if (found.kind !== "list") return undefined;
  const { items } = found;
  // ["B", 4, "C", 2] or ["B", "C", 4, 2]
  const [names, costs] = [items.filter(isText), items.filter(isNumber)];
  if (
    names.length === costs.length && 2 * names.length === items.length &&
    !isNumber(items[0] ?? found)
  ) {
    return names.map((name, at) => pair([name, costs[at]]));
  }
  if (items.every((item) => resolved(item).kind !== "map")) return items;
  return items.flatMap((item) => {
    // [{ B: 4 }, { C: 2 }]
    const keys = [...entriesOf(item)?.keys() ?? []];
    const isRecord = keys.some((key) =>
      key.length > 1 ? has("node", key) || has("to", key) : key === "v"
    );
    return keys.length > 0 && !isRecord ? neighboursIn(item)! : [item];
  });
}

const isText = (value: Value): boolean => !isNumber(value) && nameOf(value) !== undefined;
