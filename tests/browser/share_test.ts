import assert from "node:assert/strict";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import jsQR from "jsqr";
import { generateMaze } from "../../lib/maze/generate.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { axeViolations, browserTests, eventually, hydrated, PHONE } from "../support/browser.ts";
import { clickCell, press, resultOf, sentenceOf, stepOf } from "../support/figures.ts";
import { pdfPages, readPng, token } from "../support/images.ts";

const test = browserTests();
const GRID = "S1000-01010-00010-01110-0000G";
const LESSON = "/en/learn/maze-bfs";

await initWasm(Deno.readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

async function openShare(figure) {
  await press(figure, "share");
  const dialog = figure.page().locator("dialog.share[open]");
  await dialog.waitFor();
  return dialog;
}

async function saved(dialog, format) {
  const [download] = await Promise.all([
    dialog.page().waitForEvent("download"),
    press(dialog, format),
  ]);
  return { name: download.suggestedFilename(), bytes: await Deno.readFile(await download.path()) };
}

/** A maze that is drawn cell by cell in its link, not named by a recipe. */
const drawnMaze = (side) =>
  writeLink(generateMaze({ generator: "random", rows: side, cols: side, seed: 1 }));

test("a card shows the cells in the colours that the page gives them", async ({ page, open }) => {
  await open(`/en/maze?grid=${GRID}&step=6`);
  const image = await page.locator("[property='og:image']").getAttribute("content");
  const card = readPng(await (await page.request.get(image)).body());
  const cells = { visited: [1, 0], wall: [0, 1], floor: [0, 3], frontier: [2, 2], current: [4, 0] };
  for (const [state, [row, column]] of Object.entries(cells)) {
    assert.equal(
      card.hexAt(634 + (column + 0.3) * 100.4, 64 + (row + 0.3) * 100.4),
      await token(page, state),
      state,
    );
  }
  const board = readPng(await (await page.request.get("/ja/card/tree/40")).body());
  assert.equal(board.hexAt(724, 154), await token(page, "bad"));
  assert.equal(board.hexAt(885 + 44, 315), await token(page, "accent"));
  assert.ok(board.share(await token(page, "ink")) > 0.003, "the title is drawn");
});

test(
  "the link, the share sheet and the QR code all lead to the figure's step",
  async ({ page, open, origin }) => {
    await page.addInitScript(() =>
      navigator.share = (data) => Promise.resolve(globalThis.sent = data)
    );
    await open(LESSON);
    const figure = page.locator("#queue");
    await press(figure, "forward");
    await press(figure, "forward");
    const dialog = await openShare(figure);
    const link = `${origin}${LESSON}?queue=2#queue`;
    await page.keyboard.press("Enter");
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), link);
    await press(dialog, "send");
    assert.equal(await page.evaluate(() => globalThis.sent.url), link);
    assert.deepEqual(await axeViolations(page), []);
    await press(dialog, "enlarge");
    const { rgba, width, height } = readPng(await dialog.locator(".share-enlarged").screenshot());
    assert.equal(jsQR(rgba, width, height).data, link);
    await page.keyboard.press("Escape");
    await eventually(() => page.evaluate(() => document.activeElement.dataset.action), "share");
  },
  { permissions: ["clipboard-read", "clipboard-write"], colorScheme: "dark" },
);

