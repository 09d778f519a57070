import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { upTo } from "../../lib/figure/fields.ts";
import { CopyButton } from "../../lib/figure/ui/CopyButton.tsx";
import type { Lang } from "../../lib/i18n.ts";
import { currentUrl, replaceUrl } from "../../lib/page/ui/address.ts";
import { MAX_COUNT, MAX_STUDENTS, setQuery } from "../../lib/practice/link.ts";
import {
  classQuery,
  type ClassSet,
  keyPath,
  linkedQuestions,
  printedQuestions,
  setToMake,
  sheetsPath,
} from "../../lib/practice/set/class_set.ts";
import { setCode } from "../../lib/practice/set/code.ts";
import { freshSecret } from "../../lib/practice/set/secret.ts";
import { SET_TEXT } from "../../lib/practice/set/text/mod.ts";
import { PRACTICE_TEXT } from "../../lib/practice/text/mod.ts";
import { KindBoxes } from "../../lib/practice/ui/KindBoxes.tsx";
import { CopyField } from "../../lib/share/ui/CopyField.tsx";
import { QrCode } from "../../lib/share/ui/QrCode.tsx";

/** A teacher chooses the questions, and gets a link, sheets to print and their key. */
export default function SetMaker(
  props: { lang: Lang; opening: ClassSet; origin: string },
): JSX.Element {
  const { lang, origin } = props;
  const text = SET_TEXT[lang].maker;
  const plan = useSignal(props.opening);
  const live = useSignal(false);
  function change(changes: Partial<ClassSet>): void {
    plan.value = { ...plan.value, ...changes };
    replaceUrl(classQuery(plan.value));
  }
  // The address is read again, since offline one stored page stands in for every set.
  useLayoutEffect(() => {
    const asked = setToMake(lang, currentUrl().searchParams);
    if (!("cause" in asked)) change(asked);
    live.value = true;
  }, []);

  const number = (name: "count" | "students", most: number): JSX.Element => (
    <label class="row">
      {text[name]}
      <select name={name} onChange={(event) => change({ [name]: +event.currentTarget.value })}>
        {upTo(most).map((below) => (
          <option key={below} selected={below + 1 === plan.value[name]}>{below + 1}</option>
        ))}
      </select>
    </label>
  );
  const link = `${origin}/${lang}/practice${setQuery(linkedQuestions(plan.value))}`;
  return (
    <figure id="set" class="figure practice-maker" data-live={live.value ? "" : undefined}>
      <h2>{text.choose}</h2>
      <KindBoxes lang={lang} kinds={plan.value.kinds} onChange={(kinds) => change({ kinds })} />
      <div class="row spread">
        {number("count", MAX_COUNT)}
        <button
          type="button"
          data-action="reseed"
          onClick={() => change({ source: { teacher: freshSecret() } })}
        >
          {text.reseed}
        </button>
      </div>
      {plan.value.kinds.length === 0 ? <p role="alert">{PRACTICE_TEXT[lang].picker.noKinds}</p> : (
        <>
          <section class="practice-link">
            <div class="stack">
              <h2>{text.share}</h2>
              <p>{text.shareLead}</p>
              <CopyField name="link" label={text.link} value={link} />
              <p class="row">
                <CopyButton lang={lang} class="primary" label={text.copy} text={() => link} />
                <a class="button" data-action="try" href={link}>{text.try}</a>
              </p>
            </div>
            <QrCode text={link} label={text.qr} />
          </section>
          <section class="stack">
            <h2>{text.print}</h2>
            <p>{text.printLead(setCode(printedQuestions(plan.value)))}</p>
            {number("students", MAX_STUDENTS)}
            <p class="row">
              <a class="button" data-action="sheets" href={sheetsPath(lang, plan.value)}>
                {text.sheets}
              </a>
              <a class="button" data-action="key" href={keyPath(lang, plan.value)}>{text.key}</a>
            </p>
            <p class="hint" data-testid="key-note">
              {"seed" in plan.value.source ? SET_TEXT[lang].openKey : text.privateKey}
            </p>
          </section>
        </>
      )}
    </figure>
  );
}
