/** The main path of every lesson and lab, in each browser engine. */
import assert from "node:assert/strict";
import { decode } from "fast-png";
import { LESSONS } from "../../lessons/catalogue.ts";
import { LANGS } from "../../lib/i18n.ts";
import { eventually } from "../support/browser.ts";
import { ENGINES } from "../support/engines.ts";
import { questionsOf } from "../support/practice.ts";
import { BFS } from "../support/python_programs.ts";
import { startServer } from "../support/run_site.ts";

const PATIENCE_MS = 90_000;

/** What the paths below do to a page, in any engine. */
function actionsOn(tab, origin) {
  const read = (selector, attribute) =>
    tab.evaluate(([selector, attribute]) => {
      const element = document.querySelector(selector);
      return (attribute ? element?.getAttribute(attribute) : element?.textContent) ?? "";
    }, [selector, attribute]);
  const exists = (selector) => tab.evaluate((one) => !!document.querySelector(one), selector);
  return {
    // A look fails while a pressed link is replacing the page, and the next look sees the new one.
    expect: (selector, attribute, expected) =>
      eventually(() => read(selector, attribute).catch(() => ""), expected, PATIENCE_MS),
    async open(path) {
      await tab.goto(origin + path);
      await eventually(() => exists("figure.figure:not([data-live])"), false, PATIENCE_MS);
    },
    async click(selector) {
      await eventually(async () => [selector, await exists(selector)], [selector, true]);
      // In the middle, where the header does not cover it.
      await tab.evaluate(async (selector) => {
        for (let frame = 0; frame < 3; frame++) {
          document.querySelector(selector).scrollIntoView({ block: "center", behavior: "instant" });
          await new Promise(requestAnimationFrame);
        }
      }, selector);
      await tab.click(selector);
    },
    paste: (selector, text) =>
      tab.evaluate(([selector, text]) => {
        const event = new Event("paste", { bubbles: true, cancelable: true });
        // Firefox empties the data of a made-up ClipboardEvent.
        event.clipboardData = new DataTransfer();
        event.clipboardData.setData("text/plain", text);
        document.querySelector(selector).dispatchEvent(event);
      }, [selector, text]),
  };
}

