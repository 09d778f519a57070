import assert from "node:assert/strict";
import * as fc from "fast-check";
import { treeAtPosition } from "../../lib/game/position_tree.ts";
import { LANGS } from "../../lib/i18n.ts";
import { describeMistake } from "../../lib/minimax/by_hand/describe_mistake.ts";
import * as edit from "../../lib/minimax/edit.ts";
import {
  contentOf,
  OPENING_VIEW,
  readLabQuery,
  writeLabQuery,
} from "../../lib/minimax/lab/query.ts";
import { layoutOf, ODDS_ALONG, oddsOf, tagWidth, windowText } from "../../lib/minimax/layout.ts";
import { answerKey, checkAnswers, formatTree, solveTree, treeOf } from "../../lib/minimax/mod.ts";
import { describeStep } from "../../lib/minimax/narration.ts";
import { stepsOf } from "../../lib/minimax/replay.ts";
import { listNodes } from "../../lib/minimax/tree.ts";
import { anyRules, anyTree } from "../support/game_trees.ts";
import { SEEDED } from "../support/mazes.ts";

const check = (...property) => fc.assert(fc.property(...property), { ...SEEDED, numRuns: 150 });
const BOOK = "[[3,12,8],[2,4,6],[14,5,2]]";
const open = (query) => readLabQuery(new URLSearchParams(query), treeAtPosition);

/** `entries` is by letter: "alpha beta value", or "cut". */
function replyTo(tree, entries, rules?) {
  const solution = solveTree(treeOf(tree), "alphabeta", rules);
  const answers = Object.fromEntries(
    Object.entries(entries).map(([label, entry]) => {
      const [alpha, beta, value] = entry.split(" ");
      const { id } = solution.nodes.find((node) => node.label === label);
      return [id, entry === "cut" ? { cut: true } : { alpha, beta, value }];
    }),
  );
  const { status, mistake, next } = checkAnswers(solution, answers);
  return mistake ? describeMistake("en", solution, mistake) : `${status} ${next?.label ?? ""}`;
}

