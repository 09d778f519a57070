import assert from "node:assert/strict";
import { VERDICT_TEXT } from "../../lib/python/verdict/text/mod.ts";
import { codePath } from "../../lib/python/link.ts";
import { axeViolations, browserTests, eventually } from "../support/browser.ts";
import {
  outcome,
  richEditor,
  run,
  showsText,
  sourceOf,
  verdictOf,
  withoutPython,
} from "../support/code_page.ts";
import { press } from "../support/figures.ts";
import {
  BFS,
  CORRECT,
  COUNT_NODES,
  COURSE_MISTAKES,
  edited,
  programsIn,
  SHALLOW,
  WITH_DOOR,
} from "../support/python_programs.ts";

const test = browserTests();

test("each style of search and each mistake of the course gets its verdict", async ({ page, open }) => {
  await open("/en/code");
  const styles = /lists for|per level|table of|walling|helpers|through any/;
  const correct = Object.entries(CORRECT).filter(([name]) => styles.test(name));
  assert.ok(correct.length >= 6);
  for (const [style, source] of correct) {
    assert.equal(await run(page, source), "correct", style);
  }
  for (const [mistake, [verdict, , source, own]] of Object.entries(COURSE_MISTAKES)) {
    if (own) continue;
    assert.equal(await run(page, source), `${verdict} ${mistake}`);
  }
  assert.match(await verdictOf(page).innerText(), /second call[^]*1 move[^]*-1/);
  assert.deepEqual(await axeViolations(page), []);

  assert.equal(
    await run(page, edited(BFS, ["popleft", "pop"], ["return d", "return True"])),
    "unchecked",
  );
  await page.getByRole("button", { name: "Any path will do", exact: true }).click();
  await eventually(() => outcome(page), /^correct/);
  assert.equal(await page.locator("[data-note=notTrueDfs], [data-note=startInWall]").count(), 2);

  await page.getByRole("button", { name: "Game tree" }).click();
  assert.equal(await run(page), "unchecked");
  await page.getByRole("button", { name: "Show a solution" }).click();
  await showsText(page, /level = below/);
  assert.equal(await run(page), "correct");
  assert.equal(
    await run(page, edited(COUNT_NODES, ["if won(parent)", "if False"])),
    "wrong playsOn",
  );
  assert.deepEqual(await axeViolations(page), []);
});

test("a part of a search that no test comes to is named in both languages", async ({ page, open }) => {
  const line = WITH_DOOR.split("\n").findIndex((text) => text.includes("'door'")) + 2;
  for (const [lang, place] of [["en", `line ${line},`], ["ja", `${line} 行目`]]) {
    await open(`/${lang}/code`);
    assert.equal(await run(page, WITH_DOOR), "correct");
    assert.ok((await page.locator("[data-note=untried]").innerText()).includes(place));
    const headline = await verdictOf(page).locator("h2").innerText();
    assert.equal(headline, VERDICT_TEXT[lang].partlyChecked);
  }
});

test("recursion is correct with a note, and an error on a maze too long for it", async ({ page, open }) => {
  const cached = "from functools import lru_cache\n" +
    edited(SHALLOW, ["    def visit", "    @lru_cache(maxsize=None)\n    def visit"]);
  await open("/en/code");
  for (const source of [SHALLOW, cached]) {
    assert.equal(await run(page, source), "correct");
    assert.equal(await page.locator("[data-note=deepRecursion]").count(), 1);
    assert.match(await verdictOf(page).innerText(), /in 8 moves/);
  }
  assert.equal(await run(page, edited(cached, [" or (r, c) in seen", ""])), "error noVisited");
  await open(`/en/code?grid=${COURSE_MISTAKES.deepRecursion[3]}`);
  for (const source of [SHALLOW, cached]) {
    assert.equal(await run(page, source), "error deepRecursion");
  }
});

test("each listing that a link can open gets its verdict, readable in both themes", async ({ page, open }) => {
  for (const listing of ["maze_bfs", "maze_path", "maze_dfs", "maze_dfs_recursive"]) {
    await open(codePath("en", { listing }));
    assert.equal(await run(page), "correct", listing);
  }
  const isReadable = async () => {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await eventually(() => axeViolations(page), []);
    }
  };
  await isReadable();
  await open(codePath("en", { listing: "maze_dfs_forgetful" }));
  assert.equal(await run(page), "error noVisited");
  await isReadable();
  assert.equal(await run(page, "while True: pass"), "timeout");
  await isReadable();
});

test(
  "a contest program gets its smallest input, and its sample and reading are saved and linked",
  async ({ page, open }) => {
    const { source, input } = programsIn("problems").find(({ name }) =>
      name.includes("popleft => pop")
    );
    await open("/en/code");
    await page.getByTestId("python-input").fill(input);
    assert.equal(await run(page, source), "wrong stack");
    assert.match(
      await verdictOf(page).innerText(),
      /queue\.popleft\(\)[^]*Checked as: AtCoder ABC007 C/,
    );
    await verdictOf(page).getByRole("button", { name: "Copy" }).click();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^\d \d\n\d \d\n\d \d\n####/,
    );
    assert.deepEqual(await axeViolations(page), []);

    await page.getByTestId("python-problem").selectOption("own");
    await page.locator(".reading summary").click();
    await page.locator("[data-term=path]").selectOption("any");
    await eventually(() => outcome(page), "correct");
    assert.deepEqual(await axeViolations(page), []);
    await page.getByRole("button", { name: "Copy link" }).click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await withoutPython(page);
    for (const path of ["/ja/code", link]) {
      await open(path);
      await eventually(() => page.getByTestId("python-input").inputValue(), input);
      assert.equal(await page.getByTestId("python-problem").inputValue(), "own");
      assert.ok(await page.getByRole("checkbox").isChecked());
    }
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("a game pasted as a maze moves to its own task, and is drawn in its own marks", async ({ page, open }) => {
  const [crossFirst, typedIn] = [/return min\(actions/, /^leaves that are typed in/].map((wanted) =>
    programsIn("minimax").find(({ name }) => wanted.test(name)).source
  );
  await open("/en/code?task=tree");
  await richEditor(page);
  await sourceOf(page).fill("# my draft");
  await page.locator(".brief").getByText("Maze", { exact: true }).click();
  assert.equal(await run(page, crossFirst), "unchecked");
  await press(page, "move");
  await eventually(() => outcome(page), "wrong maxForMin");
  const written = (await page.getByTestId("python-case").innerText()).match(/[XO]|None/g);
  const drawn = await page.locator(".run-boards svg").first().getAttribute("aria-label");
  assert.equal(drawn, written.map((mark) => mark === "None" ? "-" : mark.toLowerCase()).join(""));
  await press(page, "first");
  await press(page, "forward");
  assert.equal(await page.locator(".in-hand svg").getAttribute("aria-label"), drawn);
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole("button", { name: "Bring back my code" }).click();
  await showsText(page, "# my draft");

  // The box for input comes with the first program that asks for it.
  assert.equal(await page.getByTestId("python-input").count(), 0);
  assert.equal(
    await run(
      page,
      edited(typedIn, ["scores, height):", "scores, unknown, height):"], [
        "scores, height)",
        "scores, unknown, height)",
      ], ["scores, len", "scores, [], len"]),
    ),
    "unchecked",
  );
  await page.getByTestId("python-input").fill("3 5 2 9");
  assert.equal(await run(page), "correct");
  assert.equal(await page.locator(".run-view [role=treeitem]").count(), 7);
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole("link", { name: /minimax lab/ }).click();
  assert.equal(await page.getByTestId("minimax-result").getAttribute("data-value"), "3");
});
