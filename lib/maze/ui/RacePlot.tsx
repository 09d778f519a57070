import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { formatCost } from "../../search/format.ts";
import { SEARCH_TEXT } from "../../search/text/mod.ts";
import { isWeighted } from "../record.ts";
import { type Frame, frameAt } from "../replay.ts";
import { type Measure, MEASURES } from "../race.ts";
import { MAZE_TEXT } from "../text/mod.ts";

/** A longer run is sampled, so a plot costs the same for any maze. */
const SAMPLES = 160;

interface Props {
  lang: Lang;
  frames: Frame[];
  measure: Measure;
}

/** One measure of each search: its value now, over a plot of its values so far. */
export function RacePlot({ lang, frames, measure }: Props): JSX.Element {
  const text = MAZE_TEXT[lang].race;
  const read = MEASURES[measure];
  const replays = frames.map(({ replay }) => replay);
  const last = Math.max(...replays.map(({ taken }) => taken));
  const samples = useMemo(() =>
    replays.map((replay) => {
      const count = Math.min(SAMPLES, replay.taken);
      return Array.from(
        { length: count + 1 },
        (_, n) => frameAt(replay, Math.round(n * replay.taken / count)),
      );
    }), replays);
  const peak = Math.max(1, ...[...samples.flat(), ...frames].map(read));
  const point = (frame: Frame): string =>
    `${(frame.taken / last * 100).toFixed(1)} ${(100 - read(frame) / peak * 100).toFixed(1)}`;
  const points = useMemo(() => samples.map((lane) => lane.map(point)), [samples, peak]);
  return (
    <div class="race-plot" data-measure={measure}>
      <dt>
        {measure === "path" && isWeighted(replays[0]) ? text.pathCost : text.measures[measure]}
      </dt>
      <dd>
        {frames.map((frame, lane) => (
          <b key={lane} class={`race-key lane-${lane}`}>
            <span class="sr-only">{SEARCH_TEXT[lang].names[frame.replay.algorithm]}:</span>
            {formatCost(lang, read(frame))}
          </b>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {frames.map((frame, lane) => {
            const past = points[lane].filter((_, n) => samples[lane][n].taken < frame.taken);
            return (
              <g key={lane} class={`lane-${lane}`}>
                <path class="curve" d={`M${[...past, point(frame)].join("L")}`} />
                <path class="tip" d={`M${point(frame)}h0`} />
              </g>
            );
          })}
        </svg>
        {/* The one plot whose lower corner is always empty names the axis for all. */}
        {measure === "visited" && <span class="hint" aria-hidden="true">{text.axis} →</span>}
      </dd>
    </div>
  );
}
