import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { lessonPath } from "../../page/paths.ts";
import { useLazy } from "../../page/ui/use_lazy.ts";
import type { Dealt } from "../deal.ts";
import { KINDS } from "../kinds.ts";
import { unclear, type Verdict } from "../question.ts";
import { type Attempt, isFinished } from "../round.ts";
import { PRACTICE_TEXT } from "../text/mod.ts";
import { AnswerFields } from "./AnswerFields.tsx";
import { questionOf, type TopicView } from "./topic_view.ts";

interface Props {
  lang: Lang;
  dealt: Dealt;
  view: TopicView;
  attempt: Attempt;
  onChange(attempt: Attempt): void;
  /** The reader has had an answer judged, or has given up. */
  onTry(right: boolean): void;
  onNext(): void;
}

export function QuestionCard(props: Props): JSX.Element {
  const { lang, dealt, view, attempt, onChange, onTry } = props;
  const { answer, status } = attempt;
  const text = PRACTICE_TEXT[lang].card;
  // It is fetched while the reader answers. If that fails, they still learn whether they are right.
  const narrator = useLazy(
    answer !== "" || status !== "open",
    () => import("../frontier/narrator.ts"),
    () => {},
  );
  const question = useMemo(() => questionOf(lang, view, dealt, narrator), [narrator]);
  const { form, key } = question;
  const finished = isFinished(attempt);
  const judge = (): Verdict => answer.trim() ? question.judge(answer) : unclear(text.blank);
  // An explanation stays while the reader mends their answer.
  const latest = useSignal<Verdict | undefined>(undefined);
  const verdict = finished ? undefined : status === "wrong" ? judge() : latest.value;
  const fault = verdict?.kind === "right" ? undefined : verdict;

  const reply = useRef<HTMLDivElement>(null);
  const presses = useSignal(0);
  useEffect(() => {
    if (presses.value > 0) reply.current!.scrollIntoView({ block: "nearest" });
  }, [presses.value]);

  function edit(answer: string): void {
    latest.value = verdict;
    onChange({ answer, status: status === "open" ? status : "retrying" });
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (finished) return props.onNext();
    const { kind } = latest.value = judge();
    presses.value++;
    if (kind === "unclear") return;
    onTry(kind === "right");
    onChange({ answer, status: kind === "right" && status !== "open" ? "mended" : kind });
  }
  function giveUp(): void {
    if (finished) return;
    presses.value++;
    onTry(false);
    onChange({ answer, status: "shown" });
  }

  const line = form.type === "line" ? form : undefined;
  const isSolved = finished && status !== "shown";
  return (
    <>
      <div class="practice-ask">
        <p id="practice-ask" class="question">{question.ask}</p>
        <p class="hint">{question.rules}</p>
      </div>
      <div class="practice-picture">
        <view.Picture
          lang={lang}
          shown={question.shown}
          picks={line?.picks(finished ? key : answer)}
          fault={status === "wrong" ? fault?.at : undefined}
          onPick={line && !finished ? (item) => edit(line.press(answer, item)) : undefined}
        />
      </div>
      <div class="practice-work">
        {/* Until the script runs, any other method would reload the page without its seed. */}
        <form method="dialog" onSubmit={submit} data-form={form.type}>
          <AnswerFields {...{ lang, form, answer, finished }} onEdit={edit} />
          <button type="submit" class="primary" data-action={finished ? "next" : "check"}>
            {finished ? text.next : text.check}
          </button>
        </form>
        <div
          ref={reply}
          class="feedback"
          role="status"
          data-kind={isSolved ? "right" : finished ? status : fault?.kind}
        >
          {fault && <p>{fault.kind === "wrong" && <b>{text.wrong}</b>} {fault.text}</p>}
          {isSolved && <b>{text.right}</b>}
          {status === "shown" && (
            <p>
              <b>{text.key}</b> {question.keyText ?? key}
            </p>
          )}
        </div>
        {finished && (
          <ul class="practice-working">
            {question.working().map((step) => <li key={step}>{step}</li>)}
          </ul>
        )}
        <p class="practice-tools">
          <button
            type="button"
            class="tool"
            data-action="show"
            aria-disabled={finished}
            onClick={giveUp}
          >
            {text.show}
          </button>
          <a class="tool" data-action="lab" href={`/${lang}${question.lab}`}>{text.lab}</a>
          <a class="tool" href={lessonPath(lang, KINDS[dealt.kind].lesson)}>{text.lesson}</a>
        </p>
      </div>
    </>
  );
}
