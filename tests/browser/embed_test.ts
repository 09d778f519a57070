import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually, hydrated } from "../support/browser.ts";
import { clickCell, openShare, resultOf, stepOf } from "../support/figures.ts";

const test = browserTests();
const GRID = "S1000-01010-00010-01110-0000G";

/** Opens `html` from a server of its own, which is another origin. */
async function inBlog(page, html, run) {
  const headers = { "content-type": "text/html" };
  const blog = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(html, { headers }),
  );
  try {
    await page.goto(`http://127.0.0.1:${blog.addr.port}/`);
    await eventually(() => Promise.resolve(page.frames()[1]?.url() ?? ""), /embed/);
    const frame = page.frames()[1];
    await frame.locator("figure").first().waitFor();
    await hydrated(frame);
    await run(frame);
  } finally {
    await page.goto("about:blank");
    await blog.shutdown();
  }
}

test("a maze embeds in another origin, where a normal page is refused", async ({ page, open, origin }) => {
  await open(`/en/maze?grid=${GRID}&step=5`);
  await clickCell(page.locator("#lab"), [0, 4]);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await eventually(stored, /S1001/);
  const before = await stored();
  const snippet = await (await openShare(page.locator("#lab"))).locator("[name=snippet]")
    .inputValue();
  await inBlog(page, `${snippet}<iframe src="${origin}/en/maze"></iframe>`, async (frame) => {
    const lab = frame.locator("#lab");
    assert.equal(await stepOf(lab), 5);
    assert.equal(await frame.locator(".site-header").count(), 0);
    assert.equal(await page.frames()[2].locator("figure").count(), 0);
    await lab.locator(".maze-board").press("ArrowDown");
    await lab.locator(".maze-board").press("Enter");
    await eventually(() => resultOf(lab), "unreachable");
    await eventually(
      () => frame.evaluate(() => location.href),
      /\/en\/embed\/maze\?grid=S1001-11010/,
    );
    const [full] = await Promise.all([
      page.context().waitForEvent("page"),
      frame.locator(".full-page").click(),
    ]);
    await full.waitForURL(/\/en\/maze\?grid=S1001-11010/);
    await full.close();
  });
  await open("/en/embed/maze");
  assert.doesNotMatch(await page.locator(".title").innerText(), /5 × 5/);
  assert.equal(await stored(), before);
});

test("an embedded tree stays embedded and leaves the blog's history alone", async ({ page, origin }) => {
  const source = `${origin}/ja/embed/tree/40?order=dfs&step=7`;
  await inBlog(
    page,
    `<iframe width="720" height="720" src="${source}"></iframe>`,
    async (frame) => {
      const entries = await page.evaluate(() => history.length);
      assert.equal(await stepOf(frame.locator("#explorer")), 7);
      await frame.locator(".playable-board a[href*='/408']").click();
      await eventually(() => frame.evaluate(() => location.pathname), "/ja/embed/tree/408");
      assert.match(await frame.locator(".full-page").getAttribute("href"), /^\/ja\/tree\/408/);
      assert.equal(await page.evaluate(() => history.length), entries);
      assert.deepEqual(await axeViolations(frame), []);
    },
  );
});
