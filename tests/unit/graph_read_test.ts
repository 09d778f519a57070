import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readGraph } from "../../lib/graph/read/mod.ts";
import { toText } from "../../lib/graph/to_text.ts";
import { SPELLINGS } from "../support/graph_spellings.ts";
import { anyGraph, byName } from "../support/graphs.ts";

/** The graph as one line or, if it is not read, the reason. */
function outcome(text, choices = { directed: true }) {
  const nodes = readGraph(text, choices).reading?.graph.nodes.toSorted() ?? [];
  const result = readGraph(text, { start: nodes[0], goal: nodes.at(-1), ...choices });
  if (result.status === "refused") return result.refusal.code;
  if (result.status === "ask") {
    const { code } = result.question;
    return code === "doubts" ? result.reading.doubts[0].code : code;
  }
  const { graph } = result;
  const arcs = graph.arcs.map(({ from, to, cost }) => [graph.nodes[from], graph.nodes[to], cost]);
  const isPlain = arcs.every(([, , cost]) => cost === 1);
  const estimates = [...graph.estimates].map((entry) => entry.join(":"));
  return [
    ...arcs.map(([from, to, cost]) => `${from}>${to}${isPlain ? "" : `:${cost}`}`).sort(),
    ...estimates.length > 0 ? ["h", ...estimates.sort()] : [],
  ].join(" ");
}

Deno.test("each spelling is read, asked about or refused, however its lines end", () => {
  const wrong = SPELLINGS.flatMap(([expected, text]) => {
    const got = [text, `\ufeff${text.replaceAll("\n", " \r\n")}\r\n\r\n`].map((each) =>
      outcome(each)
    );
    return got.every((each) => each === expected) ? [] : [`${text} => ${got} (not ${expected})`];
  });
  assert.deepEqual(wrong, []);
});

Deno.test("direction is asked for unless the text settles it", () => {
  const pairs = "[('A', 'B'), ('B', 'C')]";
  assert.deepEqual(
    [
      `edges = ${pairs}`,
      `G = nx.Graph(${pairs})`,
      `G = nx.DiGraph()\nG.add_edges_from(${pairs})`,
      `G = nx.DiGraph(${pairs}).to_undirected()`,
      "# undirected\ng = {'A': ['B'], 'B': ['C']}",
      "A-B\nB->C",
    ].map((text) => outcome(text, {})),
    ["direction", "A>B B>A B>C C>B", "A>B B>C", "direction", "direction", "A>B B>A B>C"],
  );
  assert.deepEqual(["A->B", "A-B"].map((text) => readGraph(text).reading.directed), [true, false]);
});

Deno.test("ends come from the caller, or from the text if it names only one of each", () => {
  const ends = (more, choices) => {
    const { status, question, reading } = readGraph(
      `g = {'A': ['B'], 'B': ['C']}\n${more}`,
      choices,
    );
    return status === "read" ? [reading.start, ...reading.goals].join() : question;
  };
  assert.equal(ends("start_node = 'A'\ngoals = ['B', 'C']"), "A,B,C");
  assert.equal(ends("print(bfs(g, 'B', 'C'))"), "B,C");
  assert.equal(ends("bfs(g, 'B', 'C')", { start: "A", goal: [] }), "A");
  assert.equal(ends("bfs(g, 'A', 'C')\nbfs(g, 'B', 'C')").end, "start");
  assert.equal(ends("", { start: "A", goal: "Z" }).unknown, "Z");
});

Deno.test("a stated number of nodes keeps those that no edge touches", () => {
  const read = (text) => readGraph(text, { directed: false });
  const edges = "edges = [[0,1],[1,2],[2,0]]\nsource = 0";
  for (const name of ["n", "V", "num_nodes", "numberOfVertices"]) {
    const { graph } = read(`${name} = 5\n${edges}\ndestination = 4`);
    assert.deepEqual([graph.nodes.join(), graph.goals], ["0,1,2,3,4", [4]]);
  }
  const fromOne = read("n = 4\nedges = [(1, 2), (2, 3)]\nstart = 1\ngoal = 3");
  assert.equal(fromOne.graph.nodes.join(), "1,2,3,4");
  assert.equal(read("N = 4\n0 1\n1 2\n0 2").reading.graph.nodes.join(), "0,1,2,3");
  for (const other of ["N = 100005", "n = 3", "k = 5"]) {
    assert.equal(read(`${other}\n${edges}\ndestination = 2`).graph.nodes.join(), "0,1,2");
  }
});

Deno.test("one answer settles a doubt or a choice of readings", () => {
  const twoCosts = "from,to,km,minutes\nA,B,4,9\nB,C,1,2";
  assert.equal(outcome(twoCosts, { directed: true, candidate: 1 }), "A>B:9 B>C:2");
  assert.equal(outcome("A -> B 4\nB -> C", { accept: true }), "A>B:4 B>C:1");
});

