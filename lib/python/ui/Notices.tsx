import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { SaveNotice } from "../../saved/ui/SaveNotice.tsx";
import { CODE_TEXT } from "../text/mod.ts";
import type { Draft } from "./use_draft.ts";

/** Something that the reader should know, and a press that deals with it. */
export interface Offer {
  name: string;
  notice: string;
  label: string;
  accept(): void;
}

interface Props {
  lang: Lang;
  draft: Draft;
  problems: (string | false | undefined)[];
  offers: (Offer | false)[];
}

/** Where the code came from, and anything that stands in the way of running or keeping it. */
export function Notices({ lang, draft, problems, offers }: Props): JSX.Element {
  const text = CODE_TEXT[lang];
  return (
    <>
      {draft.linked !== undefined && (
        <div class="code-notice" data-notice="linked">
          <p>{text.linked}</p>
          <button
            type="button"
            class="tool"
            data-action="own"
            onClick={() => draft.openOwn(draft.task === "script" ? "maze" : draft.task)}
          >
            {text.backToDraft}
          </button>
          <button
            type="button"
            class="tool"
            data-action="keep"
            onClick={() => draft.keep(draft.task)}
          >
            {text.keep}
          </button>
        </div>
      )}
      {offers.map((offer) =>
        offer && (
          <div key={offer.name} class="code-notice" data-notice={offer.name}>
            <p>{offer.notice}</p>
            <button type="button" class="tool" onClick={offer.accept}>{offer.label}</button>
          </div>
        )
      )}
      <SaveNotice lang={lang} work={draft.work} lead={text.notSaved} />
      {problems.filter(Boolean).map((problem) => (
        <p key={problem} class="code-notice problem" role="alert">{problem}</p>
      ))}
    </>
  );
}
