import type { JSX } from "preact";
import MazeLab from "../../islands/maze/MazeLab.tsx";
import WholeMazeLab from "../../islands/maze/WholeMazeLab.tsx";
import { isOverlong } from "../../lib/http/address_limits.ts";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import type { Lang } from "../../lib/i18n.ts";
import { type Opening, standIn } from "../../lib/lab/stand_in/stand_in.ts";
import { describeLabError } from "../../lib/maze/lab/page/describe_error.ts";
import { labMeta } from "../../lib/maze/lab/page/meta.ts";
import { serverDraws } from "../../lib/maze/lab/page/server_draws.ts";
import { LAB_PAGE_TEXT } from "../../lib/maze/lab/page/text/mod.ts";
import { readLabQuery } from "../../lib/maze/lab/query.ts";
import { isPlainSetup, searchesOf } from "../../lib/maze/lab/setup.ts";
import { searchMaze } from "../../lib/maze/search.ts";
import { resultAttributes } from "../../lib/maze/ui/MazeResult.tsx";
import { BadLink, type Refusal, refuseLink } from "../../lib/site/ui/BadLink.tsx";
import { LabPage } from "../../lib/site/ui/LabPage.tsx";

/** `isWhole` says that the first frame needs all of the lab's script. */
type Lab = Opening & { isWhole?: boolean };
type Data = Lab | Refusal;

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { lang } = state;
    const link = readLabQuery(url.searchParams);
    if (!link.ok) {
      const text = LAB_PAGE_TEXT[lang].page;
      const soundGrid = "value" in link.error && url.searchParams.get("grid");
      return refuseLink(state, {
        cause: describeLabError(lang, link.error),
        wayOn: soundGrid
          ? [`/${lang}/maze?grid=${encodeURIComponent(soundGrid)}`, text.sameMaze]
          : [`/${lang}/maze`, text.lab],
      });
    }
    const { maze, query } = link;
    const records = maze && searchesOf(maze, query, searchMaze);
    const { description } = state.meta = labMeta(lang, query, records);
    return {
      data: !isOverlong(url) && (!records || serverDraws(records, query))
        ? {
          query: url.search,
          isWhole: !isPlainSetup(maze ?? {}, query) || query.show.includes("tree"),
        }
        : standIn(lang, description, records && resultAttributes(records[0])),
    };
  },
};

export default function MazePage({ data, state: { lang } }: PageProps<Data>): JSX.Element {
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  const { title, description } = labMeta(lang);
  return (
    <LabPage heading={title} intro={description}>
      <LabIsland lang={lang} {...data} />
    </LabPage>
  );
}

export function LabIsland({ isWhole, ...props }: Lab & { lang: Lang }): JSX.Element {
  return isWhole ? <WholeMazeLab {...props} /> : <MazeLab {...props} />;
}
