import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Segmented } from "../../../../figure/ui/Segmented.tsx";
import { isTyping } from "../../../../page/ui/is_typing.ts";
import { addNode, edgeBetween, removeNode, replaceEdge } from "../../../edit.ts";
import { edgeNear } from "../../../edge_shapes.ts";
import { boxAround, distance } from "../../../geometry.ts";
import { type Graph, MAX_DRAWN_NODES, type Point } from "../../../graph.ts";
import type { Looks } from "../../../looks.ts";
import { moveNode, pinned } from "../../../positions.ts";
import { toText } from "../../../to_text.ts";
import { Board } from "../../ui/Board.tsx";
import type { Lab } from "../../ui/use_lab.ts";
import { GRAPH_EDIT_TEXT } from "../text/mod.ts";
import { EdgeForm, NodeForm, type Selection } from "./Forms.tsx";

interface Props {
  lab: Lab;
  places: readonly Point[];
  looks: Looks;
  /** Opens the graph as text in Import. */
  onText(text: string): void;
}

const TOOLS = ["move", "twoWay", "oneWay"] as const;
const NUDGES: Record<string, Point> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

/** Draws and changes a graph by pointer or keyboard. */
export default function Editor({ lab, places, looks, onText }: Props): JSX.Element {
  const { lang, edits } = lab;
  const text = GRAPH_EDIT_TEXT[lang];
  const graph = pinned(lab.graph, places);
  const tool = useSignal<typeof TOOLS[number]>(graph.arcs.length > 0 ? "move" : "twoWay");
  const chosen = useSignal<Selection>(undefined);
  // Undo may have taken away what was selected.
  const node = typeof chosen.value === "number" && chosen.value < places.length
    ? chosen.value
    : undefined;
  const edge = typeof chosen.value === "object" ? edgeBetween(graph, chosen.value) : undefined;
  const isFull = graph.nodes.length >= MAX_DRAWN_NODES;

  function change(next: Graph, selection: Selection, gesture?: string): void {
    edits.change(next, "edit", gesture);
    chosen.value = selection;
  }

  function connect(from: number, to: number): void {
    const twoWay = tool.value !== "oneWay";
    if (edgeBetween(graph, { from, to })) return void (chosen.value = { from, to });
    const cost = twoWay ? edgeBetween(graph, { from: to, to: from })?.cost : undefined;
    change(replaceEdge(graph, undefined, { from, to, cost: cost ?? 1, twoWay }), { from, to });
  }

  function onPick(picked: number): void {
    if (node === undefined || tool.value === "move") chosen.value = picked;
    else if (picked === node) chosen.value = undefined;
    else connect(node, picked);
  }

  function onTap(place: Point): void {
    const tapped = edgeNear(graph, places, place);
    if (tapped) chosen.value = tapped;
    else if (!isFull) {
      change(addNode(graph, place), tool.value === "move" ? places.length : undefined);
    }
  }

  /** The first clear spot, for a node that is added without a pointer. */
  function freePlace(): Point {
    const box = boxAround(graph.nodes, places, 16);
    const perRow = Math.max(3, Math.floor((box[2] - 60) / 100) + 1);
    for (let spot = 0;; spot++) {
      const place: Point = [
        box[0] + 50 + spot % perRow * 100,
        box[1] + 50 + Math.floor(spot / perRow) * 100,
      ];
      if (places.every((other) => distance(other, place) > 75)) return place;
    }
  }

  function remove(): void {
    if (edge) change(replaceEdge(graph, edge, undefined), undefined);
    else if (node !== undefined) change(removeNode(graph, node), undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const focused = (event.target as SVGElement).dataset.node;
    const nudge = NUDGES[event.key];
    if (isTyping(event)) return;
    if (event.key === "Escape") chosen.value = undefined;
    else if (event.key === "Delete" || event.key === "Backspace") remove();
    else if (nudge && focused) {
      const [x, y] = places[Number(focused)];
      change(
        moveNode(graph, Number(focused), [x + nudge[0], y + nudge[1]]),
        chosen.value,
        `nudge ${focused}`,
      );
    } else return;
    event.preventDefault();
  }

  const form = { lang, graph, change, onRemove: remove };
  return (
    <div class="graph-editor" onKeyDown={onKeyDown}>
      <Board
        {...{ lang, graph, places, looks, onPick }}
        estimates
        selected={node ?? edge}
        links={tool.value !== "move"}
        onDrop={(dragged, point, onto) => {
          if (tool.value === "move") change(moveNode(graph, dragged, point), dragged);
          else if (onto !== undefined) connect(dragged, onto);
        }}
        onTap={onTap}
      />
      <div class="graph-edit-panel stack">
        <Segmented
          label={text.tool}
          options={TOOLS.map((each) => [each, text.tools[each]] as const)}
          value={tool.value}
          onChange={(next) => (tool.value = next, chosen.value = undefined)}
        />
        {node !== undefined
          ? <NodeForm key={node} {...form} node={node} onConnect={(to) => connect(node, to)} />
          : edge && <EdgeForm key={`${edge.from} ${edge.to}`} {...form} edge={edge} />}
        <p class="hint">
          {isFull ? text.full : tool.value === "move" ? text.moveHint : text.edgeHint}
        </p>
        <div class="row">
          <button
            type="button"
            data-action="add-node"
            disabled={isFull}
            onClick={() => change(addNode(graph, freePlace()), places.length)}
          >
            {text.addNode}
          </button>
          <button
            type="button"
            data-action="tidy"
            onClick={() => change({ ...graph, positions: new Map() }, undefined)}
          >
            {text.tidy}
          </button>
          <button type="button" data-action="as-text" onClick={() => onText(toText(graph))}>
            {text.asText}
          </button>
        </div>
      </div>
    </div>
  );
}
