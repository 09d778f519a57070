import type { Page } from "playwright-core";
import { LESSONS } from "../../lessons/catalogue.ts";
import { PHONE } from "../support/drive_browser.ts";
import { type NewTab, timeline, visit, withBrowser } from "./browser.ts";
import { median, ms, report, round, timed } from "./measure.ts";

/** The "Fast 4G" preset of Chromium's developer tools: 9 Mbit/s and 60 ms, with its corrections. */
const FAST_4G = {
  offline: false,
  latency: 60 * 2.75,
  downloadThroughput: 9e6 / 8 * 0.9,
  uploadThroughput: 1.5e6 / 8 * 0.9,
};

interface Load {
  largestPaint: number;
  shift: number;
  input: number;
  scriptBytes: number;
}

/** What a reader would press first. A page with none of the others has only its menu. */
const FIRST_CONTROLS = [
  "[data-action=forward]",
  ".options button",
  "[data-testid=python-run]",
  "[data-action=check]",
  "body:not(:has(main figure)) .labs summary",
].join();

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

async function loadOnPhone(newTab: NewTab, path: string): Promise<Load> {
  const page = await newTab(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", FAST_4G);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await visit(page, path);
  await page.waitForTimeout(1000);
  const paints = await timeline(page, "largest-contentful-paint");
  const shifts = await timeline(page, "layout-shift");
  const scriptBytes = await page.evaluate(async () => {
    const linked = document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>(
      "script[src], link[rel=modulepreload]",
    );
    let bytes = 0;
    for (const { src, href } of linked) {
      const zipped = (await fetch(src ?? href)).body!.pipeThrough(new CompressionStream("gzip"));
      bytes += (await new Response(zipped).blob()).size;
    }
    return bytes;
  });

  const control = page.locator(FIRST_CONTROLS).locator("visible=true");
  await control.first().scrollIntoViewIfNeeded();
  await page.waitForTimeout(500);
  // The timeline keeps only events over 100 ms, so this listens. It hears none under 16 ms.
  const durations = await page.evaluateHandle(() => {
    const heard = [16];
    new PerformanceObserver((list) => heard.push(...list.getEntries().map((e) => e.duration)))
      .observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    return heard;
  });
  await control.first().tap();
  await page.waitForTimeout(500);
  const input = Math.max(...await durations.jsonValue());
  await page.close();
  return {
    largestPaint: paints.at(-1)!.startTime,
    shift: sum(shifts.map(({ value }) => value)),
    input,
    scriptBytes,
  };
}

const PAGES = {
  Home: [""],
  Lessons: LESSONS.map(({ slug }) => `/learn/${slug}`),
  Labs: ["/maze", "/graph", "/minimax", "/tree/40?order=bfs", "/code", "/practice"],
  "Links into labs": ["/graph?show=tree&step=2", "/minimax?mode=try", "/embed/minimax"],
  "Other pages": ["/work", "/glossary", "/search", "/teachers", "/worksheet/graph"],
};

export const phoneLoads = (): Promise<void> =>
  withBrowser(async (newTab) => {
    await loadOnPhone(newTab, "/ja");
    for (const [name, paths] of Object.entries(PAGES)) {
      const loads: Load[] = [];
      // Japanese, whose pages are the larger and the slower to lay out.
      for (const path of paths) loads.push(await loadOnPhone(newTab, `/ja${path}`));
      const row = (what: string, values: number[], unit: string, atMost: number): void =>
        report({
          what: `${name} on a phone: ${what}`,
          measured: `median ${round(median(values))}${unit}`,
          goal: { value: Math.max(...values), unit, atMost },
        });
      const kilobytes = loads.map(({ scriptBytes }) => scriptBytes / 1000);
      row("gzipped script", kilobytes, " KB", /labs/i.test(name) ? 45 : 35);
      row("largest paint", loads.map(({ largestPaint }) => largestPaint), " ms", 1000);
      row("layout shift", loads.map(({ shift }) => shift), "", 0);
      row("first tap", loads.map(({ input }) => input), " ms", 100);
    }
  });

async function verdict(page: Page): Promise<void> {
  await page.getByTestId("python-run").click();
  // This looks at every frame, where `waitForSelector` soon looks only twice a second.
  await page.waitForFunction(() => document.querySelector("[data-verdict]"));
}

export const pythonVerdicts = (): Promise<void> =>
  withBrowser(async (newTab) => {
    const page = await newTab();
    const first = await timed(() =>
      visit(page, "/en/code?listing=maze_bfs").then(() => verdict(page))
    );
    report({ what: "Python: from opening the page to a first verdict", measured: ms(first) });
    const right = await Deno.readTextFile(
      new URL("../../lessons/starters/maze.py", import.meta.url),
    );
    const programs = {
      "a correct search": right,
      "a wrong one, shrunk and explained": right.replace("popleft", "pop"),
      "an endless loop": right.replace("while queue:", "while True: pass\n    while queue:"),
    };
    for (const [what, source] of Object.entries(programs)) {
      await page.getByTestId("python-source").fill(source);
      const times: number[] = [];
      for (let run = 0; run < 3; run++) {
        await page.waitForTimeout(2000);
        times.push(await timed(() => verdict(page)));
      }
      report({ what: `Python: the verdict on ${what}`, measured: ms(median(times)) });
    }
  });
