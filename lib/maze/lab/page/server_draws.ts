import type { SearchRecord } from "../../record.ts";
import type { LabView } from "../query.ts";

/** What the server draws in a few milliseconds, in plain cells: a maze of 100 × 100. */
const MOST_DRAWN = 10_000;
/** A cell with a cost has a patch of its own, and a number takes as long as many cells. */
const WEIGHTS = { terrain: 4, number: 16 };
/** Larger mazes are drawn with no numbers. */
const MOST_NUMBERED = 31 * 41;

/** Whether the first frame of these searches is cheap enough for the server to draw. */
export function serverDraws(records: SearchRecord[], { step, show }: LabView): boolean {
  const { walls: { length: cells }, costs, goals } = records[0].maze;
  const numbersEach = show.reduce(
    (count, layer) => count + ({ path: 0, distances: 1, scores: 2, arrows: 0.5, tree: 2 })[layer],
    0,
  );
  const work = records.map(({ taken }) => {
    const reached = step === "end" ? taken : Math.min(step, taken);
    const numbers = cells > MOST_NUMBERED ? 0 : reached * numbersEach + (costs ? cells : 0);
    return (cells + goals.length - 1) * (costs ? WEIGHTS.terrain : 1) + numbers * WEIGHTS.number;
  });
  return work.reduce((sum, lane) => sum + lane) <= MOST_DRAWN;
}
