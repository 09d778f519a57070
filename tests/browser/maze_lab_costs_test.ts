import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually } from "../support/browser.ts";
import {
  assertFitsPhone,
  cellPoint,
  dragCells,
  openShare,
  press,
  sentenceOf,
  SMALL_PHONE,
  stepOf,
} from "../support/figures.ts";
import { expectGrid, labOf, paramOf, touch } from "../support/lab.ts";

const test = browserTests();
const resultText = (lab) => lab.getByTestId("maze-result").innerText();
const choose = (lab, value) => lab.locator(`[data-value="${value}"]`).click();

test("painted costs reach the link, and a search that misses the cheapest path says so", async ({ page, open }) => {
  await open("/en/maze?grid=S000G-00000-00000");
  const lab = labOf(page);
  await press(lab, "costs");
  await lab.getByLabel("Cost to paint").selectOption("9");
  await dragCells(lab, [0, 1], [0, 3]);
  await expectGrid(page, "S999G-00000-00000");
  assert.equal(await resultText(lab), "Path found ?");
  await press(lab, "last");
  await eventually(
    () => sentenceOf(lab),
    /cost of 28\. Not the cheapest: the dashed path costs 6\./,
  );
  assert.equal(await lab.locator("polyline.better").count(), 1);

  await choose(lab, "astar");
  await choose(lab, 8);
  await eventually(() => resultText(lab), "Cheapest path cost 4.83 · 4 moves");
  assert.equal(await lab.locator("polyline.better").count(), 0);
  await lab.getByLabel("Heuristic h").selectOption("euclidean");
  await lab.getByLabel("Weight").fill("2");
  await eventually(() => paramOf(page, "weight"), "2");
  await press(lab, "first");
  await press(lab, "forward");
  await eventually(() => paramOf(page, "step"), "1");

  await open(page.url().replace("/en/", "/ja/"));
  const firstRow = await lab.locator(".priority-queue tbody tr").first().locator("th, td")
    .allInnerTexts();
  assert.deepEqual(firstRow, ["(1, 1)", "1.41", "3.16", "7.74"]);
  assert.doesNotMatch(await resultText(lab), /4/);
  await press(lab, "reveal");
  await eventually(() => resultText(lab), /コスト 4\.83/);
  assert.deepEqual(await axeViolations(page), []);
});

test("any two searches race, on a phone too narrow for much", async ({ page, open }) => {
  await open("/ja/maze?grid=v2-S99G-0000&algo=race&step=end");
  const lab = labOf(page);
  await lab.locator("[name=lane-0]").selectOption("greedy");
  await lab.locator("[name=lane-1]").selectOption("dijkstra");
  await eventually(() => paramOf(page, "race"), "greedy-dijkstra");
  const costs = await lab.locator(".maze-result").evaluateAll((all) =>
    all.map(({ dataset }) => dataset.cost)
  );
  assert.deepEqual(costs, ["19", "5"]);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
}, { ...SMALL_PHONE, viewport: { width: 320, height: 640 } });

test(
  "the lab fits a small phone, where a swipe is no pick and small cells zoom",
  async ({ page, open }) => {
    const lab = labOf(page);
    for (
      const query of [
        "grid=v1.12x17.loops.42.0f1psyu&algo=race",
        "grid=v2-S930-0150-0000-0200-000G&algo=astar&moves=8",
      ]
    ) {
      await open(`/ja/maze?${query}`);
      await assertFitsPhone(lab, 20);
    }

    await open("/en/maze?grid=v1.12x17.loops.42.0f1psyu");
    await press(lab, "predict");
    const [x, y] = await cellPoint(lab, [0, 0]);
    await touch(page, [[x, y]], [[x + 30, y]], [[x + 60, y]]);
    await touch(page, [await cellPoint(lab, [4, 4])]);
    await eventually(() => lab.locator(".lab-note").innerText(), /^\(4, 4\) is not in the queue/);
    assert.equal(await stepOf(lab), 0);
    const [note, player, number] = await Promise.all(
      [".lab-note", ".player", ".axes text"].map((part) => lab.locator(part).first().boundingBox()),
    );
    assert.ok(note.y + note.height <= Math.min(player.y, 640) && number.height >= 9);

    await press(lab, "zoom-in");
    await lab.locator(".rulers span").nth(3).waitFor();
    const surface = await lab.locator(".surface").boundingBox();
    const [first, second] = await Promise.all(
      [0, 1].map((n) => lab.locator(".rulers span").nth(n).boundingBox()),
    );
    assert.ok(second.x - first.x >= 36);
    await touch(page, [[surface.x + 18, surface.y + 18]]);
    await eventually(() => stepOf(lab), 1);
  },
  SMALL_PHONE,
);

test(
  "full screen makes the maze larger, and the keyboard is told its keys",
  async ({ page, open }) => {
    await open("/en/maze?algo=astar&step=9");
    const lab = labOf(page);
    await lab.locator("[data-action=predict]").focus();
    await page.keyboard.press("Tab");
    const board = lab.locator(".maze-board");
    assert.match(
      await board.evaluate((board) => getComputedStyle(board, "::after").content),
      /Enter flips a wall\. S and G/,
    );
    const before = await board.boundingBox();
    await press(await openShare(lab), "present");
    await eventually(async () => (await board.boundingBox()).width > before.width * 1.15, true);
  },
  { viewport: { width: 1024, height: 768 } },
);

test("costs painted before the other searches have loaded are kept, and then searched", async ({ page, open }) => {
  const loading = Promise.withResolvers();
  await page.route(/\.js$/, async (route) => {
    if (await page.locator("#lab[data-live]").count() > 0) await loading.promise;
    await route.continue();
  });
  await open("/en/maze?grid=S000G-00000&step=end");
  const lab = labOf(page);
  await press(lab, "costs");
  await dragCells(lab, [0, 1], [0, 2]);
  await dragCells(lab, [1, 1], [1, 2]);
  await expectGrid(page, "S550G-05500");
  assert.equal(await sentenceOf(lab), "Searching…");
  loading.resolve();
  await eventually(() => resultText(lab), /cost 12/i);
});
