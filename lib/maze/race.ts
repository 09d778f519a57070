import type { Lang } from "../i18n.ts";
import { formatCost } from "../search/format.ts";
import { currentEntry } from "../search/frame.ts";
import { frontierSize } from "../search/replay.ts";
import { SEARCH_TEXT } from "../search/text/mod.ts";
import { isWeighted } from "./record.ts";
import type { Frame } from "./replay.ts";
import { MAZE_TEXT } from "./text/mod.ts";

export type Measure = keyof typeof MAZE_TEXT.en.race.measures;

export const MEASURES: Record<Measure, (frame: Frame) => number> = {
  visited: ({ taken }) => taken,
  // The path to the latest cell, which is the path found once that cell is a goal.
  path: (frame) => frame.replay.distance[Math.max(0, currentEntry(frame))],
  frontier: frontierSize,
};

/** One sentence a search, on how a race stands. */
export function narrateRace(lang: Lang, frames: Frame[]): string {
  const text = MAZE_TEXT[lang].race;
  if (frames[0].taken === 0) return text.begin;
  return frames.map(({ replay, taken, done }) => {
    const name = SEARCH_TEXT[lang].names[replay.algorithm];
    if (!done) return text.running(name, taken);
    if (replay.steps === null) return text.none(name, taken);
    return isWeighted(replay)
      ? text.foundCost(name, taken, formatCost(lang, replay.cost!))
      : text.found(name, taken, replay.steps);
  }).join("").trim();
}
