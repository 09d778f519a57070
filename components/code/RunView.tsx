import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import { printedBy } from "../../lib/python/moment.ts";
import type { TaskName } from "../../lib/python/report.ts";
import { Segmented } from "../figure/Segmented.tsx";
import { CODE_TEXT } from "./code_text.ts";
import { Replay } from "./Replay.tsx";
import { Printed } from "./RunState.tsx";
import { PresetPicker, Stage } from "./Stage.tsx";
import type { Finished } from "./use_python.ts";
import type { Subjects } from "./use_subject.ts";
import type { View } from "./use_view.ts";

interface Props {
  lang: Lang;
  task: TaskName;
  view: View;
  subjects: Subjects;
  finished?: Finished;
}

/** The half of the page that shows a run: its picture, its player, its variables and output. */
export function RunView({ lang, task, view, subjects, finished }: Props): JSX.Element {
  const text = CODE_TEXT[lang];
  const { slot, slots, subject, playback, moment, player } = view;
  const isOwn = slot === "own";
  const program = slot === "program" ? undefined : finished?.result.playbacks.program;
  const printed = program && printedBy(program);
  const path = player.step === player.last ? view.example?.path : undefined;
  return (
    <div class="stack run-view">
      <div class="row spread">
        {slots.length === 1 ? <h2>{text.slots[task].own}</h2> : (
          <Segmented
            label={text.recording}
            options={slots.map((option) => [option, text.slots[task][option]] as const)}
            value={slot}
            onChange={view.choose}
          />
        )}
        {isOwn && task === "maze" && <PresetPicker lang={lang} subjects={subjects} />}
      </div>
      {subject !== undefined && (
        <Stage
          lang={lang}
          subject={subject}
          moment={moment}
          path={path}
          own={isOwn ? subjects : undefined}
        />
      )}
      {finished && playback && moment
        ? (
          <Replay
            lang={lang}
            playback={playback}
            moment={moment}
            player={player}
            source={finished.job.source}
          />
        )
        : <p class="hint">{isOwn ? text.editHints[task] : text.notRecorded}</p>}
      {printed && (
        <Printed
          lang={lang}
          label={text.programPrinted}
          printed={printed}
          isFlooded={program.rest?.flooded}
        />
      )}
    </div>
  );
}
