import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  FIRST_WIN,
  firstWinStep,
  GOALS,
  LONGEST,
  TREE,
  WIDEST,
} from "../../lessons/choosing/examples.ts";
import { nestedLoops } from "../../lessons/trees/examples.ts";
import { walkTree } from "../../lib/game/timing/walk.ts";
import { descendByLoop, descendByRecursion } from "../../lib/game/timing/corridor.ts";
import { turnsHeld } from "../../lib/game/trace/memory_by_step.ts";
import { blindWalk, shapeOf, toggleEdge } from "../../lib/tree/network.ts";
import { formatBytes, formatSeconds } from "../../lib/units.ts";
import { naiveOrder, naiveTree, NODES_PER_DEPTH } from "../support/games.ts";
import { CODE_LANGUAGES, runListing } from "../support/listings.ts";
import { SEEDED } from "../support/mazes.ts";

for (const language of CODE_LANGUAGES) {
  Deno.test(`nested_loops.${language} has the variables that its figure shows`, async () => {
    const probes = { cell: "[column, cell, total]", leave: "[marks, total + marks]" };
    const { reports, printed } = await runListing("nested_loops", language, { probes });
    const { steps } = nestedLoops("en");
    const shown = steps.flatMap(({ marks, variables: { column, cell, total, marks: count } }) => {
      if (marks.includes("leave")) return [["leave", [+count, +total]]];
      return cell ? [["cell", [JSON.parse(column), JSON.parse(cell), +total]]] : [];
    });
    assert.deepEqual(shown, reports);
    assert.deepEqual(printed, [steps.at(-1).variables.total]);
  });
}

for (const [lang, first] of [["en", ["Ben", "Aoi"]], ["ja", ["けん", "あおい"]]]) {
  Deno.test(`${lang}: the snippets in the lesson on trees run`, async () => {
    const prose = await Deno.readTextFile(
      new URL(`../../lessons/trees/${lang}.mdx`, import.meta.url),
    );
    const snippets = [...prose.matchAll(/```python[ a-z]*\n(.*?)```/gs)].map(([, code]) => code)
      .join(
        "\n",
      );
    const after = `${snippets}\nreport(count_nodes(class_1a))`;
    const { printed, reports } = await runListing("nested_loops", "py", { after });
    assert.deepEqual(printed.slice(1, 3), first);
    assert.equal(printed.slice(3).length, 11);
    assert.deepEqual(reports, [[2]]);
  });
}

Deno.test("a network is a tree exactly when a walk from some node visits each node once", async () => {
  const nodes = [..."ABCDE"];
  const chain = { nodes, edges: ["AB", "BC", "BD", "AE"].map((edge) => [...edge]) };
  const anyEdge = fc.shuffledSubarray(nodes, { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(fc.array(anyEdge, { maxLength: 4 }), (changes) => {
      const network = changes.reduce(toggleEdge, chain);
      const walks = nodes.map((root) => blindWalk({ ...network, nodes: [root] }));
      const { isTree, loop } = shapeOf(network);
      assert.equal(isTree, walks.some(({ visits }) => visits.toSorted().join("") === "ABCDE"));
      assert.equal(loop.length > 0, walks.some(({ endless }) => endless));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

Deno.test("the small tree needs 8 against 4, and the walks stop at C and K", () => {
  const names = (turns) => turns.map(({ node }) => TREE.names[node]).join("");
  const peak = (order) => Math.max(...turnsHeld(TREE, order).map(({ held }) => held.length));
  assert.deepEqual([peak("bfs"), peak("dfs")], [8, 4]);
  assert.equal(names(turnsHeld(TREE, "bfs", GOALS)), "ABC");
  assert.equal(names(turnsHeld(TREE, "dfs", GOALS)), "ABDHIEJK");
});

Deno.test("walking the game tree holds 200,448 nodes in a level and 10 on a path", () => {
  const twoLevels = NODES_PER_DEPTH[7] + NODES_PER_DEPTH[8];
  assert.deepEqual(walkTree("bfs"), { size: 549946, peak: 200448, bytes: 2 * twoLevels });
  assert.deepEqual(walkTree("dfs"), { size: 549946, peak: 10, bytes: 40 });
  assert.deepEqual([WIDEST, LONGEST], [200448, 10]);
});

Deno.test("the first finished games are those of a plain tree", () => {
  for (const [order, depth] of [["bfs", 5], ["dfs", 7]]) {
    const nodes = naiveOrder(naiveTree("", depth), order);
    const step = nodes.findIndex(({ result }) => result);
    assert.deepEqual([nodes[step].moves, step], [FIRST_WIN[order], firstWinStep(order)]);
  }
});

Deno.test("recursion overflows in a corridor that a loop gets through", () => {
  assert.deepEqual(descendByRecursion(1000), { reached: 1000 });
  assert.match(descendByRecursion(1e6).error, /RangeError/);
  assert.deepEqual(descendByLoop(1e6), { reached: 1e6 });
});

Deno.test("amounts take the unit that suits them", () => {
  const bytes = [40, 1000, 697248, 1e11].map((amount) => formatBytes("en", amount));
  assert.deepEqual(bytes, ["40 bytes", "1 kB", "697 kB", "100 GB"]);
  const times = [0.0011, 90, 1.111e9].map((amount) => formatSeconds("en", amount));
  assert.deepEqual(times, ["1.1 ms", "1.5 minutes", "35.2 years"]);
});
