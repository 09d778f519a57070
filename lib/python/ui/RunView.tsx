import type { JSX } from "preact";
import { Segmented } from "../../figure/ui/Segmented.tsx";
import type { Lang } from "../../i18n.ts";
import type { Subject } from "../job.ts";
import { CODE_TEXT } from "../text/mod.ts";
import { runParts } from "./load_run_parts.ts";
import { PresetPicker, Stage } from "./Stage.tsx";
import type { Finished } from "./use_python.ts";
import type { Subjects } from "./use_subject.ts";
import type { Tab, View } from "./use_view.ts";

interface Props {
  lang: Lang;
  view: View;
  subjects: Subjects;
  /** The reader's own maze or position, if the task has one. */
  own?: Subject;
  finished?: Finished;
}

/** The half of the page that shows a run: its picture, its player, its variables and output. */
export function RunView({ lang, view, subjects, own, finished }: Props): JSX.Element {
  const text = CODE_TEXT[lang];
  const { tab, tabs, subject, playback, state, player } = view;
  const kind = typeof own === "string" ? "position" : "maze";
  const isOwn = tab === "own";
  // A program that is checked whole prints its answer, and another run's beside it would mislead.
  const program = tab === "program" || finished?.result.entry === ""
    ? undefined
    : finished?.result.playbacks.program;
  const { Replay, ProgramOutput, RunTree } = runParts.value ?? {};
  const path = player.step === player.last ? view.example?.path : undefined;
  const titleOf = (each: Tab): string => each === "own" ? text.own[kind] : text.takes[each];
  const idleHint = !isOwn
    ? finished ? text.notRecorded : text.notRunYet
    : tabs.includes("example")
    ? text.notUsed
    : text.editHints[kind];
  return (
    <div class="stack run-view">
      <div class="row spread">
        {tabs.length > 1
          ? (
            <Segmented
              label={text.recording}
              options={tabs.map((each) => [each, titleOf(each)] as const)}
              value={tab}
              onChange={view.choose}
            />
          )
          : <h2>{tabs.length > 0 ? titleOf(tab) : text.recording}</h2>}
        {isOwn && kind === "maze" && <PresetPicker lang={lang} subjects={subjects} />}
      </div>
      {subject !== undefined && (
        <Stage
          lang={lang}
          subject={subject}
          state={state}
          path={path}
          labels={view.example?.labels}
          firstMark={view.firstMark}
          own={isOwn ? subjects : undefined}
        />
      )}
      {RunTree && view.example?.tree && <RunTree lang={lang} tree={view.example.tree} />}
      {Replay && finished && playback && state
        ? (
          <Replay
            lang={lang}
            playback={playback}
            state={state}
            player={player}
            source={finished.job.source}
          />
        )
        : <p class="hint">{idleHint}</p>}
      {ProgramOutput && program && <ProgramOutput lang={lang} program={program} />}
    </div>
  );
}
