import type { JSX } from "preact";
import type { Page, State } from "../../http/route.ts";
import type { Lang } from "../../i18n.ts";
import { errorMeta, ErrorPage } from "./ErrorPage.tsx";

/** Why a link cannot be opened, in the reader's language, and where to go instead. */
export interface Refusal {
  cause: string;
  wayOn?: [href: string, label: string];
}

/** What a handler answers to a bad link. Its page then renders {@link BadLink}. */
export function refuseLink(state: State, refusal: Refusal, status = 400): Page<Refusal> {
  state.meta = errorMeta(state.lang, "badLink");
  return { data: refusal, status };
}

export function BadLink({ lang, cause, wayOn }: Refusal & { lang: Lang }): JSX.Element {
  return (
    <ErrorPage lang={lang} kind="badLink" cause={cause}>
      {wayOn && <a class="button primary" href={wayOn[0]}>{wayOn[1]}</a>}
    </ErrorPage>
  );
}
