import { generateGraph } from "../../lib/graph/generate.ts";
import { GraphBuilder } from "../../lib/graph/graph.ts";
import { layOut } from "../../lib/graph/layout.ts";
import { readGraph } from "../../lib/graph/mod.ts";
import { seededRandom } from "../../lib/random.ts";
import { bestTime, ms, report, SEED } from "./measure.ts";
import { oddShapes, repeated, reportGrowth, type Speller } from "./scaling.ts";

type Edge = [from: number, to: number, cost: number];

/** Five edges from each node, to five different others. */
export function randomEdges(count: number): Edge[] {
  const [random, nodes] = [seededRandom(SEED), count / 5];
  const band = Math.floor((nodes - 1) / 5);
  return Array.from({ length: count }, (_, at): Edge => {
    const from = Math.floor(at / 5);
    return [from, (from + 1 + band * (at % 5) + random(band)) % nodes, 1 + random(99)];
  });
}

const each = (spell: (edge: Edge) => string, before = "", after = "") => (edges: Edge[]): string =>
  `${before}${edges.map(spell).join("\n")}${after}`;
const byNode = (spell: (edges: Edge[]) => string) => (edges: Edge[]): string =>
  Array.from({ length: edges.length / 5 }, (_, at) => spell(edges.slice(5 * at, 5 * at + 5)))
    .join("\n");

type Spellings = Record<string, (edges: Edge[]) => string>;

export const SPELLINGS: Spellings = {
  "contest input": (edges) =>
    each((edge) => edge.join(" "), `${edges.length / 5} ${edges.length}\n`)(edges),
  "CSV": each(String, "from,to,cost\n"),
  "typed arrows": each(([a, b, cost]) => `${a} -> ${b}: ${cost}`),
  "a Python list": each((edge) => `(${edge}),`, "edges = [\n", "]"),
  "a Python dictionary": (edges) =>
    `graph = {\n${
      byNode((own) => `'n${own[0][0]}': {${own.map(([, b, cost]) => `'n${b}': ${cost}`)}},`)(edges)
    }}`,
  "add_edge calls": each((edge) => `g.add_edge(${edge})`),
  "JSON": (edges) =>
    JSON.stringify({
      links: edges.map(([source, target, weight]) => ({ source, target, weight })),
    }),
  "DOT": each(([a, b, cost]) => `${a} -> ${b} [label=${cost}]`, "digraph {\n", "}"),
  "Mermaid": each(([a, b, cost]) => `n${a} -->|${cost}| n${b}`, "graph LR\n"),
};

const RARER: Spellings = {
  "CSV from a spreadsheet": each(([a, b, cost]) => `"N ${a}";"N ${b}";${cost},5\r`, "\ufeff"),
  "typed neighbours": byNode((own) =>
    `n${own[0][0]}: ${own.map(([, b, cost]) => `n${b}(${cost})`)}`
  ),
  "push_back calls": each(
    ([a, b, c]) => `adj[${a}].push_back({${b}, ${c}});`,
    "int main() {\n",
    "\n}",
  ),
  "assignments": each(([a, b, cost]) => `g['n${a}']['n${b}'] = ${cost}`, "g = {}\n"),
  "YAML": byNode((own) =>
    `n${own[0][0]}:${own.map(([, b, cost]) => `\n  n${b}: ${cost}`).join("")}`
  ),
  "a matrix": (edges) => {
    const size = Math.round(Math.sqrt(edges.length * 20));
    const row = (from: number): number[] =>
      Array.from({ length: size }, (_, to) => (to - from) % 20 === 1 ? 1 + to % 9 : 0);
    return Array.from({ length: size }, (_, from) => row(from).join(" ")).join("\n");
  },
};

async function reportReading(count: number, spellings: Spellings): Promise<void> {
  const spellers = Object.entries(spellings).map(([name, spell]): [string, Speller] => [
    name,
    (share) => spell(randomEdges(count * share)),
  ]);
  const what = `Read ${count.toLocaleString("en")} edges as`;
  await reportGrowth(what, Object.fromEntries(spellers), (text) => {
    const result = readGraph(text, { directed: true });
    const isOpen = result.status === "ask" && result.question.code === "ends";
    if (!isOpen) throw new Error(`Expected a graph with no ends from ${text.slice(0, 40)}`);
  });
}

/** The least that any reader must do: `JSON.parse`, and then the graph from its names. */
function parseAndBuild(text: string): void {
  const builder = new GraphBuilder();
  for (const { source, target, weight } of JSON.parse(text).links) {
    builder.arc(builder.node(`${source}`), builder.node(`${target}`), weight);
  }
}

/** Reading 100,000 edges in each common spelling, and laying out the largest graph that is drawn. */
export async function graphText(): Promise<void> {
  await reportReading(100_000, SPELLINGS);
  await reportGrowth("The limit for 100,000 edges:", {
    "JSON.parse, then the graph": (share) => SPELLINGS.JSON(randomEdges(100_000 * share)),
  }, parseAndBuild);
  const graph = { ...generateGraph({ seed: SEED, size: 200 }), positions: new Map() };
  report({ what: "Lay out 200 nodes", measured: ms(bestTime(() => layOut(graph))) });
}

export async function oddGraphText(): Promise<void> {
  await reportReading(20_000, RARER);
  await reportGrowth("Graph text of 400 KB:", {
    ...oddShapes(400_000, "g = {'A': {'B': 1}, 'B': {'C': 2}}"),
    "one long chain": repeated(50_000, (at) => `n${at}->`, ["", "z"]),
    "one line of edges": repeated(30_000, (at) => `a${at}-b:4,`),
    "one node on many lines": repeated(40_000, (at) => `A: n${at}\n`),
    "many drawings": repeated(4_000, (at) => `digraph { a -> b${at} }\n`),
    "many subgraphs": repeated(8_000, (at) => `{{{ a -> b${at} }}}\n`, ["digraph {", "}"]),
  }, readGraph);
}
