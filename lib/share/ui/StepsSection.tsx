import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { formatNumber } from "../../i18n.ts";
import { type StepRange, stepsIn, usualRange } from "../step_range.ts";
import type { SharedFigure } from "../../figure/ui/ShareButton.tsx";
import { showStepSheet } from "./StepSheet.tsx";
import { readCount } from "../../page/typed.ts";
import { SHARE_TEXT } from "../text/mod.ts";

interface Props {
  figure: SharedFigure;
  close(): void;
}

/** Chooses which steps of a figure with a player go on a sheet. */
export function StepsSection({ figure, close }: Props): JSX.Element {
  const { lang, player } = figure.props;
  const { step, last } = player!;
  const text = SHARE_TEXT[lang];
  const range = useSignal(usualRange(step, last));
  const chosen = stepsIn(range.value, last);

  function verdict(): string {
    if (chosen.ok) return text.count(chosen.steps.length);
    if (chosen.code === "tooMany") return text.tooMany(chosen.count);
    return chosen.code === "backwards" ? text.backwards : text.notSteps(formatNumber(lang, last));
  }

  function make(event: Event): void {
    event.preventDefault();
    if (!chosen.ok) return;
    close();
    showStepSheet(figure, chosen.steps);
  }

  const field = (name: keyof StepRange): JSX.Element => (
    <label>
      {text[name]}
      <input
        name={name}
        inputMode="numeric"
        autoComplete="off"
        defaultValue={`${range.peek()[name]}`}
        aria-describedby="share-range"
        onInput={({ currentTarget }) => {
          const most = name === "every" ? Infinity : last;
          range.value = { ...range.value, [name]: readCount(currentTarget.value, 0, most) ?? NaN };
        }}
      />
    </label>
  );
  return (
    <section>
      <h3>{text.steps}</h3>
      <form class="share-range" onSubmit={make}>
        {field("from")}
        {field("to")}
        {field("every")}
        <button type="submit" data-action="sheet" aria-disabled={!chosen.ok}>
          {text.makeSheet}
        </button>
      </form>
      <p id="share-range" class={chosen.ok ? "hint" : "share-problem"} role="status">{verdict()}</p>
    </section>
  );
}
