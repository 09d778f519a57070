import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { Sheet } from "../../../share/ui/worksheet/Sheet.tsx";
import { deal, type Dealt, type QuestionSet } from "../../deal.ts";
import { KINDS } from "../../kinds.ts";
import type { Question } from "../../question.ts";
import { PRACTICE_TEXT } from "../../text/mod.ts";
import { questionOf, type TopicView } from "../../ui/topic_view.ts";
import type { TopicViews } from "../../ui/use_topics.ts";
import { setCode } from "../code.ts";
import { SET_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  set: QuestionSet;
  /** Its number, from 1. */
  sheet: number;
  /** Every topic that the set has. */
  views: TopicViews;
}

const viewOf = (views: TopicViews, { kind }: Dealt): TopicView => views[KINDS[kind].topic]!;

function AnswerSpace({ lang, form }: { lang: Lang; form: Question["form"] }): JSX.Element {
  if (form.type === "line") return <p class="line">{PRACTICE_TEXT[lang].card.key}</p>;
  if (form.type === "choice") {
    return <ul class="choices">{form.options.map(([id, label]) => <li key={id}>{label}</li>)}</ul>;
  }
  return (
    <table>
      <tbody>
        <tr>
          <td />
          {form.columns.map((name) => <th key={name} scope="col">{name}</th>)}
        </tr>
        {form.rows.map(({ label }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {form.columns.map((name) => <td key={name} />)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Task({ lang, view, dealt }: { lang: Lang; view: TopicView; dealt: Dealt }): JSX.Element {
  const { ask, rules, shown, form } = questionOf(lang, view, dealt);
  return (
    <li data-kind={dealt.kind}>
      <p class="ask">{ask}</p>
      <p class="hint">{rules}</p>
      <div class="drawing">
        <view.Picture lang={lang} shown={shown} paper />
      </div>
      <AnswerSpace lang={lang} form={form} />
    </li>
  );
}

/** One student's sheet, which begins on a new page. */
export function StudentSheet({ lang, set, sheet, views }: Props): JSX.Element {
  const text = SET_TEXT[lang].sheet;
  return (
    <Sheet lang={lang} title={`${text.title(setCode(set))} · ${text.variant(sheet)}`}>
      <ol class="practice-sheet" style={{ "--sheet": `"${setCode(set)}-${sheet}"` }}>
        {deal(set, sheet).map((dealt) => (
          <Task key={dealt.id} {...{ lang, dealt }} view={viewOf(views, dealt)} />
        ))}
      </ol>
    </Sheet>
  );
}

/** One sheet's part of the key. */
export function SheetAnswers({ lang, set, sheet, views }: Props): JSX.Element {
  function answer(dealt: Dealt): JSX.Element {
    const { key, keyText = key } = questionOf(lang, viewOf(views, dealt), dealt);
    return <li key={dealt.id}>{keyText}</li>;
  }
  return (
    <section>
      <h2>{SET_TEXT[lang].sheet.variant(sheet)}</h2>
      <ol>{deal(set, sheet).map(answer)}</ol>
    </section>
  );
}
