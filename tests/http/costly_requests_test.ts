import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { seededRandom } from "../../lib/random.ts";
import { ROUTE_REQUESTS } from "../support/costly_requests.ts";
import { malformer } from "../support/malformed_requests.ts";
import { html, request } from "../support/site.ts";

Deno.test("every route has its usual and its costly requests", () => {
  const routes = readdirSync(new URL("../../routes", import.meta.url), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/(^|\/)_/.test(file))
    .map((file) => file.replace(/\.tsx?$/, ""));
  assert.deepEqual(ROUTE_REQUESTS.map(({ route }) => route).sort(), routes.sort());
});

// A card draws what its page does, and an embed has its page's handler. The benchmarks time them all.
Deno.test("no input makes a route fail, or answer with more than can be seen", async () => {
  for (const { route, costly } of ROUTE_REQUESTS.filter(({ route }) => !/card|embed/.test(route))) {
    for (const [name, path] of Object.entries(costly)) {
      const response = await request(path);
      const { length } = await response.bytes();
      const kilobytes = route.startsWith("api/") ? 1000 : 500;
      assert.ok(response.status < 500, `${route}, ${name}: ${response.status}`);
      assert.ok(length < kilobytes * 1000, `${route}, ${name}: ${length} bytes`);
    }
  }
});

Deno.test("no route fails on a damaged address", async () => {
  for (const route of ROUTE_REQUESTS) {
    const damaged = malformer(route, seededRandom(18));
    for (let count = route.route.includes("card") ? 2 : 20; count > 0; count--) {
      const path = damaged();
      assert.ok((await request(`http://tansaku.test${path}`)).status < 500, path);
    }
  }
});

Deno.test("a link that is too costly to draw still has its result in the page", async () => {
  const row = (length, item, between) => Array.from({ length }, (_, n) => item(n)).join(between);
  const links = {
    [`maze?algo=race&grid=S${row(120, () => "0".repeat(120), "-").slice(1, -1)}G`]:
      'data-testid="maze-result" data-steps="238" data-cost="238"',
    [`graph?goal=300&edges=${row(300, (n) => `${n}-${n + 1}:2`, ",")}`]:
      'data-testid="graph-result" data-steps="300" data-cost="600"',
    [`minimax?tree=[${row(400, (n) => `[${-n},1]`, ",")}]`]:
      'data-testid="minimax-result" data-value="0" data-leaves="401"',
  };
  for (const [link, result] of Object.entries(links)) {
    for (const page of [await html(`/en/${link}`), await html(`/en/embed/${link}`)]) {
      assert.ok(page.includes("lab-stand-in") && page.includes(result), result);
      assert.match(page, /<noscript>[^<]*\d[^<]*needs JavaScript/);
    }
  }
  const task = await html(`/en/minimax?mode=try&seed=1&depth=8`);
  assert.doesNotMatch(task.match(/<noscript>.*?<\/noscript>/)[0], /worth/);
});

Deno.test("an address with hundreds of parameters is refused, and says why", async () => {
  const response = await request(`/en/maze?${"a=1&".repeat(200)}`);
  assert.equal(response.status, 414);
  assert.match(await response.text(), /at most 200 parameters/);
});
