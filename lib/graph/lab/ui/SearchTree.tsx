import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pure } from "../../../figure/ui/pure.ts";
import type { Lang } from "../../../i18n.ts";
import { scoreNames } from "../../../search/format.ts";
import { currentEntry, type Frame } from "../../../search/frame.ts";
import { entryStates } from "../../../search/replay.ts";
import { layoutForest } from "../../../tree/layout.ts";
import { halfWidth } from "../../geometry.ts";
import type { Graph, Point } from "../../graph.ts";
import { priorityText } from "../../hand_trace.ts";
import { GRAPH_TEXT } from "../../text/mod.ts";
import { GraphNode } from "../../ui/GraphNode.tsx";
import { type Note, Notes } from "../../ui/Notes.tsx";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";

/** Later entries are left out. */
const MAX_ENTRIES = 300;
const LEVEL = 70;
/** Pixels to a unit of the picture. */
const SCALE = 0.85;
/** Nodes this far outside the pane are drawn too, ready for a scroll. */
const SPARE = 120;

const Entry = pure(GraphNode);

interface Props {
  lang: Lang;
  graph: Graph;
  frame: Frame;
}

function treeAt(frame: Frame, { nodes }: Graph) {
  const { replay } = frame;
  const parent = replay.parent.subarray(0, Math.min(frame.reached, MAX_ENTRIES));
  const { x, depth, columns, levels } = layoutForest(parent);
  const names = Array.from(parent, (_, entry) => nodes[replay.order[entry]]);
  const column = 2 * Math.max(22, ...names.map(halfWidth)) + 10;
  const places = names.map((_, at): Point => [x[at] * column + 5, depth[at] * LEVEL + 24]);
  const states = entryStates(frame);
  const edges = { path: "", plain: "" };
  parent.forEach((above, at) => {
    if (above < 0) return;
    edges[states[at] === "path" ? "path" : "plain"] += `M${places[above]}L${places[at]}`;
  });
  const size: Point = [Math.max(1, columns) * column + 10, Math.max(1, levels) * LEVEL];
  return { names, places, states, edges, size };
}

/** The tree of every entry that a search has added so far. Only the nodes in view are drawn. */
export default function SearchTree({ lang, graph, frame }: Props): JSX.Element {
  const { replay } = frame;
  const tree = useMemo(() => treeAt(frame, graph), [replay, frame.taken]);
  const { names, places, states, edges, size } = tree;
  const pane = useRef<HTMLDivElement>(null);
  const paneSize = useSignal<Point>([0, 0]);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect: { width, height } }]) =>
      paneSize.value = [width, height]
    );
    sizes.observe(pane.current!);
    return () => sizes.disconnect();
  }, []);

  // Each step centres its node, and the reader may then scroll away.
  const scrolled = useSignal<{ tree: unknown; corner: Point } | undefined>(undefined);
  const room = paneSize.value;
  const current = places[currentEntry(frame)] ?? places[0] ?? [0, 0];
  const centred = room.map((length, axis) =>
    Math.max(0, Math.min(current[axis] * SCALE - length / 2, size[axis] * SCALE - length))
  );
  useLayoutEffect(() => pane.current!.scrollTo(centred[0], centred[1]), [tree, room]);
  const corner = scrolled.value?.tree === tree ? scrolled.value.corner : centred;
  const isNear = (place: Point): boolean =>
    room.every((length, axis) =>
      Math.abs(place[axis] * SCALE - corner[axis] - length / 2) < length / 2 + SPARE
    );

  const score = scoreNames(replay).at(-1)!;
  const shown = [...places.keys()].filter((entry) => isNear(places[entry]));
  const noteOf = (entry: number): Note => ({
    key: entry,
    at: [places[entry][0], places[entry][1] + 31],
    text: `${score}=${priorityText(replay, entry)}`,
  });
  return (
    <>
      <div
        ref={pane}
        class="trace-pane"
        tabindex={0}
        onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
          scrolled.value = { tree, corner: [scrollLeft, scrollTop] }}
      >
        <svg
          class="graph-tree"
          width={size[0] * SCALE}
          height={size[1] * SCALE}
          role="img"
          aria-label={GRAPH_TEXT[lang].tree}
        >
          <g transform={`scale(${SCALE})`}>
            <path d={edges.plain} stroke="var(--line-strong)" stroke-width="1.3" />
            <path d={edges.path} stroke="var(--path-ink)" stroke-width="4" />
            {shown.map((entry) => (
              <g key={entry} transform={`translate(${places[entry]})`}>
                <Entry name={names[entry]} state={states[entry]} />
              </g>
            ))}
            {replay.queue && <Notes notes={shown.map(noteOf)} colour="muted" />}
          </g>
        </svg>
      </div>
      {frame.reached > MAX_ENTRIES && (
        <p class="hint">{GRAPH_LAB_TEXT[lang].table.treeCut(MAX_ENTRIES)}</p>
      )}
    </>
  );
}
