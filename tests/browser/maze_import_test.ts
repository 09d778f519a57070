import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { exportMaze } from "../../lib/maze/export.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { axeViolations, browserTests, bytesOf, eventually, PHONE } from "../support/browser.ts";
import { savedIn } from "../support/storage.ts";

const test = browserTests();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const stepsOf = (page) => () => page.getByTestId("maze-result").first().getAttribute("data-steps");
const outcome = (page, status) => page.locator(`.import-outcome[data-status="${status}"]`);
const textBox = (page) => page.locator(".maze-import textarea");

async function openPanel({ page, open }, lang = "en") {
  await open(`/${lang}/maze?grid=S0-0G`);
  await page.click('[data-action="import"]');
  await textBox(page).waitFor();
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await textBox(page).press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** The file is made in the page, since sending 32 MB to it would take most of the test's time. */
async function drop(page, text, times) {
  const dataTransfer = await page.evaluateHandle(([text, times]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text.repeat(times)], "dropped.csv"));
    return transfer;
  }, [text, times]);
  await page.dispatchEvent(".import-source", "drop", { dataTransfer });
}

test("a pasted maze opens at once, and a click changes how it was read", async (given) => {
  const { page } = given;
  await openPanel(given);
  await paste(page, "maze = [\n  [0, 0, 0],\n  [1, 1, 0],\n  ['E', 0, 0],\n]\nstart = (0, 0)");
  await eventually(stepsOf(page), "6");
  assert.match(await page.locator(".import-end").first().innerText(), /from line 6/);
  assert.deepEqual(await axeViolations(page), []);
  await page.click('[data-symbol="0"] [data-value="floor"]');
  await page.click('[data-symbol="1"] [data-value="floor"]');
  await eventually(stepsOf(page), "2");
  await page.getByRole("button", { name: "Undo my changes" }).click();
  await eventually(stepsOf(page), "6");
}, CLIPBOARD);

