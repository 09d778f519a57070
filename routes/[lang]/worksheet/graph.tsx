import type { JSX } from "preact";
import Print from "../../../islands/share/Print.tsx";
import { describeLinkError } from "../../../lib/graph/errors/describe.ts";
import { readLabQuery, searchAs, shownBy } from "../../../lib/graph/lab/query.ts";
import { titleOf } from "../../../lib/graph/lab/summary.ts";
import { fitsPaper, fitsWorksheet } from "../../../lib/graph/worksheet/limits.ts";
import { GRAPH_SHEET_TEXT } from "../../../lib/graph/worksheet/text/mod.ts";
import { GraphTasks } from "../../../lib/graph/worksheet/ui/GraphTasks.tsx";
import { replayOf } from "../../../lib/search/replay.ts";
import type { PageProps } from "../../../lib/http/route.ts";
import {
  type Worksheet,
  worksheetHandler,
  WorksheetPage,
} from "../../../lib/share/ui/worksheet/WorksheetPage.tsx";

export const handler = worksheetHandler(({ url, state: { lang } }, answers) => {
  const link = readLabQuery(url.searchParams);
  if (!link.ok) return { cause: describeLinkError(lang, link.error) };
  const { graph = shownBy(url.searchParams).graph, view } = link;
  const record = fitsPaper(graph) && searchAs(graph, view);
  if (!record || !fitsWorksheet(graph, record)) return { cause: GRAPH_SHEET_TEXT[lang].tooLarge };
  return {
    title: titleOf(lang, graph, view.algo),
    tasks: <GraphTasks {...{ lang, graph, view, answers }} replay={replayOf(record)} />,
  };
});

export default function GraphWorksheet(props: PageProps<Worksheet>): JSX.Element {
  return <WorksheetPage {...props} printButton={<Print lang={props.state.lang} />} />;
}
