import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CodeExcerpt, Scene } from "../../../figure/ui/scene.ts";
import { CodeLines } from "../../../listing/ui/CodeLines.tsx";
import type { Lang } from "../../../i18n.ts";
import { printedBy, type RunState, stateAt } from "../run_state.ts";
import type { Playback } from "../playback.ts";
import { PlayerControls } from "../../../figure/ui/PlayerControls.tsx";
import type { Player } from "../../../figure/ui/use_player.ts";
import { REPLAY_TEXT } from "../text/mod.ts";
import { Printed, RunVariables } from "./RunVariables.tsx";
import { stepSentence } from "../step_sentence.ts";

const SHORT_VALUE = 12;

interface Props {
  lang: Lang;
  playback: Playback;
  state: RunState;
  player: Player;
  /** The program as it was run. */
  source: string;
}

/** The running line, between the one before it and the one after. */
function excerptAt(source: string, line: number): CodeExcerpt {
  const lines = ["", ...source.split("\n"), ""].slice(line - 1, line + 2);
  const indent = Math.min(...lines.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  return { lines: lines.map((text) => [text.slice(indent)]), current: [1] };
}

/** A step as data, for saved images and the sheet of steps. */
export function sceneOf(
  lang: Lang,
  playback: Playback,
  step: number,
  source: string,
  picture: (state: RunState) => JSX.Element | undefined,
): Scene {
  const state = stateAt(playback, step);
  const [view, { subject }] = [picture(state), playback];
  const printed: [string, string][] = state.printed
    ? [[REPLAY_TEXT[lang].printed, state.printed]]
    : [];
  // A line for each number would fill a sheet with a few steps.
  const variables = Object.entries(state.calls.at(-1)!.variables);
  const isShort = ([, text]: [string, string]): boolean => text.length <= SHORT_VALUE;
  const short = variables.filter(isShort).map((variable) => variable.join("\u00A0=\u00A0"));
  const together: [string, string][] = short.length > 0
    ? [[REPLAY_TEXT[lang].variables, short.join(", ")]]
    : [];
  return {
    pictures: view ? [{ view }] : [],
    sentence: stepSentence(lang, state.step, typeof subject === "object" ? subject : undefined),
    code: excerptAt(source, state.step.line),
    values: [...together, ...variables.filter((variable) => !isShort(variable)), ...printed],
  };
}

/** The player for a recording, with the variables and the output at its current step. */
export function Replay({ lang, playback, state, player, source }: Props): JSX.Element {
  const text = REPLAY_TEXT[lang];
  const { subject, rest } = playback;
  const { line } = state.step;
  const prints = useMemo(() => printedBy(playback) !== "", [playback]);
  const maze = typeof subject === "object" ? subject : undefined;
  return (
    <>
      <div class="lines-in-hand">
        <CodeLines label={text.code} {...excerptAt(source, line)} />
      </div>
      <PlayerControls
        lang={lang}
        player={player}
        sentence={stepSentence(lang, state.step, maze)}
      />
      {rest?.cut && <p class="hint" data-cut>{text.cut(player.last)}</p>}
      <RunVariables lang={lang} state={state} />
      {prints && (
        <Printed
          lang={lang}
          label={text.printed}
          printed={state.printed}
          isFlooded={rest?.flooded}
        />
      )}
    </>
  );
}

/** What the program printed before its function was tried, if anything. */
export function ProgramOutput(
  { lang, program }: { lang: Lang; program: Playback },
): JSX.Element | null {
  const printed = useMemo(() => printedBy(program), [program]);
  const label = REPLAY_TEXT[lang].programPrinted;
  return printed
    ? <Printed lang={lang} label={label} printed={printed} isFlooded={program.rest?.flooded} />
    : null;
}
