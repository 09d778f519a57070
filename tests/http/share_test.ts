import assert from "node:assert/strict";
import { selectAll } from "css-select";
import { decode } from "fast-png";
import * as fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import robotsParser from "robots-parser";
import { LESSONS } from "../../lessons/catalogue.ts";
import { formatGrid } from "../../lib/maze/grid.ts";
import { anyMaze, naiveSearch, SEEDED } from "../support/mazes.ts";
import { DIST } from "../support/run_site.ts";
import { html, request } from "../support/site.ts";

const SITE = "http://tansaku.test";
const GRID = "S1000-01010-00010-01110-0000G";

async function read(path) {
  const document = parseDocument(await html(path));
  return {
    texts: (selector) => selectAll(selector, document).map(DomUtils.textContent),
    value(selector) {
      const { content, href } = selectAll(selector, document)[0]?.attribs ?? {};
      return content ?? href;
    },
  };
}

Deno.test("each position, maze and lesson has its own title, description and card", async () => {
  const paths = [
    "/en",
    "/ja",
    "/en/learn/maze-bfs",
    "/en/tree/40",
    "/en/tree/04?order=dfs&step=3",
    `/en/maze?grid=${GRID}&step=5`,
    `/ja/maze?grid=${GRID}&algo=race&step=end&show=distances`,
  ];
  const seen = [];
  for (const path of paths) {
    const { value } = await read(path);
    const image = value("[property='og:image']");
    assert.ok(image.startsWith(`${SITE}/`));
    assert.equal(value("[name='twitter:image']"), image);
    assert.equal(value("[property='og:url']"), SITE + path);
    const response = await request(image);
    assert.equal(response.headers.get("content-type"), "image/png");
    assert.match(response.headers.get("cache-control"), /public, max-age=[1-9]/);
    const { width, height } = decode(await response.bytes());
    assert.deepEqual([width, height], [1200, 630]);
    const words = ["title", "description"].map((name) => value(`[property='og:${name}']`));
    seen.push(...words, response.headers.get("etag"));
  }
  assert.equal(new Set(seen).size, paths.length * 3);
});

Deno.test("a card and a worksheet read the first player as the explorer does", async () => {
  const tagOf = async (path) => (await request(path)).headers.get("etag");
  const card = await tagOf("/en/card/tree/41?first=x");
  assert.notEqual(card, await tagOf("/en/card/tree/41"));
  for (const first of ["X", "ｘ", "%20x"]) {
    assert.equal(await tagOf(`/en/card/tree/41?first=${first}`), card);
    assert.match(await html(`/en/worksheet/tree/41?first=${first}`), /X to move/);
  }
});

Deno.test("a card for a bad or oversized link is the usual one", async () => {
  const tagOf = async (path) => (await request(path)).headers.get("etag");
  assert.ok(await tagOf("/en/card"));
  assert.equal(await tagOf("/en/card/tree/44"), await tagOf("/en/card"));
  for (const grid of ["S0-0", `S${"0".repeat(20_000)}G`, "<svg>"]) {
    assert.equal(await tagOf(`/en/card/maze?grid=${grid}`), await tagOf("/en/card/maze"));
  }
});

Deno.test("a card spells out names that are nowhere in the site's own words", async () => {
  const tags = [];
  for (const name of ["札幌", "函館", "üü", "ññ", "ΣΣ", "ΩΩ"]) {
    tags.push(
      (await request(`/en/card/graph?edges=A-${name}&at=A:0:0,${name}:90:0`)).headers.get("etag"),
    );
  }
  assert.equal(new Set(tags).size, tags.length);
});

Deno.test("canonical and hreflang links name the page without its step", async () => {
  const cases = [
    ["/ja/learn/maze-bfs?queue=4", "/learn/maze-bfs"],
    ["/ja/tree/40?order=dfs&step=7", "/tree/40"],
    [`/ja/maze?step=2&grid=${GRID}`, `/maze?grid=${GRID}`],
  ];
  for (const [path, page] of cases) {
    const { value } = await read(path);
    assert.equal(value("[rel=canonical]"), `${SITE}/ja${page}`);
    assert.equal(value("link[hreflang=en]"), `${SITE}/en${page}`);
    assert.equal(value("link[hreflang=ja]"), `${SITE}/ja${page}`);
    assert.equal(value("[name=robots]"), undefined);
  }
  for (const path of ["/en/nothing", "/en/tree/44", "/en/embed/tree", "/en/worksheet/maze"]) {
    const { value } = await read(path);
    assert.deepEqual([value("[name=robots]"), value("[rel=canonical]")], ["noindex", undefined]);
  }
});

