import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import { formatCell } from "../../lib/maze/maze.ts";
import { cellOfRank, type Frame, frontierRanks } from "../../lib/maze/replay.ts";
import { Strip } from "../figure/Strip.tsx";
import { MAZE_TEXT } from "./maze_text.ts";

/** The queue or the stack of a maze search. */
export function FrontierStrip({ lang, frame }: { lang: Lang; frame: Frame }): JSX.Element {
  const { replay } = frame;
  const ranks = frontierRanks(frame);
  return (
    <Strip
      lang={lang}
      label={MAZE_TEXT[lang].frontier[replay.algorithm]}
      hint={MAZE_TEXT[lang].ends[replay.algorithm]}
      length={ranks.length}
      entry={(place) => ({
        text: formatCell(cellOfRank(replay, ranks[place])),
        state: ranks[place] === frame.taken - 1 ? "current" : "frontier",
      })}
    />
  );
}
