import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ROOTS, TREES, WHOLE_TREE } from "../../lessons/tree-bfs/examples.ts";
import {
  boardOf,
  childrenOf,
  heightOf,
  levelPage,
  nodeAt,
  ORDERS,
  resultOf,
  subtreeSize,
  traversalOf,
} from "../../lib/game/mod.ts";
import { LANGS } from "../../lib/i18n.ts";
import { readMarks } from "../../lib/listing/listing.ts";
import { traceBfsRecursion } from "../../lessons/tree-bfs/traces.ts";
import { traceDfsLoop, traceDfsRecursion } from "../../lessons/tree-dfs/traces.ts";
import { traceFibonacci } from "../../lessons/tree-dfs/fibonacci_trace.ts";
import { traceDrawing } from "../../lessons/leaves-first/drawing_trace.ts";
import { traceOnePass } from "../../lessons/leaves-first/recursion_traces.ts";
import { explainTurn, turnsOf } from "../../lib/game/trace/by_hand/predict.ts";
import { letteredTree } from "../../lib/game/trace/lettered_tree.ts";
import { layoutOf, looksAt } from "../../lib/trace/trace.ts";
import { programOf } from "../support/listings.ts";
import { SEEDED } from "../support/mazes.ts";

const anyTwig = fc.nat(WHOLE_TREE.perDepth[6] - 1)
  .map((offset) => levelPage("", { depth: 6, offset, limit: 1 })[0]);
const nodeNamed = (tree, name) => tree.nodes.find((node) => tree.names[node] === name);

Deno.test("a prediction is right just when the engine agrees, and each fault has a reply", async () => {
  const property = fc.property(anyTwig, fc.constantFrom(...ORDERS), (root, order) => {
    const tree = letteredTree(root);
    const expected = tree.nodes.map((_, step) => nodeAt(traversalOf(root, order), step));
    assert.deepEqual(turnsOf(tree, order), expected);
    for (const [taken, next] of expected.entries()) {
      for (const pick of tree.nodes) {
        for (const lang of LANGS) {
          const reply = explainTurn(lang, tree, order, taken, pick);
          if (pick === next) assert.equal(reply, undefined);
          else assert.ok(reply.includes(tree.names[pick]) && !reply.includes("undefined"), reply);
        }
      }
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 30 });
});

Deno.test("a wrong prediction is told what stands in its way", () => {
  for (
    const [order, taken, pick, reply] of [
      ["bfs", 2, "B", /B has been visited/],
      ["bfs", 2, "G", /before its parent, C/],
      ["bfs", 2, "D", /C is above D/],
      ["bfs", 2, "E", /depth of C is not finished/],
      ["bfs", 4, "G", /children of B come first/],
      ["dfs", 4, "C", /whole subtree of B/],
      ["dfs-leaves", 1, "B", /its child F/],
    ]
  ) {
    const tree = TREES.small;
    assert.match(explainTurn("en", tree, order, taken, nodeNamed(tree, pick)), reply);
  }
});

Deno.test("the drawing starts tangled and ends as the tidy layout", () => {
  const { tree, steps } = traceDrawing("en", ROOTS.bushy);
  assert.match(steps[0].sentence, /Overlaps left/);
  assert.match(steps.at(-1).sentence, /No boards overlap/);
  assert.deepEqual(layoutOf(tree, steps.at(-1).tops), layoutOf(tree));
});

Deno.test("the prose counts the listings' lines rightly", async () => {
  for (const [name, lines] of [["bfs_loop", 9], ["dfs_loop", 9], ["dfs_recursive", 4]]) {
    const file = new URL(
      `../../lessons/tree-${name.slice(0, 3)}/listings/tree_${name}.py`,
      import.meta.url,
    );
    const { excerpt: [from, to] } = readMarks(await Deno.readTextFile(file));
    assert.equal(to - from, lines);
  }
});

Deno.test("what tree-bfs says of its twig and of the whole tree is so", async () => {
  const { small } = TREES;
  assert.equal(small.nodes.filter((node) => resultOf(boardOf(node))).length, 5);
  assert.equal(resultOf(boardOf(nodeNamed(small, "D"))), "o");
  assert.equal(boardOf("012"), boardOf("210"));
  const { steps } = traceBfsRecursion("en", await programOf("tree_bfs_recursive"), ROOTS.small);
  assert.equal(Math.max(...steps.map(({ stack }) => stack.length)), 5);

  const { perDepth, size } = WHOLE_TREE;
  const products = perDepth.map((_, depth) =>
    Array.from({ length: depth }, (_, made) => 9 - made).reduce((a, b) => a * b, 1)
  );
  assert.equal(products[9], 362_880);
  assert.equal(perDepth.findIndex((count, depth) => count < products[depth]), 6);
  assert.equal(perDepth.indexOf(Math.max(...perDepth)), 8);
  assert.ok(perDepth[8] > size / 3);
});

Deno.test("what tree-dfs says of its figures is so", async () => {
  const loop = traceDfsLoop("en", await programOf("tree_dfs_loop"), ROOTS.small);
  const looks = loop.steps.filter(({ marks }) => marks[0] === "look");
  assert.equal(looks.filter(({ current }) => current === ROOTS.small).length, 4);
  const { steps } = traceDfsRecursion("en", await programOf("tree_dfs_recursive"), ROOTS.small);
  assert.deepEqual(steps[12].marks, ["back"]);
  assert.deepEqual(steps[12].variables, { node: "A", cell: "6", child: "B" });
  const { stack } = steps.find(({ variables }) => variables.node === "G");
  assert.deepEqual(stack, ["build(A)", "build(C)", "build(G)"]);
  const fibonacci = traceFibonacci("en", await programOf("fibonacci"), 3);
  const calls = fibonacci.steps.filter(({ marks }) => marks[0] === "enter");
  assert.deepEqual(calls.map(({ variables }) => +variables.n), [3, 2, 1, 0, 1]);
});

Deno.test("what leaves-first says of heights is so", async () => {
  assert.deepEqual([heightOf(ROOTS.small), heightOf(ROOTS.early, 7)], [20, 12]);
  assert.deepEqual([heightOf("", 1), heightOf("0", 2), heightOf("", 2)], [36, 32, 288]);
  assert.equal(subtreeSize("", 2) * 4, 328);
  assert.deepEqual(childrenOf(ROOTS.early).map((node) => resultOf(boardOf(node))), ["o", "o", "o"]);
  assert.equal(TREES.leavesFirst.names[turnsOf(TREES.leavesFirst, "dfs-leaves")[0]], "B");

  const { tree, steps } = traceOnePass("en", await programOf("build_and_measure"), ROOTS.small);
  const measured = steps.findIndex(({ badges }) => badges?.[nodeNamed(tree, "B")]);
  assert.equal(looksAt(steps, measured).states[nodeNamed(tree, "C")], "unbuilt");
});

Deno.test("the line that makes a child is lit only for a node that has one", async () => {
  const { tree, steps } = traceBfsRecursion(
    "en",
    await programOf("tree_bfs_recursive"),
    ROOTS.small,
  );
  const expanded = steps.filter(({ marks }) => marks.includes("join"));
  assert.equal(expanded.length, tree.nodes.length);
  for (const { marks, current } of expanded) {
    assert.equal(marks.includes("make"), tree.nodes.some((node) => node.slice(0, -1) === current));
  }
});