test(
  "on a phone, a doubt, its picture and the one press that accepts it fit a screen",
  async (given) => {
    const { page } = given;
    await openPanel(given, "ja");
    await paste(page, "宝は(2,2)、罠は(1,1)、出発は(0,0)\nS0000\n00010\n01G10\n01000\n00000");
    await eventually(() => outcome(page, "ask").innerText(), /1 行目\s+宝は\(2,2\)/);
    assert.equal(await stepsOf(page)(), "2");
    assert.deepEqual(await axeViolations(page), []);
    for (const part of [".import-doubts", '[data-action="accept"]', ".import-preview"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(
        y > 0 && y + height < 610 && x + width < 360,
        part,
      );
    }
    await page.click('[data-action="accept"]');
    await eventually(stepsOf(page), "4");

    await paste(page, "00000\n91110\n00010\n01118\n00000");
    await eventually(
      () => outcome(page, "ask").innerText(),
      /0 = 壁, 9 = スタート, 1 = 通路, 8 = ゴール/,
    );
    await page.click('[data-action="accept"]');
    await eventually(stepsOf(page), "6");
  },
  { ...PHONE, ...CLIPBOARD, viewport: { width: 360, height: 640 } },
);

test("a paste replaces the text of an earlier import, and an undo is noticed", async (given) => {
  const { page } = given;
  await openPanel(given);
  await paste(page, "S#G\n...");
  await eventually(() => outcome(page, "read").innerText(), /Now in the lab/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(stepsOf(page), "2");
  await page.click('[data-action="import"]');
  await eventually(() => outcome(page, "read").innerText(), /Use this maze/);

  await page.evaluate(() => navigator.clipboard.writeText("S..\n##.\nG.."));
  await textBox(page).click();
  await page.keyboard.press("ControlOrMeta+v");
  await eventually(stepsOf(page), "6");
  assert.equal(await textBox(page).inputValue(), "S..\n##.\nG..");
  await page.getByRole("button", { name: "Bring back the earlier text" }).click();
  await eventually(stepsOf(page), "4");
}, CLIPBOARD);

test(
  "text in the wrong lab is offered to the right one, and handed text is read",
  async (given) => {
    const { page, open } = given;
    await openPanel(given);
    await paste(page, "A -> B\nB -> C");
    const href = await page.getByRole("link", { name: /graph lab/ }).getAttribute("href");
    assert.equal(href, "/en/graph#import=A+-%3E+B%0AB+-%3E+C");
    await paste(page, "[[3,12,8],[2,4,6],[14,5,2]]");
    await page.getByRole("link", { name: /minimax lab/ }).click();
    await eventually(() => page.inputValue(".import-source textarea"), /\[14,5,2\]/);
    await eventually(() => page.getByTestId("minimax-result").getAttribute("data-value"), "3");
    await open("/ja/maze#import=S%23G%0A...");
    await eventually(stepsOf(page), "4");
    assert.doesNotMatch(page.url(), /import=/);
  },
  CLIPBOARD,
);

test("missing ends are picked on the picture or typed", async (given) => {
  const { page } = given;
  await openPanel(given);
  await paste(page, "#####\n#...#\n#.#.#\n#...#\n#####");
  await outcome(page, "ask").waitFor();
  const { width } = await page.locator(".import-preview").boundingBox();
  await page.click(".import-preview", { position: { x: width * 0.3, y: width * 0.3 } });
  await eventually(() => page.locator(".import-end").first().innerText(), /your choice/);
  assert.equal(await page.inputValue('.import-end [name="start"]'), "1, 1");
  const goal = page.locator('.import-end [name="goal"]');
  await goal.fill("2, 2");
  await goal.press("Enter");
  await eventually(() => outcome(page, "ask").innerText(), /\(2, 2\), is on a wall/);
  await goal.fill("３　３");
  await goal.press("Enter");
  await eventually(stepsOf(page), "4");
}, CLIPBOARD);

test("a refusal names the line and costs neither the text nor the maze", async (given) => {
  const { page } = given;
  const ragged = "S..#\n.#.\n...G";
  await openPanel(given);
  await paste(page, ragged);
  await eventually(() => outcome(page, "refused").innerText(), /Line 2: This row has 3 cells/);
  assert.deepEqual(await savedIn(page, "text"), [[ragged]]);

  await openPanel(given);
  assert.equal(await textBox(page).inputValue(), ragged);
  await page.getByRole("button", { name: "Go to line 2" }).click();
  await page.keyboard.type(".#..");
  await outcome(page, "read").waitFor();
  assert.equal(await stepsOf(page)(), "2");
  await page.getByRole("button", { name: "Use this maze" }).click();
  await eventually(stepsOf(page), "5");
}, CLIPBOARD);

test("files are opened or dropped, and one over the limit changes nothing", async (given) => {
  const { page } = given;
  await openPanel(given);
  const large = generateMaze({ generator: "open", rows: 400, cols: 400, seed: 0 });
  await page.setInputFiles('.maze-import input[type="file"]', {
    name: "large.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(exportMaze(large, "csv")),
  });
  await eventually(stepsOf(page), "798");
  assert.match(await page.innerText(".import-long"), /large\.csv/);

  await drop(page, "\ufeffS;0;0\r\n1;1;G\r\n", 1);
  await eventually(stepsOf(page), "3");

  await drop(page, "0", 32 * 2 ** 20 + 1);
  await eventually(() => outcome(page, "refused").innerText(), /limit of 32 MB/);
  await page.setInputFiles('.maze-import input[type="file"]', {
    name: "shift_jis.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("3082cd95c70a5320310a302047", "hex"),
  });
  await eventually(() => outcome(page, "refused").innerText(), /not UTF-8.*Save As/);
  assert.equal(await textBox(page).inputValue(), "S;0;0\n1;1;G\n");
  assert.equal(await stepsOf(page)(), "3");
});

test("in each lab, a paste too long to keep says so and can be saved", async ({ page, open }) => {
  const text = `S.G\n${"x".repeat(300_000)}`;
  for (const lab of ["maze", "graph", "minimax"]) {
    await open(`/en/${lab}`);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(() => page.locator(".import-unkept").innerText(), /gone when you leave/);
  }
  assert.deepEqual(await axeViolations(page), []);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save it as a file" }).click();
  assert.equal(new TextDecoder().decode(await bytesOf(await saving)), text);
  await page.getByRole("button", { name: "Clear" }).click();
  await page.locator(".import-unkept").waitFor({ state: "detached" });
}, CLIPBOARD);

test("a paste anywhere on the lab opens the panel with it", async ({ page, open }) => {
  await open("/en/maze?grid=S0-0G");
  await page.evaluate(() => navigator.clipboard.writeText("S#G\n..."));
  await page.keyboard.press("ControlOrMeta+v");
  await eventually(stepsOf(page), "4");
  assert.equal(await textBox(page).inputValue(), "S#G\n...");
}, CLIPBOARD);
