import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LESSONS } from "../../lessons/catalogue.ts";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { DIST, startServer } from "../support/run_site.ts";
import { browserTests, eventually, hydrated } from "../support/browser.ts";
import { clickCell, press, resultOf, stepOf } from "../support/figures.ts";

const test = browserTests();
const WITH_WORKER = { serviceWorkers: "allow" };

async function visit(page, url) {
  await page.goto(url);
  await hydrated(page);
}

/** Waits until the service worker is in charge and its newest copy of `path` holds `text`. */
const kept = (page, path, text = "") =>
  eventually(
    () =>
      page.evaluate(async ([path, text]) => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        const cacheName = (await caches.keys()).at(-1);
        const copy = await caches.match(path, { cacheName, ignoreVary: true });
        const settled = !installing && !waiting && active.state === "activated";
        return settled && (await copy?.text())?.includes(text);
      }, [path, text]),
    true,
    60_000,
  );

test("after one visit, the lessons and labs work with the server stopped", async ({ page }) => {
  const { origin, stop } = await startServer();
  await visit(page, `${origin}/ja/glossary`);
  await kept(page, "/ja/tree");
  // Chromium would pass the rest with this on, but Firefox would show no kept page.
  const preload = "navigator.serviceWorker.ready.then((r) => r.navigationPreload.getState())";
  assert.equal((await page.evaluate(preload)).enabled, false);
  await stop();

  for (const { slug, title } of LESSONS) {
    await visit(page, `${origin}/ja/learn/${slug}`);
    assert.equal(await page.locator("h1").innerText(), title.ja);
  }
  await visit(page, `${origin}/ja/maze?grid=S00-110-G00&algo=bfs&step=3`);
  await eventually(() => resultOf(page), "6");
  await eventually(() => stepOf(page), 3);

  await visit(page, `${origin}/ja/tree/0325?order=dfs&step=7`);
  await eventually(() => page.getByTestId("position").getAttribute("data-moves"), "0325");
  await eventually(() => stepOf(page), 7);
  await page.locator('a[href^="/ja/tree/03251"]').first().waitFor();

  await visit(page, `${origin}/ja/minimax?position=765401&algo=minimax&step=3`);
  await eventually(() => page.getByTestId("minimax-result").getAttribute("data-leaves"), "6");
  await eventually(() => stepOf(page), 3);
  await visit(page, `${origin}/ja/minimax?tree=[1,2`);
  await page.getByText("閉じられていません").waitFor();
  await visit(page, `${origin}/ja/graph?edges=A-B:4,B-C:1,A-C:7&start=A&goal=C&algo=dijkstra`);
  await eventually(() => page.getByTestId("graph-result").getAttribute("data-cost"), "5");
  await visit(page, `${origin}/ja/maze?grid=v2-S9G-000&algo=race&race=dijkstra-bfs`);
  await eventually(() => page.getByTestId("maze-result").getAttribute("data-cost"), "4");
  const large = writeRecipe({ generator: "open", rows: 200, cols: 200, seed: 1 });
  await visit(page, `${origin}/ja/maze?grid=${large}&algo=astar`);
  await eventually(() => resultOf(page), "398");
  await page.locator(".surface canvas").waitFor();
  await visit(page, `${origin}/ja/maze?grid=S00-00G`);
  await eventually(() => resultOf(page), "3");
  await clickCell(page.locator("figure").first(), [0, 1]);
  await visit(page, `${origin}/ja/work`);
  await page.locator(".work-card .maze-picture").waitFor();

  await visit(page, `${origin}/ja/tree/44`);
  await page.getByText("2 手目").waitFor();
  await visit(page, `${origin}/ja/code`);
  assert.equal(await page.locator("h1").innerText(), "オフラインです");
  await visit(page, `${origin}/`);
  assert.equal(page.url(), `${origin}/ja`);
}, WITH_WORKER);

test("the kept copy stands in for a proxy's 502, whatever query a file has", async ({ page }) => {
  const { origin, stop } = await startServer();
  await visit(page, `${origin}/en`);
  await kept(page, "/en/tree");
  await stop();
  const proxy = Deno.serve(
    { hostname: "127.0.0.1", port: +new URL(origin).port, onListen() {} },
    () => new Response("Bad gateway", { status: 502 }),
  );
  try {
    await visit(page, `${origin}/en/maze?grid=S00-110-G00`);
    await eventually(() => resultOf(page), "6");
    const sheet = await page.locator("link[rel=stylesheet]").first().getAttribute("href");
    assert.ok(await page.evaluate(async (url) => (await fetch(url)).ok, `${sheet}?__frsh_c=1`));
    await visit(page, `${origin}/en/code`);
    assert.match(await page.locator("h1").innerText(), /offline/i);
  } finally {
    await page.context().close();
    await proxy.shutdown();
  }
}, WITH_WORKER);

