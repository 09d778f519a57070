import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import type { RunState } from "../run_state.ts";
import { Variables } from "../../../figure/ui/Variables.tsx";
import { REPLAY_TEXT } from "../text/mod.ts";
import { callName } from "../step_sentence.ts";

const MOST_CALLS = 3;
const COLLECTION = /^[[{]|^\w+\(/;

/** The open calls, and the variables of the innermost, with those that just changed marked. */
export function RunVariables({ lang, state }: { lang: Lang; state: RunState }): JSX.Element | null {
  const text = REPLAY_TEXT[lang];
  const { calls, step } = state;
  const names = calls.slice(-MOST_CALLS).map(({ name }) => callName(lang, name));
  if (calls.length > MOST_CALLS) names.unshift(text.moreCalls(calls.length - MOST_CALLS));
  const variables = Object.entries(calls.at(-1)!.variables);
  // A collection that comes first is the maze or the board, which the picture already shows.
  if (COLLECTION.test(variables[0]?.[1])) variables.push(variables.shift()!);
  const values = variables.map(
    ([name, value]): [string, JSX.Element] => {
      const unbroken = value.replace(/(?<=\d,) (?=-?\d+[)\]])|(?<=:) /g, "\u00A0");
      const isNew = step.set && Object.hasOwn(step.set, name);
      const Value = isNew ? "mark" : "span";
      const isLong = COLLECTION.test(value);
      return [name, <Value key={name} class={isLong ? "long" : undefined}>{unbroken}</Value>];
    },
  );
  if (values.length === 0 && calls.length === 1) return null;
  return (
    <div class="run-part">
      <h3>
        {text.variables} <span class="hint">{names.join(" › ")}</span>
      </h3>
      <div class="run-variables" tabIndex={0} role="group" aria-label={text.variables}>
        <Variables values={values} />
      </div>
    </div>
  );
}

interface PrintedProps {
  lang: Lang;
  label: string;
  printed: string;
  isFlooded?: boolean;
}

export function Printed({ lang, label, printed, isFlooded }: PrintedProps): JSX.Element {
  return (
    <div class="run-part">
      <h3>{label} {isFlooded && <span class="hint">{REPLAY_TEXT[lang].flooded}</span>}</h3>
      <pre class="printed" tabIndex={0} role="group" aria-label={label}>
        <samp>{printed}</samp>
      </pre>
    </div>
  );
}
