import {
  type Graph,
  GraphBuilder,
  MAX_COST,
  MAX_EDGES,
  MAX_NAME,
  MAX_NODES,
  oppositeArcs,
  type Point,
} from "./graph.ts";

/** The parameters that hold a graph. */
export const GRAPH_PARAMETERS = ["edges", "start", "goal", "h", "at"] as const;
type Parameter = typeof GRAPH_PARAMETERS[number];
export type GraphLink = Partial<Record<Parameter, string>>;

export interface LinkError {
  code: "syntax" | "negative" | "unknownNode" | "tooLarge";
  parameter: Parameter;
  /** The piece at fault. */
  text: string;
}

export type LinkResult = { ok: true; graph: Graph } | { ok: false; error: LinkError };

const NAME = String.raw`\s*("(?:[^"\\]|\\.)+"|[^",:<>\-\s](?:[^",:<>-]*[^",:<>\-\s])?)\s*`;
const NUMBER = String.raw`\s*(-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|inf)\s*`;
const item = (pattern: string): RegExp => new RegExp(`(?:${pattern})?(?:,|$)`, "y");
const ITEMS = {
  edges: item(`${NAME}(?:(->|--?|>)${NAME}(?::${NUMBER})?)?`),
  start: item(NAME),
  goal: item(NAME),
  h: item(`${NAME}:${NUMBER}`),
  at: item(`${NAME}:${NUMBER}:${NUMBER}`),
};

class Fault extends Error {
  constructor(readonly error: LinkError) {
    super(error.code);
  }
}

function* items(parameter: Parameter, text = ""): Generator<string[]> {
  const pattern = ITEMS[parameter];
  let count = 0;
  for (let at = pattern.lastIndex = 0; at < text.length; at = pattern.lastIndex) {
    const match = pattern.exec(text);
    if (!match) fail("syntax", parameter, text.slice(at, at + MAX_NAME).split(",")[0]);
    if (!match[1]) continue;
    if (++count > MAX_NODES + 2 * MAX_EDGES) fail("tooLarge", parameter, "");
    yield match;
  }
}

function fail(code: LinkError["code"], parameter: Parameter, text: string): never {
  throw new Fault({ code, parameter, text: text.replace(/,$/, "").slice(0, MAX_NAME) });
}

const unquote = (name: string): string =>
  name[0] === '"' ? name.slice(1, -1).replace(/\\(.)/g, "$1") : name;

