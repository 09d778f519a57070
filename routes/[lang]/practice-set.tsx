import type { JSX } from "preact";
import SetMaker from "../../islands/practice/SetMaker.tsx";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import { type ClassSet, setToMake } from "../../lib/practice/set/class_set.ts";
import { SET_TEXT } from "../../lib/practice/set/text/mod.ts";
import { BadLink, type Refusal, refuseLink } from "../../lib/site/ui/BadLink.tsx";

type Data = ClassSet | Refusal;

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { title, description } = SET_TEXT[state.lang].maker;
    const data = setToMake(state.lang, url.searchParams);
    if ("cause" in data) return refuseLink(state, { ...data, wayOn: [url.pathname, title] });
    state.meta = { title, description };
    // A new set's secret is for one teacher, so no cache may give it to the next.
    return { data, headers: { "cache-control": "private, no-cache" } };
  },
};

export default function SetPage({ data, state: { lang, origin } }: PageProps<Data>): JSX.Element {
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  const { title, description } = SET_TEXT[lang].maker;
  return (
    <div class="lab practice">
      <header>
        <h1>{title}</h1>
        <p>{description}</p>
      </header>
      <SetMaker lang={lang} opening={data} origin={origin} />
    </div>
  );
}