Deno.test("of several graphs, the one with the given ends is shown and asked about", () => {
  const text = "a = {'A': ['B'], 'B': ['C']}\nb = {'X': ['Y'], 'Y': ['Z']}";
  const { question, reading } = readGraph(text, { start: "X", goal: "Z" });
  assert.deepEqual([question, reading.candidate], [{ code: "candidate" }, 1]);
  assert.equal(readGraph(text, { start: "X", goal: "Z", candidate: 1 }).status, "read");
});

Deno.test("a doubt in a drawing or in YAML points at its own line", () => {
  const lineOf = (text) => readGraph(text).reading.doubts.map(({ line }) => line);
  assert.deepEqual(lineOf("digraph {\n/* a\nb */ A -> B [label=4]\nB -> C\n}"), [4]);
  assert.deepEqual(lineOf("A:\n  B: 4\nB:\n  C: far"), [4]);
});

Deno.test("a long text is read wherever its first 50,000 characters end", () => {
  const lines = Array.from({ length: 3000 }, (_, at) => `n${at}: n${at + 1}(4), n${at + 2}(7)`);
  const text = lines.join("\n");
  const shift = 49_999 - text.lastIndexOf("(", 49_999);
  assert.equal(readGraph(" ".repeat(shift) + text).reading?.graph.arcs.length, 6000);
});

Deno.test("any graph comes back from its own text", async () => {
  await fc.assert(
    fc.property(anyGraph.filter(({ arcs }) => arcs.length > 0), (graph) => {
      const { reading } = readGraph(toText(graph));
      assert.deepEqual(byName(reading.graph), byName(graph));
    }),
    { seed: 5, numRuns: 60 },
  );
});

Deno.test("a table of bare numbers is never taken for another kind of table", async () => {
  /** Each row has a cost for each node. Nodes join in turn, so that the graph is in one piece. */
  const costs = fc.integer({ min: 3, max: 6 }).chain((size) => {
    const full = { minLength: size, maxLength: size };
    return fc.array(fc.array(fc.constantFrom(0, 0, 0, 0, 0, 1, 2, 3, 4, 7), full), full);
  }).map((rows) =>
    rows.map((row, from) => row.map((cost, to) => to === from ? 0 : cost || +(to === from + 1)))
  );
  const arcsOf = (rows) => rows.map((row) => row.flatMap((cost, to) => cost ? [[to, cost]] : []));
  const edgesOf = (rows) => arcsOf(rows).flatMap((own, from) => own.map((arc) => [from, ...arc]));
  const table = fc.constantFrom(
    edgesOf,
    (rows) => [[rows.length, edgesOf(rows).length], ...edgesOf(rows)],
    (rows) => rows,
    (rows) => [[rows.length], ...rows],
    (
      rows,
    ) => [[rows.length], ...arcsOf(rows).map((own, from) => [from, own.length, ...own.flat()])],
    (rows) => arcsOf(rows).map((own, from) => [from, ...own.flat()]),
  );
  await fc.assert(
    fc.property(costs, table, (rows, spell) => {
      const text = spell(rows).map((row) => row.join(" ")).join("\n");
      const result = readGraph(text, { start: "0", goal: "1", directed: true });
      assert.notEqual(result.status, "refused", text);
      if (result.status !== "read") return;
      const { nodes, arcs } = result.graph;
      const read = arcs.map(({ from, to, cost }) => [+nodes[from], +nodes[to], cost]);
      assert.deepEqual(read.sort(), edgesOf(rows).sort(), text);
    }),
    { seed: 9, numRuns: Number(Deno.env.get("RUNS") ?? 600) },
  );
});

Deno.test("damaged text never throws, and what is read is a sound graph", async () => {
  const texts = SPELLINGS.map(([, text]) => text);
  const splice = fc.tuple(
    fc.constantFrom(...texts),
    fc.nat(90),
    fc.nat(4),
    fc.constantFrom(...texts),
    fc.nat(30),
  );
  await fc.assert(
    fc.property(splice, ([text, at, cut, other, length]) => {
      const { reading } = readGraph(
        text.slice(0, at) + other.slice(at, at + length) + text.slice(at + cut),
      );
      const { nodes = [], arcs = [] } = reading?.graph ?? {};
      assert.ok(nodes.every((name) => name.length > 0) && new Set(nodes).size === nodes.length);
      assert.ok(
        arcs.every(({ from, to, cost }) =>
          nodes[from] && nodes[to] && cost >= 0 && cost < Infinity
        ),
      );
    }),
    { seed: 7, numRuns: Number(Deno.env.get("RUNS") ?? 250) },
  );
});
