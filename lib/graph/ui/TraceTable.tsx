import type { ComponentChild, JSX } from "preact";
import { useRef } from "preact/hooks";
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

const parted = (parts: ComponentChild[], by: ComponentChild): ComponentChild[] =>
  parts.flatMap((part, at) => at ? [by, part] : [part]);

/** Each path keeps to one line if it can, and a long one may break after an arrow. */
function pathsIn(cell: string): ComponentChild[] {
  const paths = cell.split(/(?<=,) /).map((path, at) => (
    <span key={at}>{parted(path.split(/(?<=(?:\S{7}|[\u2e80-\uffff]{2})→)/), <wbr />)}</span>
  ));
  return parted(paths, " ");
}

const Cells = pure((props: CellsProps) => {
  const { replay, step } = props;
  const cells = step === undefined ? ["", "", ""] : traceRow(props, replay, step, props).slice(1);
  return (
    <>
      {cells.map((cell, column) => (
        <td key={column}>{cell.includes("→") ? pathsIn(cell) : cell}</td>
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
  // A row keeps its key over a step, and after a long seek the old rows are filled in anew.
  const keys = useRef({ first, offset: 0 }).current;
  if (Math.abs(first - keys.first) >= rows / 2) keys.offset += first - keys.first;
  keys.first = first;
  return (
    <table class="trace-table" aria-label={GRAPH_TEXT[lang].table.title}>
      <thead>
        <tr>{traceHeadings(lang, replay).map((text) => <th key={text} scope="col">{text}</th>)}</tr>
      </thead>
      <tbody>
        {steps.map((at) => (
          <tr key={at - keys.offset} class={at === props.step && !blanks ? "latest" : undefined}>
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
