/** What a traversal holds in memory, as lists that can be shown or printed. */
import { type List, stackOf } from "../../../figure/list.ts";
import type { Lang } from "../../../i18n.ts";
import type { LevelProgress, TreeFrame } from "../../frame.ts";
import { levelPage } from "../../levels.ts";
import { GAME_TEXT } from "../../text/mod.ts";
import type { Moment } from "./moment.ts";
import { TRAVERSAL_TEXT } from "./text/mod.ts";

export function frontierCount({ traversal, current }: TreeFrame, level: LevelProgress): number {
  return traversal.order === "bfs" || level.depth === current.length ? level.built - level.done : 0;
}

/** The nodes of one depth's list that have yet to be taken. */
export function frontierAt(lang: Lang, frame: TreeFrame, level: LevelProgress): List {
  const { depth, done } = level;
  return {
    label: TRAVERSAL_TEXT[lang].levelLists.waiting(depth),
    length: frontierCount(frame, level),
    entry: (place) => ({
      text: levelPage(frame.traversal.root, { depth, offset: done + place, limit: 1 })[0],
      state: "frontier",
    }),
  };
}

export function listsOf(lang: Lang, { calls, levels: frame, current }: Moment): List[] {
  if (frame) {
    return frame.levels.filter((level) =>
      level.depth === current.length || frontierCount(frame, level) > 0
    )
      .map((level) => frontierAt(lang, frame, level));
  }
  const { title, order } = TRAVERSAL_TEXT[lang].callStack;
  return [stackOf(title, order, calls!.map(({ node }) => node || GAME_TEXT[lang].emptyBoard))];
}
