import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { axeViolations, browserTests, bytesOf, eventually, PHONE } from "../support/browser.ts";
import { richEditor, showsText, sourceOf } from "../support/code_page.ts";
import { clickCell, press } from "../support/figures.ts";
import { expectGrid, labOf, pasteOnto } from "../support/lab.ts";
import { savedIn } from "../support/storage.ts";
import FIRST_RELEASE from "../fixtures/saved/first_release.json" with { type: "json" };

const test = browserTests();
const GRAPH = 'graph = {"A": {"B": 4, "C": 7}, "B": {"C": 1}, "C": {}}\nstart = "A"\ngoal = "C"';
const cardsOf = (page, kind?) => page.locator(`.work-card${kind ? `[data-kind=${kind}]` : ""}`);
const choose = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({
    name: "a.json",
    mimeType: "text/plain",
    buffer,
  });

test("work is named, restored, opened and deleted", async ({ page, context, open }) => {
  await context.route(/\.(wasm|zip)$/, (route) => route.abort());
  await open("/en/work");
  await page.getByText("Nothing is saved yet").waitFor();
  await page.getByText(/Safari clears it after seven days/).waitFor();
  for (const [path, cell] of [["/en/maze?grid=S00-00G", [0, 1]], ["/en/maze", [0, 2]]]) {
    await open(path);
    await clickCell(labOf(page), cell);
  }
  await open("/en/code?task=tree");
  await richEditor(page);
  await sourceOf(page).fill("<b>mine</b> = 1");

  await open("/en/work");
  const [maze, code] = [cardsOf(page, "maze"), cardsOf(page, "code")];
  await eventually(() => code.locator("pre").textContent(), "<b>mine</b> = 1");
  await maze.locator("svg.maze-picture").waitFor();
  await maze.getByLabel("Name").fill("Two walls");
  await maze.getByText("1 earlier version").click();
  await press(maze, "restore");
  assert.deepEqual(await savedIn(page, "maze"), [["S10-00G", "S11-00G", "S10-00G"]]);
  assert.deepEqual(await axeViolations(page), []);
  await press(maze, "open");
  await expectGrid(page, "S10-00G");
  await press(labOf(page), "new");
  await page.locator("option", { hasText: "Two walls" }).waitFor({ state: "attached" });

  await open("/en/work");
  await press(maze, "delete");
  assert.deepEqual(await savedIn(page, "maze"), []);
  await press(page, "undo");
  assert.equal(await maze.getByLabel("Name").inputValue(), "Two walls");
  await press(code, "open");
  await showsText(page, "<b>mine</b> = 1");
  assert.equal(new URL(page.url()).search, "?task=tree");
});

test("one file carries everything to an empty browser", async ({ page, open }) => {
  await open("/ja/work");
  await page.evaluate((items) => Object.assign(localStorage, items), FIRST_RELEASE);
  await open("/ja/work");
  await eventually(() => cardsOf(page).count(), 7);
  const before = (await savedIn(page)).sort();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "export")]);
  const bytes = Buffer.from(await bytesOf(file));
  await page.evaluate(() => localStorage.clear());

  await open("/ja/work");
  await page.getByText("まだ何も保存されていません").waitFor();
  const outcome = () => page.getByRole("status").innerText();
  await choose(page, bytes.subarray(0, -20));
  await eventually(outcome, /途中で切れています/);
  await choose(page, bytes);
  await eventually(outcome, /作品 7 件と学習の記録 1 件/);
  assert.deepEqual((await savedIn(page)).sort(), before);
  await page.getByText("正解した演習は 1 問").waitFor();
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);

  await press(cardsOf(page, "text"), "open");
  await eventually(() => page.locator("dialog textarea").inputValue(), /私の迷路/);
}, PHONE);

test("imported graphs and trees are listed with pictures, and open again", async ({ page, open }) => {
  const labs = [
    ["graph", "graph", GRAPH, "data-cost", "5"],
    ["minimax", "tree", "[[6, 9], [1, 8]]", "data-value", "6"],
  ];
  for (const [lab, kind, text, measure, answer] of labs) {
    await open(`/en/${lab}`);
    await pasteOnto(page, text);
    await eventually(async () => (await savedIn(page, kind)).length, 1);
    await open("/en/work");
    await cardsOf(page, kind).locator(".work-picture svg").first().waitFor();
    await press(cardsOf(page, kind), "open");
    await eventually(() => page.getByTestId(`${lab}-result`).getAttribute(measure), answer);
  }
});
