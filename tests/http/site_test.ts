import assert from "node:assert/strict";
import { gunzipSync, gzipSync } from "node:zlib";
import { LESSONS } from "../../lessons/catalogue.ts";
import { LANGS } from "../../lib/i18n.ts";
import { TOPICS } from "../../lib/practice/kinds.ts";
import { html, request } from "../support/site.ts";

Deno.test("the root redirects by Accept-Language", async () => {
  const cases = [
    ["ja-JP,ja;q=0.9,en;q=0.8", "/ja"],
    ["en-US,ja;q=0.5", "/en"],
    ["fr, ja;q=0.3, en;q=0.2", "/ja"],
    ["fr", "/en"],
    ["", "/en"],
  ];
  for (const [accepted, location] of cases) {
    const response = await request("/", { headers: { "accept-language": accepted } });
    assert.equal(response.headers.get("location"), location, accepted);
    assert.match(response.headers.get("vary"), /Accept-Language/);
  }
});

Deno.test("a missing page is a 404 in the reader's language, with a way on", async () => {
  const japanese = { headers: { "accept-language": "ja" } };
  const cases = [
    ["/en/learn/nothing", japanese, "en"],
    ["/ja/no/such/page", {}, "ja"],
    ["/xx/learn/maze-bfs", japanese, "ja"],
    ["/xx/learn/maze-bfs", {}, "en"],
    ["/%E0%A4%A", {}, "en"],
  ];
  for (const [path, init, lang] of cases) {
    const response = await request(path, init);
    const page = await response.text();
    assert.equal(response.status, 404, path);
    assert.match(page, lang === "ja" ? /行き止まり/ : /A dead end/);
    assert.ok(page.includes(`class="button" href="/${lang}#contents"`));
  }
});

Deno.test("pages are compressed on request, tagged, and revalidated", async () => {
  const path = "/ja/learn/maze-bfs";
  const zipped = await request(path, { headers: { "accept-encoding": "gzip" } });
  assert.equal(gunzipSync(await zipped.bytes()).toString(), await html(path));
  assert.match(zipped.headers.get("cache-control"), /max-age=0/);
  const again = await request(path, { headers: { "if-none-match": zipped.headers.get("etag") } });
  assert.equal(again.status, 304);
  assert.equal((await request(path, { method: "POST" })).status, 405);
});

async function scriptOf(path) {
  const files = (await html(path)).match(/\/assets\/[^"]+\.js/g);
  return await Promise.all(files.map((file) => html(file)));
}

Deno.test("a page loads only its own islands", async () => {
  const home = (await scriptOf("/en")).join();
  assert.match(home, /exercises solved/);
  assert.doesNotMatch(home, /Perfect play|Open in the explorer|Best move/);
  assert.match((await scriptOf("/ja/learn/maze-bfs")).join(), /一時停止/);
  assert.match((await scriptOf("/en/tree")).join(), /Perfect play/);
});

/** Goals for the gzipped script of a first visit, in KB. */
const GOALS = { lesson: 35, lab: 45, nineLessons: 85 };

/** What misses its goal, held to about 3 KB above its size. Delete a row once the goal is met. */
const CEILINGS = {
  "learn/maze-bfs": 47,
  "learn/maze-dfs": 53,
  "learn/trees": 37,
  "learn/tree-bfs": 38,
  "learn/minimax": 40.5,
  "learn/graphs": 59,
  "learn/dijkstra": 57,
  "learn/astar": 56,
  "learn/puzzles": 48,
  "learn/mistakes": 49,
  "maze": 61,
  "code": 53,
  "graph": 53,
  "minimax": 48,
  "practice?topics=maze": 48,
  "practice?topics=graph": 49,
  "nine lessons": 104,
};

const LABS = [
  "maze",
  "tree/40",
  "code",
  "graph",
  "minimax",
  ...TOPICS.map((topic) => `practice?topics=${topic}`),
];
const NINE_LESSONS = [
  "maze-bfs",
  "maze-dfs",
  "trees",
  "tree-bfs",
  "tree-dfs",
  "leaves-first",
  "choosing",
  "minimax",
  "mistakes",
];

Deno.test("each lesson, each lab and nine lessons in a row keep to their script budget", async () => {
  const visit = (page, goal) => ({ name: page, pages: [page], goal });
  const visits = [
    ...LESSONS.map(({ slug }) => visit(`learn/${slug}`, GOALS.lesson)),
    ...LABS.map((lab) => visit(lab, GOALS.lab)),
    {
      name: "nine lessons",
      pages: NINE_LESSONS.map((slug) => `learn/${slug}`),
      goal: GOALS.nineLessons,
    },
  ];
  const over = [];
  for (const { name, pages, goal } of visits) {
    for (const lang of LANGS) {
      const scripts = await Promise.all(pages.map((page) => scriptOf(`/${lang}/${page}`)));
      const files = [...new Set(scripts.flat())];
      const size = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
      if (size > (CEILINGS[name] ?? goal)) over.push(`${name} (${lang}): ${size} KB`);
    }
  }
  assert.deepEqual(over, []);
});
