import { formatList, type Lang } from "../../i18n.ts";
import { cellAt, formatCell, type Maze } from "../../maze/maze.ts";
import type { PlayedStep } from "./playback.ts";
import { REPLAY_TEXT } from "./text/mod.ts";

const MOST_NAMED = 3;
const MOST_QUOTED = 30;

export function callName(lang: Lang, name: string): string {
  return name === "<module>" ? REPLAY_TEXT[lang].topLevel : name;
}

/** What the last line did, and which comes next. `maze` is there whenever the step names cells. */
export function stepSentence(lang: Lang, step: PlayedStep, maze?: Maze): string {
  const { did } = REPLAY_TEXT[lang];
  const cells = (indexes: number[]): string => {
    const named = [...new Set(indexes)].map((index) => formatCell(cellAt(maze!, index)));
    return named.length > MOST_NAMED ? did.cells(named.length) : formatList(lang, named);
  };
  const name = callName(lang, step.name);
  const changed = Object.keys(step.set ?? {}).slice(0, MOST_NAMED);
  const printed = step.printed?.trim().replace(/\s+/g, " ");
  const events = [
    step.enters && did.enters(name),
    step.visits !== undefined && did.visits(cells([step.visits])),
    step.looked?.length && did.looked(cells(step.looked)),
    step.queued && did.queued(cells(step.queued)),
    step.again !== undefined && did.again(cells([step.again])),
    printed &&
    did.printed(printed.length > MOST_QUOTED ? `${printed.slice(0, MOST_QUOTED)}…` : printed),
  ].filter(Boolean);
  if (events.length === 0 && changed.length > 0) events.push(did.set(formatList(lang, changed)));
  const leaving = step.name === "<module>" ? did.ends(step.line) : did.leaves(name, step.line);
  events.push(step.leaves ? leaving : did.next(step.line));
  return events.join(lang === "ja" ? "" : " ");
}
