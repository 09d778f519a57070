import assert from "node:assert/strict";
import { browserTests, PHONE } from "../support/browser.ts";

const test = browserTests();

/** Pages with a part that script brings, and that part. */
const PAGES = {
  "/ja/work": ".work-empty",
  "/ja/code": ".cm-content",
  "/ja/search?q=キュー": ".site-search li:first-child",
  "/ja/graph?mode=edit": ".graph-edit-panel",
  "/ja/minimax?mode=try": ".node-panel",
  "/ja/minimax?mode=edit": ".node-panel",
  "/ja/minimax?seed=1&depth=5&branching=3": "#minimax",
};

for (const [path, part] of Object.entries(PAGES)) {
  test(`nothing moves in ${path} when its script arrives`, async ({ page, open }) => {
    const painted = Promise.withResolvers();
    await page.route(/\.js$/, (route) => painted.promise.then(() => route.continue()));
    const opened = open(path);
    await page.locator("footer").waitFor();
    await page.screenshot();
    const arrival = await page.evaluate(() => performance.now());
    painted.resolve();
    await opened;
    await page.locator(part).waitFor();
    await page.screenshot();
    const shifts = await page.evaluate((arrival) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().filter(({ startTime }) => startTime > arrival).flatMap((
        { sources },
      ) => sources).map((
        { node, previousRect, currentRect },
      ) =>
        `${node?.cloneNode().outerHTML} from ${previousRect.x}, ${previousRect.y} to ${currentRect.x}, ${currentRect.y}`
      );
    }, arrival);
    assert.deepEqual(shifts, []);
  }, PHONE);
}
