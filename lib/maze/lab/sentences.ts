import type { Lang } from "../../i18n.ts";
import { formatCost } from "../../search/format.ts";
import type { Frame } from "../../search/frame.ts";
import { narrate } from "../narration.ts";
import { isWeighted } from "../record.ts";
import { MAZE_TEXT } from "../text/mod.ts";
import type { LabReplay } from "./setup.ts";
import { LAB_TEXT } from "./text/mod.ts";

export type LabFrame = Frame<LabReplay>;

/** Says that the path found is not the best, if it is not. */
export function describeBetter(lang: Lang, replay: LabReplay): string | undefined {
  const text = LAB_TEXT[lang].better;
  const { better } = replay;
  if (!better) return;
  return isWeighted(replay)
    ? text.cheaper(formatCost(lang, better.cost))
    : text.shorter(MAZE_TEXT[lang].moves(better.cost));
}

/** What one search's step did, and at the end whether its path is the best. */
export function labSentence(lang: Lang, frame: LabFrame): string {
  return [narrate(lang, frame).sentence, frame.done && describeBetter(lang, frame.replay)]
    .filter(Boolean).join(lang === "ja" ? "" : " ");
}
