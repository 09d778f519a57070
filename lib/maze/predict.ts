import type { Lang } from "../i18n.ts";
import { explainPick as explainNode } from "../search/predict.ts";
import { type Cell, formatCell, indexOf, isOpen } from "./maze.ts";
import { subjectOf } from "./subject.ts";
import type { Frame } from "./replay.ts";
import { MAZE_TEXT } from "./text/mod.ts";

/** Why `pick` is not the cell that an unfinished search takes next; `undefined` if it is. */
export function explainPick(lang: Lang, frame: Frame, pick: Cell): string | undefined {
  const { maze } = frame.replay;
  if (!isOpen(maze, pick)) return MAZE_TEXT[lang].pickedWall(formatCell(pick));
  return explainNode(lang, frame, indexOf(maze, pick), subjectOf(frame.replay));
}
