import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually, PHONE } from "../support/browser.ts";
import {
  cellPoint,
  clickCell,
  dragCells,
  feedbackOf,
  press,
  sentenceOf,
  stepOf,
  workChoice,
} from "../support/figures.ts";

const test = browserTests();
const LESSON = "/en/learn/maze-dfs";
const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
const lineOf = (figure) => figure.locator("[aria-current=step]").last().innerText();
const chipsOf = (figure) => figure.locator(".chip").allInnerTexts();

test("the thread backs out of a dead end and becomes the path", async ({ page, open }) => {
  await open(LESSON);
  const figure = page.locator("#thread");
  for (const cell of cells("10 00")) await clickCell(figure, cell);
  await eventually(() => sentenceOf(figure), /Not yet/);
  for (const cell of cells("20 21 22")) await clickCell(figure, cell);
  await eventually(() => sentenceOf(figure), /back up/);
  for (const cell of cells("21 31 41 42 43 44")) await clickCell(figure, cell);
  await eventually(() => sentenceOf(figure), /You are out/);
  await eventually(() => page.url(), /thread=[\d.]+\.24/);
  await open(page.url());
  await eventually(async () => (await chipsOf(figure)).length, 9);
  await press(figure, "reset");
  await eventually(() => chipsOf(figure), ["(0, 0)"]);
});

test("both listings step in time with the stack", async ({ page, open }) => {
  await open(LESSON);
  const [loop, calls] = [page.locator("#stack"), page.locator("#recursion")];
  for (const [figure, push, pop] of [[loop, /append/, /pop\(\)/], [calls, /= dfs/, /None/]]) {
    await figure.getByRole("slider").fill("4");
    await eventually(() => lineOf(figure), push);
    await press(figure, "forward");
    await eventually(() => lineOf(figure), pop);
    assert.deepEqual(await chipsOf(figure), ["(0, 0)", "(1, 0)", "(2, 0)", "(3, 0)"]);
  }
  await press(calls, "last");
  await eventually(() => sentenceOf(calls), "(0, 0) adds itself and returns a path of 9 cells.");
  await clickCell(loop, [4, 3]);
  await press(loop, "last");
  await eventually(() => sentenceOf(loop), /no way out/);
});

test("the race answers to an edit on either board", async ({ page, open }) => {
  await open(LESSON);
  const figure = page.locator("#race");
  await press(figure, "last");
  await eventually(() => sentenceOf(figure), /13 moves after 38 cells.*23 moves after 29 cells/);
  await dragCells(figure, [5, 8], [0, 1]);
  await eventually(() => sentenceOf(figure), /^Breadth-first found a path of 1 move .* 15 moves/);
  await press(figure, "reset");
  for (const cell of cells("48 57")) await clickCell(figure, cell);
  await eventually(() => sentenceOf(figure), /^Breadth-first\D+(\d+) cells\D+\1 cells\D*$/);
});

test("with no visited set a loop never ends, and a tree is fine", async ({ page, open }) => {
  await open(`${LESSON}?forget=end`);
  const figure = page.locator("#forget");
  await eventually(() => sentenceOf(figure), /is the goal/);
  await figure.getByRole("switch").click();
  await eventually(() => sentenceOf(figure), /would never end/);
  assert.match(await figure.locator("pre").innerText(), /came_from/);
  await page.touchscreen.tap(...await cellPoint(figure, [0, 1]));
  await eventually(() => sentenceOf(figure), /is the goal/);
}, PHONE);

test("the maze unfolds into either search's tree", async ({ page, open }) => {
  await open(LESSON);
  const figure = page.locator("#unfold");
  await press(figure, "play");
  await eventually(() => sentenceOf(figure), /Each row of the tree/);
  const rows = () =>
    figure.locator(".node").evaluateAll((nodes) =>
      new Set(nodes.map((node) => node.transform.baseVal[0].matrix.f)).size
    );
  assert.equal(await rows(), 11);
  await figure.getByRole("button", { name: "Breadth-first" }).click();
  await eventually(rows, 7);
  await page.mouse.move(...await cellPoint(figure, [2, 0]));
  await figure.locator(".ring").waitFor();
});

test("a tap finds a cell in the tree, and builds only when asked to", async ({ page, open }) => {
  await open(LESSON);
  const figure = page.locator("#unfold");
  const tap = async () => page.touchscreen.tap(...await cellPoint(figure, [2, 3]));
  const nodes = () => figure.locator(".node").count();
  await tap();
  await figure.locator(".ring").waitFor();
  assert.equal(await nodes(), 13);
  assert.equal(await figure.locator("[data-action=reset]").getAttribute("aria-disabled"), "true");
  await figure.getByRole("switch").tap();
  await tap();
  await page.waitForURL(/unfold.grid=S000-0100-0001-101G/);
}, PHONE);

for (const lang of ["en", "ja"]) {
  test(`${lang}: the exercises explain mistakes and can be solved`, async ({ page, open }) => {
    await open(`/${lang}/learn/maze-dfs`);
    const predict = page.locator("#dfs-predict");
    await clickCell(predict, [2, 2]);
    await eventually(() => feedbackOf(predict), "wrong");
    for (const cell of cells("02 03 22 32 21 11")) await clickCell(predict, cell);
    await eventually(() => feedbackOf(predict), "right");

    const detour = page.locator("#dfs-detour");
    const replies = new Set();
    for (const [wall, kind] of [[[4, 4], "wrong"], [[2, 0], "wrong"], [[2, 2], "right"]]) {
      await clickCell(detour, wall);
      await press(detour, "check");
      await eventually(() => feedbackOf(detour), kind);
      replies.add(await detour.locator(".feedback").innerText());
    }
    assert.equal(replies.size, 3);
    await workChoice(page.locator("#dfs-faulty-line"), 5);
    await workChoice(page.locator("#dfs-loops"), 1);
    assert.deepEqual(await axeViolations(page), []);
  });
}

test("the lesson reads without JavaScript, first frames included", async ({ page, open }) => {
  await open("/ja/learn/maze-dfs");
  assert.equal(await stepOf(page.locator("#stack")), 0);
  assert.equal(await page.locator("#unfold .node").count(), 13);
}, { javaScriptEnabled: false });
