import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../../figure/ui/Icon.tsx";
import { useKeepInView } from "../../../tree/ui/keep_in_view.ts";
import { type Box, boxAround, distance } from "../../geometry.ts";
import type { Graph, Point } from "../../graph.ts";
import { GraphPicture, type GraphPictureProps, nodeAt } from "../../ui/GraphPicture.tsx";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";

export interface Gestures {
  /** A node was dragged to a point, and onto another node if `onto` is given. */
  onDrop(node: number, point: Point, onto?: number): void;
  /** Dragging draws a line from the node, and leaves the node where it is. */
  links?: boolean;
  /** A tap that is not on a node. */
  onTap?(point: Point): void;
}

interface Props extends GraphPictureProps, Gestures {
  places: readonly Point[];
}

interface Drag {
  node: number;
  from: Point;
  /** Left out until the pointer has moved further than a tap does. */
  to?: Point;
}

const TAP_SLACK = 7;
const WATCHED_ROOM = 60;

const holds = ([left, top, width, height]: Box, [x, y, across, down]: Box): boolean =>
  x >= left && y >= top && x + across <= left + width && y + down <= top + height;

/**
 * The box stays as it is while it holds every node, so that the picture is still under the hand.
 * One for editing has room to spare, and also outlasts a change of edges.
 */
function useSteadyBox({ nodes, arcs }: Graph, places: readonly Point[], isEditing: boolean): Box {
  const kept = useRef<{ box: Box; arcs: Graph["arcs"] }>();
  return useMemo(() => {
    const { box, arcs: before } = kept.current ?? {};
    const fitted = boxAround(nodes, places, isEditing ? 16 : 0);
    const isKept = box && (isEditing ? box[2] <= 3 * fitted[2] : arcs === before) &&
      places.every(([x, y]) => holds(box, [x - 20, y - 20, 40, 40]));
    return (kept.current = { box: isKept ? box : fitted, arcs }).box;
  }, [nodes, arcs, places]);
}

/** The graph in a pane that scrolls if the names would be too small to read, with nodes to drag. */
export function Board(props: Props): JSX.Element {
  const { lang, graph, places, links, onTap } = props;
  const pane = useRef<HTMLDivElement>(null);
  const drag = useSignal<Drag | undefined>(undefined);
  const isFitted = useSignal(false);
  const box = useSteadyBox(graph, places, !!onTap);
  const [left, top, width, height] = box;

  const watched =
    places[typeof props.selected === "number" ? props.selected : props.looks?.watched ?? -1];
  useKeepInView(
    pane,
    watched && {
      left: (watched[0] - WATCHED_ROOM - left) / width,
      right: (watched[0] + WATCHED_ROOM - left) / width,
      top: (watched[1] - WATCHED_ROOM - top) / height,
      bottom: (watched[1] + WATCHED_ROOM - top) / height,
    },
  );

  // A finger scrolls the page unless it holds a node.
  useEffect(() => {
    const hold = (event: Event): void => drag.peek() && event.preventDefault();
    pane.current!.addEventListener("touchmove", hold, { passive: false });
  }, []);

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const matrix = pane.current!.querySelector("svg")!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return [x, y];
  }

  function onPointerDown(event: PointerEvent): void {
    const node = nodeAt(event);
    // A second finger makes it a pinch, which is the browser's.
    const isGrab = node !== undefined && event.button === 0 && event.isPrimary;
    drag.value = isGrab ? { node, from: pointOf(event) } : undefined;
  }

  function onPointerMove(event: PointerEvent): void {
    const held = drag.peek();
    if (!held || (!held.to && distance(held.from, pointOf(event)) < TAP_SLACK)) return;
    // Captured only now, so that a tap still reaches the node as a click.
    pane.current!.setPointerCapture(event.pointerId);
    drag.value = { ...held, to: pointOf(event) };
  }

  const dropped = useRef(-Infinity);
  function onPointerUp(event: PointerEvent): void {
    const { node, to } = drag.peek() ?? {};
    drag.value = undefined;
    if (node === undefined || !to) return;
    dropped.current = event.timeStamp;
    const onto = places.findIndex((place, other) => other !== node && distance(place, to) < 34);
    props.onDrop(node, to, onto < 0 ? undefined : onto);
  }

  function onClick(event: MouseEvent): void {
    const isDrop = Math.abs(event.timeStamp - dropped.current) < 1;
    if (isDrop || event.target === pane.current || nodeAt(event) !== undefined) return;
    onTap?.(pointOf(event));
  }

  const { node = 0, to } = drag.value ?? {};
  return (
    <div
      class="graph-board"
      data-large={width > 460 || height > 330
        ? width > 900 || height > 620 ? "always" : "phone"
        : undefined}
    >
      <div
        ref={pane}
        class={isFitted.value ? "graph-pane fitted" : "graph-pane"}
        style={{ "--graph-width": Math.round(width), "--graph-height": Math.round(height) }}
        tabindex={props.onPick ? undefined : 0}
        data-editing={onTap && ""}
        {...{ onPointerDown, onPointerMove, onPointerUp, onClick }}
        onPointerCancel={() => drag.value = undefined}
      >
        <GraphPicture
          {...props}
          box={box}
          hasEdgeTargets={!!onTap}
          places={to && !links ? places.with(node, to) : places}
        >
          {to && links && (
            <path d={`M${places[node]}L${to}`} stroke="var(--accent)" stroke-width="3" />
          )}
        </GraphPicture>
      </div>
      <button
        type="button"
        class="tool"
        data-action="fit"
        aria-label={GRAPH_LAB_TEXT[lang].fit}
        title={GRAPH_LAB_TEXT[lang].fit}
        aria-pressed={isFitted.value}
        onClick={() => isFitted.value = !isFitted.value}
      >
        <Icon path="M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5" />
      </button>
    </div>
  );
}
