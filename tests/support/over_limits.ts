/** Input past each stated limit. Run as a program, it prints what becomes of each, by name. */
import { MAX_EDGES } from "../../lib/graph/graph.ts";
import { readGraphLink } from "../../lib/graph/link.ts";
import { readGraph } from "../../lib/graph/mod.ts";
import { MAX_TEXT as MAX_GRAPH } from "../../lib/graph/read/limits.ts";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { MAX_SERVER_CELLS, readLink } from "../../lib/maze/link/mod.ts";
import { readMaze } from "../../lib/maze/mod.ts";
import { MAX_TEXT } from "../../lib/maze/read/limits.ts";
import { readTree } from "../../lib/minimax/mod.ts";
import { MAX_TEXT as MAX_TREE } from "../../lib/minimax/read/types.ts";
import { packCode, unpackCode } from "../../lib/python/packed_code.ts";

/** Gives the cause of a refusal, or nothing. */
type Read = (text: string) => string | undefined | Promise<string | undefined>;
type Cases = Record<string, [cause: string, spell: () => string]>;
export type OverLimit = { name: string; cause: string; read: Read; spell(): string };

/** As much of `unit` as a limit on text lets through. */
const flood = (unit: string, limit = MAX_TEXT): string => unit.repeat((limit - 100) / unit.length);
const square = (side: number): string =>
  writeRecipe({ generator: "perfect", rows: side, cols: side, seed: 1 });
const address = "http://localhost/en/maze?grid=";

const MAZES: Cases = {
  "one byte too many": ["tooMuchText", () => "0".repeat(MAX_TEXT + 1)],
  "one row and column too many": ["tooLarge", () => `${"0".repeat(2049)}\n`.repeat(2049)],
  "a square of characters": ["tooLarge", () => flood(`${"#.".repeat(2800)}\n`)],
  "a square of lists": ["tooLarge", () => `[${flood(`[${"0,".repeat(4000)}],\n`)}]`],
  "a square of thin walls": [
    "tooLarge",
    () => flood(`${"+-".repeat(2800)}+\n${"| ".repeat(2800)}|\n`),
  ],
  "one long row": ["tooLarge", () => flood("0,")],
  "a flat list": ["tooLarge", () => `m = [${flood("0,")}].reshape(4000, 4000)`],
  "lines": ["tooManyPieces", () => flood("0\n")],
  "brackets": ["tooManyPieces", () => flood("[")],
  "strings": ["tooManyPieces", () => `[${flood('"S.#",')}]`],
  "symbols": [
    "tooManySymbols",
    () => `${Array.from({ length: 299 }, (_, at) => at * 7)}\n`.repeat(9),
  ],
  "a pasted link of many rows": ["tooLarge", () => address + flood("0-")],
  "a pasted link that unfolds": ["link", () => address + "ﷺ".repeat(4e6)],
};

const numbers = (count: number): string => Array.from({ length: count }, (_, at) => at).join(" ");
const GRAPHS: Cases = {
  "one byte too many": ["tooMuchText", () => "0".repeat(MAX_GRAPH + 1)],
  "rows": ["tooLarge", () => flood("1,2,3\n", MAX_GRAPH)],
  "one long row": ["tooLarge", () => flood("1 ", MAX_GRAPH)],
  "one line of edges": ["tooLarge", () => flood("A-B:4,", MAX_GRAPH)],
  "tuples": ["tooLarge", () => `edges = [${flood("(1,2),", MAX_GRAPH)}]`],
  "JSON": ["tooLarge", () => `[${flood('{"u":1,"v":2},', MAX_GRAPH)}]`],
  "calls": ["tooLarge", () => flood("g.add_edge(1, 2)\n", MAX_GRAPH)],
  "DOT": ["tooLarge", () => `digraph {${flood("a->b;", MAX_GRAPH)}}`],
  "a product of subgraphs": [
    "tooLarge",
    () => `digraph { {${numbers(9000)}} -> {${numbers(9000)}} }`,
  ],
  "Mermaid": ["tooLarge", () => `graph LR\n${flood("a-->b\n", MAX_GRAPH)}`],
  "a full matrix": ["tooLarge", () => `${"1 ".repeat(800)}\n`.repeat(800)],
  "a count of nodes": ["tooLarge", () => "9000000 2\n1 2 5\n2 3 5"],
  "YAML": ["tooMuchYaml", () => `edges:\n${flood("  - from: a\n    to: b\n", MAX_GRAPH)}`],
};

const TREES: Cases = {
  "one byte too many": ["tooLong", () => "0".repeat(MAX_TREE + 1)],
  "leaves": ["tooMany", () => flood("1 ", MAX_TREE)],
  "lists": ["tooMany", () => `[${flood("[1,2],", MAX_TREE)}]`],
  "a program's lists": ["tooMany", () => `tree = [${flood("[1,2],", MAX_TREE)}]`],
  "depth": ["tooDeep", () => flood("[", MAX_TREE)],
  "an outline": ["tooMany", () => `A\n${flood(" 1\n", MAX_TREE)}`],
  "a spreadsheet": ["tooMany", () => `node,parent,value\n${flood("B,A,1\n", MAX_TREE)}`],
  "DOT": ["tooMany", () => `digraph { {${numbers(9000)}} -> {${numbers(9000)}} }`],
};

const causeOf = (result: { ok: true } | { ok: false; error: { code: string } | string }) =>
  result.ok ? undefined : typeof result.error === "string" ? result.error : result.error.code;
const refusalOf = (
  result: { status: string; refusal?: { code: string }; error?: { code: string } },
) => (result.refusal ?? result.error)?.code;

const READERS: [kind: string, Read, Cases][] = [
  ["maze", (text) => refusalOf(readMaze(text)), MAZES],
  ["graph", (text) => refusalOf(readGraph(text)), GRAPHS],
  ["tree", (text) => refusalOf(readTree(text)), TREES],
  ["maze link", (text) => causeOf(readLink(text)), {
    "a vast maze": ["tooLarge", () => square(1e6)],
  }],
  ["maze link", (text) => causeOf(readLink(text, MAX_SERVER_CELLS)), {
    "past the server's share": ["overBudget", () => square(2048)],
  }],
  ["graph link", (edges) => causeOf(readGraphLink({ edges })), {
    "edges": ["tooLarge", () => "A-B,".repeat(4 * MAX_EDGES)],
  }],
  ["code link", async (text) => causeOf(await unpackCode(text)), {
    "vast code": ["tooLong", () => packCode(flood(" "))],
  }],
];

export const OVER_LIMITS: OverLimit[] = READERS.flatMap(([kind, read, cases]) =>
  Object.entries(cases).map(([name, [cause, spell]]) => (
    { name: `${kind}: ${name}`, cause, read, spell }
  ))
);

if (import.meta.main) {
  const outcomes: Record<string, string> = {};
  for (const { name, read, spell } of OVER_LIMITS) {
    outcomes[name] = await read(spell()) ?? "accepted";
  }
  console.log(JSON.stringify(outcomes));
}
