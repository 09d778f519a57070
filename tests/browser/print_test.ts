// Lessons, step sheets and the maze's and tic-tac-toe's worksheets are printed in export_test.ts.
import assert from "node:assert/strict";
import { browserTests } from "../support/browser.ts";
import { pdfPages } from "../support/images.ts";

const test = browserTests();

const NAMES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** A ladder of 26 nodes, all of which are taken before the goal. */
const LADDER = NAMES.flatMap((name, at) =>
  NAMES.slice(at + 1, at + 3).map((next, far) => `${name}-${next}:${2 + 3 * far}`)
);

test("a worksheet or a student's practice is one page, and the longest trace two", async ({ page, open }) => {
  const pages = { "practice?seed=1&count=4&students=3": [3, 1] };
  pages["graph?algo=astar"] = [1, 1];
  pages[`graph?edges=${LADDER}&start=A&goal=Z`] = [2, 2];
  pages["minimax?seed=1&depth=5&branching=2"] = [1, 1];
  const printed = {};
  for (const path of Object.keys(pages)) {
    printed[path] = [];
    for (const [lang, key] of [["en", ""], ["ja", "&answers=1"]]) {
      assert.equal((await open(`/${lang}/worksheet/${path}${key}`)).status(), 200);
      await page.waitForSelector(".more-sheets", { state: "detached" });
      // Letter is the shorter paper and A4 the narrower.
      printed[path].push(Math.max(await pdfPages(page, "Letter"), await pdfPages(page, "A4")));
    }
  }
  assert.deepEqual(printed, pages);
});
