import { SOLVED } from "../../lib/puzzle/board.ts";
import { countLevels } from "../../lib/puzzle/count_levels.ts";
import { levelsByMap } from "../support/puzzles.ts";
import { timeline, visit, withBrowser } from "./browser.ts";
import { costOf } from "./labs.ts";
import { bestTime, ms, report } from "./measure.ts";

export function puzzleStates(): void {
  if (`${countLevels(SOLVED)}` !== `${levelsByMap(SOLVED)}`) throw new Error("The counts disagree");
  const [ours, theirs] = [countLevels, levelsByMap].map((count) => bestTime(() => count(SOLVED)));
  report({
    what: "`countLevels`, every state of the 8-puzzle",
    measured: ms(ours),
    baseline: `a \`Map\` of strings ${ms(theirs)}`,
    goal: { value: theirs / ours, unit: "×", atLeast: 20 },
  });
}

/** The two figures that visit every state: the count of levels, and a race with no solution. */
export const puzzlePage = (): Promise<void> =>
  withBrowser(async (newTab) => {
    const page = await newTab();
    await visit(page, "/en/learn/puzzles");
    const loaded = await page.evaluate(() => performance.now());
    for (const [figure, action] of [["levels", "last"], ["race", "swap"]]) {
      await page.locator(`#${figure} [data-action=${action}]`).focus();
      await page.waitForTimeout(300);
      await costOf(
        page,
        `8-puzzle, every state: ${figure}`,
        (round) => round > 0 ? page.waitForTimeout(50) : page.keyboard.press("Enter"),
      );
    }
    await page.waitForSelector(".puzzle-race[aria-busy=false]");
    const long = (await timeline(page, "longtask")).filter(({ startTime }) => startTime > loaded);
    report({
      what: "8-puzzle, every state: tasks over 50 ms",
      measured: long.map(({ duration }) => ms(duration)).join(", ") || "none",
      goal: { value: long.length, unit: "", atMost: 0 },
    });
  });
