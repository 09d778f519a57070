import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { LAB_LAYERS, type LabLayer } from "../query.ts";
import type { Frame } from "../../replay.ts";
import { MazeFrontier } from "../../ui/MazeFrontier.tsx";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import { frontierOf } from "../../../search/replay.ts";
import { SEARCH_TEXT } from "../../../search/text/mod.ts";
import { MazeLegend } from "../../ui/MazeLegend.tsx";
import { fitsTree, needsCanvas } from "./sizes.ts";
import { LAB_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  frames: Frame[];
  show: LabLayer[];
  onShow(show: LabLayer[]): void;
  /** The queue would give the answer away, so it waits to be asked for. */
  predicting: boolean;
}

/** The queue or stack, the key to the colours, and the layers. */
export function WatchPanel({ lang, frames, show, onShow, predicting }: Props): JSX.Element {
  const text = LAB_TEXT[lang];
  const { maze } = frames[0].replay;
  const revealed = useSignal(false);
  const offered: Partial<Record<LabLayer, boolean>> = {
    scores: frames.some(({ replay }) => ALGORITHMS[replay.algorithm].usesEstimate),
    tree: frames.length === 1 && fitsTree(maze),
  };
  const layers = LAB_LAYERS.filter((layer) => offered[layer] ?? true);
  const toggle = (toggled: LabLayer): void =>
    onShow(LAB_LAYERS.filter((layer) => show.includes(layer) !== (layer === toggled)));
  // Finding the head of a long queue takes time, which drawing and pointing should not pay.
  const frontiers = useMemo(() =>
    frames.map((frame, lane) => (
      <div key={lane}>
        {frames.length > 1 && (
          <p class={`race-key lane-${lane}`}>
            {SEARCH_TEXT[lang].names[frame.replay.algorithm]}
          </p>
        )}
        <MazeFrontier
          lang={lang}
          frame={frame}
          rows={frames.length > 1 ? 3 : 5}
          room={needsCanvas(maze) ? 5 : 8}
        />
      </div>
    )), [frames]);
  return (
    <div class="lab-watch">
      {predicting && (
        <label class="lab-check">
          <input
            type="checkbox"
            checked={revealed.value}
            onChange={() => revealed.value = !revealed.value}
          />
          {SEARCH_TEXT[lang].reveal[frontierOf(frames[0].replay).kind]}
        </label>
      )}
      {(!predicting || revealed.value) &&
        frontiers}
      <MazeLegend lang={lang} costs={!!maze.costs} />
      <div class="lab-layers" role="group" aria-label={text.show}>
        {layers.map((layer) => (
          <label key={layer} class="lab-check">
            <input type="checkbox" checked={show.includes(layer)} onChange={() => toggle(layer)} />
            {text.layers[layer]}
          </label>
        ))}
        {needsCanvas(maze) && frames.length === 1 && <p class="hint">{text.closeUp}</p>}
      </div>
    </div>
  );
}