const PATHS = {
  async "every lesson's figures step, and an exercise replies"({ tab, open, click, expect }) {
    for (const [place, { slug }] of LESSONS.entries()) {
      await open(`/${LANGS[place % LANGS.length]}/learn/${slug}`);
      const faults = await tab.evaluate(async () => {
        const faults = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
        for (const player of document.querySelectorAll(".player:not([data-last='0'])")) {
          const shown = new Set();
          for (const action of ["first", "last"]) {
            player.querySelector(`[data-action=${action}]`).click();
            await new Promise((resolve) => setTimeout(resolve));
            shown.add(player.dataset.step + player.querySelector(".sentence").textContent);
          }
          if (shown.size < 2) faults.push(`${player.closest("figure").id} does not step`);
        }
        return faults;
      });
      assert.deepEqual([slug, faults], [slug, []]);
      await click(".exercise .options button");
      await expect(".exercise:has(.options) .feedback", "data-kind", /\w/);
    }
  },

  async "the maze lab searches, imports and keeps a maze"({ open, click, expect, paste }) {
    const result = "[data-testid=maze-result]";
    await open("/en/maze?grid=S00-110-G00&algo=astar");
    await click("#lab [data-action=forward]");
    await expect("#lab .player", "data-step", "1");
    await expect(result, "data-steps", "6");
    await paste("body", "S....\n####.\nG....");
    await expect(result, "data-steps", "10");
    await open("/en/maze");
    await expect(result, "data-steps", "10");
  },

  async "the graph lab searches and imports a graph"({ open, click, expect, paste }) {
    const result = "[data-testid=graph-result]";
    await open("/ja/graph?edges=A-B:4,B-C:1,A-C:7&start=A&goal=C&algo=dijkstra");
    await click("figure [data-action=forward]");
    await expect(".player", "data-step", "1");
    await expect(result, "data-cost", "5");
    await paste("body", `graph = {"S": {"A": 2, "G": 9}, "A": {"G": 4}}\nstart = "S"\ngoal = "G"`);
    await click("dialog .primary");
    await expect(result, "data-cost", "6");
  },

  async "the minimax lab prunes and imports a tree"({ open, click, expect, paste }) {
    const result = "[data-testid=minimax-result]";
    await open("/en/minimax?tree=[[3,12,8],[2,4,6],[14,5,2]]&algo=alphabeta");
    await click("figure [data-action=forward]");
    await expect(".player", "data-step", "1");
    await expect(result, "data-leaves", "7");
    await paste("body", "[[5, 6], [7, 9]]");
    await click("dialog .primary");
    await expect(result, "data-value", "7");
  },

  async "the explorer plays a move and steps a traversal"({ open, click, expect }) {
    await open("/ja/tree/40");
    await click("#explorer [data-cell='8']");
    await expect("[data-testid=position]", "data-moves", "408");
    await open("/ja/tree/408?order=dfs&step=7");
    await click("#explorer [data-action=forward]");
    await expect("#explorer .player", "data-step", "8");
  },

  async "practice marks a typed answer, and goes on to another topic"(
    { tab, open, click, expect },
  ) {
    const query = "seed=7&topics=in-order,minimax&count=2";
    const [{ key }, second] = questionsOf(query);
    await open(`/en/practice?${query}`);
    await tab.type("[data-testid=practice-answer]", key);
    await click("[data-action=check]");
    await expect(".feedback", "data-kind", "right");
    await click("form [data-action=next]");
    await expect("#question:has(form)", "data-kind", second.kind);
  },

  async "My work opens the maze that was kept"({ open, click, expect }) {
    await open("/ja/work");
    await click("[data-kind=maze] [data-action=open]");
    await expect("[data-testid=maze-result]", "data-steps", "10");
  },

  async "a figure is saved as SVG and as PNG"({ tab, open, click }) {
    await open("/en/learn/maze-bfs?code=9#code");
    await tab.evaluate(() => {
      const create = URL.createObjectURL;
      const blobs = new Map();
      URL.createObjectURL = (blob) => {
        const url = create(blob);
        blobs.set(url, blob);
        return url;
      };
      // A driver cannot answer every browser's own save dialog.
      HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await blobs.get(this.href).arrayBuffer());
        (globalThis.saved ??= {})[this.download.slice(-3)] = bytes.join();
      };
    });
    await click("#code [data-action=share]");
    const files = {};
    for (const format of ["svg", "png"]) {
      await click(`dialog [data-action=${format}]`);
      const saved = () => tab.evaluate((format) => globalThis.saved?.[format] ?? "", format);
      await eventually(saved, /\d/, PATIENCE_MS);
      files[format] = Uint8Array.from((await saved()).split(","));
    }
    assert.match(new TextDecoder().decode(files.svg), /<svg[^]*>G<\/text>/);
    const { width, data } = decode(files.png);
    assert.ok(width >= 2000 && new Set(data).size > 50, "The picture is large and not blank");
  },

  async "Python judges a search, and reaches no server"({ tab, open, click, expect, paste }) {
    const requests = [];
    const listener = Deno.serve({ port: 0, hostname: "127.0.0.1", onListen() {} }, ({ url }) => {
      requests.push(url);
      return new Response("", { headers: { "access-control-allow-origin": "*" } });
    });
    const url = `http://127.0.0.1:${listener.addr.port}/`;
    const attempts = [
      `js.fetch("${url}")`,
      "js.localStorage",
      `pyodide.code.run_js("1")`,
      `pyodide.http.open_url("${url}")`,
    ];
    const program = `import js, pyodide.code, pyodide.http
for attempt in ${JSON.stringify(attempts)}:
    try:
        eval(attempt)
        print("reached")
    except Exception:
        print("refused", end=" ")
`;
    try {
      await open("/en/code");
      await click(".cm-content");
      await tab.evaluate(() => {
        const selectAll = { key: "a", ctrlKey: true, bubbles: true };
        document.querySelector(".cm-content").dispatchEvent(
          new KeyboardEvent("keydown", selectAll),
        );
      });
      await paste(".cm-content", program + BFS);
      await click("[data-testid=python-run]");
      // The card's words say whether the press was missed, Python did not start, or the run did not end.
      await expect("[data-testid=python-verdict]", "", /^Correct/);
      await expect("[data-testid=python-verdict]", "data-verdict", "correct");
      await expect("main", "", /refused refused refused refused/);
      assert.deepEqual(requests, []);
    } finally {
      await listener.shutdown();
    }
  },

  // This one stops the server, so it comes last.
  async "lessons and labs work offline"({ tab, server, open, click, expect }) {
    await open("/en");
    const isKept = async () =>
      !!navigator.serviceWorker.controller &&
      !!await caches.match("/en/tree", { ignoreVary: true });
    await eventually(() => tab.evaluate(isKept), true, PATIENCE_MS);
    await server.stop();
    await open("/en/learn/maze-bfs");
    await click("#code [data-action=forward]");
    await expect("#code .player", "data-step", "1");
    await open("/en/maze?grid=S0-10-G0");
    await expect("[data-testid=maze-result]", "data-steps", "4");
    await open("/en/minimax?tree=[[1,2],[4,8]]");
    await expect("[data-testid=minimax-result]", "data-value", "4");
    await open("/en/graph?edges=A-B:4,B-C:1&start=A&goal=C&algo=dijkstra");
    await expect("[data-testid=graph-result]", "data-cost", "5");
  },
};

for (const [engine, openTab] of Object.entries(ENGINES)) {
  Deno.test({ name: engine, sanitizeOps: false, sanitizeResources: false }, async (test) => {
    const [server, tab] = await Promise.all([startServer(), openTab()]);
    try {
      for (const [name, follow] of Object.entries(PATHS)) {
        await test.step(name, () => follow({ tab, server, ...actionsOn(tab, server.origin) }));
      }
    } finally {
      await tab.close();
      await server.stop();
    }
  });
}
