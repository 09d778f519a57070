import assert from "node:assert/strict";
import { STORIES } from "../../lessons/mistakes/stories.ts";
import { axeViolations, browserTests, eventually, PHONE } from "../support/browser.ts";
import {
  clickCell,
  dragCells,
  press,
  sentenceOf,
  stepOf,
  workChoice,
  workOrder,
} from "../support/figures.ts";

const test = browserTests();
const LESSON = "/en/learn/mistakes";
const outcomesOf = (figure) => figure.locator(".outcome").allInnerTexts();

test("every mistake goes wrong beside the right run once switched on", async ({ page, open }) => {
  await open("/ja/learn/mistakes");
  for (const [id, tell] of Object.entries(STORIES)) {
    const { right, wrong } = tell("ja");
    const figure = page.locator(`#${id}`);
    const code = () => figure.locator("pre").innerText();
    const sound = await code();
    assert.deepEqual(await outcomesOf(figure), [right.outcome, right.outcome]);
    await figure.getByRole("switch").press("Enter");
    await eventually(() => outcomesOf(figure), [right.outcome, wrong.outcome]);
    assert.notEqual(await code(), sound);
    await page.keyboard.press("Home");
    await eventually(() => sentenceOf(figure), wrong.shots[0].sentence);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}, PHONE);

test("a link keeps the switch and the step, and Copy gives the fault", async ({ page, open }) => {
  await open(LESSON);
  const figure = page.locator("#newest-first");
  await figure.getByRole("switch").click();
  await figure.getByRole("slider").fill("2");
  await eventually(() => page.url(), /newest-first=2/);
  await open(page.url());
  await eventually(() => stepOf(figure), 2);
  assert.match(await sentenceOf(figure), /^Took \(0, 1\)/);
  await figure.getByRole("button", { name: "TypeScript" }).click();
  await press(figure, "copy");
  await eventually(
    () => page.evaluate(() => navigator.clipboard.readText()),
    /^ +const .* = queue\.pop\(\)!;\n +\/\/ ✓ .*shift/m,
  );
}, { permissions: ["clipboard-read", "clipboard-write"] });

test("redrawing the opening maze catches four programs", async ({ page, open }) => {
  await open(LESSON);
  const bench = page.locator("#bench");
  const tally = () => bench.getByRole("status").innerText();
  assert.match(await tally(), /0 of 7/);
  for (const cell of [[1, 1], [2, 2], [0, 4], [1, 4], [2, 4]]) await clickCell(bench, cell);
  await dragCells(bench, [4, 4], [2, 0]);
  await clickCell(bench, [0, 1]);
  await dragCells(bench, [2, 0], [0, 0]);
  await eventually(tally, /4 of 7/);
});

for (const lang of ["en", "ja"]) {
  test(`${lang}: the exercises explain mistakes and can be solved`, async ({ page, open }) => {
    await open(`/${lang}/learn/mistakes?wrap.on=1&late-mark.on=1&equal-wins.on=1`);
    await workChoice(page.locator("#mistakes-test"), 2);
    await workChoice(page.locator("#mistakes-copies"), 3);
    await workChoice(page.locator("#mistakes-faulty-line"), 0);
    await workOrder(page.locator("#mistakes-method"), [2, 4, 0, 3, 1]);
    assert.deepEqual(await axeViolations(page), []);
  });
}

test("the lesson reads without JavaScript, first frames included", async ({ page, open }) => {
  await open(LESSON);
  assert.deepEqual(await outcomesOf(page.locator("#late-mark")), ["100 queued", "100 queued"]);
  assert.match(await page.locator("#newest-first pre").innerText(), /# ✗ .*queue\.pop\(\)/);
}, { javaScriptEnabled: false });
