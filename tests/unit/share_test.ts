import assert from "node:assert/strict";
import * as fc from "fast-check";
import { pacer } from "../../lib/share/pace.ts";
import { fullPageOf, inSection, sectionOf } from "../../lib/page/places.ts";
import { MAX_SHEET_STEPS, stepsIn, usualRange } from "../../lib/share/step_range.ts";
import { treeWorksheet } from "../../lib/game/worksheet/answers.ts";
import { textWidth, wrap } from "../../lib/share/wrap.ts";
import { anyMoves, naiveOrder, naiveTree } from "../support/games.ts";
import { SEEDED } from "../support/mazes.ts";

Deno.test("an address goes into a section and comes back whole", () => {
  for (const path of ["/en", "/ja/tree/40?order=dfs", "/en/maze?from=/embed/#grid=v1.embed"]) {
    const page = new URL(path, "https://embed.test");
    assert.equal(sectionOf(page), undefined);
    for (const section of ["embed", "worksheet", "card"]) {
      assert.equal(sectionOf(inSection(section, page)), section);
      assert.equal(fullPageOf(inSection(section, page)).href, page.href);
    }
  }
});

Deno.test("a range gives both its ends and every stride between, or says why not", async () => {
  const step = fc.nat(200);
  await fc.assert(
    fc.property(step, step, fc.integer({ min: 1, max: 9 }), (from, to, every) => {
      const expected = [];
      for (let at = from; at <= to; at++) {
        if ((at - from) % every === 0 || at === to) expected.push(at);
      }
      const result = stepsIn({ from, to, every }, 200);
      if (from > to) assert.equal(result.code, "backwards");
      else if (expected.length > MAX_SHEET_STEPS) assert.equal(result.count, expected.length);
      else assert.deepEqual(result.steps, expected);
      assert.ok(stepsIn(usualRange(from, from + to), from + to).steps.includes(from));
    }),
    SEEDED,
  );
  for (const change of [{ from: NaN }, { from: -1 }, { to: 10 }, { to: 1.5 }, { every: 0 }]) {
    assert.equal(stepsIn({ from: 0, to: 9, every: 1, ...change }, 9).code, "notSteps");
  }
});

Deno.test("a tree worksheet's answers agree with a plain tree and plain minimax", async () => {
  const winner = (node) => {
    if (node.result) return node.result;
    const values = node.children.map(winner);
    const liking = node.moves.length % 2 ? ["x", "draw", "o"] : ["o", "draw", "x"];
    return liking.find((value) => values.includes(value));
  };
  await fc.assert(
    fc.property(anyMoves(3), (moves) => {
      if (naiveTree(moves, moves.length).result) moves = moves.slice(0, -1);
      const { nodes } = treeWorksheet(moves);
      const drawn = naiveTree(moves);
      for (const node of naiveOrder(drawn, "dfs")) {
        if (!node.children.some((child) => nodes.has(child.moves))) node.children = [];
      }
      assert.ok(naiveOrder(drawn, "dfs").filter((node) => !node.children.length).length <= 16);
      assert.equal(nodes.size, naiveOrder(drawn, "bfs").length);
      for (const order of ["bfs", "dfs"]) {
        naiveOrder(drawn, order).forEach((node, at) =>
          assert.equal(nodes.get(node.moves)[order], at + 1)
        );
      }
      const rootValue = winner(naiveTree(moves));
      for (const node of naiveOrder(drawn, "dfs")) {
        const { value, cutShort, best } = nodes.get(node.moves);
        assert.equal(value, winner(naiveTree(node.moves)));
        assert.equal(cutShort, !node.result && node.children.length === 0);
        assert.equal(best, node.parent === drawn && value === rootValue);
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("wrapping keeps every character, and no line is too long or opens with a stop", () => {
  const texts = {
    en: "Breadth-first search visits 8,994 cells and finds a path of 280 moves.",
    ja: "幅優先探索は 14 マスを調べ、8 歩の経路を見つけます。最善を尽くすと引き分けです。",
  };
  for (const [lang, text] of Object.entries(texts)) {
    for (let ems = 9; ems < 25; ems++) {
      const lines = wrap(lang, text, ems);
      assert.equal(lines.join("").replaceAll(" ", ""), text.replaceAll(" ", ""));
      assert.deepEqual(lines.filter((line) => textWidth(line) > ems || /^[.,、。]/.test(line)), []);
    }
  }
});

Deno.test("a title breaks between its clauses, and no compound or last letter is parted", () => {
  assert.deepEqual(wrap("ja", "ダイクストラ法：ノード 9 個、辺 9 本", 9.6, true), [
    "ダイクストラ法：",
    "ノード 9 個、",
    "辺 9 本",
  ]);
  assert.deepEqual(wrap("ja", "ダイクストラと貪欲探索の競争", 9.6), [
    "ダイクストラと",
    "貪欲探索の競争",
  ]);
  assert.deepEqual(wrap("en", "The best move is to B.", 10), ["The best move is", "to B."]);
});

Deno.test("costly jobs let other work in between, survive a failure, and are bounded", async () => {
  const paced = pacer(3);
  const log = [];
  const job = (name) => () => {
    log.push(name);
    setTimeout(() => log.push("cheap"));
    if (name === "a") throw new Error("failed");
  };
  const jobs = ["a", "b", "c", "d"].map((name) => paced(job(name)));
  assert.equal(jobs.pop(), undefined);
  const settled = await Promise.allSettled(jobs);
  assert.deepEqual(settled.map(({ status }) => status), ["rejected", "fulfilled", "fulfilled"]);
  assert.equal(await paced(() => "room again"), "room again");
  assert.deepEqual(log, ["a", "cheap", "b", "cheap", "c", "cheap"]);
});