Deno.test("the first wrong entry is explained from the reader's numbers", () => {
  const B = "-inf 3 3";
  const cut = { B, I: "cut", J: "cut" };
  const all = { ...cut, C: "3 2 2", D: "3 2 2", A: "3 inf 3" };
  const cases = [
    [all, /^right/],
    [{ ...all, B: "－∞ ３ 3.0", C: "3 +∞ ≤2" }, /^right/],
    [{}, /^unfinished B/],
    [{ B, C: "3 2" }, /^unfinished C/],
    [
      { B: "-inf 3 12", A: "0 0 0" },
      /at B, gets 3, 12 and 8 .* smallest: 3, not 12\. You took MAX's/,
    ],
    [{ B: "3 3 3" }, /MIN never changes α\. So B keeps what A had on calling it: −∞, not 3/],
    [{ B: "-inf 8 3" }, /B starts with β = \+∞, and gets 3, 12 and 8 .*: 3, not 8/],
    [{ B: "-inf 3 three" }, /“three” at B is not a number/],
    [{ B, F: "cut" }, /F cannot be cut\. At that point B has α = −∞ and β = 3/],
    [{ B, H: "cut" }, /always tries its first child/],
    [
      { B, I: "cut", C: "3 2 2" },
      /Once H gives 2, C has α = 3 and β = 2\. Now α ≥ β, so cut I and J/,
    ],
    [
      { ...cut, C: "3 2 3" },
      /3 at C is right in books where .* bound .* You chose the best .* gives 2/,
    ],
    [{ ...all, M: "cut" }, /M cannot be cut\. At that point D has α = 3 and β = 5/],
  ];
  for (const [entries, reply] of cases) assert.match(replyTo(BOOK, entries), reply);
  assert.match(
    replyTo(BOOK, { ...cut, C: "3 2 2" }, { returns: "bound" }),
    /2 at C is right in books/,
  );
  assert.match(replyTo("[3,[2,1]]", { E: "cut", C: "3 2 1" }), /1 is C's true value/);
  assert.match(replyTo("[3,[3,1]]", { E: "cut" }, { cutOnTie: false }), /needs α > β\. Some books/);
  assert.match(replyTo("[3,[2,[1,5]]]", { F: "cut", G: "cut" }), /^unfinished C/);
  assert.match(replyTo("chance[1,1,2]", { A: "  1.33" }), /^right/);
  assert.match(replyTo("chance[1,1,2]", { A: "  4" }), /1\/3 × 1 \+ .* = 1\.333, not 4/);
});

Deno.test("a key is right, and any one slip in it is found at its node", async () => {
  await check(anyTree(), anyRules, fc.nat(), fc.boolean(), (tree, rules, seed, prunes) => {
    const solution = solveTree(tree, prunes ? "alphabeta" : "minimax", rules);
    const key = answerKey(solution);
    assert.equal(checkAnswers(solution, key).status, "right");
    const slots = Object.entries(key).flatMap(([id, entry]) =>
      Object.keys(entry).map((field) => [id, field])
    );
    const [id, field] = slots[seed % slots.length];
    const { mistake } = checkAnswers(solution, {
      ...key,
      [id]: { ...key[id], [field]: field !== "cut" && "77" },
    });
    assert.equal(mistake.node.id, Number(id));
    for (const lang of LANGS) {
      const sentences = stepsOf(solution).map((step) => describeStep(lang, solution, step));
      assert.doesNotMatch(
        sentences + describeMistake(lang, solution, mistake),
        /undefined|NaN|Infinity/,
      );
    }
  });
});

Deno.test("a key under one convention is never called nonsense under another", async () => {
  await check(anyTree(), anyRules, anyRules, (tree, theirs, { returns }) => {
    const key = answerKey(solveTree(tree, "alphabeta", theirs));
    const { status, mistake } = checkAnswers(
      solveTree(tree, "alphabeta", { ...theirs, returns }),
      key,
    );
    assert.ok(status === "right" || mistake.code === "convention");
  });
});

Deno.test("a cut names the node whose bound causes it, however far above", () => {
  const solution = solveTree(treeOf("[6,[[[2,10],9]]]"), "alphabeta");
  const cut = stepsOf(solution).find(({ type }) => type === "cut");
  assert.equal(
    describeStep("en", solution, cut),
    "MAX is sure of 6 at A, and MIN can hold E to 2. Now α ≥ β, so cut H.",
  );
});

Deno.test("the lab's state survives its link, and its entries survive being saved", async () => {
  const mode = fc.constantFrom("watch", "try", "edit");
  await check(anyTree(), anyRules, mode, fc.nat(), (tree, rules, mode, step) => {
    const solution = solveTree(tree, "alphabeta", rules);
    const [input, view] = [{ tree, answers: answerKey(solution) }, {
      ...OPENING_VIEW,
      ...rules,
      mode,
    }];
    const linked = open(new URL(`http://a.test/?${writeLabQuery(input, view, step)}`).search);
    assert.deepEqual([linked.view, linked.step], [{ ...view, sort: undefined }, step]);
    for (const { input, view } of [linked, open(contentOf(linked.input, linked.view))]) {
      assert.deepEqual(input.tree, tree);
      assert.equal(checkAnswers(solveTree(tree, view.algo, view), input.answers).status, "right");
    }
  });
  for (
    const query of ["position=x765401", "seed=0&depth=2&branching=3&uneven=1&levels=max-chance"]
  ) {
    const { input, view } = open(query);
    assert.equal(writeLabQuery(input, view), `${query}&algo=alphabeta`);
  }
  const saved = open("tree=min[a=[1,2],3]&algo=alphabeta&tie=0&mode=try&work=1_2_inf_2~4____x");
  assert.deepEqual([formatTree(saved.input.tree), saved.input.answers[4].cut], [
    "min[a=[1,2],3]",
    true,
  ]);
});

Deno.test("edits change the node named, and leave probabilities adding up", () => {
  const after = (text, id, change) => formatTree(edit.withNode(treeOf(text), id, change));
  assert.equal(after("[[1,2],3]", 4, (node) => edit.withChild(node, "min")), "[[1,2],[3,0]]");
  assert.equal(after("[[1,2],3]", 1, (node) => edit.withChildMoved(node, 0, 1)), "[[2,1],3]");
  assert.equal(after("[[7],3]", 1, (node) => edit.withoutChild(node, 0)), "[7,3]");
  const odds = "chance[0.2:1,0.3:2,0.5:3]";
  assert.equal(after(odds, 0, (node) => edit.withoutChild(node, 0)), "chance[0.3:2,0.7:3]");
  assert.equal(
    after(odds, 0, (node) => edit.withProbability(node, 0, 0.9)),
    "chance[0.9:1,0.1:2,0:3]",
  );
  assert.equal(after(odds, 0, (node) => edit.withTurn(node, "max")), "[1,2,3]");
  assert.equal(
    formatTree(edit.withLevel(treeOf("[[1],2,[3]]"), 1, "chance")),
    "[chance[1],2,chance[3]]",
  );
});

Deno.test("probabilities keep apart, and so do long values of alpha and beta", () => {
  const text = "[chance[0.125:5,0.125:6,1/12:7,2/3:[1,2]],[1,2],[3,4],[-5,6]]";
  const { spots } = layoutOf(listNodes(treeOf(text)));
  const gaps = (row, widthOf, share = 1) =>
    row.slice(1).map((spot, at) =>
      (spot.x - row[at].x) * share - (widthOf(spot) + widthOf(row[at])) / 2
    );
  const odds = gaps(spots[1].children, ({ node }) => tagWidth(oddsOf(node)), ODDS_ALONG);
  assert.ok(odds.length === 3 && odds.every((gap) => gap >= 4), `${odds}`);
  const longest = tagWidth(windowText({ alpha: "−1.667", beta: "−1.333" }));
  const windows = gaps(spots[0].children, () => longest);
  assert.ok(windows.length === 3 && windows.every((gap) => gap > -1e-9), `${windows}`);
});

Deno.test("no two nodes overlap, and a large tree opens as far as the node in view", async () => {
  await check(anyTree(), (tree) => {
    for (const level of Map.groupBy(layoutOf(listNodes(tree)).spots, ({ y }) => y).values()) {
      level.slice(1).forEach((spot, at) =>
        assert.ok(spot.x - spot.width / 2 >= level[at].x + level[at].width / 2 - 1e-9)
      );
    }
  });
  const nodes = listNodes(open("seed=1&depth=7&branching=3").input.tree);
  const { spots } = layoutOf(nodes, { focus: nodes[2000] });
  assert.ok(spots.length < 40 && spots.some(({ node }) => node === nodes[2000]));
});