const quote = (name: string): string =>
  /[",:<>-]|^\s|\s$/.test(name) ? `"${name.replace(/["\\]/g, "\\$&")}"` : name;

/**
 * Opens a graph from its link, in the form that a person can type.
 *
 * @example
 * ```ts
 * readGraphLink({ edges: "A-B:4,B>C", start: "A", goal: "C", h: "A:3,B:1" }).ok; // true
 * ```
 */
export function readGraphLink(link: GraphLink): LinkResult {
  try {
    return { ok: true, graph: parse(link) };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return { ok: false, error: fault.error };
  }
}

/** As `readGraphLink`, for graphs written in the source. It throws on a bad one. */
export function graphOf(link: GraphLink | string): Graph {
  return parse(typeof link === "string" ? { edges: link } : link);
}

function parse(link: GraphLink): Graph {
  const builder = new GraphBuilder();
  for (const match of items("edges", link.edges)) {
    const { 0: whole, 1: first, 2: mark, 3: second = first, 4: written = "1" } = match;
    const names = [unquote(first), unquote(second)];
    const cost = Number(written);
    if (cost < 0) fail("negative", "edges", whole);
    if (!(cost <= MAX_COST) || names.some(({ length }) => length > MAX_NAME)) {
      fail("syntax", "edges", whole);
    }
    const from = builder.node(names[0]);
    const to = builder.node(names[1]);
    if (builder.nodes.length > MAX_NODES) fail("tooLarge", "edges", "");
    if (mark) builder.arc(from, to, Math.abs(cost));
    if (mark && !mark.endsWith(">")) builder.arc(to, from, Math.abs(cost));
  }

  const indexOf = (parameter: Parameter, name: string): number =>
    builder.indices.get(unquote(name)) ?? fail("unknownNode", parameter, unquote(name));
  const ends = (parameter: Parameter): number[] => {
    const whole = builder.indices.get(link[parameter] ?? "");
    if (whole !== undefined) return [whole];
    return Array.from(items(parameter, link[parameter]), ([, name]) => indexOf(parameter, name));
  };
  const byName = <T>(parameter: Parameter, read: (numbers: number[]) => T | false) =>
    new Map(
      Array.from(items(parameter, link[parameter]), ([whole, name, ...numbers]): [string, T] => {
        const value = read(numbers.map((text) => text === "inf" ? Infinity : Number(text)));
        if (value === false) fail("syntax", parameter, whole);
        return [builder.nodes[indexOf(parameter, name)], value];
      }),
    );

  const [start = 0, another] = ends("start");
  if (another !== undefined) fail("syntax", "start", link.start!);
  return {
    ...builder.build(),
    start,
    goals: [...new Set(ends("goal"))],
    estimates: byName("h", ([estimate]) => estimate >= 0 && estimate),
    positions: byName<Point>("at", ([x, y]) => Math.hypot(x, y) < 1e5 && [x, y]),
  };
}

/** The link that opens as this graph, with each node's neighbours in the same order. */
export function writeGraphLink(graph: Graph): GraphLink {
  const names = graph.nodes.map(quote);
  const byName = <T>(values: ReadonlyMap<string, T>, write: (value: T) => string): string =>
    [...values].map(([name, value]) => `${quote(name)}:${write(value)}`).join();
  const ends = (nodes: readonly number[]): string =>
    nodes.length === 1 ? graph.nodes[nodes[0]] ?? "" : nodes.map((node) => names[node]).join();
  const optional = Object.entries({
    start: ends([graph.start]),
    goal: ends(graph.goals),
    h: byName(graph.estimates, (estimate) => estimate === Infinity ? "inf" : String(estimate)),
    at: byName(graph.positions, (point) => point.map(Math.round).join(":")),
  });
  return {
    edges: writeEdges(graph, names),
    ...Object.fromEntries(optional.filter(([, text]) => text)),
  };
}

function writeEdges(graph: Graph, names: string[]): string {
  const { arcs } = graph;
  const opposites = oppositeArcs(graph);
  // Each node's arcs that are still to be written, the next one last.
  const waiting = names.map((): number[] => []);
  for (let index = arcs.length - 1; index >= 0; index--) waiting[arcs[index].from].push(index);
  const lone = new Set(names.keys());
  const pieces: string[] = [];
  arcs.forEach(({ from, to, cost }, index) => {
    if (waiting[from].at(-1) !== index) return;
    // `A-B` also makes A the next neighbour of B, so it only serves where that is so.
    const twoWay = waiting[to].at(-1) === opposites[index];
    waiting[from].pop();
    if (twoWay && to !== from) waiting[to].pop();
    pieces.push(names[from] + (twoWay ? "-" : ">") + names[to] + (cost === 1 ? "" : `:${cost}`));
    lone.delete(from);
    lone.delete(to);
  });
  return [...pieces, ...[...lone].map((node) => names[node])].join();
}

/** The graph's part of a query. */
export function linkIn(query: URLSearchParams): GraphLink {
  const given = GRAPH_PARAMETERS.filter((name) => query.has(name));
  return Object.fromEntries(given.map((name) => [name, query.get(name)!]));
}

/** A query that keeps its commas and colons, so that a person can read it. */
export function queryOf(parameters: Record<string, string>): string {
  return String(new URLSearchParams(parameters)).replace(/%(2C|3A)/g, decodeURIComponent);
}