test("a long link keeps its maze and says that it has no QR code", async ({ page, open }) => {
  const { value, place } = drawnMaze(150);
  assert.equal(place, "fragment");
  await open(`/en/maze?from=fragment#grid=${value}`);
  await page.locator("canvas").waitFor();
  const dialog = await openShare(page.locator("#lab"));
  assert.ok((await dialog.locator("[name=link]").inputValue()).endsWith(`#grid=${value}`));
  assert.ok((await dialog.locator("[name=snippet]").inputValue()).includes(`#grid=${value}`));
  assert.match(await dialog.innerText(), /too long for a QR code/);
  assert.equal(await dialog.locator(".share-qr").count(), 0);
  assert.equal(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  assert.ok(readPng((await saved(dialog, "png")).bytes).share(await token(page, "wall")) > 0.02);
  await press(dialog, "worksheet");
  await page.getByText(/up to 17 rows/).waitFor();
}, PHONE);

test("the code page's link carries the code", async ({ page, open }) => {
  await open("/en/code");
  await page.locator(".cm-content").click();
  await page.keyboard.insertText("# mine\n");
  const link = await (await openShare(page.locator("#code"))).locator("[name=link]").inputValue();
  await page.goto("/favicon.svg");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  assert.match(link, /#.*code=/);
  await page.getByTestId("python-source").getByText("# mine").waitFor();
});

for (const colorScheme of ["light", "dark"]) {
  test(
    `a ${colorScheme} race saves as a PNG and as an SVG that stands alone`,
    async ({ page, open }) => {
      await open(`/en/maze?grid=${GRID}&algo=race&step=5`);
      const dialog = await openShare(page.locator("#lab"));
      const [png, svg] = [await saved(dialog, "png"), await saved(dialog, "svg")];
      assert.deepEqual([png.name, svg.name], ["tansaku-lab-step-5.png", "tansaku-lab-step-5.svg"]);
      const text = new TextDecoder().decode(svg.bytes);
      assert.match(text, /Breadth-first<.*Depth-first</);
      assert.doesNotMatch(text, /var\(|class=|foreignObject|rgba?\(/);
      // Another renderer, with none of the site's styles, must paint what the browser did.
      const other = readPng(
        new Resvg(text, { fitTo: { mode: "width", value: 2000 } }).render().asPng(),
      );
      const own = readPng(png.bytes);
      assert.ok(own.width >= 1999 && own.width > 1.5 * own.height);
      for (const name of ["wall", "frontier", "visited"]) {
        const colour = await token(page, name);
        assert.ok(own.share(colour) > 0.02, name);
        assert.ok(Math.abs(own.share(colour) - other.share(colour)) < 0.01, name);
      }
    },
    { colorScheme },
  );
}

test("a whole figure, or one with no picture, saves with its words as text", async ({ page, open }) => {
  const wordsIn = async (dialog) => {
    const svg = new TextDecoder().decode((await saved(dialog, "svg")).bytes);
    return page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
      svg,
    );
  };
  await open(LESSON);
  const figure = page.locator("#code");
  const dialog = await openShare(figure);
  await dialog.getByRole("button", { name: "Whole figure" }).click();
  const words = await wordsIn(dialog);
  assert.ok(words.includes(await sentenceOf(figure)) && words.includes("popleft"));
  assert.doesNotMatch(words, /Share|Copy/);

  // This picture's nodes are buttons laid over it.
  await open("/en/learn/trees");
  assert.match(await wordsIn(await openShare(page.locator("#rules"))), /ABCDEF/);

  await open("/en/learn/mistakes");
  assert.match(await wordsIn(await openShare(page.locator("#deep-recursion"))), /Unfinished calls/);
});

test(
  "a run prints as numbered steps, light on a dark screen, and keeps its step",
  async ({ page, open }) => {
    await open(LESSON);
    const figure = page.locator("#code");
    const sentences = [];
    for (let step = 0; step <= 7; step++) {
      await eventually(() => stepOf(figure), step);
      sentences.push(await sentenceOf(figure));
      await press(figure, "forward");
    }
    const dark = await token(page, "wall");
    const dialog = await openShare(figure);
    await dialog.locator("[name=from]").fill("0");
    await dialog.locator("[name=to]").fill("80");
    await eventually(() => dialog.locator("#share-range").innerText(), /81 steps.*holds 60/);
    await dialog.locator("[name=to]").fill("７");
    await dialog.locator("[name=every]").fill("3");
    await press(dialog, "sheet");
    const sheet = page.locator(".step-sheet");
    await sheet.waitFor();
    const steps = [0, 3, 6, 7];
    assert.deepEqual(
      await sheet.locator("h2").allInnerTexts(),
      steps.map((step) => `Step ${step}`),
    );
    assert.deepEqual(
      await sheet.locator("img + p").allInnerTexts(),
      steps.map((step) => sentences[step]),
    );
    const pictures = await sheet.locator("img").evaluateAll((all) =>
      all.map(({ src }) => decodeURIComponent(src))
    );
    assert.equal(new Set(pictures).size, steps.length);
    assert.ok(pictures.every((picture) => !picture.includes(dark)));
    assert.equal(await token(page, "wall"), dark);
    assert.equal(await pdfPages(page, "A4"), 1);
    await page.keyboard.press("Escape");
    await figure.waitFor();
    assert.equal(await stepOf(figure), 8);
  },
  { colorScheme: "dark" },
);

test("the largest worksheets and their keys are one page each", async ({ page, open }) => {
  await open(`/ja/maze?grid=${drawnMaze(17).value}&algo=dfs`);
  await press(await openShare(page.locator("#lab")), "worksheet");
  await page.waitForURL(/worksheet/);
  for (const path of [page.url(), "/en/worksheet/tree/40812", "/ja/worksheet/tree"]) {
    await open(path);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await pdfPages(page, "Letter"), 1, path);
    await press(page, "other-part");
    await page.waitForURL(/answers/);
    assert.equal(await pdfPages(page, "Letter"), 1, path);
  }
  await page.evaluate(() => globalThis.print = () => globalThis.printed = true);
  await eventually(
    () => press(page, "print").then(() => page.evaluate(() => globalThis.printed)),
    true,
  );
});

test("a printed lesson has its figures and all their code, and no controls", async ({ page, open }) => {
  await open(LESSON);
  await page.setViewportSize({ width: 688, height: 1000 });
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  assert.equal(
    await page.locator(":is(.site-header, .transport, .tool, input):visible").count(),
    0,
  );
  assert.ok(await page.locator("#code .picture").isVisible());
  assert.equal(await token(page, "surface"), "#ffffff");
  const cutOff = await page.locator("html, pre").evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth + 1).length
  );
  assert.equal(cutOff, 0);
});

