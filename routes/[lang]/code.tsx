import type { JSX } from "preact";
import { CODE_TEXT } from "../../lib/python/text/mod.ts";
import { BadLink, type Refusal, refuseLink } from "../../lib/site/ui/BadLink.tsx";
import CodeLab from "../../islands/python/CodeLab.tsx";
import { PYTHON_LISTINGS, STARTERS } from "../../lessons/starters.ts";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import { codePath } from "../../lib/python/link.ts";
import { type CodeQuery, readCodeQuery } from "../../lib/python/query.ts";
import { LabPage } from "../../lib/site/ui/LabPage.tsx";

type Data = CodeQuery | Refusal;

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { title, description, openBlank } = CODE_TEXT[state.lang];
    const data = readCodeQuery(state.lang, url.searchParams, Object.keys(PYTHON_LISTINGS));
    if ("cause" in data) {
      return refuseLink(state, { ...data, wayOn: [codePath(state.lang), openBlank] });
    }
    state.meta = { title, description };
    return { data };
  },
};

export default function CodePage({ data, state: { lang } }: PageProps<Data>): JSX.Element {
  const text = CODE_TEXT[lang];
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  return (
    <LabPage heading={text.title} intro={text.description}>
      <noscript>
        <p class="code-notice problem">{text.noScript}</p>
      </noscript>
      <CodeLab lang={lang} query={data} starters={STARTERS} listings={PYTHON_LISTINGS} />
    </LabPage>
  );
}
