import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually, PHONE } from "../support/browser.ts";

const test = browserTests();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

test(
  "a phone reaches any section, the same place in the other language, and the labs",
  async ({ page, open }) => {
    await open("/en/learn/maze-bfs");
    await page.locator(".sections summary").tap();
    assert.deepEqual(await axeViolations(page, ["target-size", "color-contrast", "link-name"]), []);
    await page.locator(".sections a", { hasText: "When there is no way out" }).tap();
    await eventually(() => isInView(page.locator("h2", { hasText: "no way out" })), true);
    assert.equal(await page.locator(".site-menu[open]").count(), 0);
    await page.locator("#why-the-path-is-shortest").evaluate((heading) => heading.scrollIntoView());
    assert.ok(await isInView(page.locator("a.language")));
    await page.locator("a.language").tap();
    await eventually(() => isInView(page.locator("h2", { hasText: "なぜ最短になるのか" })), true);
    await page.locator(".labs summary").tap();
    await page.locator(".labs a[href='/ja/maze']").tap();
    await page.waitForURL("**/ja/maze*");
  },
  SMALL_PHONE,
);

test("the home page's Play button is on the first screen", async ({ page, open }) => {
  for (const lang of ["en", "ja"]) {
    await open(`/${lang}`);
    for (const [width, height] of [[360, 640], [768, 720], [1280, 640]]) {
      await page.setViewportSize({ width, height });
      assert.ok(await isInView(page.locator("#try [data-action=play]")), `${lang} at ${width}`);
    }
  }
});

test(
  "search finds a Japanese word offline, and Back returns to the results",
  async ({ page, context, open }) => {
    await open("/ja");
    await eventually(
      () =>
        page.evaluate(async () =>
          !!await caches.match("/ja/search", { ignoreVary: true }) &&
          !!navigator.serviceWorker.controller
        ),
      true,
    );
    await context.setOffline(true);
    await page.locator(".site-header a[href='/ja/search']").click();
    await page.getByRole("searchbox").fill("帰りがけ");
    const first = page.locator(".site-search li a").first();
    await eventually(() => first.getAttribute("href"), /post-order|leaves-first/);
    await page.waitForURL(/q=/);
    await page.locator(".site-search li a[href*='/learn/']").first().click();
    await page.waitForURL(/learn/);
    await page.goBack();
    await eventually(() => page.locator(".site-search mark").first().textContent(), "帰りがけ");
  },
  { serviceWorkers: "allow" },
);

test("a search that is typed before its script arrives reaches the address", async ({ page, open }) => {
  const typed = Promise.withResolvers();
  await page.route(/\.js$/, (route) => typed.promise.then(() => route.continue()));
  const opened = open("/en/search");
  await page.getByRole("searchbox").fill("queue");
  typed.resolve();
  await opened;
  await eventually(() => page.url(), /q=queue/);
});
