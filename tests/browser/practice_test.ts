import assert from "node:assert/strict";
import { axeViolations, browserTests, eventually, hydrated } from "../support/browser.ts";
import { SMALL_PHONE } from "../support/figures.ts";
import { questionsOf } from "../support/practice.ts";

const test = browserTests();
const action = (page, name) => page.locator(`[data-action=${name}]`);
const answerBox = (page) => page.getByTestId("practice-answer");
const reply = (page) => page.locator(".feedback");
const paramOf = (page, name) => new URL(page.url()).searchParams.get(name);

/** Gives the right answer with a finger: on the picture, wherever it takes presses. */
async function tapAnswer(page, { form, key, shown }) {
  if (form.type === "choice") return await page.tap(`[data-value=${key}]`);
  if (form.type === "table") {
    for (const [at, entry] of key.replace(/[∞–]/g, "").split("~").entries()) {
      await page.locator("form input").nth(at).fill(entry.toLowerCase());
    }
    return;
  }
  if (key === form.none?.answer) return await action(page, "none").tap();
  for (const item of form.picks(key)) {
    if (shown.maze) {
      const { x, y, width } = await page.locator(".floor").boundingBox();
      const { cols } = shown.maze;
      const middle = (place) => (place + 0.5) * width / cols;
      await page.touchscreen.tap(x + middle(item % cols), y + middle(Math.floor(item / cols)));
    } else await page.tap(`[data-node="${shown.nodes?.[item].label ?? item}"]`);
  }
}

test("every kind fits a small phone, and can be answered by touch", async ({ page, open }) => {
  await open("/ja/practice?seed=phone&count=18");
  for (const question of questionsOf("seed=phone&count=18", "ja")) {
    await page.waitForSelector(`[data-kind=${question.kind}] form`);
    const [bottom, width] = await page.evaluate(() => [
      document.querySelector("main form").getBoundingClientRect().bottom + scrollY,
      document.documentElement.scrollWidth,
    ]);
    assert.ok(bottom <= 640 && width <= 360, `${question.kind}: ${width} x ${bottom}`);
    await tapAnswer(page, question);
    await action(page, "check").tap();
    await page.waitForSelector("#question[data-solved]");
    if (/mistake|table|cuts|maze-bfs|admissible/.test(question.kind)) {
      assert.deepEqual(await axeViolations(page), [], question.kind);
    }
    await action(page, "next").tap();
  }
  await eventually(() => page.textContent(".question"), /18 問中 18 問/);
  assert.deepEqual(await axeViolations(page), []);
  assert.equal(await page.getByTestId("practice-due").count(), 0);
}, SMALL_PHONE);

test("an answer survives a reload and a change of language, and a miss comes back", async ({ page, open }) => {
  const query = "seed=7&topics=in-order,minimax&count=2";
  const [{ key }, second] = questionsOf(query);
  await open(`/en/practice?${query}`);
  await answerBox(page).fill(key.slice(0, 3));
  await page.keyboard.press("Enter");
  await eventually(() => reply(page).textContent(), /first 2 are right.*not finished/);
  assert.equal(await page.getByTestId("practice-due").count(), 0);

  const slip = `${key.slice(0, 3)} ${key[0]}`;
  await answerBox(page).fill(slip);
  await page.keyboard.press("Enter");
  await eventually(() => reply(page).textContent(), /Not yet.*twice/);
  await page.reload();
  await hydrated(page);
  await page.click("a.language");
  await eventually(() => reply(page).textContent(), /2 回あります/);
  await hydrated(page);
  assert.equal(await answerBox(page).inputValue(), slip);

  // Enter checks, and then goes on to the next question's field.
  await answerBox(page).fill(key.toLowerCase());
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.waitForSelector("[data-kind=minimax] input:focus");
  await action(page, "show").click();
  await eventually(() => reply(page).textContent(), `答え： ${second.key}`);
  await action(page, "next").click();
  await eventually(() => paramOf(page, "marks"), "ms");

  await action(page, "more").click();
  await eventually(() => paramOf(page, "again"), "in-order");
  await page.goBack();
  await eventually(() => page.textContent(".question"), /2 問中 0 問/);

  await open("/en/practice");
  await eventually(() => paramOf(page, "again"), "in-order,minimax");
  await eventually(() => page.textContent(".practice-bar p"), /In-order Review/);
  await page.click(".practice-topics summary");
  for (const topic of ["maze", "tree", "graph", "minimax"]) {
    await page.click(`input[value=${topic}]`);
  }
  await action(page, "start").click();
  await page.waitForSelector("[data-kind=cuts] form");
  assert.deepEqual([paramOf(page, "topics"), paramOf(page, "again")], ["cuts", null]);
});

test("a teacher gets one link, a sheet for each student and one key", async ({ page, open }) => {
  await open("/en/practice-set?topics=tree");
  await page.click("input[value=cuts]");
  await page.selectOption("[name=count]", "3");
  await page.selectOption("[name=students]", "4");
  const link = await page.inputValue("[name=link]");
  assert.match(link, /\/en\/practice\?seed=\d{6}&topics=tree,cuts&count=3$/);
  assert.deepEqual(await axeViolations(page), []);
  await action(page, "sheets").click();
  await eventually(() => page.locator(".worksheet li[data-kind]").count(), 12);
  assert.deepEqual(await axeViolations(page), []);
  await page.goBack();
  await hydrated(page);
  assert.equal(await page.inputValue("[name=link]"), link);
  await action(page, "key").click();
  await eventually(() => page.locator(".practice-key li").count(), 12);
  // The browser draws all but the first sheet's answers.
  const query = "seed=7&count=18&students=3&batch=1";
  await open(`/en/worksheet/practice?${query}&answers=1`);
  await eventually(
    () => page.locator(".practice-key li").allTextContents(),
    [1, 2, 3].flatMap((sheet) => questionsOf(query, "en", sheet))
      .map(({ key, keyText = key }) => keyText),
  );
});

test("offline, a link opens its own question in a topic that was never visited", async (tools) => {
  const { page, context, open } = tools;
  await open("/en/practice");
  await eventually(
    () =>
      page.evaluate(async () =>
        !!navigator.serviceWorker.controller && !!await caches.match("/en/practice")
      ),
    true,
  );
  await context.setOffline(true);
  const query = "seed=train&topics=astar";
  const [{ key, working }] = questionsOf(query);
  await open(`/en/practice?${query}&a1=${key}`);
  await page.waitForSelector("[data-kind=astar] form");
  await action(page, "check").click();
  await page.waitForSelector("#question[data-solved]");
  // The words about a search's steps are a script of their own.
  await eventually(() => page.locator(".practice-working li").allTextContents(), working());
}, { serviceWorkers: "allow" });

test("with no script, Check does not lose the link's questions", async ({ page, open }) => {
  await open("/en/practice?seed=7&topics=cuts");
  await answerBox(page).fill("K");
  await action(page, "check").click();
  assert.deepEqual([paramOf(page, "seed"), await answerBox(page).inputValue()], ["7", "K"]);
}, { javaScriptEnabled: false });
