import type { JSX } from "preact";
import { Inline } from "../../exercise/ui/Inline.tsx";
import type { Lang } from "../../i18n.ts";
import type { Choices } from "../job.ts";
import { isKnownName, KNOWN_TITLES } from "../problems/names.ts";
import type { Report } from "../report.ts";
import { CODE_TEXT } from "../text/mod.ts";
import type { Draft } from "./use_draft.ts";

const [LEAST_ROWS, MOST_ROWS] = [3, 12];

interface Props {
  lang: Lang;
  draft: Draft;
  /** The last run of this very code. */
  report?: Report;
  onChoose(choices: Choices): void;
}

/** A program's input and expected output, and on the maze task what it is meant to solve. */
export function InputPanel({ lang, draft, report, onChoose }: Props): JSX.Element {
  const text = CODE_TEXT[lang];
  const { choices = {} } = draft.submission;
  const [problem, path] = (["problem", "path"] as const).map((wanted) =>
    choices[wanted] ?? report?.terms?.find(({ name }) => name === wanted)?.value
  );
  const field = (name: "input" | "expected", hint: string): JSX.Element => (
    <label>
      {text[name]}
      <textarea
        data-testid={`python-${name}`}
        placeholder={hint}
        rows={Math.min(
          Math.max(draft.submission[name]?.split("\n").length ?? 0, LEAST_ROWS),
          MOST_ROWS,
        )}
        wrap="off"
        autocapitalize="off"
        spellcheck={false}
        disabled={!draft.isOpen}
        value={draft.submission[name] ?? ""}
        onInput={({ currentTarget }) => draft.edit({ [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="input-panel">
      {field("input", text.inputHint)}
      {field("expected", text.optional)}
      {draft.task === "maze" && (
        <>
          <label>
            {text.problem}
            <select
              data-testid="python-problem"
              value={choices.problem ?? "auto"}
              onChange={({ currentTarget: { value } }) =>
                onChoose(value === "auto" ? {} : { problem: value })}
            >
              {Object.entries({ ...text.problems, ...KNOWN_TITLES }).map(([name, title]) => (
                <option key={name} value={name}>{title}</option>
              ))}
            </select>
          </label>
          {!isKnownName(problem) && (
            <label class="tick">
              <input
                type="checkbox"
                checked={path === "any"}
                onChange={() => onChoose({ ...choices, path: path === "any" ? "shortest" : "any" })}
              />
              {text.anyPath}
            </label>
          )}
          {isKnownName(problem) && (
            <p class="hint">
              {KNOWN_TITLES[problem]}: <Inline text={text.known[problem]} />
            </p>
          )}
        </>
      )}
    </div>
  );
}
