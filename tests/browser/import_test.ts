import assert from "node:assert/strict";
import { browserTests, eventually } from "../support/browser.ts";
import { pasteOnto } from "../support/lab.ts";

const test = browserTests();
const box = (page) => page.locator(".import-source textarea");
const textIn = (page) => () => box(page).inputValue();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

const [FIRST, SECOND] = ["Hello", "Goodbye"];

for (const lab of ["maze", "graph", "minimax"]) {
  test(`a refused paste in the ${lab} lab outlasts another paste, Clear and a reload`, async (given) => {
    const { page, open } = given;
    await open(`/en/${lab}`);
    await pasteOnto(page, FIRST);
    await page.locator('.import-outcome[data-status="refused"]').waitFor();
    await page.keyboard.press("Escape");
    await pasteOnto(page, SECOND);
    await eventually(textIn(page), SECOND);
    await press(page, "Bring back the earlier text");
    await eventually(textIn(page), FIRST);
    await press(page, "Clear");
    await eventually(textIn(page), "");
    await press(page, "Bring back the earlier text");
    await eventually(textIn(page), FIRST);

    await open(`/en/${lab}`);
    await press(page, "Import");
    await eventually(textIn(page), FIRST);
  });
}

test("a paste while New is open is read, in a dialog with its own name", async ({ page, open }) => {
  for (const [lab, name] of [["graph", "Import a graph"], ["minimax", "Import a game tree"]]) {
    await open(`/en/${lab}`);
    await press(page, "New");
    await page.getByRole("dialog").waitFor();
    await pasteOnto(page, FIRST);
    await eventually(textIn(page), FIRST);
    assert.equal(await page.getByRole("dialog", { name }).count(), 1);
  }
});
