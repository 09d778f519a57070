import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually, hydrated } from "../support/browser.ts";
import { assertFitsPhone, press, SMALL_PHONE } from "../support/figures.ts";

const test = browserTests();

const TRIANGLE = "/en/graph?edges=A-B:4,B-C:1,A-C:7&start=A&goal=C&algo=dijkstra";
const node = (page, index) => page.locator(`#graph .graph-pane [data-node="${index}"]`);
const param = (page, name) =>
  page.evaluate((name) => new URLSearchParams(location.search).get(name), name);
const result = (page) =>
  page.getByTestId("graph-result").evaluate(({ dataset }) => `${dataset.steps} ${dataset.cost}`);

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

test("a search is predicted, traced and copied, and dragged places are in the link", async ({ page, open }) => {
  await open(`${TRIANGLE}&mode=predict`);
  assert.ok(await page.getByTestId("graph-result").isHidden());
  await node(page, 0).click();
  await node(page, 2).click();
  assert.match(
    await page.locator(".graph-stage > .feedback").innerText(),
    /C has g = 7, but another has g = 4/,
  );
  await node(page, 1).press("Enter");
  await eventually(
    () => page.locator(".trace-table .latest").innerText(),
    /^2\s+B\(4\)\s+C\(5\)\s+A, B$/,
  );
  assert.deepEqual(await axeViolations(page), []);

  await page.evaluate(() =>
    void (navigator.clipboard.writeText = (text) => globalThis.copied = text)
  );
  await page.getByRole("button", { name: "Markdown" }).click();
  assert.match(await page.evaluate("copied"), /^\| 3 \| C\(5\) \| {2}\| A, B, C \|$/m);

  await page.selectOption("[name=test]", "add");
  await eventually(
    () => page.getByTestId("graph-result").innerText(),
    /cost 7.*A → B → C, at cost 5/s,
  );
  const [x, y] = await centreOf(node(page, 1));
  await drag(page, [x, y], [x + 40, y]);
  await eventually(() => param(page, "at"), /B:/);
  const place = await node(page, 1).getAttribute("transform");
  await page.locator("a.language").click();
  await page.waitForURL(/\/ja\//);
  assert.deepEqual([await node(page, 1).getAttribute("transform"), await result(page)], [
    place,
    "1 7",
  ]);
});

test("a graph is drawn by pointer and keyboard, undone, and kept", async ({ page, open }) => {
  await open("/en/graph");
  await press(page, "new");
  await page.click("[data-example=empty]");
  await page.locator(".graph-pane[data-editing]").waitFor();
  const [x, y] = await centreOf(page.locator(".graph-pane"));
  await page.mouse.click(x - 120, y);
  await page.mouse.click(x + 120, y);
  await drag(page, [x - 120, y], [x + 120, y]);
  await page.fill("[name=cost]", "-2");
  assert.match(await page.locator(".graph-form [role=alert]").innerText(), /0 or more/);
  await page.click("[data-value=move]");
  await page.mouse.click(x - 50, y + 6);
  await page.fill("[name=cost]", "２。５");
  await page.locator("[data-action=add-node]").press("Enter");
  await page.fill("[name=name]", "St-Denis");
  await page.fill("[name=h]", "1");
  await page.getByRole("switch", { name: "Goal" }).press("Enter");
  assert.deepEqual(await axeViolations(page), []);
  await page.selectOption("[name=connect]", "1");
  await page.click(".graph-form [data-value=forth]");
  await eventually(() => param(page, "edges"), 'A-B:2.5,B>"St-Denis"');
  await page.getByRole("switch", { name: "Check the heuristic" }).click();
  await eventually(
    () => page.locator(".graph-check").innerText(),
    /h\(St-Denis\) = 1, but the goal is only 0 away/,
  );
  await node(page, 1).press("Enter");
  await page.keyboard.press("Delete");
  await eventually(() => result(page), "unreachable unreachable");
  await page.keyboard.press("Control+z");
  await eventually(() => result(page), "2 3.5");
  await open("/en/graph");
  await eventually(() => result(page), "2 3.5");
  await page.goto(new URL("/en/work", page.url()).href);
  await page.getByPlaceholder("Graph, 3 nodes, 2 edges").waitFor();
});

test("pasted text is asked about, a large graph is answered, and a tree is sent on", async ({ page, open }) => {
  await open("/en/graph");
  await paste(page, "A B 4\nB C 1\nA C 7\nThe road from A to B is closed");
  await page.click("[data-choice=directed] [data-value=true]");
  await eventually(() => page.locator(".import-lines").innerText(), /Line 4\s+was not understood/);
  assert.deepEqual(await axeViolations(page), []);
  await press(page, "accept");
  await page.selectOption("dialog [name=start]", { label: "A" });
  await page.selectOption("dialog [name=goal]", { label: "C" });
  await press(page, "use");
  await eventually(() => param(page, "edges"), "A>B:4,B>C,A>C:7");
  await node(page, 2).waitFor();

  const chain = Array.from({ length: 3000 }, (_, at) => `${at} ${at + 1} 2`);
  await paste(page, ["undirected", "start: 0", "goal: 3000", ...chain].join("\n"));
  await eventually(() => result(page), "3000 6000");
  await press(page, "use");
  assert.match(await page.locator(".trace-table .latest").innerText(), /3000\(6000\)/);
  await page.reload();
  await hydrated(page);
  await eventually(() => result(page), "3000 6000");

  await paste(page, "tree = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]");
  await page.locator(".import-offer a, a.import-offer").waitFor();
  assert.equal(await result(page), "3000 6000");
});

test("on a small phone the search fits the screen, and a finger draws", async ({ page, open }) => {
  await open("/ja/graph?algo=astar");
  await assertFitsPhone(page.locator("#graph"));
  await page.tap("[data-value=edit]");
  await page.tap("[data-value=oneWay]");
  await node(page, 0).tap();
  await node(page, 6).tap();
  await eventually(() => result(page), "1 1");
  await page.tap("[data-value=move]");
  const [x, y] = await centreOf(node(page, 0));
  const touch = await page.context().newCDPSession(page);
  for (
    const [type, down] of [["touchStart", 0], ["touchMove", 25], ["touchMove", 50], ["touchEnd"]]
  ) {
    const touchPoints = down === undefined ? [] : [{ x, y: y + down }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await eventually(() => param(page, "at"), /^S:-?\d+:1\d\d,/);
}, SMALL_PHONE);

test("an edge that fails the heuristic's check is still drawn as part of the path", async ({ page, open }) => {
  await open("/en/graph?edges=A>B:2&h=A:6,B:0&goal=B&algo=astar&check=1&step=end");
  const lineOf = (layer) => page.locator(`[data-edges=${layer}] path`).first().getAttribute("d");
  assert.equal(await lineOf("fault"), await lineOf("path"));
});
