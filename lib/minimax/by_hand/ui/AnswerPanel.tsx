import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { plainNumber } from "../../../lab/plain_number.ts";
import type { Lang } from "../../../i18n.ts";
import { isPressed } from "../../../page/ui/is_pressed.ts";
import { cleanEntry, type Field } from "../../answers.ts";
import { fieldsAt } from "../entries.ts";
import { checkAnswers, type Verdict } from "../check.ts";
import { describeMistake } from "../describe_mistake.ts";
import { BY_HAND_TEXT } from "../text/mod.ts";
import { describeResult } from "../../narration.ts";
import { MINIMAX_TEXT } from "../../text/mod.ts";
import { NodeHeading } from "../../node_panel/ui/NodeHeading.tsx";
import type { Answering } from "./answering.ts";

interface Props {
  lang: Lang;
  answering: Answering;
  onCheck?(verdict: Verdict): void;
  /** Buttons to offer with the verdict. */
  children?: ComponentChildren;
}

/** A phone's number pad has none of these. */
const KEYS = ["−∞", "+∞", "±"];

/** The fields of the selected node, and the verdict on all that is entered. */
export function AnswerPanel({ lang, answering, onCheck, children }: Props): JSX.Element {
  const [text, names] = [BY_HAND_TEXT[lang].panel, MINIMAX_TEXT[lang].fields];
  const { solution, answers, verdict, enter, move, picture: { selected } } = answering;
  const panel = useRef<HTMLDivElement>(null);
  const reply = useRef<HTMLDivElement>(null);
  const fields = fieldsAt(solution, selected);
  const entry = answers[selected.id] ?? {};
  const prunes = solution.algorithm === "alphabeta";
  const mistake = verdict?.status === "wrong" ? verdict.mistake : undefined;
  const lastField = useRef<Field>();
  const input = (field?: Field): HTMLInputElement | null =>
    panel.current!.querySelector(field ? `[name=${field}]` : "input");

  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    lastField.current = undefined;
    if (wantsFocus.current) input()?.focus();
    wantsFocus.current = false;
  }, [selected.id]);
  useLayoutEffect(() => {
    if (verdict) reply.current!.scrollIntoView({ block: "nearest" });
  }, [verdict]);

  // The same entries may be right under other rules.
  useLayoutEffect(() => {
    if (verdict) answering.report(checkAnswers(solution, answers));
  }, [solution]);

  function check(): void {
    const found = checkAnswers(solution, answers);
    answering.report(found);
    onCheck?.(found);
  }

  /** On to the next field, then the next node, and after the root to the verdict. */
  function advance(from: Field): void {
    const next = fields[fields.indexOf(from) + 1];
    if (next) return input(next)!.focus();
    if (!selected.parent) return check();
    wantsFocus.current = true;
    move(1);
  }

  function press(key: string): void {
    const field = lastField.current ?? fields.find((each) => !entry[each]) ?? fields[0];
    const typed = entry[field] ?? "";
    const negated = plainNumber(typed).startsWith("-")
      ? typed.slice(1)
      : `−${typed.replace(/[+＋]/, "")}`;
    enter({ [field]: key === "±" ? negated : key });
    input(key === "±" ? field : fields[fields.indexOf(field) + 1] ?? field)!.focus();
  }

  const isAtFault = (field: Field): boolean =>
    mistake?.node === selected && field === ("field" in mistake ? mistake.field : mistake.code);

  return (
    <div ref={panel} class="node-panel stack">
      <NodeHeading lang={lang} node={selected} onMove={move}>
        {prunes && selected.parent && (
          <button
            type="button"
            class="cut-toggle"
            data-action="cut"
            aria-pressed={!!entry.cut}
            onClick={() => enter({ cut: !entry.cut })}
          >
            {text.cut}
          </button>
        )}
      </NodeHeading>
      <div class="entry-fields">
        {fields.map((field) => (
          <label key={field}>
            {names[field]}
            <input
              name={field}
              inputMode="decimal"
              enterKeyHint="next"
              autocomplete="off"
              value={entry[field] ?? ""}
              aria-invalid={isAtFault(field) || undefined}
              onFocus={({ currentTarget }) => {
                lastField.current = field;
                if (currentTarget.value !== "−") currentTarget.select();
              }}
              onInput={({ currentTarget }) => enter({ [field]: cleanEntry(currentTarget.value) })}
              onKeyDown={(event) => isPressed(event, "Enter") && advance(field)}
            />
          </label>
        ))}
      </div>
      <div class="row">
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            aria-label={text.put(key)}
            disabled={fields.length === 0}
            // The field keeps the focus, and a phone its keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => press(key)}
          >
            {key}
          </button>
        ))}
        <button type="button" class="primary" data-action="check" onClick={check}>
          {text.check}
        </button>
      </div>
      <div ref={reply} class="stack reply" data-solved={verdict?.status === "right" || undefined}>
        <p class="feedback" role="status" data-kind={verdict && kindOf(verdict)}>
          {verdict?.status === "right" && text.right + describeResult(lang, solution)}
          {verdict?.status === "unfinished" && text.unfinished(verdict.next.label)}
          {mistake && describeMistake(lang, solution, mistake)}
        </p>
        {children}
      </div>
      {!verdict && <p class="hint">{prunes ? text.how : text.howMinimax}</p>}
    </div>
  );
}

/** Following another book is no error. */
function kindOf(verdict: Verdict): string {
  const isOtherBook = verdict.status === "wrong" && verdict.mistake.code === "convention";
  return isOtherBook || verdict.status === "unfinished" ? "note" : verdict.status;
}
