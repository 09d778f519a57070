import { formatNumber, type Lang } from "../../i18n.ts";
import { type Cell, isOpen } from "../maze.ts";
import { type Frame, knownEntry } from "../replay.ts";
import { isWeighted } from "../record.ts";
import { formatCost, scoreNames } from "../../search/format.ts";
import { scoresOf, stepTaken } from "../../search/frame.ts";
import { frontierOf, stepAdded } from "../../search/replay.ts";
import { LAB_TEXT } from "./text/mod.ts";

/** What the search knows of a cell by this frame: its distance, and when it was reached. */
export function cellStory(lang: Lang, frame: Frame, cell: Cell): string {
  const text = LAB_TEXT[lang].cellStory;
  const { replay } = frame;
  if (!isOpen(replay.maze, cell)) return text.wall;
  const entry = knownEntry(frame, cell);
  if (entry < 0) return frame.done ? text.never : text.unreached;
  const [added, taken] = [stepAdded(replay, entry), stepTaken(replay, entry)];
  const scores = scoresOf(replay, entry);
  const names = scoreNames(replay);
  const distance = replay.queue || isWeighted(replay)
    ? (names.includes("g") ? names : ["g" as const, ...names])
      .map((name) => `${name} = ${formatCost(lang, scores[name])}`).join(", ")
    : text.moves(replay.depth[entry]);
  const reached = text.reached(distance, formatNumber(lang, added));
  // A stack's cell is taken in the step that reaches it.
  const waited = frontierOf(replay).kind !== "stack" && taken <= frame.taken;
  return waited ? reached + text.taken(formatNumber(lang, taken)) : reached;
}
