import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import type { Frame } from "../replay.ts";
import { type Measure, MEASURES } from "../race.ts";
import { RacePlot } from "./RacePlot.tsx";
import { SEARCH_TEXT } from "../../search/text/mod.ts";

interface Props<F extends Frame> {
  lang: Lang;
  /** Each search at the same step. `narrateRace` gives the player its sentence for them. */
  frames: F[];
  board(frame: F): JSX.Element;
}

/** Searches of one maze in lockstep: a board each, and their counts plotted over the steps. */
export function MazeRace<F extends Frame>({ lang, frames, board }: Props<F>): JSX.Element {
  const { rows, cols } = frames[0].replay.maze;
  const plots = useMemo(
    () =>
      (Object.keys(MEASURES) as Measure[]).map((measure) => (
        <RacePlot key={measure} lang={lang} frames={frames} measure={measure} />
      )),
    [frames],
  );
  return (
    <div class="race" data-broad={cols > 6 && cols >= rows || undefined}>
      {frames.map((frame, lane) => {
        const { algorithm } = frame.replay;
        return (
          <div key={lane} class="race-lane" data-algorithm={algorithm}>
            <p class={`race-key lane-${lane}`}>{SEARCH_TEXT[lang].names[algorithm]}</p>
            {board(frame)}
          </div>
        );
      })}
      <dl class="race-plots">{plots}</dl>
    </div>
  );
}
