import assert from "node:assert/strict";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { browserTests, eventually } from "../support/browser.ts";

const test = browserTests();
const row = (length, item) => Array.from({ length }, (_, n) => item(n)).join();

test("a link that the server does not draw opens whole, at its step", async ({ page, open }) => {
  const grid = writeRecipe({ generator: "open", rows: 120, cols: 120, seed: 1 });
  const links = [
    ["maze", `algo=race&grid=${grid}`, "canvas"],
    ["graph", `goal=40&edges=${row(40, (n) => `${n}-${n + 1}`)}`, ".graph-board svg"],
    ["minimax", `tree=[${row(1500, (n) => `[${-n},1]`)}]`, ".game-tree"],
  ];
  const dataOf = (element) =>
    ["steps", "cost", "value", "leaves"].map((key) => element.dataset[key]);
  for (const [lab, query, picture] of links) {
    await open(`/en/${lab}?step=7&${query}`);
    await page.waitForSelector(picture);
    await page.waitForSelector('.player[data-step="7"]');
    const sent = await (await page.request.get(page.url().split("?")[0] + `?${query}`)).text();
    assert.match(sent, /lab-stand-in/);
    const shown = (await page.getByTestId(`${lab}-result`).evaluate(dataOf)).filter(Boolean);
    assert.match(
      sent,
      new RegExp(`${lab}-result" data-\\w+="${shown[0]}" data-\\w+="${shown[1]}"`),
    );
    await eventually(async () => /\?./.test(await page.getAttribute("a.language", "href")), true);
  }
  await open("/en/tree?plies=3");
  await eventually(() => page.locator("#explorer [role=treeitem]").count(), 586);
});
