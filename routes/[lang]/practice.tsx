import type { JSX } from "preact";
import GamePractice from "../../islands/practice/GamePractice.tsx";
import GraphPractice from "../../islands/practice/GraphPractice.tsx";
import MazePractice from "../../islands/practice/MazePractice.tsx";
import TreePractice from "../../islands/practice/TreePractice.tsx";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import { deal } from "../../lib/practice/deal.ts";
import { KINDS, type Topic } from "../../lib/practice/kinds.ts";
import { readSetLink } from "../../lib/practice/link.ts";
import { readRound } from "../../lib/practice/round.ts";
import { SET_TEXT } from "../../lib/practice/set/text/mod.ts";
import { SITE_TEXT } from "../../lib/site/text/mod.ts";
import { BadLink, type Refusal, refuseLink } from "../../lib/site/ui/BadLink.tsx";

type Data = { topic: Topic } | Refusal;

/** A page brings the script of its first question's topic, and no other's. */
const ISLANDS = {
  maze: MazePractice,
  tree: TreePractice,
  graph: GraphPractice,
  game: GamePractice,
};

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { lang } = state;
    const link = readSetLink(lang, url.searchParams);
    const { practice: title, home } = SITE_TEXT[lang];
    if (!link.ok) return refuseLink(state, { cause: link.cause, wayOn: [url.pathname, title] });
    state.meta = { title, description: home.practice };
    const { at } = readRound(link.set, url.searchParams);
    return { data: { topic: KINDS[deal(link.set)[at % link.set.count].kind].topic } };
  },
};

export default function PracticePage({ data, url, state: { lang } }: PageProps<Data>): JSX.Element {
  const { practice, home } = SITE_TEXT[lang];
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  const Island = ISLANDS[data.topic];
  return (
    <div class="lab practice">
      <header>
        <h1>{practice}</h1>
        <p>{home.practice}</p>
      </header>
      <noscript>
        <p class="save-notice">
          <a href={`/${lang}/practice-set`}>{SET_TEXT[lang].noScript}</a>
        </p>
      </noscript>
      <Island lang={lang} query={url.search} />
    </div>
  );
}