test("full screen is larger, fits, and answers a clicker", async ({ page, open }) => {
  await open(LESSON);
  const figure = page.locator("#code");
  const typeSize = () =>
    figure.locator(".sentence").evaluate((line) => parseFloat(getComputedStyle(line).fontSize));
  const usual = await typeSize();
  await press(await openShare(figure), "present");
  await eventually(() => page.evaluate(() => document.fullscreenElement !== null), true);
  assert.ok(await typeSize() > 1.5 * usual);
  // A click on the maze gives it the focus, and must not take the arrows from the clicker.
  await clickCell(figure, [0, 4]);
  const moves = { PageDown: 1, ArrowRight: 2, ArrowDown: 3, PageUp: 2, ArrowLeft: 1, ArrowUp: 0 };
  for (const [key, step] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await eventually(() => stepOf(figure), step);
  }
  assert.ok(await figure.evaluate((box) => box.scrollHeight <= box.clientHeight + 1));
  assert.deepEqual(await axeViolations(page), []);
  const black = async () => readPng(await page.screenshot()).share("#000000") === 1;
  for (const [blank, wake] of [["b", "PageDown"], [".", "."]]) {
    await page.keyboard.press(blank);
    assert.ok(await black());
    await page.keyboard.press(wake);
    assert.ok(!await black());
  }
  assert.equal(await stepOf(figure), 0);
  await page.keyboard.press("Escape");
  await eventually(typeSize, usual);
  assert.equal(await page.locator("[inert], .present-bar").count(), 0);
  await eventually(
    () => figure.evaluate((box) => Math.abs(box.getBoundingClientRect().top) < innerHeight),
    true,
  );
});

test("every figure of a lesson fits the screen", async ({ page, open }) => {
  await open("/ja/learn/maze-dfs");
  const figures = await page.locator("figure:has([data-action=share])").all();
  assert.ok(figures.length > 3);
  for (const figure of figures) {
    await press(await openShare(figure), "present");
    await eventually(() => page.evaluate(() => document.fullscreenElement !== null), true);
    await eventually(
      () => figure.evaluate((box) => box.scrollHeight <= box.clientHeight + 1),
      true,
    );
    await press(page, "exit");
    await eventually(() => page.evaluate(() => document.fullscreenElement), null);
  }
});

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
