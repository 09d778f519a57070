import assert from "node:assert/strict";
import { drawnEdges, edgeNear, shapesOf } from "../../lib/graph/edge_shapes.ts";
import { distanceToSegment } from "../../lib/graph/geometry.ts";
import { costSpots, noteSpots } from "../../lib/graph/labels.ts";
import { layOut } from "../../lib/graph/layout.ts";
import { readLabQuery, searchAs } from "../../lib/graph/lab/query.ts";
import { graphOf } from "../../lib/graph/link.ts";
import { traversalOrders } from "../../lib/graph/traversal_orders.ts";
import { plainNumber } from "../../lib/lab/plain_number.ts";
import { parseEntry } from "../../lib/minimax/by_hand/entries.ts";
import { seededRandom } from "../../lib/random.ts";
import { frameAt, replayOf } from "../../lib/search/replay.ts";
import { MAKERS } from "../support/practice.ts";

const placesOf = ({ nodes, positions }) => nodes.map((name) => positions.get(name));

/** By step, the orders that the graph lab shows for a query, as names. */
function ordersShown(query) {
  const { graph, view } = readLabQuery(new URLSearchParams(query));
  const replay = replayOf(searchAs(graph, view));
  return Array.from({ length: replay.taken + 1 }, (_, step) => {
    const orders = Object.entries(traversalOrders(frameAt(replay, step), placesOf(graph)));
    const named = (nodes) => nodes?.map((node) => graph.nodes[node]).join("");
    return Object.fromEntries(orders.map(([name, nodes]) => [name, named(nodes)]));
  });
}

Deno.test("a number is read as a Japanese keyboard or a keypad with a comma types it", () => {
  for (const typed of ["２。５", "２．５", "2｡5", "２、５", "2,5", "　2.5 "]) {
    assert.deepEqual([plainNumber(typed), parseEntry(typed)], ["2.5", 2.5], typed);
  }
  assert.deepEqual(["ー２。５", "≦－２．５", "ー１／４"].map(parseEntry), [-2.5, -2.5, -0.25]);
  assert.deepEqual(["1,000", "２。５。１", "2 5"].map(parseEntry), [
    undefined,
    undefined,
    undefined,
  ]);
});

Deno.test("the lab that a traversal question links to lists its answer, a step at a time", () => {
  for (const order of ["pre", "in", "post"]) {
    for (let seed = 0; seed < 20; seed++) {
      const { lab, key, shown: { graph } } = MAKERS[`${order}-order`](seededRandom(seed), "en");
      assert.match(lab, /show=orders/);
      const lists = ordersShown(lab.split("?")[1]).map((orders) => orders[order]);
      assert.equal(lists.at(-1), key.replaceAll(" ", ""), `${graph.nodes}`);
      assert.ok(lists.every((list) => lists.at(-1).startsWith(list)));
    }
  }
});

Deno.test("in-order is left out unless the picture tells left from right", () => {
  const last = (edges, at) => ordersShown(`edges=${edges}&at=${at}&algo=dfs`).at(-1);
  const fork = "A:0:0,B:-50:50,C:50:50";
  assert.deepEqual(last("A>B,A>C", fork), { pre: "ABC", in: "BAC", post: "BCA" });
  assert.deepEqual(last("A>C,A>B", fork), { pre: "ACB", in: undefined, post: "CBA" });
  assert.equal(last("A>B", "A:0:0,B:0:50").in, undefined);
  assert.equal(last("A>B,A>C,A>D", `${fork},D:90:50`).in, undefined);
});

Deno.test("a tap picks the nearest edge, of two opposite ones too, and a loop", () => {
  const graph = graphOf({ edges: "A>B:1,B>A:2,B-C:3,C>C:4", at: "A:0:0,B:200:0,C:200:200" });
  const taps = [[100, -12], [100, 12], [210, 100], [229, 176], [100, 100]];
  const costs = taps.map((point) => edgeNear(graph, placesOf(graph), point)?.cost);
  assert.deepEqual(costs, [1, 2, 3, 4, undefined]);
});

Deno.test("no cost hides another, in small graphs whose edges cross", () => {
  for (let seed = 0; seed < 40; seed++) {
    const [random, size] = [seededRandom(seed), 4 + seed % 6];
    const edges = [..."ABCDEFGHI".slice(0, size)].flatMap((from, at, all) =>
      all.slice(0, at).filter(() => random(size) < 4).map((to) =>
        `${from}-${to}:${10 + random(90)}`
      )
    );
    const graph = graphOf(edges.join());
    const places = layOut(graph);
    const shapes = shapesOf(drawnEdges(graph), graph.nodes, places);
    const notes = [-1, 1].flatMap((side) => noteSpots(graph, places, side));
    const spots = costSpots(shapes, shapes.map(() => 22), graph.nodes, places, notes);
    spots.forEach(([x, y], edge) => {
      const { curve } = shapes[edge];
      assert.ok(distanceToSegment([x, y], curve[0], curve[2]) < 0.01);
      const hidden = spots.slice(0, edge).filter(([a, b]) =>
        Math.abs(a - x) < 19 && Math.abs(b - y) < 14
      );
      assert.deepEqual(hidden, [], `${edges}`);
    });
  }
});

Deno.test("a note and a loop move aside from their node's edges", () => {
  const graph = graphOf({ edges: "A>B,C-B,B>B,D", at: "A:0:0,B:0:200,C:100:100,D:-150:0" });
  const places = placesOf(graph);
  assert.deepEqual(noteSpots(graph, places, -1)[1], [-28, 170]);
  assert.deepEqual(noteSpots(graph, places, 1)[1], [0, 230]);
  assert.deepEqual(shapesOf(drawnEdges(graph), graph.nodes, places).at(-1).middle, [29, 224]);
});
