import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { CENTRED } from "../../figure/svg_text.ts";
import { pure } from "../../figure/ui/pure.ts";
import type { NodeState } from "../../search/replay.ts";
import { drawnEdges, EDGE_REACH, type EdgeShape, shapesOf } from "../edge_shapes.ts";
import { textWidth } from "../geometry.ts";
import { type Edge, exactCost, type Graph, hasCosts, pairKey, type Point } from "../graph.ts";
import { COST_HEIGHT, costSpots } from "../labels.ts";

type Layer = NodeState | "plain" | "fault" | "selected";

/** From the bottom layer to the top. */
const STROKES: Record<Layer, [colour: string, width: number]> = {
  plain: ["line-strong", 1.3],
  visited: ["visited-ink", 2.6],
  current: ["current-ink", 3.2],
  frontier: ["frontier-line", 3.2],
  path: ["path-ink", 5],
  fault: ["bad", 3.2],
  selected: ["accent", 5],
};

/** Beyond this many edges their costs would hide the picture. */
const MAX_COSTS = 600;
/** Edges share paths, this many to each: few elements to draw, and little to redo for a drag. */
const BUNDLE = 16;

interface Props {
  graph: Graph;
  places: readonly Point[];
  /** Where the nodes' notes go, which costs keep clear of. */
  notes: readonly Point[];
  /** By `pairKey`. */
  states?: ReadonlyMap<number, NodeState>;
  faults?: readonly Pick<Edge, "from" | "to">[];
  selected?: Pick<Edge, "from" | "to">;
  /** Gives the pointer a wide target along each edge. */
  hasTargets?: boolean;
}

function layerOf(layer: Layer, bundles: EdgeShape[][], hasTargets?: boolean): JSX.Element {
  const [colour, width] = STROKES[layer];
  const paths = (part: "line" | "head"): JSX.Element[] =>
    bundles.map((shapes) => shapes.reduce((path, shape) => path + shape[part], ""))
      .filter(Boolean).map((path, at) => <path key={at} d={path} />);
  return (
    <g key={layer} data-edges={layer} fill="none">
      {hasTargets && <g stroke-width={2 * EDGE_REACH} pointer-events="stroke">{paths("line")}</g>}
      <g
        stroke={`var(--${colour})`}
        stroke-width={width}
        stroke-dasharray={layer === "fault" ? "6 4" : undefined}
      >
        {paths("line")}
      </g>
      <g fill={`var(--${colour})`}>{paths("head")}</g>
    </g>
  );
}

const Cost = pure(
  ({ x, y, text, width }: { x: number; y: number; text: string; width: number }) => {
    const plate = { x: x - width / 2, y: y - COST_HEIGHT / 2, width, height: COST_HEIGHT };
    return (
      <>
        <rect {...plate} rx="7" fill="var(--surface)" />
        <text x={x} y={y} {...CENTRED}>{text}</text>
      </>
    );
  },
);

/** Every edge drawn plain, those with a state drawn over them, and the costs on top. */
export function GraphEdges(props: Props): JSX.Element {
  const { graph, places, notes, states, faults = [], selected, hasTargets } = props;
  const [edges, indexes, texts, widths] = useMemo(() => {
    const edges = drawnEdges(graph);
    const indexes = new Map<number, number>();
    edges.forEach(({ from, to, twoWay }, at) => {
      indexes.set(pairKey(from, to), at);
      if (twoWay) indexes.set(pairKey(to, from), at);
    });
    const isCosted = hasCosts(graph) && edges.length <= MAX_COSTS;
    const texts = isCosted ? edges.map(({ cost }) => exactCost(cost)) : [];
    return [edges, indexes, texts, texts.map((text) => textWidth(text) + 6)];
  }, [graph.arcs]);

  const shapes = useRef<EdgeShape[]>([]);
  const [plain, costs] = useMemo(() => {
    const all = shapes.current = shapesOf(edges, graph.nodes, places, shapes.current);
    const bundles = Array.from(
      { length: Math.ceil(all.length / BUNDLE) },
      (_, at) => all.slice(at * BUNDLE, (at + 1) * BUNDLE),
    );
    const spots = texts.length > 0 ? costSpots(all, widths, graph.nodes, places, notes) : [];
    return [
      layerOf("plain", bundles, hasTargets),
      <g key="costs" font-size="14" fill="var(--ink)" pointer-events="none">
        {spots.map(([x, y], at) => (
          <Cost key={at} x={x} y={y} text={texts[at]} width={widths[at]} />
        ))}
      </g>,
    ];
  }, [edges, graph.nodes, places, hasTargets]);

  const marked: Partial<Record<string, EdgeShape[]>> = {};
  function mark(layer: Layer, pair: number): void {
    if (indexes.has(pair)) (marked[layer] ??= []).push(shapes.current[indexes.get(pair)!]);
  }
  states?.forEach(mark);
  for (const { from, to } of faults) mark("fault", pairKey(from, to));
  if (selected) mark("selected", pairKey(selected.from, selected.to));
  return (
    <>
      {plain}
      {(Object.keys(STROKES) as Layer[]).map((layer) =>
        marked[layer] && layerOf(layer, [marked[layer]])
      )}
      {costs}
    </>
  );
}
