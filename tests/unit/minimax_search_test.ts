import assert from "node:assert/strict";
import * as fc from "fast-check";
import { levelPage, subtreeSize } from "../../lib/game/mod.ts";
import { LEAST_LAB_MOVES, treeOfPosition } from "../../lib/game/position_tree.ts";
import { alphaBeta } from "../../lib/game/search_cost.ts";
import { generateTree } from "../../lib/minimax/generate.ts";
import { formatTree, treeOf } from "../../lib/minimax/notation.ts";
import { reorder } from "../../lib/minimax/reorder.ts";
import { bestLine, knownAt, stepsOf } from "../../lib/minimax/replay.ts";
import { countLeaves, MAX_NODES, solveTree } from "../../lib/minimax/tree.ts";
import {
  anyNested,
  anyRules,
  anyTree,
  fromNested,
  naiveAlphaBeta,
  naiveValue,
  toNested,
} from "../support/game_trees.ts";
import { SEEDED } from "../support/mazes.ts";

const check = (...property) => fc.assert(fc.property(...property), SEEDED);

Deno.test("alpha-beta makes a textbook's calls, under every choice of rules", async () => {
  const values = fc.oneof({ weight: 20, arbitrary: fc.nat(6) }, fc.constantFrom(-1 / 0, 1 / 0));
  await check(anyNested({ values }), fc.boolean(), anyRules, (nested, isMax, rules) => {
    const tree = fromNested(nested, isMax);
    const { calls, value, leavesVisited, root } = solveTree(tree, "alphabeta", rules);
    const expected = naiveAlphaBeta(nested, isMax, rules);
    assert.deepEqual(
      calls.map(({ alpha, beta, value, kind }) => ({
        alpha,
        beta,
        value,
        isLeaf: kind === "leaf",
      })),
      expected,
    );
    assert.equal(leavesVisited, expected.filter(({ isLeaf }) => isLeaf).length);
    assert.equal(value, naiveValue(tree));
    assert.equal(root.bound, "exact");
  });
});

Deno.test("with chance nodes both algorithms give the expected value, and minimax reads all", async () => {
  await check(anyTree(), anyRules, (tree, rules) => {
    const [plain, pruned] = ["minimax", "alphabeta"].map((name) => solveTree(tree, name, rules));
    for (const { value } of [plain, pruned]) assert.ok(Math.abs(value - naiveValue(tree)) < 1e-9);
    assert.equal(plain.leavesVisited, countLeaves(tree));
    for (const { node, value, bound } of plain.calls) {
      assert.ok(bound === "exact" && Math.abs(value - naiveValue(node)) < 1e-9);
    }
  });
  const tie = treeOf("[0.3,[chance[0.1:1,0.2:1,0.7:0],9]]");
  assert.equal(solveTree(tie, "alphabeta").cuts, 1);
  assert.equal(solveTree(treeOf("chance[0.5,-2.5,2]"), "minimax").value, 0);
  assert.equal(solveTree(treeOf("chance[chance[0,0,1],chance[1,2,2]]"), "minimax").value, 1);
});

Deno.test("every value and limit shown at any step is true, and the best line keeps the value", async () => {
  await check(anyNested(), anyRules, fc.nat(), (nested, rules, seed) => {
    const solution = solveTree(fromNested(nested), "alphabeta", rules);
    const steps = stepsOf(solution);
    for (const last of [seed % steps.length, steps.length - 1]) {
      const known = knownAt(solution, steps, last);
      assert.equal(known(steps[last].call.node).state, "current");
      for (const node of solution.nodes) {
        const { value, bound } = known(node) ?? {};
        const actual = naiveValue(node);
        const holds = {
          exact: actual === value,
          atMost: actual <= value,
          atLeast: actual >= value,
        };
        assert.ok(value === undefined || holds[bound]);
      }
    }
    for (const { node } of bestLine(solution.root)) assert.equal(naiveValue(node), solution.value);
  });
});

