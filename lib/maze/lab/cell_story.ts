import { counted, formatNumber, type Lang, messages } from "../../i18n.ts";
import { type Cell, isOpen } from "../maze.ts";
import { type Frame, knownRank, stepReached } from "../replay.ts";

const TEXT = messages({
  en: {
    wall: "a wall",
    unreached: "not reached yet",
    never: "never reached",
    reached: (moves: number, step: string) =>
      `${counted(moves, "move")} from the start, reached at step ${step}`,
    taken: (step: string) => `, taken at step ${step}`,
  },
  ja: {
    wall: "壁",
    unreached: "まだ到達していません",
    never: "到達しませんでした",
    reached: (moves: number, step: string) =>
      `スタートから ${formatNumber("ja", moves)} 歩、ステップ ${step} で到達`,
    taken: (step: string) => `、ステップ ${step} で取り出し`,
  },
});

/** What the search knows of a cell by this frame: its distance, and when it was reached. */
export function cellStory(lang: Lang, frame: Frame, cell: Cell): string {
  const text = TEXT[lang];
  const { replay } = frame;
  if (!isOpen(replay.maze, cell)) return text.wall;
  const rank = knownRank(frame, cell);
  if (rank < 0) return frame.done ? text.never : text.unreached;
  const reached = text.reached(
    replay.distance[rank],
    formatNumber(lang, stepReached(replay, rank)),
  );
  // Depth-first takes a cell in the step that reaches it.
  const waited = replay.algorithm === "bfs" && rank < frame.taken;
  return waited ? reached + text.taken(formatNumber(lang, rank + 1)) : reached;
}