test("Python works offline after its first use", async ({ page }) => {
  const { origin, stop } = await startServer();
  await visit(page, `${origin}/en/code`);
  await kept(page, "/en/code");
  await stop();
  await visit(page, `${origin}/en/code?listing=maze_bfs`);
  await eventually(() => page.getByTestId("python-source").innerText(), /popleft/);
  await page.getByTestId("python-run").click();
  const verdict = () => page.getByTestId("python-verdict").getAttribute("data-verdict");
  await eventually(verdict, "correct", 120_000);
}, WITH_WORKER);

/** Really builds a later release, in which a lesson and nearly every script differ. */
async function buildNextRelease() {
  const project = dirname(DIST);
  const copy = await Deno.makeTempDir();
  const filter = (path) => !["dist", "node_modules", ".git"].includes(basename(path));
  cpSync(project, copy, { recursive: true, filter });
  symlinkSync(join(project, "node_modules"), join(copy, "node_modules"), "junction");
  const append = (file, text) => Deno.writeTextFile(join(copy, file), text, { append: true });
  await append("lessons/maze-bfs/en.mdx", "\nA line from the next release.\n");
  await append("lib/i18n.ts", "\nglobalThis.nextRelease = true;\n");
  const args = ["run", "-A", "--node-modules-dir=manual", "host/build.ts"];
  const build = await new Deno.Command(Deno.execPath(), { args, cwd: copy }).output();
  assert.ok(build.success, new TextDecoder().decode(build.stderr));
  addEventListener("unload", () => Deno.removeSync(copy, { recursive: true }));
  return join(copy, "dist");
}

let nextRelease;

/** Opens the lab, draws a wall, and then deploys the next release under the open tab. */
async function deployUnder(page, beforeDeploy) {
  const dist = await (nextRelease ??= buildNextRelease());
  const old = await startServer();
  await visit(page, `${old.origin}/en/maze?grid=S1000-01010-00010-01110-0000G`);
  await clickCell(page.locator("figure").first(), [3, 0]);
  await press(page, "last");
  await eventually(() => resultOf(page), "12");
  await eventually(() => page.url(), /11110/);
  await beforeDeploy?.();
  await old.stop();
  return startServer({ dist, env: { PORT: new URL(old.origin).port } });
}

const openShare = (page) => page.getByRole("button", { name: "Share" }).first().click();

test("a deploy replaces the offline copy, and an old tab works on", async ({ page, context }) => {
  const { origin, stop } = await deployUnder(page, () => kept(page, "/en/tree"));
  const other = await context.newPage();
  await visit(other, `${origin}/en`);
  await kept(other, "/en/learn/maze-bfs", "from the next release");
  await stop();
  await visit(other, `${origin}/en/learn/maze-bfs`);
  await other.getByText("A line from the next release.").waitFor();
  assert.equal(await other.evaluate("globalThis.nextRelease"), true);

  await openShare(page);
  await page.getByRole("dialog").waitFor();
  assert.equal(await page.evaluate("globalThis.nextRelease"), undefined);
  assert.equal(await resultOf(page), "12");
}, WITH_WORKER);

test("with no service worker, an old tab loads the new release with its work", async ({ page }) => {
  const { stop } = await deployUnder(page);
  await Promise.all([page.waitForEvent("load"), openShare(page)]);
  await hydrated(page);
  assert.equal(await page.evaluate("globalThis.nextRelease"), true);
  assert.equal(await resultOf(page), "12");
  await stop();
});

test("a script that cannot be fetched is reported, and the figure works on", async ({ page }) => {
  const { origin, stop } = await startServer();
  await visit(page, `${origin}/en/maze?grid=S00-110-G00`);
  await stop();
  await openShare(page);
  await eventually(() => page.locator(".incomplete").innerText(), /did not load/);
  await press(page, "forward");
  await eventually(() => stepOf(page), 1);
});
