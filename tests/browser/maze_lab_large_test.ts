import assert from "node:assert/strict";
import { generateMaze } from "../../lib/maze/generate.ts";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { searchMaze } from "../../lib/maze/mod.ts";
import { axeViolations, browserTests, bytesOf, eventually, PHONE } from "../support/browser.ts";
import { openShare, press, resultOf, sentenceOf, stepOf } from "../support/figures.ts";
import { labOf, paramOf, touch } from "../support/lab.ts";

const test = browserTests();
const recipe = (generator, side) => ({ generator, rows: side, cols: side, seed: 1 });
const linkTo = (generator, side) => `/en/maze?grid=${writeRecipe(recipe(generator, side))}`;
const zoomOf = async (lab) => +await lab.locator(".surface").getAttribute("data-zoom");
const pictureOf = (lab) => lab.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** A point on the board, by its distance in pixels from the middle. */
async function pointOn(lab, right = 0, down = 0) {
  const { x, y, width, height } = await lab.locator("canvas").boundingBox();
  return [x + width / 2 + right, y + height / 2 + down];
}

async function drag(lab, from, to) {
  const { mouse } = lab.page();
  await mouse.move(...await pointOn(lab, ...from));
  await mouse.down();
  await mouse.move(...await pointOn(lab, ...to));
  await mouse.up();
}

async function pointedCell(lab) {
  await eventually(() => lab.locator(".lab-note").innerText(), /^\(/);
  return (await lab.locator(".lab-note").innerText()).match(/\d+/g).slice(0, 2).map(Number);
}

for (const algorithm of ["bfs", "dfs"]) {
  test(`${algorithm}: a million cells play, and any route to a step paints alike`, async ({ page, open }) => {
    await open(`${linkTo("loops", 1023)}&algo=${algorithm}&step=90000`);
    const lab = labOf(page);
    const { steps } = searchMaze(generateMaze(recipe("loops", 1023)), algorithm);
    assert.equal(await resultOf(lab), `${steps}`);
    const fresh = await pictureOf(lab);
    assert.match(await lab.locator(".strip .gap").innerText(), /\d+ more/);
    await press(lab, "play");
    await eventually(async () => await stepOf(lab) > 90_100, true);
    await press(lab, "last");
    assert.ok(await pictureOf(lab) !== fresh);
    await lab.getByRole("slider").fill("90000");
    await eventually(async () => await pictureOf(lab) === fresh, true);
    await page.emulateMedia({ colorScheme: "dark" });
    await eventually(async () => await pictureOf(lab) === fresh, false);
  });
}

test("the wheel, a drag and the keys zoom and pan", async ({ page, open }) => {
  await open(linkTo("open", 301));
  const lab = labOf(page);
  await page.mouse.move(...await pointOn(lab, 60, 40));
  const [row, column] = await pointedCell(lab);
  await page.mouse.wheel(0, -900);
  await eventually(() => zoomOf(lab), 8);
  await page.mouse.move(...await pointOn(lab, 61, 40));
  const [rowNow, columnNow] = await pointedCell(lab);
  assert.ok(Math.hypot(rowNow - row, columnNow - column) < 2);
  await drag(lab, [60, 40], [-100, 40]);
  await page.mouse.move(...await pointOn(lab, 60, 40));
  assert.ok((await pointedCell(lab))[1] > column + 10);
  const before = await pictureOf(lab);
  await page.keyboard.press("Shift+ArrowDown");
  assert.ok((await pointedCell(lab))[0] > row + 5 && await pictureOf(lab) !== before);
  await page.keyboard.press("-");
  await eventually(() => zoomOf(lab), 4);
  await page.keyboard.press("0");
  await eventually(() => zoomOf(lab), 1);
  assert.deepEqual(await axeViolations(page), []);
});

test(
  "a pinch zooms without drawing, and a phone does not scroll sideways",
  async ({ page, open }) => {
    await open(linkTo("open", 1023));
    const lab = labOf(page);
    await press(lab, "walls");
    const apart = async (gap) => [await pointOn(lab, -gap, -40), await pointOn(lab, gap, -40)];
    await touch(page, await apart(20), await apart(50), await apart(80));
    await eventually(async () => Math.round(await zoomOf(lab)), 4);
    assert.equal(await lab.locator("[data-action=undo]").getAttribute("aria-disabled"), "true");
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  },
  PHONE,
);

test("a drawing on a large maze goes in the fragment, and survives", async ({ page, open }) => {
  await open(linkTo("open", 301));
  const lab = labOf(page);
  await press(lab, "walls");
  await drag(lab, [-150, 0], [320, 0]);
  await drag(lab, [0, -40], [-320, 20]);
  await drag(lab, [-50, -60], [-50, 30]);
  await eventually(() => resultOf(lab), "unreachable");
  await eventually(() => new URL(page.url()).hash, /^#grid=v1\.301x301/);
  await press(lab, "export");
  await lab.locator("[data-place=fragment]").waitFor();
  await page.getByRole("link", { name: "Skip" }).press("Enter");
  await eventually(() => new URL(page.url()).hash, /^#grid=/);
  await page.evaluate("localStorage.clear()");
  await page.reload();
  assert.equal(await resultOf(lab), "unreachable");
});

test("a fragment that is cut off or lost opens no maze, and a whole one does", async ({ page, open }) => {
  const { value } = writeLink(generateMaze(recipe("open", 200)));
  const lab = labOf(page);
  for (const path of ["from=fragment", `from=fragment&step=1#grid=${value.slice(0, -3)}`]) {
    await open(`/en/maze?${path}`);
    await eventually(() => lab.getByRole("alert").innerText(), /cut off/);
    assert.equal(await lab.getByTestId("maze-result").count(), 0);
  }
  await page.goto(`/en/maze?from=fragment&step=1#grid=${value}`);
  assert.equal(await resultOf(lab), "398");
});

test("the largest maze is drawn on, and reloads though no link holds it", async ({ page, open }) => {
  await open(linkTo("perfect", 2048));
  const lab = labOf(page);
  const before = await resultOf(lab);
  await press(lab, "goals");
  await page.mouse.click(...await pointOn(lab, -150, -150));
  await eventually(async () => await resultOf(lab) === before, false);
  const edited = await resultOf(lab);
  await eventually(() => paramOf(page, "grid"), null);
  await page.reload();
  assert.equal(await resultOf(lab), edited);
  await lab.getByText("Too large for a link").waitFor();
  await page.evaluate("localStorage.clear()");
  await page.reload();
  await eventually(() => lab.getByRole("alert").innerText(), /not saved in this browser/);
});

test("with storage blocked, the reader is told to export a maze that no link holds", async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await open(linkTo("random", 800));
  await press(labOf(page), "walls");
  await drag(labOf(page), [0, 0], [30, 30]);
  await page.getByText("cannot save this maze").waitFor();
});

/** No search begins until the page calls `release()`. Links are written as usual. */
const holdSearches = (page) =>
  page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => globalThis.release = resolve);
    Worker.prototype.postMessage = function (job, ...rest) {
      const isSearch = "setup" in job.argumentList[0].value;
      Promise.resolve(isSearch && released).then(() => postMessage.call(this, job, ...rest));
    };
  });

