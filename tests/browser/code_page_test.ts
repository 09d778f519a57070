import assert from "node:assert/strict";
import { generateMaze } from "../../lib/maze/generate.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { codePath } from "../../lib/python/link.ts";
import { browserTests, eventually, hydrated } from "../support/browser.ts";
import {
  editorText,
  outcome,
  richEditor,
  run,
  showsText,
  sourceOf,
  verdictOf,
  withoutPython,
} from "../support/code_page.ts";
import { assertFitsPhone, clickCell, press, sentenceOf, SMALL_PHONE } from "../support/figures.ts";
import { COURSE_MISTAKES, PATH } from "../support/python_programs.ts";

const test = browserTests();

test("a run is replayed line by line, and again when the maze changes", async ({ page, open }) => {
  await open("/en/code?grid=S00-110-G00");
  const figure = page.locator("figure");
  assert.equal(await run(page, PATH), "correct");
  assert.equal(await figure.locator(".route").count(), 1);
  await press(figure, "first");
  for (let step = 0; step < 4; step++) await press(figure, "forward");
  assert.equal(await sentenceOf(figure), "Printed “at (0, 0)”. Line 16 is next.");
  await eventually(() => figure.locator(".current-line").innerText(), /if m\[cell\[0\]\]/);
  assert.match(await figure.locator(".run-variables").innerText(), /cell\s+\(0,\s0\)/);
  assert.equal(await figure.locator(".printed").first().innerText(), "at (0, 0)\n");

  await clickCell(figure, [1, 0]);
  await eventually(() => verdictOf(page).innerText(), /in 2 moves/, 60_000);
  await eventually(() => page.url(), /grid=S00-010-G00/);

  assert.equal(await run(page, "def bfs(maze, start):\n    return <b>\n"), "error");
  await eventually(() => figure.locator(".error-line").innerText(), /return <b>/);
});

test("code typed and run before anything has loaded is kept, waits and runs", async ({ page }) => {
  const [scripts, python] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route("**/assets/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.route("**/*.wasm", (route) => python.promise.then(() => route.continue()));
  await page.goto("/ja/code", { waitUntil: "commit" });
  await sourceOf(page).fill(COURSE_MISTAKES.wrap[2]);
  scripts.resolve();
  await page.getByTestId("python-run").click();
  await eventually(
    () => page.locator("progress").evaluate(({ value }) => value > 0 && value < 1),
    true,
  );
  assert.equal(await verdictOf(page).getAttribute("data-verdict"), null);
  python.resolve();
  assert.equal(await outcome(page), "wrong wrap");
});

test("a failed download is reported, and Run tries again", async ({ page, open }) => {
  await withoutPython(page);
  await open("/en/code?listing=maze_dfs");
  await eventually(() => page.getByRole("alert").innerText(), /could not be loaded/);
  await page.unrouteAll();
  assert.equal(await run(page), "correct");
});

test("a large maze from a fragment is judged, and recorded up to the bound", async ({ page, open }) => {
  const recipe = { generator: "loops", rows: 301, cols: 301, seed: 1 };
  await open(
    codePath("en", { listing: "maze_bfs", grid: writeLink(generateMaze(recipe), recipe) }),
  );
  assert.equal(await run(page), "correct");
  assert.match(await page.locator("[data-cut]").innerText(), /Only the first [\d,]+ steps/);
  assert.match(await page.locator(".run-view").innerText(), /Showing rows/);
});

test("Tab passes through the editor, and indents once the reader types", async ({ page, open }) => {
  await withoutPython(page);
  await open("/en/code");
  await richEditor(page);
  await hydrated(page);
  const focused = () => page.evaluate(() => document.activeElement.dataset.testid);
  await page.getByRole("combobox", { name: "Task" }).focus();
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "python-source");
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "python-run");

  await page.keyboard.press("Shift+Tab");
  for (const key of ["Control+a", "x", "Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await editorText(page), "    x");
  assert.equal(await focused(), "python-run");
});

test(
  "on a small phone the picture, line, sentence and buttons share the screen",
  async ({ page, open }) => {
    await open("/ja/code?listing=maze_path");
    assert.equal(await run(page), "correct");
    const headline = await verdictOf(page).getByRole("heading").boundingBox();
    assert.ok(headline.y + headline.height <= page.viewportSize().height);
    await assertFitsPhone(page.locator(".run-view"), 30);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  SMALL_PHONE,
);

test("a whole program in a lesson's prose opens with Run, and prints what it should", async ({ page, open }) => {
  for (const [lang, place, printed] of [["en", 0, /^Ben/], ["ja", 2, /1A|組/]]) {
    await open(`/${lang}/learn/trees`);
    await page.locator(".fence-run a").nth(place).click();
    await hydrated(page);
    await showsText(page, /print/);
    assert.equal(await run(page), "unchecked");
    await eventually(() => page.locator(".printed").first().innerText(), printed);
  }
});

test(
  "on a phone the replay's excerpt ends between two rows, however its line wraps",
  async ({ page, open }) => {
    await open("/en/code?task=script");
    const long = (terms) => `total = ${Array(terms).fill("len('maze')").join(" + ")}`;
    await run(page, [1, 4, 7, 10, 1].map(long).join("\n"));
    const figure = page.locator("figure");
    await press(figure, "first");
    for (let step = 0; step < 4; step++) {
      await press(figure, "forward");
      const rowsAbove = await page.locator(".lines-in-hand .code-lines").evaluate((box) => {
        const row = parseFloat(getComputedStyle(box).lineHeight);
        const top = box.querySelector(".code-line").offsetTop;
        return [0, box.clientHeight].map((edge) => (box.scrollTop + edge - top) / row);
      });
      for (const rows of rowsAbove) assert.ok(Math.abs(rows - Math.round(rows)) < 0.1, `${rows}`);
    }
  },
  SMALL_PHONE,
);