Deno.test("crawlers get the sitemap's pages and no endless ones; preview bots get all", async () => {
  const robots = robotsParser(`${SITE}/robots.txt`, await html("/robots.txt"));
  const listed = (await read(robots.getSitemaps()[0])).texts("loc");
  for (const path of ["/ja/maze", "/en/tree", ...LESSONS.map(({ slug }) => `/ja/learn/${slug}`)]) {
    assert.ok(listed.includes(SITE + path), path);
  }
  for (const url of listed) {
    assert.ok(robots.isAllowed(url, "Googlebot"), url);
    assert.equal((await read(url)).value("[rel=canonical]"), url);
  }
  const inputs = [`/en/maze?grid=${GRID}`, "/en/graph?edges=A-B", "/ja/minimax?seed=7"];
  for (const path of ["/en/tree/4", "/ja/tree?step=2", ...inputs, "/api/tree/4"]) {
    assert.equal(robots.isAllowed(SITE + path, "Googlebot/2.1"), false, path);
    for (const bot of ["Twitterbot/1.0", "facebookexternalhit/1.1", "LinkedInBot/1.0"]) {
      assert.ok(robots.isAllowed(SITE + path, bot));
    }
  }
});

Deno.test("there is an icon for browsers that read no SVG", async () => {
  const icon = await (await request("/favicon.ico")).bytes();
  const header = new DataView(icon.buffer);
  const [size, offset] = [header.getUint32(14, true), header.getUint32(18, true)];
  assert.equal(decode(icon.slice(offset, offset + size)).width, 32);
  assert.equal(decode(await (await request("/apple-touch-icon.png")).bytes()).width, 180);
});

Deno.test("only embeds may be framed, and their redirects stay embedded", async () => {
  const refuses = async (path) =>
    (await request(path)).headers.get("content-security-policy").includes("frame-ancestors 'none'");
  for (
    const path of ["/en", "/en/tree/4", "/en/maze?a=/embed/", "/en/worksheet/maze", "/en/embedded"]
  ) {
    assert.ok(await refuses(path), path);
  }
  for (const path of ["/en/embed/maze", "/ja/embed/tree/40", "/en/embed/tree/44"]) {
    assert.equal(await refuses(path), false, path);
  }
  const moved = await request("/ja/embed/tree/4,0?order=dfs");
  assert.equal(moved.headers.get("location"), "/ja/embed/tree/40?order=dfs");
});

Deno.test("a maze's answer key agrees with a textbook search, and its worksheet gives nothing away", async () => {
  const name = ([row, column]) => `(${row}, ${column})`;
  await fc.assert(
    fc.asyncProperty(anyMaze, fc.constantFrom("bfs", "dfs"), async (maze, algo) => {
      const path = `/en/worksheet/maze?grid=${formatGrid(maze)}&algo=${algo}`;
      const { order, frontiers, steps } = naiveSearch(maze, algo);
      const { texts } = await read(`${path}&answers=1`);
      assert.deepEqual(texts(".sheet-blank").slice(0, 2), [
        `${steps ?? "no path"}`,
        `${order.length}`,
      ]);
      // A depth-first search with no way out empties its stack only after its last visit.
      const isBeside = ([a, b], [c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1;
      const afterVisit = (cell, at) => {
        if (algo === "bfs" || frontiers[at + 1].length > 0) return frontiers[at + 1];
        const before = frontiers[at];
        return [
          ...before.slice(0, before.findLastIndex((other) => isBeside(other, cell)) + 1),
          cell,
        ];
      };
      const rows = order.slice(0, 6).flatMap((
        cell,
        at,
      ) => [name(cell), afterVisit(cell, at).map(name).join(" ") || "empty"]);
      assert.deepEqual(texts("td"), rows);
      const numbered = order.map((cell, at) => [cell, `${at + 1}`])
        .slice(1, steps === null ? undefined : -1)
        .sort(([a], [b]) => a[0] - b[0] || a[1] - b[1]);
      assert.deepEqual(texts("text.label"), numbered.map(([, number]) => number));
      const blank = await read(`${path}&answers=0`);
      assert.equal(blank.value("a[href*='answers=1']:not([hreflang])"), undefined);
      assert.equal(blank.texts(".answer, text.label").join(""), "");
      assert.deepEqual(blank.texts(".route"), []);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("a worksheet that cannot be made says why", async () => {
  const cases = [
    [`/en/worksheet/maze?grid=S${"0".repeat(16)}G`, 400, /up to 17 rows/],
    ["/ja/worksheet/maze?from=fragment", 400, /17 マスまで/],
    ["/en/worksheet/maze?grid=S00", 400, /no goal/],
    ["/en/worksheet/tree/03142", 400, /game is over/],
    ["/en/worksheet/tree/44", 404, /already taken/],
  ];
  for (const [path, status, cause] of cases) {
    const response = await request(path);
    assert.equal(response.status, status, path);
    assert.match(await response.text(), cause);
  }
});

Deno.test("the renderer's libraries name no bare module, which Deno 2.5 would not find", () => {
  const { name } = [...Deno.readDirSync(`${DIST}/server`)].find(({ name }) =>
    name.startsWith("render_png")
  );
  const code = Deno.readTextFileSync(`${DIST}/server/${name}`);
  assert.equal(code.match(/^import (.* from )?"(?!\.|node:).*";$/m)?.[0], undefined);
});

Deno.test("each address in the teachers' docs opens", async () => {
  for (const name of ["teaching", "practice"]) {
    const page = await Deno.readTextFile(new URL(`../../docs/${name}.md`, import.meta.url));
    for (const path of page.match(/(?<=`|^)\/(en|ja)\/[^`\s]+/gm)) {
      assert.equal((await request(path)).status, 200, path);
    }
  }
});
