/** What each seek, edit and move of a drag costs in the graph lab, the minimax lab and the explorer. */
import type { Page } from "playwright-core";
import { generateGraph } from "../../lib/graph/generate.ts";
import { type Graph, MAX_DRAWN_ARCS, MAX_DRAWN_NODES } from "../../lib/graph/graph.ts";
import { contentOf } from "../../lib/graph/lab/query.ts";
import { generateTree } from "../../lib/minimax/generate.ts";
import { formatTree } from "../../lib/minimax/notation.ts";
import { seededRandom } from "../../lib/random.ts";
import { type NewTab, visit, withBrowser } from "./browser.ts";
import { median, ms, report, SEED } from "./measure.ts";

const FRAME_MS = 16.7;
const ROUNDS = 20;

const nextFrame = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The main thread's CPU time for each action: its script, style, layout and paint. */
export async function costOf(
  page: Page,
  what: string,
  act: (round: number) => Promise<unknown>,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busy(): Promise<number> {
    await nextFrame(page);
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  }
  const times: number[] = [];
  for (let round = 0, before = await busy(); round < ROUNDS; round++) {
    await act(round);
    const after = await busy();
    times.push(after - before);
    before = after;
  }
  await session.detach();
  report({
    what,
    measured: `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`,
    goal: { value: Math.max(...times), unit: " ms", atMost: FRAME_MS },
  });
}

/** A long query goes straight into the address, since the server would refuse it. */
async function openLab(newTab: NewTab, lab: string, query: string): Promise<Page> {
  const page = await newTab();
  await page.addInitScript((query) => history.replaceState(null, "", `?${query}`), query);
  await visit(page, `/en/${lab}`);
  await page.waitForTimeout(500);
  return page;
}

async function seeking(page: Page, what: string): Promise<void> {
  const random = seededRandom(SEED);
  await costOf(page, `${what}: seeking`, () =>
    page.evaluate((share) => {
      const slider = document.querySelector<HTMLInputElement>(".player [type=range]")!;
      slider.valueAsNumber = share * Number(slider.max);
      slider.dispatchEvent(new Event("input"));
    }, random(1e6) / 1e6));
}

async function stepping(page: Page, what: string): Promise<void> {
  await page.locator(".player [type=range]").focus();
  const keys = ["ArrowLeft", "ArrowRight"];
  await costOf(page, `${what}: stepping`, (round) => page.keyboard.press(keys[round >> 1 & 1]));
}

/** Types a digit into a field and takes it back, again and again. */
async function typing(page: Page, what: string, field: string): Promise<void> {
  await page.fill(`[name=${field}]`, "1");
  await page.keyboard.press("End");
  await costOf(page, what, (round) => page.keyboard.press(round % 2 ? "Backspace" : "7"));
}

async function dragging(page: Page, what: string): Promise<void> {
  const node = page.locator('.graph-pane [data-node="0"]');
  await node.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await node.boundingBox())!;
  const moveBy = (by: number): Promise<void> =>
    page.mouse.move(x + width / 2 + by, y + height / 2 + by / 2);
  await moveBy(0);
  await page.mouse.down();
  await costOf(
    page,
    `${what}: dragging a node, and dropping it`,
    (round) => round < ROUNDS - 1 ? moveBy(10 + 2 * round) : page.mouse.up(),
  );
}

/** A generated map, with more edges between nodes near each other. */
function graphWith(size: number, arcCount: number): Graph {
  const graph = generateGraph({ seed: SEED, size });
  const [random, arcs] = [seededRandom(SEED), [...graph.arcs]];
  while (arcs.length < arcCount) {
    const from = random(size - 1);
    const [to, cost] = [from + 1 + random(Math.min(40, size - 1 - from)), 5 + random(40)];
    if (arcs.some((arc) => arc.from === from && arc.to === to)) continue;
    arcs.push({ from, to, cost }, { from: to, to: from, cost });
  }
  return { ...graph, arcs };
}

export const graphLab = (): Promise<void> =>
  withBrowser(async (newTab) => {
    // The usual, the largest whose costs are arranged, and the largest with costs and without.
    const sizes = [[10, 0], [30, 200], [MAX_DRAWN_NODES, 1200], [MAX_DRAWN_NODES, MAX_DRAWN_ARCS]];
    for (const graph of sizes.map(([size, arcs]) => graphWith(size, arcs))) {
      const what = `Graph of ${graph.nodes.length} nodes and ${graph.arcs.length / 2} edges`;
      const page = await openLab(newTab, "graph", contentOf(graph));
      await seeking(page, what);
      await stepping(page, what);
      await dragging(page, what);
      await page.click("[data-value=tree]");
      await seeking(page, `${what}, with its search tree`);
      await page.click("[data-value=edit]");
      await page.locator("[data-editing] [data-node]").first().press("Enter");
      await typing(page, `${what}: typing an estimate`, "h");
      await page.selectOption("[name=connect]", `${graph.arcs[0].to}`);
      await typing(page, `${what}: typing a cost`, "cost");
      await page.close();
    }
    const random = seededRandom(SEED);
    const edges = Array.from(
      { length: 100_000 },
      (_, edge) => `${edge % 20_000}-${random(20_000)}:${1 + random(99)}`,
    );
    const page = await openLab(newTab, "graph", `edges=${edges}`);
    await seeking(page, "Graph of 100,000 edges, which is not drawn");
  });

export const minimaxLab = (): Promise<void> =>
  withBrowser(async (newTab) => {
    // The usual, the largest that is drawn whole, and the deepest and widest that are accepted.
    for (const [depth, branching] of [[2, 3], [6, 2], [11, 2], [2, 70]]) {
      const what = `Game tree ${depth} deep and ${branching} wide`;
      const tree = formatTree(generateTree({ seed: SEED, depth, branching }));
      const page = await openLab(newTab, "minimax", `tree=${tree}`);
      await seeking(page, what);
      await stepping(page, what);
      await page.click("[data-value=edit]");
      for (let level = 0; level < depth; level++) await page.click("[data-action=next-node]");
      await typing(page, `${what}: typing a leaf's value`, "value");
      await page.click("[data-value=try]");
      await typing(page, `${what}: typing an answer`, "alpha");
      await page.close();
    }
  });

export const explorer = (): Promise<void> =>
  withBrowser(async (newTab) => {
    for (const order of ["bfs", "dfs", "minimax", "alphabeta"]) {
      const page = await openLab(newTab, "tree", `order=${order}`);
      await seeking(page, `Explorer, ${order}`);
      await stepping(page, `Explorer, ${order}`);
      await page.close();
    }
    const page = await openLab(newTab, "tree", "");
    await page.locator(".explorer-tree [role=tree]").focus();
    const random = seededRandom(SEED);
    const keys = ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft"];
    await costOf(page, "Explorer: moving, and the node list that follows", () =>
      page.keyboard.press(keys[random(keys.length)]));
  });
