import type { JSX } from "preact";
import { Segmented } from "../../../figure/ui/Segmented.tsx";
import { Switch } from "../../../figure/ui/Switch.tsx";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import type { Frame } from "../../../search/frame.ts";
import { frontierOf } from "../../../search/replay.ts";
import type { Point } from "../../graph.ts";
import { GRAPH_TEXT } from "../../text/mod.ts";
import type { LabView } from "../query.ts";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";
import { HandTrace } from "./HandTrace.tsx";
import type { Lab } from "./use_lab.ts";

interface Props {
  lab: Lab;
  frame: Frame;
  places?: readonly Point[];
}

/** The search so far: as the hand-trace table, as its tree or, if depth-first, in its orders. */
export function TracePanel({ lab, frame, places }: Props): JSX.Element {
  const { lang, graph, view, see, shell: { onFail } } = lab;
  const text = GRAPH_LAB_TEXT[lang].table;
  const names = GRAPH_TEXT[lang];
  const options: [LabView["show"], string][] = [["table", names.table.title], ["tree", names.tree]];
  if (frontierOf(frame.replay).kind === "stack") options.push(["orders", text.orders]);
  const show = options.some(([option]) => option === view.show) ? view.show : "table";
  const SearchTree = useLazy(show === "tree", () => import("./SearchTree.tsx"), onFail);
  const Orders = useLazy(show === "orders", () => import("../orders/ui/Orders.tsx"), onFail);
  return (
    <section class="graph-trace" aria-label={names.table.title}>
      <div class="row">
        <Segmented
          label={names.table.title}
          options={options}
          value={show}
          onChange={(show) => see({ show })}
        />
        {show === "table" && (
          <Switch
            label={text.paths}
            on={view.paths}
            onChange={(paths) => see({ paths })}
          />
        )}
      </div>
      {show === "table" && <HandTrace lab={lab} replay={frame.replay} step={frame.taken} />}
      {show === "tree" && SearchTree && <SearchTree {...{ lang, graph, frame }} />}
      {show === "orders" && Orders && (
        <div class="trace-pane" tabindex={0}>
          <Orders {...{ lang, graph, frame, places }} />
        </div>
      )}
    </section>
  );
}
