import assert from "node:assert/strict";
import { FIRST_GRID } from "../../lib/maze/grid.ts";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { html, request } from "../support/site.ts";

const resultsOf = (page) =>
  [...page.matchAll(/data-testid="maze-result" data-steps="(\w+)"/g)].map(([, steps]) => steps);

Deno.test("the server draws the linked maze at its step, with its own title", async () => {
  const page = await html(`/en/maze?grid=${FIRST_GRID}&algo=bfs&step=5`);
  assert.deepEqual(resultsOf(page), ["8"]);
  assert.match(page, /data-step="5"/);
  assert.match(page, /<title>Breadth-first search, 5 × 5 maze/);
  assert.match(page, /name="description" content="[^"]*a path of 8 moves/);
  assert.match(await html("/ja/maze?grid=S1G&algo=dfs"), /<title>1 × 3 の迷路を深さ優先探索/);
});

Deno.test("each search gives its own result, however the link is typed", async () => {
  for (
    const [query, steps] of [
      ["grid=S0G-000-000", "2"],
      ["grid=s.g/.../...&algo=DFS&step=９９", "6"],
      ["grid=S0G-000-000&algo=race&step=end&show=", "2"],
      ["grid=S1G&algo=&step=", "unreachable"],
      [`grid=X&step=${"9".repeat(400)}&show=tree`, "0"],
    ]
  ) assert.deepEqual(resultsOf(await html(`/en/maze?${query}`)), [steps], query);
});

Deno.test("a bad link is a 400 with its cause and a way on", async () => {
  const whole = writeRecipe({ generator: "perfect", rows: 9, cols: 9, seed: 1 });
  for (
    const [path, cause, wayOn] of [
      ["/en/maze?grid=S100-0G", /Row 2 of the grid is 2 wide/, "/en/maze"],
      [`/ja/maze?grid=${whole.slice(0, -2)}`, /途中で切れています/, "/ja/maze"],
      [
        `/en/maze?grid=${writeRecipe({ generator: "open", rows: 9, cols: 9e5, seed: 1 })}`,
        /limit is 2,048/,
        "/en/maze",
      ],
      ["/en/maze?grid=S0G&algo=<b>", /“&lt;b>” is not a search/, "/en/maze?grid=S0G"],
      ["/en/maze?step=-1", /“-1” is not a step/, "/en/maze"],
      ["/ja/maze?show=walls", /「walls」という表示はありません/, "/ja/maze"],
    ]
  ) {
    const response = await request(path);
    const page = await response.text();
    assert.equal(response.status, 400, path);
    assert.match(page, cause);
    assert.ok(page.includes(`class="button primary" href="${wayOn}"`), path);
    assert.deepEqual(resultsOf(page), []);
  }
});

Deno.test("a maze that the server cannot see, or afford, is left to the browser", async () => {
  const huge = writeRecipe({ generator: "perfect", rows: 2048, cols: 2048, seed: 1 });
  for (const query of [`grid=${huge}`, "from=fragment", "from=k3"]) {
    const page = await html(`/en/maze?${query}`);
    assert.match(page, /Opening the maze/);
    assert.deepEqual(resultsOf(page), []);
  }
});

Deno.test("the largest maze that the server draws makes a page of bounded size", async () => {
  const grid = writeRecipe({ generator: "random", rows: 128, cols: 128, seed: 1 });
  const page = await html(
    `/en/maze?grid=${grid}&step=end&show=path-distances-arrows-tree`,
  );
  assert.equal(resultsOf(page).length, 1);
  assert.ok(page.length < 300_000, `${page.length}`);
});
