import type { ComponentChild, JSX } from "preact";
import { pure } from "../../figure/ui/pure.ts";
import type { Lang } from "../../i18n.ts";
import type { Replay } from "../../search/frame.ts";
import type { Graph } from "../graph.ts";
import { traceHeadings, type TraceOptions, traceRow } from "../hand_trace.ts";
import { GRAPH_TEXT } from "../text/mod.ts";

interface Props extends TraceOptions {
  lang: Lang;
  graph: Graph;
  replay: Replay;
  /** The last step that is filled in. By default all are. */
  step?: number;
  /** How many of the latest rows are shown. */
  rows?: number;
  /** Empty rows after them, to be filled in on paper. */
  blanks?: number;
}

interface CellsProps extends TraceOptions, Pick<Graph, "nodes"> {
  replay: Replay;
  /** Left out for a blank row. */
  step?: number;
}

/** A long path may break after an arrow. */
const breakable = (part: string, at: number): ComponentChild[] =>
  at ? [<wbr key={at} />, part] : [part];

const Cells = pure((props: CellsProps) => {
  const { replay, step } = props;
  const cells = step === undefined ? ["", "", ""] : traceRow(props, replay, step, props).slice(1);
  return (
    <>
      {cells.map((cell, column) => (
        <td key={column}>{cell.split(/(?<=[^, ]{7}→)/).flatMap(breakable)}</td>
      ))}
    </>
  );
});

/** The hand-trace table: step, node taken, frontier with costs, and visited nodes. */
export function TraceTable(props: Props): JSX.Element {
  const { lang, graph, replay, step = replay.taken, rows = Infinity, blanks = 0 } = props;
  const first = Math.max(0, step + 1 - rows);
  const { paths, most } = props;
  const steps = Array.from({ length: step + 1 - first + blanks }, (_, at) => first + at);
  return (
    <table class="trace-table" aria-label={GRAPH_TEXT[lang].table.title}>
      <thead>
        <tr>{traceHeadings(lang, replay).map((text) => <th key={text} scope="col">{text}</th>)}</tr>
      </thead>
      <tbody>
        {steps.map((at) => (
          <tr key={at} class={at === props.step && !blanks ? "latest" : undefined}>
            <th scope="row">{at}</th>
            <Cells
              {...{ nodes: graph.nodes, replay, paths, most }}
              step={at > step ? undefined : at}
            />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
