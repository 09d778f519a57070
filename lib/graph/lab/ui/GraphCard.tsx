import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import { frameAt, replayOf } from "../../../search/replay.ts";
import { Card } from "../../../share/ui/card/Card.tsx";
import type { Graph } from "../../graph.ts";
import { looksAt } from "../../looks.ts";
import { GraphThumbnail } from "../../ui/GraphThumbnail.tsx";
import { type LabView, searchAs } from "../query.ts";
import { summaryOf, titleOf } from "../summary.ts";
import { GRAPH_PAGE_TEXT } from "../page/text/mod.ts";

/** A link's preview: the finished search or, for a task, its first step. */
export function GraphCard(
  { lang, graph, view }: { lang: Lang; graph: Graph; view: LabView },
): JSX.Element {
  const replay = replayOf(searchAs(graph, view));
  return (
    <Card
      lang={lang}
      kicker={GRAPH_PAGE_TEXT[lang].heading}
      title={titleOf(lang, graph, view.algo)}
      detail={summaryOf(lang, graph, view, replay)}
    >
      <GraphThumbnail
        {...{ lang, graph }}
        estimates={ALGORITHMS[view.algo].usesEstimate}
        looks={looksAt(frameAt(replay, view.mode === "predict" ? 0 : Infinity))}
      />
    </Card>
  );
}
