import type { JSX } from "preact";
import GraphLab from "../../islands/graph/GraphLab.tsx";
import WholeGraphLab from "../../islands/graph/WholeGraphLab.tsx";
import { describeLinkError } from "../../lib/graph/errors/describe.ts";
import type { Point } from "../../lib/graph/graph.ts";
import { readLabQuery, searchAs, shownBy } from "../../lib/graph/lab/query.ts";
import { serverDraws } from "../../lib/graph/lab/server_draws.ts";
import { summaryOf, titleOf } from "../../lib/graph/lab/summary.ts";
import { GRAPH_PAGE_TEXT } from "../../lib/graph/lab/page/text/mod.ts";
import { resultAttributes } from "../../lib/graph/lab/ui/Result.tsx";
import { layOut } from "../../lib/graph/layout.ts";
import { isOverlong } from "../../lib/http/address_limits.ts";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import { handOverLink } from "../../lib/import/hand_over.ts";
import { type Opening, standIn } from "../../lib/lab/stand_in/stand_in.ts";
import { typedParam } from "../../lib/page/typed.ts";
import { BadLink, type Refusal, refuseLink } from "../../lib/site/ui/BadLink.tsx";
import { LabPage } from "../../lib/site/ui/LabPage.tsx";

type Drawn = Opening & { places?: Point[] };
type Data = Drawn | Refusal;

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { lang } = state;
    const text = GRAPH_PAGE_TEXT[lang];
    const link = readLabQuery(url.searchParams);
    if (!link.ok) {
      const edges = url.searchParams.get("edges")?.replaceAll(",", "\n");
      return refuseLink(state, {
        cause: describeLinkError(lang, link.error),
        wayOn: edges
          ? [handOverLink(lang, "graph", edges).href, text.mend]
          : [`/${lang}/graph`, text.open],
      });
    }
    const { graph = shownBy(url.searchParams).graph, view } = link;
    const record = searchAs(graph, view);
    const { description } = state.meta = link.graph
      ? {
        title: titleOf(lang, graph, view.algo),
        description: summaryOf(lang, graph, view, record),
      }
      : { title: text.heading, description: text.intro };
    return {
      data: !isOverlong(url) && serverDraws(graph, record)
        ? { query: url.search, places: graph.nodes.length > 0 ? layOut(graph) : undefined }
        : standIn(lang, description, resultAttributes(record)),
    };
  },
};

export default function GraphPage(props: PageProps<Data>): JSX.Element {
  const { data, state: { lang } } = props;
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  const text = GRAPH_PAGE_TEXT[lang];
  return (
    <LabPage heading={text.heading} intro={text.intro}>
      <LabIsland {...props} data={data} />
    </LabPage>
  );
}

export function LabIsland({ data, url, state: { lang } }: PageProps<Drawn>): JSX.Element {
  const Island = typedParam(url.searchParams, "mode") === "edit" ? WholeGraphLab : GraphLab;
  return <Island lang={lang} {...data} />;
}
