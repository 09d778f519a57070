import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { riskOf } from "../../cheapest.ts";
import { MazeResult } from "../../ui/MazeResult.tsx";
import { describeBetter, type LabFrame } from "../sentences.ts";
import { LAB_TEXT } from "../text/mod.ts";

/** How each search ends, kept from view until it has ended or the reader asks. */
export function Results(
  { lang, frames, outdated }: { lang: Lang; frames: LabFrame[]; outdated: boolean },
): JSX.Element {
  const text = LAB_TEXT[lang];
  const asked = useSignal(false);
  const results = useRef<HTMLDivElement>(null);
  const isRace = frames.length > 1;
  function reveal(): void {
    asked.value = true;
    // The button is about to go, and the focus would go with it.
    results.current!.focus({ preventScroll: true });
  }
  return (
    <div class="lab-results" ref={results} tabIndex={-1}>
      {frames.map(({ replay, done }, lane) => (
        <div key={lane}>
          <MazeResult
            lang={lang}
            record={replay}
            label={isRace ? text.modes[replay.algorithm] : undefined}
            rival={lane > 0}
            pending={!done && !asked.value}
            outdated={outdated}
          />
          {(done || asked.value) && <p class="hint">{text.expanded(replay.taken)}</p>}
          {done && replay.better && (
            <p class="lab-better">
              {isRace && <span>{describeBetter(lang, replay)}</span>}
              {text.better.why[riskOf(replay)!]}
            </p>
          )}
        </div>
      ))}
      {!asked.value && frames.some(({ done }) => !done) && (
        <button type="button" class="quiet" data-action="reveal" onClick={reveal}>
          {text.showAnswer}
        </button>
      )}
    </div>
  );
}
