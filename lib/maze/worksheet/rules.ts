import type { Lang } from "../../i18n.ts";
import { scoreNames } from "../../search/format.ts";
import type { Replay } from "../replay.ts";
import type { Heuristic } from "../heuristics.ts";
import { MAZE_SHEET_TEXT } from "./text/mod.ts";

const FORMULAS: Record<Heuristic, string> = {
  manhattan: "r + c",
  octile: "max(r, c) + (√2 − 1) × min(r, c)",
  euclidean: "√(r² + c²)",
  chebyshev: "max(r, c)",
};

/** Every rule that a student needs to get the answer key's order by hand. */
export function describeRules(lang: Lang, replay: Replay): string {
  const text = MAZE_SHEET_TEXT[lang];
  const { maze, moves, heuristic, queue } = replay;
  const score = scoreNames(replay).at(-1)!;
  const ordering = queue && [
    text.priorities[score](queue.weights.h),
    queue.estimate && text.heuristic(FORMULAS[heuristic]),
    text.ties[score === "f" ? "estimate" : "oldest"],
    queue.weights.g > 0 && text.replaces,
    text.once,
  ];
  return [
    text.rules,
    moves === 8 && text.diagonals,
    maze.costs && text.costs,
    ...ordering ?? [],
    text.stop,
  ]
    .filter(Boolean).join(lang === "ja" ? "" : " ");
}
