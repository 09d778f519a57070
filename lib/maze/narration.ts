import type { List } from "../figure/list.ts";
import type { Lang } from "../i18n.ts";
import { frontierList as listOf } from "../search/frontier_list.ts";
import { narrateStep, type Narration } from "../search/narration.ts";
import type { Frame } from "./replay.ts";
import { subjectOf } from "./subject.ts";

export function narrate(lang: Lang, frame: Frame): Narration {
  return narrateStep(lang, frame, subjectOf(frame.replay));
}

export function frontierList(lang: Lang, frame: Frame): List {
  return listOf(lang, frame, subjectOf(frame.replay).name);
}
