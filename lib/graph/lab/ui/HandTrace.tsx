import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CopyButton } from "../../../figure/ui/CopyButton.tsx";
import { pure } from "../../../figure/ui/pure.ts";
import type { Replay } from "../../../search/frame.ts";
import { MAX_COPIED_STEPS, wholeTrace } from "../../hand_trace.ts";
import { TABLE_FORMATS } from "../../table_formats.ts";
import { TraceTable } from "../../ui/TraceTable.tsx";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";
import type { Lab } from "./use_lab.ts";

/**
 * The latest rows that are shown, and the names in a cell. A search that a person could trace is
 * shown whole, and a longer one costs no more to draw.
 */
const SIZES = [
  { entries: 40, rows: 41, most: 40 },
  { entries: 120, rows: 10, most: 40 },
  { entries: Infinity, rows: 10, most: 12 },
];
const EARLIER_ROWS = 50;

const Copies = pure(({ lab, replay }: { lab: Lab; replay: Replay }) => {
  const { lang, graph, view: { paths } } = lab;
  const text = GRAPH_LAB_TEXT[lang].table;
  return (
    <div class="row copies">
      <span class="hint">{text.copy}</span>
      {Object.entries(TABLE_FORMATS).map(([format, write]) => (
        <CopyButton
          key={format}
          lang={lang}
          class="tool"
          label={format}
          text={() => write(wholeTrace(lang, graph, replay, paths))}
        />
      ))}
      {replay.taken > MAX_COPIED_STEPS && <span class="hint">{text.cut(MAX_COPIED_STEPS)}</span>}
    </div>
  );
});

/** The latest rows of the hand-trace table, and the buttons that copy all of it. */
export function HandTrace(
  { lab, replay, step }: { lab: Lab; replay: Replay; step: number },
): JSX.Element {
  const { lang, graph, view: { paths } } = lab;
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    pane.current!.scrollTop = pane.current!.scrollHeight;
  }, [step, replay, paths]);

  const { rows: usual, most } = SIZES.find(({ entries }) => replay.order.length <= entries)!;
  const opened = useSignal({ step, rows: 0 });
  const rows = Math.max(usual, opened.value.step === step ? opened.value.rows : 0);
  return (
    <>
      <div ref={pane} class="trace-pane" tabindex={0}>
        {rows <= step && (
          <button
            type="button"
            class="tool"
            data-action="earlier"
            onClick={() => {
              opened.value = { step, rows: rows + EARLIER_ROWS };
              pane.current!.focus({ preventScroll: true });
            }}
          >
            {GRAPH_LAB_TEXT[lang].table.earlier}
          </button>
        )}
        <TraceTable {...{ lang, graph, replay, paths, step, rows, most }} />
      </div>
      <Copies lab={lab} replay={replay} />
    </>
  );
}
