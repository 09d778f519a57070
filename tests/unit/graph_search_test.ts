import assert from "node:assert/strict";
import * as fc from "fast-check";
import Papa from "papaparse";
import { EXAMPLES } from "../../lib/graph/examples.ts";
import { generateGraph } from "../../lib/graph/generate.ts";
import { distance, halfWidth } from "../../lib/graph/geometry.ts";
import { traceRow } from "../../lib/graph/hand_trace.ts";
import { checkHeuristic } from "../../lib/graph/heuristic.ts";
import { layOut } from "../../lib/graph/layout.ts";
import { graphOf, readGraphLink, writeGraphLink } from "../../lib/graph/link.ts";
import { searchGraph } from "../../lib/graph/search.ts";
import { TABLE_FORMATS } from "../../lib/graph/table_formats.ts";
import { replayOf } from "../../lib/search/replay.ts";
import { anyGraph, byName, leastCost } from "../support/graphs.ts";

const taken = (link, algorithm, options) => {
  const graph = graphOf(link);
  const replay = replayOf(searchGraph(graph, algorithm, options));
  return traceRow(graph, replay, replay.taken)[3];
};

Deno.test("Romania: 418 at least cost, and 450 for greedy search", () => {
  const graph = graphOf(EXAMPLES.romania);
  const costs = ["dijkstra", "astar", "greedy"].map((name) => searchGraph(graph, name).cost);
  assert.deepEqual(costs, [418, 418, 450]);
  assert.deepEqual(traceRow(graph, replayOf(searchGraph(graph, "astar")), 1), [
    "1",
    "Arad(0+366=366)",
    "Sibiu(140+253=393), Timisoara(118+329=447), Zerind(75+374=449)",
    "Arad",
  ]);
});

Deno.test("searches, links and the heuristic check agree with naive relaxation", async () => {
  await fc.assert(
    fc.property(anyGraph, (graph) => {
      const finite = (cost) => cost === Infinity ? null : cost;
      assert.equal(searchGraph(graph, "dijkstra").cost, finite(leastCost(graph)));
      assert.equal(searchGraph(graph, "bfs").steps, finite(leastCost(graph, () => 1)));
      assert.deepEqual(byName(graphOf(writeGraphLink(graph))), byName(graph));
      const high = [...graph.nodes.keys()].filter((start) =>
        graph.estimates.get(graph.nodes[start]) > leastCost({ ...graph, start })
      );
      assert.deepEqual([...checkHeuristic(graph).overestimates.keys()], high);
    }),
    { seed: 3, numRuns: 150 },
  );
});

Deno.test("a course's rules change the order of visits", () => {
  const fork = { edges: "S>C,S>v10,S>v2,C>G", goal: "G" };
  assert.equal(taken(fork, "bfs"), "S, C, v10, v2, G");
  assert.equal(taken(fork, "bfs", { order: "alphabetical" }), "S, C, v2, v10, G");
  assert.equal(taken(fork, "bfs", { goalTest: "add" }), "S, C");
  assert.equal(taken(fork, "dijkstra", { ties: "newest" }), "S, v2, v10, C, G");
  const graph = graphOf(EXAMPLES.inconsistent);
  assert.equal(searchGraph(graph, "astar").cost, 8);
  assert.equal(searchGraph(graph, "astar", { repeats: "never" }).cost, 10);
  const { overestimates, inconsistent } = checkHeuristic(graph);
  assert.deepEqual([overestimates.size, inconsistent.map(({ from }) => graph.nodes[from])], [0, [
    "A",
  ]]);
});

Deno.test("a bad link names the piece at fault", () => {
  const errorOf = (link) => Object.values(readGraphLink(link).error).join(" ");
  assert.equal(errorOf({ edges: "A-B:-2,B-C" }), "negative edges A-B:-2");
  assert.equal(errorOf({ edges: "A-B,B-C:x" }), "syntax edges B-C:x");
  assert.equal(errorOf({ edges: "A-B", goal: "Z" }), "unknownNode goal Z");
});

Deno.test("generated graphs are solvable and consistent, and layouts keep nodes apart", () => {
  for (let seed = 0; seed < 12; seed++) {
    const graph = generateGraph({ seed, size: 2 + 3 * seed, directed: seed % 2 === 1 });
    assert.equal(searchGraph(graph, "astar").cost, leastCost(graph));
    assert.deepEqual(checkHeuristic(graph).inconsistent, []);
    const places = layOut({ ...graph, positions: new Map() });
    assert.ok(places.every((a) => places.every((b) => a === b || distance(a, b) > 45)));
  }
});

Deno.test("names stay text in every copy of the table", () => {
  const rows = [["a", "b"], ["=1+1", "x_1 & 5% <b>|\\"]];
  assert.deepEqual(Papa.parse(TABLE_FORMATS.CSV(rows)).data[1], ["'=1+1", rows[1][1]]);
  assert.ok(TABLE_FORMATS.Markdown(rows).includes(String.raw`x\_1 \& 5% \<b\>\|\\ |`));
  assert.ok(
    TABLE_FORMATS.LaTeX(rows).includes(
      String.raw`x\_1 \& 5\% \textless{}b\textgreater{}\textbar{}\textbackslash{} \\`,
    ),
  );
});

Deno.test("an edge to a long name keeps room for its cost and its arrow", () => {
  const graph = graphOf("A-B,B-C,A-C,C>Tokyo Station:12.5,Tokyo Station>Shinagawa Station:7");
  const places = layOut(graph);
  for (const { from, to } of graph.arcs) {
    const halves = halfWidth(graph.nodes[from]) + halfWidth(graph.nodes[to]);
    assert.ok(distance(places[from], places[to]) - halves > 60, `${from} ${to}`);
  }
});

Deno.test("the hand trace writes sums of decimal costs as they are on paper", () => {
  const tenths = fc.integer({ min: 1, max: 9999 });
  const isOnPaper = (first, second, estimate) => {
    const edges = `A>B:${first / 10},B>C:${second / 10}`;
    const graph = graphOf({ edges, h: `C:${estimate / 10}` });
    const cells = ["dijkstra", "astar", "greedy"]
      .map((algorithm) => traceRow(graph, replayOf(searchGraph(graph, algorithm)), 3)[1]);
    const [g, h, f] = [first + second, estimate, first + second + estimate].map((sum) => sum / 10);
    assert.deepEqual(cells, [`C(${g})`, `C(${g}+${h}=${f})`, `C(${h})`]);
  };
  fc.assert(fc.property(tenths, tenths, tenths, isOnPaper), { seed: 1, numRuns: 100 });
});
