import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually, hydrated } from "../support/browser.ts";
import { assertFitsPhone, openShare, press, sentenceOf, SMALL_PHONE } from "../support/figures.ts";

const test = browserTests();

const BOOK = "/en/minimax?tree=[[3,12,8],[2,4,6],[14,5,2]]&algo=alphabeta";
const node = (page, label) => page.locator(`#minimax [data-node="${label}"]`);
const query = (page) => page.evaluate(() => decodeURIComponent(location.search));
const treeIn = async (page) => new URLSearchParams(await query(page)).get("tree");
const result = (page) =>
  page.getByTestId("minimax-result").evaluate(({ dataset }) =>
    `${dataset.value} ${dataset.leaves}`
  );
const reply = (page) => page.locator(".node-panel .feedback").innerText();
const choose = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a cut is shown, said and lit, and rules and order change the search", async ({ page, open }) => {
  await open(BOOK);
  await node(page, "J").click();
  assert.match(await sentenceOf(page), /MAX is sure of 3 at A.* cut I and J/);
  assert.equal(
    await node(page, "C").locator("title").textContent(),
    "C, MIN, ≤2, α 3, β 2, current",
  );
  assert.match(await page.locator("[aria-current=step]").first().innerText(), /alpha >= beta/);
  await page.getByRole("switch").click();
  await eventually(() => page.locator("[aria-current=step]").first().innerText(), /alpha > beta/);
  await page.click("[data-sort=best]");
  await eventually(() => result(page), "3 5");
  assert.deepEqual(await axeViolations(page), []);
  await page.locator("a.language").click();
  await eventually(() => query(page), /&tie=0&sort=best&step=13$/);
  assert.equal(await result(page), "3 5");
});

test("a search by hand is checked, kept over a reload, and right under the other convention", async ({ page, open }) => {
  await open(`${BOOK}&mode=try`);
  await page.focus("[name=alpha]");
  await page.keyboard.type("-inf\n3\n3\n", { delay: 20 });
  await eventually(() => page.locator(".node-name").innerText(), "C (MIN)");
  await page.keyboard.type("3\n2\n3");
  await press(page, "check");
  await eventually(() => reply(page), /Once H gives 2.* cut I and J/);
  for (const leaf of "IJ") await node(page, leaf).click();
  await open("/en/minimax");
  await press(page, "check");
  await eventually(() => reply(page), /3 at C is right in books/);
  assert.deepEqual(await axeViolations(page), []);
  await press(page, "convention");
  await eventually(() => reply(page), /No mistakes so far. D/);
  await page.focus("[name=alpha]");
  await page.keyboard.type("3\n2\n3\n3\n", { delay: 20 });
  await choose(page, "Type +∞");
  await page.keyboard.type("3\n");
  await page.waitForSelector("[data-solved]");
});

test("a tree is edited in place, undone, and found again under My work", async ({ page, open }) => {
  await open("/en/minimax?tree=[[3,5],2]&mode=edit");
  await node(page, "D").click();
  await page.locator("[name=value]").selectText();
  await page.keyboard.type("-1/2");
  await eventually(() => treeIn(page), "[[-0.5,5],2]");
  await page.keyboard.type("x");
  assert.match(await reply(page), /A value is a number/);
  await press(page, "right");
  await node(page, "C").click();
  await press(page, "add");
  await choose(page, "Chance");
  await eventually(() => treeIn(page), "[[5,-0.5],chance[2,0]]");
  assert.equal(await result(page), "1 4");
  assert.deepEqual(await axeViolations(page), []);
  for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
  await eventually(() => treeIn(page), "[[-0.5,5],2]");
  await open("/en/work");
  await page.locator('a[href*="minimax?from="]').first().click();
  await eventually(() => treeIn(page), "[[-0.5,5],2]");
});

test("a paste is read, asked about or refused, and a bad one costs nothing", async ({ page, open }) => {
  await open(BOOK);
  await paste(page, "values = [3, 5, 2, 9]");
  await choose(page, "2 × 2");
  await eventually(() => treeIn(page), "[[3,5],[2,9]]");
  await page.locator("dialog").getByRole("button", { name: "MIN" }).click();
  await eventually(() => treeIn(page), "min[[3,5],[2,9]]");
  assert.deepEqual(await axeViolations(page), []);
  await press(page, "use");
  await paste(page, 'graph = {"A": [("B", 4)], "B": [("C", 2)], "C": [("A", 1)]}');
  await page.waitForSelector("[data-status=refused] ~ [data-lab=graph]");
  await press(page, "close");
  assert.equal(await treeIn(page), "min[[3,5],[2,9]]");
});

test("New gives a seeded tree or a position, and a tree too long for a link is still kept", async ({ page, open }) => {
  await open("/en/minimax");
  await press(page, "new");
  await choose(page, "Open");
  await eventually(() => page.locator("#minimax .board-marks").count(), 14);
  await press(page, "new");
  await page.fill("[name=depth]", "30");
  await choose(page, "Generate");
  assert.match(await page.getByRole("alert").innerText(), /5,000 nodes/);
  for (const [name, value] of Object.entries({ depth: "4", branching: "8", seed: "5" })) {
    await page.fill(`[name=${name}]`, value);
  }
  await choose(page, "Generate");
  await eventually(() => query(page), "?seed=5&depth=4&branching=8&algo=alphabeta");
  await choose(page, "Edit");
  await press(page, "swap");
  await eventually(() => query(page), "?algo=alphabeta&mode=edit");
  const before = await result(page);
  await page.reload();
  await hydrated(page);
  await eventually(() => result(page), before);
  assert.match(
    await (await openShare(page.locator("#minimax"))).innerText(),
    /too large for a link/,
  );
});

test("the lesson's figure opens in the lab at the same step", async ({ page, open }) => {
  await open("/en/learn/minimax?cuts=17");
  assert.match(await sentenceOf(page.locator("#cuts")), /skip H/);
  await page.locator("#cuts").getByRole("link", { name: "Open in the lab" }).click();
  await eventually(() => sentenceOf(page.locator("#minimax")), /cut H/);
});

test("the tree, the running line and the player fit a small phone", async ({ page, open }) => {
  for (const path of [BOOK, "/ja/minimax?seed=2&depth=4&levels=max-chance-min-chance"]) {
    await open(path);
    await assertFitsPhone(page.locator("#minimax"), 30);
  }
}, SMALL_PHONE);

test(
  "a phone shows the outcome that a step names, and its whole probability",
  async ({ page, open }) => {
    const tree =
      "/en/minimax?tree=[[1,2,3,4,5,6],chance[0.125:5,0.125:6,0.25:7,0.5:[1,2,3,4]],[7,8,9]]";
    await open(`${tree}&algo=minimax&step=18`);
    assert.match(await sentenceOf(page.locator("#minimax")), /K gives 5, with probability 0.125/);
    const boxOf = (selector) => page.locator(selector).boundingBox();
    const pane = await boxOf(".game-tree-pane");
    for (const name of ["C", "K"]) {
      const { x, width } = await boxOf(`[data-node=${name}] .shape`);
      assert.ok(x >= pane.x && x + width <= pane.x + pane.width, name);
    }
    await choose(page, "Edit");
    await page.locator("[data-node=K]").click();
    const field = page.getByLabel("Probability");
    await eventually(() => field.inputValue(), "0.125");
    assert.ok(await field.evaluate((input) => input.scrollWidth <= input.clientWidth));
  },
  SMALL_PHONE,
);
