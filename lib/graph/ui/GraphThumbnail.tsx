import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { NodeState } from "../../search/replay.ts";
import { type Arc, type Graph, pairKey } from "../graph.ts";
import { layOut } from "../layout.ts";
import type { Looks } from "../looks.ts";
import { GraphPicture, type GraphPictureProps } from "./GraphPicture.tsx";

/** As much as can be made out in a small picture. */
const MAX_NODES = 40;
const MAX_ARCS = 200;
/** A part is chosen freely, so it is kept small enough for its names to be read. */
const PART_NODES = 24;

interface Part {
  graph: Graph;
  looks: Looks;
}

/** The path that is marked, or else the start, and then the nodes that are fewest edges away. */
function partOf(graph: Graph, looks: Looks = {}): Part {
  const { nodes, arcs, start } = graph;
  const path = [...looks.nodes ?? []].filter(([, state]) => state === "path").map(([node]) => node);
  const kept = new Set([start, ...path.length <= MAX_NODES ? path : []]);
  for (const node of kept) {
    for (const { from, to } of arcs) if (from === node && kept.size < PART_NODES) kept.add(to);
  }
  const whole = [...kept];
  const places = new Map(whole.map((node, place) => [node, place]));
  const stateOf = ({ from, to }: Arc): NodeState | undefined => looks.arcs?.get(pairKey(from, to));
  const isMarked = ({ from, to, cost }: Arc): number =>
    +!!(stateOf({ from, to, cost }) ?? stateOf({ from: to, to: from, cost }));
  const shown = arcs.filter(({ from, to }) => kept.has(from) && kept.has(to))
    .sort((a, b) => isMarked(b) - isMarked(a)).slice(0, MAX_ARCS);
  const moved = shown.map((arc) => ({
    ...arc,
    from: places.get(arc.from)!,
    to: places.get(arc.to)!,
  }));
  const marked = <State,>(pairs: [number, State | undefined][]): Map<number, State> =>
    new Map(pairs.filter((pair): pair is [number, State] => pair[1] !== undefined));
  return {
    graph: {
      ...graph,
      nodes: whole.map((node) => nodes[node]),
      arcs: moved,
      start: 0,
      goals: graph.goals.flatMap((goal) => places.get(goal) ?? []),
    },
    looks: {
      nodes: marked(whole.map((node, place) => [place, looks.nodes?.get(node)])),
      arcs: marked(moved.map(({ from, to }, at) => [pairKey(from, to), stateOf(shown[at])])),
    },
  };
}

export const fitsThumbnail = ({ nodes, arcs }: Graph): boolean =>
  nodes.length <= MAX_NODES && arcs.length <= MAX_ARCS;

/** A graph laid out for a card or a list. Of a large one it shows a part. */
export function GraphThumbnail(props: GraphPictureProps): JSX.Element {
  const part = useMemo(() => {
    const part = fitsThumbnail(props.graph) ? props : partOf(props.graph, props.looks);
    return { ...part, places: layOut(part.graph) };
  }, [props.graph, props.looks]);
  return <GraphPicture {...props} graph={part.graph} looks={part.looks} places={part.places} />;
}
