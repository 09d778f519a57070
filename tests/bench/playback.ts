import type { Page } from "playwright-core";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { seededRandom } from "../../lib/random.ts";
import { timeline, visit, withBrowser } from "./browser.ts";
import { costOf } from "./labs.ts";
import { median, ms, report, SEED } from "./measure.ts";

const FRAME_MS = 1000 / 60;
const FRAMES = 180;

type Gesture = "play" | "scrub" | "zoom" | "pan" | "draw";

/** From moving the slider to a random step until that step is rendered and laid out. */
async function seeking(page: Page, what: string): Promise<void> {
  const random = seededRandom(SEED);
  const shares = [...Array.from({ length: 60 }, () => random(1e6) / 1e6), 1];
  const times = await page.evaluate(async (shares) => {
    const slider = document.querySelector<HTMLInputElement>(".player [type=range]")!;
    const times: number[] = [];
    for (const share of shares) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const step = `${Math.round(share * Number(slider.max))}`;
      const start = performance.now();
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      while (slider.parentElement!.dataset.step !== step) await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, shares);
  report({
    what: `${what}: seeking`,
    measured: `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`,
    goal: { value: Math.max(...times), unit: " ms", atMost: +FRAME_MS.toFixed(1) },
  });
}

/** Frames a second, with one more move of the gesture in each frame. */
function frameRate(page: Page, gesture: Gesture): Promise<number> {
  return page.evaluate(async ([gesture, frames]) => {
    const slider = document.querySelector<HTMLInputElement>(".player [type=range]")!;
    const surface = document.querySelector(".surface") ?? slider;
    const { x, y, width, height } = surface.getBoundingClientRect();
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      const at = {
        clientX: x + width / 2 + Math.cos(frame / 20) * height / 4,
        clientY: y + height / 2 + Math.sin(frame / 20) * height / 4,
        bubbles: true,
        cancelable: true,
      };
      if (gesture === "scrub") {
        slider.valueAsNumber = frame / frames * Number(slider.max);
        slider.dispatchEvent(new Event("input"));
      } else if (gesture === "zoom") {
        surface.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: frame < 120 ? -12 : 12 }));
      } else if (gesture !== "play") {
        const mouse = { pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: 1 };
        surface.dispatchEvent(new PointerEvent("pointermove", { ...at, ...mouse }));
      }
      await new Promise(requestAnimationFrame);
    }
    return frames / (performance.now() - start) * 1000;
  }, [gesture, FRAMES] as const);
}

async function perform(page: Page, gesture: Gesture): Promise<number> {
  const press = (action: string): Promise<void> => page.click(`[data-action=${action}]`);
  if (gesture === "play") await press("first").then(() => press("play"));
  if (gesture === "draw") await press("walls");
  const dragging = gesture === "pan" || gesture === "draw";
  if (dragging) await page.hover(".surface").then(() => page.mouse.down());
  const rate = await frameRate(page, gesture);
  if (dragging) await page.mouse.up();
  return rate;
}

async function interacting(page: Page, what: string, gestures: Gesture[]): Promise<void> {
  const loaded = await page.evaluate(() => performance.now());
  await seeking(page, what);
  const rates: number[] = [];
  for (const gesture of gestures) rates.push(await perform(page, gesture));
  report({
    what: `${what}: frames a second`,
    measured: gestures.map((gesture, n) => `${gesture} ${Math.round(rates[n])}`).join(", "),
    goal: { value: Math.round(rates[0]), unit: "", atLeast: 60 },
  });
  const long = (await timeline(page, "longtask")).filter(({ startTime }) => startTime > loaded);
  report({
    what: `${what}: tasks over 50 ms`,
    measured: long.length
      ? `longest ${ms(Math.max(...long.map(({ duration }) => duration)))}`
      : "none",
    goal: { value: long.length, unit: "", atMost: 0 },
  });
}

const LARGE_MAZES = [
  ["loops", "algo=bfs"],
  ["loops", "algo=dfs"],
  ["terrain", "algo=dijkstra"],
  ["terrain", "algo=astar&moves=8"],
  ["terrain", "algo=race&race=dijkstra-astar&moves=8"],
] as const;

function onLargeMazes(measure: (page: Page, what: string) => Promise<void>): Promise<void> {
  return withBrowser(async (newTab) => {
    for (const [generator, query] of LARGE_MAZES) {
      const grid = writeRecipe({ generator, rows: 1023, cols: 1023, seed: SEED });
      const page = await newTab();
      await visit(page, `/en/maze?grid=${grid}&${query}`);
      await page.waitForSelector(".surface canvas");
      await page.waitForTimeout(500);
      await measure(page, `1023×1023 ${generator}, ${query}`);
      await page.close();
    }
  });
}

export const largeMaze = (): Promise<void> =>
  onLargeMazes((page, what) => interacting(page, what, ["play", "scrub", "zoom", "pan", "draw"]));

/** Each frame's CPU time, with whatever the workers hand back meanwhile. */
export const largeMazeEdits = (): Promise<void> =>
  onLargeMazes(async (page, what) => {
    await page.click("[data-action=last]");
    const { x, y, width, height } = (await page.locator(".surface").first().boundingBox())!;
    for (const [lane, tool] of ["walls", "costs", "start"].entries()) {
      const moveTo = (round: number): Promise<void> =>
        page.mouse.move(x + width / 2 + 4 * round, y + height / 2 + 20 * lane + round);
      await page.click(`[data-action=${tool}]`);
      await moveTo(0);
      await costOf(
        page,
        `${what}: dragging with ${tool}`,
        (round) => round > 0 ? moveTo(round) : page.mouse.down(),
      );
      await page.mouse.up();
      await page.waitForSelector("[aria-busy=false]");
    }
    await costOf(
      page,
      `${what}: undoing, and the search that follows`,
      (round) => round > 0 ? page.waitForTimeout(20) : page.keyboard.press("Control+z"),
    );
  });

export const wholeTree = (): Promise<void> =>
  withBrowser(async (newTab) => {
    for (const order of ["bfs", "dfs", "minimax", "alphabeta"]) {
      const page = await newTab();
      await visit(page, `/en/tree?order=${order}`);
      await page.waitForTimeout(500);
      await interacting(page, `Whole tree ${order.toUpperCase()}`, ["play", "scrub"]);
      await page.close();
    }
  });