Deno.test("tic-tac-toe takes 18,297 calls, and a position's tree in the lab takes the game's", () => {
  assert.deepEqual(alphaBeta(""), { value: 0, nodes: 18297 });
  for (const moves of ["013", "4031", "765401", "01326"]) {
    const { value, calls } = solveTree(treeOfPosition(moves), "alphabeta");
    assert.deepEqual({ value, nodes: calls.length }, alphaBeta(moves));
  }
  const shallowest = levelPage("", { depth: LEAST_LAB_MOVES, offset: 0, limit: 504 });
  assert.ok(shallowest.every((moves) => subtreeSize(moves) <= MAX_NODES));
});

function* orderings(nested) {
  if (!Array.isArray(nested) || nested.length === 0) return yield nested;
  for (const [place, child] of nested.entries()) {
    for (const first of orderings(child)) {
      for (const rest of orderings(nested.toSpliced(place, 1))) yield [first, ...rest];
    }
  }
}

const countOrderings = (nested) =>
  Array.isArray(nested)
    ? nested.reduce((count, child, at) => count * (at + 1) * countOrderings(child), 1)
    : 1;

Deno.test("no order of a tree reads fewer leaves than the best, or more than the worst", async () => {
  const small = fc.oneof(anyNested({ depth: 3 }), anyNested({ depth: 5, width: 2 }))
    .filter((nested) => countOrderings(nested) <= 150);
  await check(small, anyRules, (nested, rules) => {
    const all = [...orderings(nested)]
      .map((order) => naiveAlphaBeta(order, true, rules).filter(({ isLeaf }) => isLeaf).length);
    for (const [ordering, extreme] of [["best", Math.min], ["worst", Math.max]]) {
      const tree = reorder(fromNested(nested), ordering, rules);
      assert.ok(tree.exact || (!rules.cutOnTie && rules.returns !== "best"));
      const { leavesVisited } = solveTree(tree, "alphabeta", rules);
      if (tree.exact) assert.equal(leavesVisited, extreme(...all));
      assert.equal(naiveValue(tree), naiveValue(fromNested(nested)));
    }
  });
});

Deno.test("a wide tree's worst order is found, and one that would take too long is not claimed", () => {
  // Worst move first, the leaves raise alpha to 14, which cuts three leaves of the last child.
  const row = Array.from({ length: 14 }, (_, at) => at + 1);
  const wide = reorder(treeOf(`[${row},[[20,[1,2,3,4]]]]`), "worst");
  assert.deepEqual([wide.exact, solveTree(wide, "alphabeta").leavesVisited], [true, 19]);

  const large = reorder(generateTree({ seed: 3, depth: 4, branching: 8 }), "worst");
  assert.equal(large.exact, false);
  const values = large.children.map(naiveValue);
  assert.deepEqual(values, values.toSorted((a, b) => a - b));
});

Deno.test("in the best order a full tree reads Knuth and Moore's least number of leaves", () => {
  for (const [branching, depth] of [[2, 5], [3, 4], [4, 3], [5, 2]]) {
    const tree = reorder(generateTree({ seed: 7, depth, branching }), "best");
    const least = branching ** Math.ceil(depth / 2) + branching ** Math.floor(depth / 2) - 1;
    assert.equal(solveTree(tree, "alphabeta").leavesVisited, least);
  }
});

Deno.test("a seed always gives the same tree, of the shape asked for", () => {
  assert.equal(
    formatTree(generateTree({ seed: 1, depth: 2, branching: 3 })),
    "[[8,5,1],[20,1,-6],[5,-7,3]]",
  );
  const depthOf = (nested) => Array.isArray(nested) ? 1 + Math.max(...nested.map(depthOf)) : 0;
  for (let seed = 0; seed < 40; seed++) {
    const recipe = { seed, depth: 4, branching: 3, uneven: true, levels: ["min", "chance", "max"] };
    const tree = generateTree(recipe);
    assert.equal(depthOf(toNested(tree)), 4);
    assert.deepEqual(treeOf(formatTree(tree)), tree);
  }
  assert.throws(() => generateTree({ seed: 1, depth: 12, branching: 2 }), RangeError);
});