test("until a changed maze has been searched again, nothing tells the old answer", async ({ page, open }) => {
  await open(`${linkTo("open", 301)}&step=end`);
  const lab = labOf(page);
  assert.equal(await resultOf(lab), "600");
  await holdSearches(page);
  await press(lab, "start");
  await page.mouse.click(...await pointOn(lab));
  await eventually(() => sentenceOf(lab), "Searching…");
  assert.doesNotMatch(await lab.innerText(), /600|90,601|from the start/);
  assert.equal(await lab.locator("[data-steps]").count(), 0);
  const waiting = await pictureOf(lab);
  await press(lab, "first");
  assert.ok(await pictureOf(lab) === waiting, "the old search shows at no step");
  await press(lab, "last");
  await page.evaluate("release()");
  assert.ok(Math.abs(await resultOf(lab) - 300) < 4);
  assert.ok(await pictureOf(lab) !== waiting);
});

test("a new size and a new search show before the maze has been searched", async ({ page, open }) => {
  await open(linkTo("open", 301));
  const lab = labOf(page);
  await resultOf(lab);
  await holdSearches(page);
  const square = await pictureOf(lab);
  await press(lab, "new");
  await lab.getByLabel("Rows", { exact: true }).fill("150");
  await page.keyboard.press("Enter");
  await eventually(async () => await pictureOf(lab) === square, false);
  assert.equal(await sentenceOf(lab), "Searching…");
  await lab.locator("[data-value=dfs]").click();
  await press(lab, "export");
  await lab.locator("a[href*='listing=maze_dfs']").waitFor();
});

test("a race that has been drawn on, zoomed, recoloured and resized looks as it does afresh", async ({ page, open }) => {
  await open(`${linkTo("terrain", 200)}&algo=race&race=dfs-astar&step=9000`);
  const lab = labOf(page);
  const lane = lab.locator(".race-lane").last();
  const pictures = () =>
    lab.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()).join());
  await resultOf(lab);
  await press(lane, "zoom-in");
  await press(lane, "zoom-in");
  for (const [n, tool] of ["walls", "costs", "walls"].entries()) {
    await press(lab, tool);
    await drag(lane, [-60, 20 * n], [60, 30 * n]);
  }
  await page.keyboard.press("Control+z");
  await page.emulateMedia({ colorScheme: "dark" });
  await resultOf(lab);
  await lab.locator(".player").getByRole("slider").fill("3000");
  await page.setViewportSize({ width: 1100, height: 800 });
  await press(lane, "zoom-whole");
  await eventually(() => paramOf(page, "step"), "3000");
  await lab.locator("[data-action=look]").click();
  const used = await pictures();
  await page.reload();
  await resultOf(lab);
  await eventually(async () => await pictures() === used, true);
});

test("a canvas that the browser has emptied is painted again", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    globalThis.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...options) {
      globalThis.canvases.add(this);
      return getContext.apply(this, options);
    };
  });
  await open(`${linkTo("loops", 201)}&step=5000`);
  const lab = labOf(page);
  await resultOf(lab);
  const before = await pictureOf(lab);
  await page.evaluate(() => {
    for (const canvas of globalThis.canvases) {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    }
  });
  await eventually(async () => await pictureOf(lab) === before, true);
});

test("Share, opened before an edit has been searched, then saves the edited maze", async ({ page, open }) => {
  await open(`${linkTo("open", 200)}&step=end`);
  const lab = labOf(page);
  async function savedFrom(dialog) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(dialog, "svg")]);
    return new TextDecoder().decode(await bytesOf(download));
  }
  await resultOf(lab);
  await holdSearches(page);
  await press(lab, "walls");
  await drag(lab, [-170, 0], [100, 0]);
  const dialog = await openShare(lab);
  await dialog.locator("[data-action=copy]").first().waitFor();
  assert.equal(await dialog.locator("[data-action=svg]").count(), 0);
  await page.evaluate("release()");
  const edited = await savedFrom(dialog);
  await page.reload();
  await resultOf(lab);
  assert.ok(await savedFrom(await openShare(lab)) === edited);
});
