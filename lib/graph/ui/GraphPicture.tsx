import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pure } from "../../figure/ui/pure.ts";
import type { Lang } from "../../i18n.ts";
import type { NodeState } from "../../search/replay.ts";
import { type Box, boxAround } from "../geometry.ts";
import { type Edge, exactCost, type Graph, type Point, sizeOf } from "../graph.ts";
import { noteSpots } from "../labels.ts";
import type { Looks } from "../looks.ts";
import { GRAPH_TEXT } from "../text/mod.ts";
import { GraphEdges } from "./GraphEdges.tsx";
import { type Note, Notes } from "./Notes.tsx";
import { GraphNode, type GraphNodeProps } from "./GraphNode.tsx";

export interface GraphPictureProps {
  lang: Lang;
  graph: Graph;
  /** By default the graph's own positions, which must then be complete. */
  places?: readonly Point[];
  looks?: Looks;
  /** Whether each node's estimate is written under it. */
  estimates?: boolean;
  /** Makes the nodes buttons. */
  onPick?(node: number): void;
  /** Gives the pointer a wide target along each edge. */
  hasEdgeTargets?: boolean;
  /** A node, or an edge by its ends. */
  selected?: number | Pick<Edge, "from" | "to">;
  /** For a graph whose start is not chosen yet. */
  hidesStart?: boolean;
  box?: Box;
  children?: ComponentChildren;
}

interface PlacedProps extends GraphNodeProps {
  lang: Lang;
  state?: NodeState;
  /** Its notes, for its tooltip. */
  above?: string;
  below?: string;
  index: number;
  place: Point;
  isButton: boolean;
}

const Body = pure(GraphNode);

const PlacedNode = pure((props: PlacedProps) => {
  const { name, state, isStart, isGoal, above, below, isButton } = props;
  const { start, goal, states } = GRAPH_TEXT[props.lang];
  const facts = [name, isStart && start, isGoal && goal, state && states[state], above, below];
  return (
    <g
      transform={`translate(${props.place.join(" ")})`}
      data-node={props.index}
      data-state={state}
      role={isButton ? "button" : undefined}
      tabindex={isButton ? 0 : undefined}
    >
      <title>{facts.filter(Boolean).join(", ")}</title>
      {isButton && <circle r="31" fill="none" pointer-events="all" />}
      <Body {...{ name, state, isStart, isGoal }} isSelected={props.isSelected} />
    </g>
  );
});

function notesAt(spots: Point[], textOf: (node: number) => string | false | undefined): Note[] {
  return spots.map((at, key) => ({ key, at, text: textOf(key) || "" })).filter(({ text }) => text);
}

/** The node that an event in a graph's picture is on. */
export function nodeAt({ target }: Event): number | undefined {
  const index = (target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
  return index ? Number(index) : undefined;
}

export function GraphPicture(props: GraphPictureProps): JSX.Element {
  const { lang, graph, looks = {}, onPick, selected } = props;
  const { nodes, positions } = graph;
  const places = useMemo(
    () => props.places ?? nodes.map((name) => positions.get(name)!),
    [props.places, nodes, positions],
  );
  const text = GRAPH_TEXT[lang];
  const size = useMemo(() => sizeOf(graph), [graph.arcs, nodes]);

  const [above, below] = useMemo(
    () => [noteSpots(graph, places, -1), noteSpots(graph, places, 1)],
    [graph.arcs, nodes, places],
  );
  const estimates = useMemo(() =>
    nodes.map((name) => {
      const estimate = props.estimates ? graph.estimates.get(name) : undefined;
      return estimate === undefined ? undefined : `h=${exactCost(estimate)}`;
    }), [nodes, graph.estimates, props.estimates]);
  const faults = looks.faults?.overestimates;
  const estimateNotes = useMemo(() => (
    <>
      <Notes
        notes={notesAt(below, (node) => !faults?.has(node) && estimates[node])}
        colour="muted"
      />
      <Notes
        notes={notesAt(
          below,
          (node) => faults?.has(node) && estimates[node] && `${estimates[node]} !`,
        )}
        colour="bad"
      />
    </>
  ), [below, estimates, faults]);

  function pick(event: Event): void {
    const node = nodeAt(event);
    if (node !== undefined) onPick!(node);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    pick(event);
  }

  return (
    <svg
      class="picture graph-picture"
      viewBox={(props.box ?? boxAround(nodes, places)).map(Math.round).join(" ")}
      role={onPick ? "group" : "img"}
      aria-label={text.picture(text.size(...size))}
    >
      <GraphEdges
        {...{ graph, places }}
        notes={[...above, ...below]}
        states={looks.arcs}
        faults={looks.faults?.inconsistent}
        selected={typeof selected === "object" ? selected : undefined}
        hasTargets={props.hasEdgeTargets}
      />
      {props.children}
      <g onClick={onPick && pick} onKeyDown={onPick && onKeyDown}>
        {nodes.map((name, index) => (
          <PlacedNode
            key={index}
            lang={lang}
            name={name}
            index={index}
            place={places[index]}
            state={looks.nodes?.get(index)}
            above={looks.notes?.get(index)}
            below={estimates[index]}
            isStart={index === graph.start && !props.hidesStart}
            isGoal={graph.goals.includes(index)}
            isSelected={selected === index}
            isButton={!!onPick}
          />
        ))}
      </g>
      <Notes notes={notesAt(above, (node) => looks.notes?.get(node))} colour="accent" />
      {estimateNotes}
    </svg>
  );
}
