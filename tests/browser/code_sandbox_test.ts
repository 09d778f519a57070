import assert from "node:assert/strict";
import { browserTests, eventually } from "../support/browser.ts";
import { outcome, run, sourceOf, verdictOf } from "../support/code_page.ts";
import { BFS } from "../support/python_programs.ts";

const test = browserTests();
const printed = (page) => page.locator(".printed").last().innerText();
const inBfs = (body) =>
  `def bfs(maze, start):\n    print("began")\n${body.replace(/^/gm, "    ")}\n`;

test("endless code ends, and what it did until then can be replayed", async ({ page, open }) => {
  await open("/en/code");
  for (
    const body of [
      "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass",
      "sum(range(10 ** 15))",
      "while True: sum(range(10 ** 6))",
    ]
  ) {
    assert.equal(await run(page, inBfs(body)), "timeout");
    assert.equal(await printed(page), "began\n");
    assert.match(await verdictOf(page).innerText(), /Line [3-7]/);
  }
  assert.equal(await run(page, "while True: print('x' * 1000)"), "timeout");
  assert.ok((await printed(page)).length <= 20_000);

  await sourceOf(page).fill(inBfs("sum(range(10 ** 15))"));
  // Both presses are made in the page, since a busy driver could come after the run's own limit.
  await page.getByTestId("python-run").evaluate(async (button) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 500));
    document.querySelector("[data-action=stop]").click();
  });
  assert.equal(await outcome(page), "timeout");
  assert.match(await verdictOf(page).innerText(), /^Stopped/);
  assert.equal(await run(page, BFS), "correct");
});

test("time that passes while the machine sleeps is not held against the code", async ({ page, open }) => {
  await open("/en/code");
  assert.equal(await run(page, BFS), "correct");
  await page.workers().find((worker) => worker.url().includes("supervisor")).evaluate(() => {
    let minutes = 0;
    performance.now = Date.now = () => 60_000 * minutes++;
  });
  assert.equal(await run(page), "correct");
});

test("memory and files are bounded, and the next run sees nothing of the last", async ({ page, open }) => {
  await open("/en/code");
  assert.equal(await run(page, "hoard = bytearray(10 ** 9)"), "error memory");
  assert.equal(
    await run(page, "with open('big', 'w') as f:\n    while True: f.write('x' * 10 ** 6)"),
    "error",
  );
  assert.match(await verdictOf(page).innerText(), /No space left/);

  const traces = `import builtins, collections, os, sys
print(hasattr(builtins, "left"), "left" in sys.modules, os.path.exists("left"))
`;
  const vandal = `${traces}builtins.left = sys.modules["left"] = open("left", "w")
collections.deque = builtins.len = None`;
  assert.match(await run(page, vandal), /^(error|unchecked)/);
  assert.equal(await run(page, traces + BFS), "correct");
  assert.equal(await printed(page), "False False False\n");
});

test("running code reaches no host, no storage and no page", async ({ page, open, origin }) => {
  const requests = [];
  const other = Deno.serve({ port: 0, hostname: "127.0.0.1", onListen() {} }, (request) => {
    requests.push(request.url);
    return new Response("", { headers: { "access-control-allow-origin": "*" } });
  });
  const { port } = other.addr;
  const url = `http://127.0.0.1:${port}/`;
  try {
    await open("/en/code");
    const attempts = [
      `js.fetch("${url}")`,
      "js.localStorage",
      "js.indexedDB",
      "js.caches",
      "js.postMessage",
      `pyodide.code.run_js("1")`,
      `pyodide.ffi.to_js([]).constructor.constructor("return globalThis")()`,
      `pyodide.http.open_url("${url}")`,
      `urllib.request.urlopen("${url}", timeout=0.2)`,
    ];
    const program = `import js, pyodide.code, pyodide.ffi, pyodide.http, urllib.request
for attempt in ${JSON.stringify(attempts)}:
    try:
        eval(attempt)
        print(attempt)
    except Exception:
        print("refused")
`;
    assert.equal(await run(page, program + BFS), "correct");
    assert.equal(await printed(page), "refused\n".repeat(attempts.length));

    // Even with the worker's own JavaScript in hand, which Python is never given.
    const isSpare = async (worker) =>
      worker.url().startsWith("data:") && await worker.evaluate("!self.fetch").catch(() => false);
    let runner;
    await eventually(async () => {
      for (const worker of page.workers()) if (await isSpare(worker)) runner = worker;
      return runner !== undefined;
    }, true);
    const reached = await runner.evaluate(async (urls) => {
      const native = (name) => Object.getOwnPropertyDescriptor(WorkerGlobalScope.prototype, name);
      const ways = {
        indexedDB: () => native("indexedDB").get.call(self).open("site"),
        caches: () => native("caches").get.call(self).keys(),
      };
      for (const url of urls) {
        ways[`fetch ${url}`] = () => native("fetch").value.call(self, url, { mode: "no-cors" });
        ways[`import ${url}`] = () => import(url);
      }
      const tried = await Promise.allSettled(Object.values(ways).map(async (way) => await way()));
      return [
        self.origin,
        ...Object.keys(ways).filter((_, at) => tried[at].status === "fulfilled"),
      ];
    }, [url, `${origin}/favicon.svg`]);
    assert.deepEqual(reached, ["null"]);
    assert.deepEqual(requests, []);
  } finally {
    await other.shutdown();
  }
});

test("where the host leaves the policy out, nothing is run", async ({ page, open }) => {
  // The first hides it from the page's own look; the second only from the worker.
  for (const isStripped of [() => true, (request) => request.resourceType() !== "fetch"]) {
    await page.route("**/assets/python/supervisor*", async (route) => {
      const response = await route.fetch();
      const { "content-security-policy": _, ...headers } = response.headers();
      await route.fulfill(isStripped(route.request()) ? { response, headers } : { response });
    });
    await open("/en/code?listing=maze_bfs");
    await page.getByTestId("python-run").click();
    await eventually(() => page.getByRole("alert").innerText(), /not serving the policy/, 60_000);
    assert.equal(await verdictOf(page).getAttribute("data-verdict"), null);
    await page.unrouteAll({ behavior: "ignoreErrors" });
  }
});

test("Python starts on an iPhone, without wasm-gc or Promise.withResolvers", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "platform", { value: "iPhone" });
    delete Promise.withResolvers;
  });
  await open("/en/code");
  assert.equal(await run(page, BFS), "correct");
});
