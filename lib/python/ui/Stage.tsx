import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { type Preset, presetMaze, PRESETS } from "../../maze/presets.ts";
import type { Cell } from "../../maze/maze.ts";
import type { RunState } from "../replay/run_state.ts";
import type { Subject } from "../job.ts";
import { CODE_TEXT } from "../text/mod.ts";
import { RunBoard } from "./RunBoard.tsx";
import { RunMaze } from "./RunMaze.tsx";
import type { Subjects } from "./use_subject.ts";
import { PRESET_TEXT } from "../../maze/presets/text/mod.ts";

interface Props {
  lang: Lang;
  subject: Subject;
  state?: RunState;
  path?: Cell[];
  labels?: string[];
  firstMark?: string;
  /** Given for the reader's own maze or position, which they may change. */
  own?: Subjects;
}

/** The picture of what the function is called on. */
export function Stage({ lang, subject, state, firstMark, own, ...marks }: Props): JSX.Element {
  if (typeof subject === "string") {
    return (
      <RunBoard
        lang={lang}
        moves={subject}
        state={state}
        firstMark={firstMark}
        onPlay={own?.setMoves}
      />
    );
  }
  return <RunMaze lang={lang} maze={subject} state={state} {...marks} onEdit={own?.setMaze} />;
}

export function PresetPicker({ lang, subjects }: { lang: Lang; subjects: Subjects }): JSX.Element {
  const text = CODE_TEXT[lang];
  return (
    <select
      aria-label={text.preset}
      onChange={({ currentTarget }) => subjects.setMaze(presetMaze(currentTarget.value as Preset))}
    >
      <option value="" disabled selected>{text.ownMaze}</option>
      {PRESETS.map((preset) => (
        <option key={preset} value={preset}>{PRESET_TEXT[lang].presetNames[preset]}</option>
      ))}
    </select>
  );
}
