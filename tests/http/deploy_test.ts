import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { readSiteUrl } from "../../lib/http/origin.ts";
import { DIST, startServer } from "../support/run_site.ts";
import { html, request } from "../support/site.ts";

const PAGES = ["/en", "/ja/learn/maze-bfs", "/en/maze", "/ja/tree/40", "/en/code", "/en/nothing"];

async function withServer(options, run) {
  const server = await startServer(options);
  await run(server.origin).finally(server.stop);
}

/** Sends the path as it is: `fetch` would tidy its dots away first. */
async function rawStatus(origin, path, host = "tansaku.test") {
  using socket = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(origin).port });
  const lines = `GET ${path} HTTP/1.1\r\nhost: ${host}\r\nconnection: close\r\n\r\n`;
  await socket.write(new TextEncoder().encode(lines));
  const head = new Uint8Array(12);
  await socket.read(head);
  return Number(new TextDecoder().decode(head.subarray(9)));
}

Deno.test("a copy of dist/ serves pages, files, cards and the API on its own", async () => {
  const dist = await Deno.makeTempDir();
  cpSync(DIST, dist, { recursive: true });
  await withServer({ dist }, async (origin) => {
    const get = async (path, status = 200) => {
      const response = await fetch(origin + path);
      assert.equal(response.status, status, path);
      return await response.text();
    };
    const page = await get("/ja/tree/40");
    assert.match(page, /data-moves="40"/);
    const files = [...page.matchAll(/"(\/assets\/[^"]+)"/g)].map(([, path]) => path);
    assert.ok(files.length > 1);
    for (const path of [...files, "/sw.js", "/en/learn/maze-bfs", "/en/maze"]) await get(path);
    assert.match(await get(page.match(/og:image" content="http:\/\/[^/]+([^"]+)/)[1]), /^.PNG/);
    assert.equal(JSON.parse(await get("/api/tree")).size, 549_946);
    assert.match(JSON.parse(await get("/api/tree/44", 404)).detail, /move 2.*already taken/i);
  }).finally(() => Deno.remove(dist, { recursive: true }));
});

Deno.test("nothing outside the static folder is served", () =>
  withServer({}, async (origin) => {
    const paths = ["/server.js", "/manifest.json", "/pages/en.html", "/server/app.js", "/assets/"];
    const escapes = [
      "/../server.js",
      "/assets/%2e%2e/%2e%2e/server.js",
      "/assets/..%2f..%2fserver.js",
    ];
    for (const path of [...paths, ...escapes, "/constructor", "/__proto__"]) {
      assert.equal(await rawStatus(origin, path), 404, path);
    }
  }));

Deno.test("SITE_URL is the origin of prerendered and rendered pages alike", () =>
  withServer({ env: { SITE_URL: "https://school.example/" } }, async (origin) => {
    for (const path of ["/en", "/ja/tree/40", "/sitemap.xml"]) {
      const page = await (await fetch(origin + path)).text();
      assert.ok(page.includes("https://school.example/"), path);
      assert.doesNotMatch(page, /origin\.invalid|127\.0\.0\.1|example\/\//);
    }
  }));

Deno.test("no request header puts an origin into another reader's page", async () => {
  const headers = { "x-forwarded-host": "other.test", forwarded: "host=other.test" };
  for (const path of PAGES) {
    assert.doesNotMatch(await html(path, { headers }), /other\.test/);
    await html(`http://other.test${path}`);
    assert.doesNotMatch(await html(path), /other\.test|origin\.invalid/);
  }
  assert.doesNotMatch(await html('http://a"b$&.test/en'), /a"b/);
});

Deno.test("hashed files are precompressed and immutable; the others are revalidated", async () => {
  const script = readdirSync(join(DIST, "static/assets")).find((name) => name.endsWith(".js"));
  const path = `/assets/${script}`;
  const response = await request(path, { headers: { "accept-encoding": "gzip, br" } });
  assert.equal(brotliDecompressSync(await response.bytes()).toString(), await html(path));
  assert.match(response.headers.get("cache-control"), /immutable/);
  const worker = await request("/sw.js", { method: "HEAD" });
  assert.match(worker.headers.get("cache-control"), /max-age=0/);
  const again = await request("/sw.js", {
    headers: { "if-none-match": worker.headers.get("etag") },
  });
  assert.equal(again.status, 304);
});

Deno.test("pages are safe by default", async () => {
  for (const path of PAGES) {
    const response = await request(path);
    const { headers } = response;
    const page = await response.text();
    const policy = headers.get("content-security-policy");
    assert.match(policy, /script-src 'self'/);
    assert.doesNotMatch(policy, /script-src[^;]*'unsafe-(inline|eval)'|https?:|\*/);
    assert.match(policy, /frame-ancestors 'none'/);
    assert.equal(headers.get("x-content-type-options"), "nosniff");
    assert.ok(headers.has("referrer-policy") && !headers.has("set-cookie"));
    assert.doesNotMatch(page, /<script(?![^>]*(src="\/|type="application\/json"))/);
  }
});

Deno.test("a fault gives an error page with no stack trace, and is not cached", async () => {
  const dist = await Deno.makeTempDir();
  cpSync(DIST, dist, { recursive: true, filter: (path) => !path.includes("python") });
  await Deno.remove(join(dist, "pages/ja.html"));
  await withServer({ dist, stderr: "null" }, async (origin) => {
    const response = await fetch(`${origin}/ja`);
    const page = await response.text();
    assert.equal(response.status, 500);
    assert.equal(response.headers.get("cache-control"), "no-store");
    assert.match(page, /エラーが発生しました/);
    assert.doesNotMatch(page, /NotFound|file:|ja\.html/);
  }).finally(() => Deno.remove(dist, { recursive: true }));
});

Deno.test("HEAD gives the length of what GET would send", () =>
  withServer({}, async (origin) => {
    const headers = { "accept-encoding": "identity" };
    for (const path of [...PAGES, "/api/tree", "/api/tree/44", "/sw.js", "/robots.txt"]) {
      const { length } = await (await fetch(origin + path, { headers })).bytes();
      const head = await fetch(origin + path, { method: "HEAD", headers });
      assert.equal(head.headers.get("content-length"), `${length}`, path);
      await head.body?.cancel();
    }
  }));

Deno.test("cards that are asked for while the renderer loads all wait for it", () =>
  withServer({}, async (origin) => {
    const statuses = await Promise.all(Array.from({ length: 12 }, async (_, n) => {
      await new Promise((resolve) => setTimeout(resolve, 10 * n));
      const response = await fetch(`${origin}/en/card/${["maze", "graph", "tree"][n % 3]}?n=${n}`);
      await response.body.cancel();
      return response.status;
    }));
    assert.deepEqual(new Set(statuses), new Set([200]));
  }));

Deno.test("a malformed Host is the client's fault", () =>
  withServer({}, async (origin) => {
    for (const host of ["a b", "[", "a:b", "a:99999", "a/ja?", "me@a", "%", "1.2.3.4.5"]) {
      assert.equal(await rawStatus(origin, "/en", host), 400, host);
    }
    for (const host of ["localhost:8000", "[::1]:80", "xn--r8jz45g.jp", "my_host"]) {
      assert.equal(await rawStatus(origin, "/en", host), 200, host);
    }
  }));

Deno.test("a SITE_URL that is no origin stops the server as it starts", async () => {
  for (
    const text of ["localhost:8000", "ftp://a.test", "https://a.test/course", "https://u@a.test"]
  ) {
    assert.throws(() => readSiteUrl(text), /Expected SITE_URL/);
  }
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--no-config", join(DIST, "server.js")],
    env: { PORT: "0", SITE_URL: "tansaku.example" },
  }).output();
  assert.equal(code, 1);
  assert.match(new TextDecoder().decode(stderr), /Expected SITE_URL .* got "tansaku.example"/);
});

Deno.test("a server that is told to stop finishes the answer that it is sending", async () => {
  const files = readdirSync(join(DIST, "static"), { recursive: true });
  const path = files.find((name) => name.endsWith("pyodide.asm.wasm"));
  const { origin, stop } = await startServer();
  const response = await fetch(`${origin}/${path}`, { headers: { "accept-encoding": "identity" } });
  const stopped = stop();
  assert.equal((await response.bytes()).length, Deno.statSync(join(DIST, "static", path)).size);
  await stopped;
});

Deno.test("the build adds the prefixes that Safari needs", async () => {
  const sheet = await html((await html("/en")).match(/stylesheet" href="([^"]+)/)[1]);
  for (const property of ["user-select", "text-size-adjust"]) {
    const count = (name) => sheet.split(new RegExp(`[{;]${name}:`)).length - 1;
    assert.ok(count(property) > 0 && count(`-webkit-${property}`) === count(property), property);
  }
});
