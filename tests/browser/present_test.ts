import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually } from "../support/browser.ts";
import { clickCell, openShare, press, stepOf } from "../support/figures.ts";
import { readPng } from "../support/images.ts";

const test = browserTests();
const LESSON = "/en/learn/maze-bfs";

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
