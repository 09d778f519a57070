import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import type { Replay } from "../../../search/frame.ts";
import { frameAt } from "../../../search/replay.ts";
import { SEARCH_TEXT } from "../../../search/text/mod.ts";
import { Blank } from "../../../share/ui/worksheet/Sheet.tsx";
import { exactCost, type Graph } from "../../graph.ts";
import type { LabView } from "../../lab/query.ts";
import { rulesOf } from "../../lab/rules.ts";
import { pathText } from "../../lab/summary.ts";
import { GRAPH_LAB_TEXT } from "../../lab/text/mod.ts";
import { looksAt } from "../../looks.ts";
import { GraphThumbnail } from "../../ui/GraphThumbnail.tsx";
import { TraceTable } from "../../ui/TraceTable.tsx";
import { GRAPH_SHEET_TEXT } from "../text/mod.ts";

interface Tasks {
  graph: Graph;
  view: LabView;
  replay: Replay;
}

/** A graph to trace on paper, with the rules that make its answer the only one. */
export function GraphTasks(
  { lang, graph, view, replay, answers }: Tasks & { lang: Lang; answers: boolean },
): JSX.Element {
  const text = GRAPH_SHEET_TEXT[lang];
  const { rules } = GRAPH_LAB_TEXT[lang];
  const { nodes, start, goals } = graph;
  // The picture cannot show a written order, so the sheet spells it out.
  const lists = nodes.flatMap((name, node) => {
    const neighbours = graph.arcs.filter(({ from }) => from === node).map(({ to }) => nodes[to]);
    return neighbours.length > 1 ? `${name} → ${neighbours.join(", ")}` : [];
  });
  return (
    <div class="graph-sheet" data-key={answers || undefined}>
      <GraphThumbnail
        {...{ lang, graph }}
        estimates={ALGORITHMS[view.algo].usesEstimate}
        looks={answers ? looksAt(frameAt(replay, Infinity)) : undefined}
      />
      <dl class="sheet-rules">
        {rulesOf(view.algo).map((rule) => (
          <div key={rule}>
            <dt>{rules[rule]}</dt>
            <dd>{rules.options[view[rule]]}</dd>
          </div>
        ))}
        {view.order === "written" && lists.length > 0 && (
          <div class="written">
            <dt>{rules.options.written}</dt>
            {lists.map((list) => <dd key={list}>{list}</dd>)}
          </div>
        )}
      </dl>
      <ol class="sheet-tasks">
        <li>
          {text.trace(
            SEARCH_TEXT[lang].fullNames[view.algo],
            nodes[start],
            goals.map((goal) => nodes[goal]).join(", "),
          )}
          <TraceTable
            {...{ lang, graph, replay }}
            paths={view.paths}
            {
              // Spare rows, so that their number does not give the answer away.
              ...answers ? {} : {
                step: 0,
                blanks: Math.max(replay.taken, Math.min(nodes.length, replay.taken + 3)),
              }
            }
          />
        </li>
        {goals.length > 0 && (
          <li class="sheet-path">
            {text.path} <Blank answer={answers && (pathText(graph, replay) || text.none)} />{" "}
            {text.cost}{" "}
            <Blank
              answer={answers && (replay.cost === null ? text.none : exactCost(replay.cost))}
            />
          </li>
        )}
      </ol>
    </div>
  );
}
