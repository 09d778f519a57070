import assert from "node:assert/strict";
import { generateMaze } from "../../lib/maze/generate.ts";
import { parseGrid } from "../../lib/maze/grid.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { codePath } from "../../lib/python/link.ts";
import { packCode } from "../../lib/python/packed_code.ts";
import { axeViolations, browserTests, eventually, hydrated } from "../support/browser.ts";
import {
  editorText,
  outcome,
  richEditor,
  run,
  showsText,
  sourceOf,
  verdictOf,
} from "../support/code_page.ts";
import { assertFitsPhone, clickCell, press, sentenceOf, SMALL_PHONE } from "../support/figures.ts";
import {
  BFS,
  CORRECT,
  COUNT_NODES,
  COURSE_MISTAKES,
  edited,
  PATH,
  programsIn,
  SHALLOW,
} from "../support/python_programs.ts";
import { savedIn } from "../support/storage.ts";

const test = browserTests();
const withoutPython = (page) => page.route("**/assets/python/**", (route) => route.abort());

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

test("a run is replayed line by line, and again when the maze changes", async ({ page, open }) => {
  await open("/en/code?grid=S00-110-G00");
  const figure = page.locator("figure");
  assert.equal(await run(page, PATH), "correct");
  assert.equal(await figure.locator(".route").count(), 1);
  await press(figure, "first");
  for (let step = 0; step < 4; step++) await press(figure, "forward");
  assert.equal(await sentenceOf(figure), "Printed “at (0, 0)”. Line 16 is next.");
  await eventually(() => figure.locator(".current-line").innerText(), /if m\[cell\[0\]\]/);
  assert.match(await figure.locator(".run-variables").innerText(), /cell\s+\(0,\s0\)/);
  assert.equal(await figure.locator(".printed").first().innerText(), "at (0, 0)\n");

  await clickCell(figure, [1, 0]);
  await eventually(() => verdictOf(page).innerText(), /in 2 moves/, 60_000);
  await eventually(() => page.url(), /grid=S00-010-G00/);

  assert.equal(await run(page, "def bfs(maze, start):\n    return <b>\n"), "error");
  await eventually(() => figure.locator(".error-line").innerText(), /return <b>/);
});

test("code typed and run before anything has loaded is kept, waits and runs", async ({ page }) => {
  const [scripts, python] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route("**/assets/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.route("**/*.wasm", (route) => python.promise.then(() => route.continue()));
  await page.goto("/ja/code", { waitUntil: "commit" });
  await sourceOf(page).fill(COURSE_MISTAKES.wrap[2]);
  scripts.resolve();
  await page.getByTestId("python-run").click();
  await eventually(
    () => page.locator("progress").evaluate(({ value }) => value > 0 && value < 1),
    true,
  );
  assert.equal(await verdictOf(page).getAttribute("data-verdict"), null);
  python.resolve();
  assert.equal(await outcome(page), "wrong wrap");
});

test("a failed download is reported, and Run tries again", async ({ page, open }) => {
  await withoutPython(page);
  await open("/en/code?listing=maze_dfs");
  await eventually(() => page.getByRole("alert").innerText(), /could not be loaded/);
  await page.unrouteAll();
  assert.equal(await run(page), "correct");
});

test("a large maze from a fragment is judged, and recorded up to the bound", async ({ page, open }) => {
  const recipe = { generator: "loops", rows: 301, cols: 301, seed: 1 };
  await open(
    codePath("en", { listing: "maze_bfs", grid: writeLink(generateMaze(recipe), recipe) }),
  );
  assert.equal(await run(page), "correct");
  assert.match(await page.locator("[data-cut]").innerText(), /Only the first [\d,]+ steps/);
  assert.match(await page.locator(".run-view").innerText(), /Showing rows/);
});

test("the draft survives a reload and every kind of link", async ({ page, open }) => {
  await withoutPython(page);
  await open("/en/code");
  await richEditor(page);
  await sourceOf(page).fill("# long\n".repeat(500));
  await sourceOf(page).fill("mine = 1\nyours = 2");
  const stored = () => savedIn(page, "code", "maze").then(([versions]) => versions?.[0]);
  const draft = "mine = 1\nyours = 2";
  await eventually(stored, draft);

  await open("/ja/code?listing=maze_bfs&grid=S0G");
  await showsText(page, /def is_open/);
  await open(codePath("en", { code: packCode("theirs = 3") }));
  await showsText(page, "theirs = 3");
  assert.match(await verdictOf(page).innerText(), /Press Run/);
  await sourceOf(page).fill("theirs = 4");
  await page.reload();
  await showsText(page, "theirs = 4");
  assert.equal(await stored(), draft);

  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("button", { name: "Back to my draft" }).click();
  await showsText(page, "mine = 1\nyours = 2");
  await open(link);
  await showsText(page, "theirs = 4");
  await open(link.slice(0, -3));
  await showsText(page, "mine = 1\nyours = 2");
  assert.match(await page.getByRole("alert").first().innerText(), /cut off/);

  await page.getByRole("button", { name: "Start again" }).click();
  await showsText(page, /def bfs/);
  await page.getByRole("button", { name: "Bring back my code" }).click();
  await eventually(stored, draft);
}, { permissions: ["clipboard-read", "clipboard-write"] });

test("Tab passes through the editor, and indents once the reader types", async ({ page, open }) => {
  await withoutPython(page);
  await open("/en/code");
  await richEditor(page);
  await hydrated(page);
  const focused = () => page.evaluate(() => document.activeElement.dataset.testid);
  await page.getByRole("combobox", { name: "Task" }).focus();
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "python-source");
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "python-run");

  await page.keyboard.press("Shift+Tab");
  for (const key of ["Control+a", "x", "Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await editorText(page), "    x");
  assert.equal(await focused(), "python-run");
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

test("what a link asks holds for its own code and maze alone", async ({ page, open }) => {
  const anyPath = edited(PATH, ["popleft", "pop"]);
  await open(codePath("en", { code: packCode(anyPath), anyPath: true, grid: "S0G", moves: "8" }));
  assert.equal(await run(page), "correct");
  assert.equal(await page.getByRole("button", { name: "Example" }).count(), 1);
  await page.getByRole("button", { name: "Search it with four moves" }).click();
  await eventually(
    () => verdictOf(page).innerText(),
    /1 × 3\s+Expected\s+a way out, of any length/,
    60_000,
  );
  await page.getByRole("button", { name: "Back to my draft" }).click();
  assert.equal(await run(page, anyPath), "wrong stack");

  await open(codePath("en", { grid: writeLink(parseGrid("S9G-000")) }));
  await page.getByRole("button", { name: "Use the task with costs" }).click();
  await page.getByRole("button", { name: "Show a solution" }).click();
  await showsText(page, /estimate/);
  assert.equal(await run(page), "correct");
  assert.match(await verdictOf(page).innerText(), /2 × 3\s+Expected\s+4/);
});

test(
  "on a small phone the picture, line, sentence and buttons share the screen",
  async ({ page, open }) => {
    await open("/ja/code?listing=maze_path");
    assert.equal(await run(page), "correct");
    const headline = await verdictOf(page).getByRole("heading").boundingBox();
    assert.ok(headline.y + headline.height <= page.viewportSize().height);
    await assertFitsPhone(page.locator(".run-view"), 30);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  SMALL_PHONE,
);
