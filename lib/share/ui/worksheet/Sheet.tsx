import type { ComponentChildren, JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { WORKSHEET_TEXT } from "../../worksheet/text/mod.ts";

interface Props {
  lang: Lang;
  title: string;
  isKey?: boolean;
  children: ComponentChildren;
}

/** The paper itself. A sheet of questions has lines for a name and a date. */
export function Sheet({ lang, title, isKey, children }: Props): JSX.Element {
  const text = WORKSHEET_TEXT[lang];
  return (
    <article class="sheet worksheet">
      <header>
        <p class="kicker">Tansaku · {isKey ? text.key : text.worksheet}</p>
        {!isKey && (
          <p class="sheet-name">
            {text.name} <Blank /> {text.date} <Blank />
          </p>
        )}
      </header>
      <h1>{title}</h1>
      {children}
    </article>
  );
}

/** A line to write on, which the answer key fills. */
export function Blank({ answer }: { answer?: string | number | false }): JSX.Element {
  return <span class="sheet-blank">{answer !== false && <span class="answer">{answer}</span>}
  </span>;
}
