import assert from "node:assert/strict";
import { parseGrid } from "../../lib/maze/grid.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { codePath } from "../../lib/python/link.ts";
import { packCode } from "../../lib/python/packed_code.ts";
import { browserTests, eventually } from "../support/browser.ts";
import {
  richEditor,
  run,
  showsText,
  sourceOf,
  verdictOf,
  withoutPython,
} from "../support/code_page.ts";
import { edited, PATH } from "../support/python_programs.ts";
import { savedIn } from "../support/storage.ts";

const test = browserTests();

test("the draft survives a reload and every kind of link", async ({ page, open }) => {
  await withoutPython(page);
  await open("/en/code");
  await richEditor(page);
  await sourceOf(page).fill("# long\n".repeat(500));
  await sourceOf(page).fill("mine = 1\nyours = 2");
  const stored = () => savedIn(page, "code", "maze").then(([versions]) => versions?.[0]);
  const draft = "mine = 1\nyours = 2";
  await eventually(stored, draft);

  await open("/ja/code?listing=maze_bfs&grid=S0G");
  await showsText(page, /def is_open/);
  await open(codePath("en", { code: packCode("theirs = 3") }));
  await showsText(page, "theirs = 3");
  assert.match(await verdictOf(page).innerText(), /Press Run/);
  await sourceOf(page).fill("theirs = 4");
  await page.reload();
  await showsText(page, "theirs = 4");
  assert.equal(await stored(), draft);

  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("button", { name: "Back to my draft" }).click();
  await showsText(page, "mine = 1\nyours = 2");
  await open(link);
  await showsText(page, "theirs = 4");
  await open(link.slice(0, -3));
  await showsText(page, "mine = 1\nyours = 2");
  assert.match(await page.getByRole("alert").first().innerText(), /cut off/);

  await page.getByRole("button", { name: "Start again" }).click();
  await showsText(page, /def bfs/);
  await page.getByRole("button", { name: "Bring back my code" }).click();
  await eventually(stored, draft);
}, { permissions: ["clipboard-read", "clipboard-write"] });

test("what a link asks holds for its own code and maze alone", async ({ page, open }) => {
  const anyPath = edited(PATH, ["popleft", "pop"]);
  await open(codePath("en", { code: packCode(anyPath), anyPath: true, grid: "S0G", moves: "8" }));
  assert.equal(await run(page), "correct");
  assert.equal(await page.getByRole("button", { name: "Example" }).count(), 1);
  await page.getByRole("button", { name: "Search it with four moves" }).click();
  await eventually(
    () => verdictOf(page).innerText(),
    /1 × 3\s+Expected\s+a way out, of any length/,
    60_000,
  );
  await page.getByRole("button", { name: "Back to my draft" }).click();
  assert.equal(await run(page, anyPath), "wrong stack");

  await open(codePath("en", { grid: writeLink(parseGrid("S9G-000")) }));
  await page.getByRole("button", { name: "Use the task with costs" }).click();
  await page.getByRole("button", { name: "Show a solution" }).click();
  await showsText(page, /estimate/);
  assert.equal(await run(page), "correct");
  assert.match(await verdictOf(page).innerText(), /2 × 3\s+Expected\s+4/);
});
