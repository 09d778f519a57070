import type { JSX } from "preact";
import { CENTRED } from "../../figure/svg_text.ts";
import type { EntryState } from "../../search/replay.ts";
import { halfWidth, NODE_RADIUS, shortName } from "../geometry.ts";

export interface GraphNodeProps {
  name: string;
  state?: EntryState;
  isStart?: boolean;
  isGoal?: boolean;
  isSelected?: boolean;
}

/** Each state has an outline of its own as well as a colour. */
const OUTLINES: Record<EntryState, [colour: string, width: number, dashes?: string]> = {
  frontier: ["frontier-line", 2.5],
  visited: ["visited-ink", 1],
  current: ["current-ink", 3, "6 3"],
  path: ["path-ink", 4],
  replaced: ["line-soft", 1.5, "2 3"],
};

/** A node drawn about the origin. An arrow points at the start, and a goal has a second ring. */
export function GraphNode(props: GraphNodeProps): JSX.Element {
  const { name, state } = props;
  const half = halfWidth(name);
  const [colour, width, dashes] = state ? OUTLINES[state] : ["line-strong", 1.5];
  const isFilled = state && state !== "replaced";
  const pill = (grown: number) => ({
    x: -half - grown,
    y: -NODE_RADIUS - grown,
    width: 2 * (half + grown),
    height: 2 * (NODE_RADIUS + grown),
    rx: NODE_RADIUS + grown,
  });
  return (
    <>
      {props.isSelected && <rect {...pill(8)} fill="var(--accent)" fill-opacity=".35" />}
      {props.isStart && <path d={`M${-half - 4} 0l-11-7v14z`} fill="var(--ink)" />}
      {props.isGoal && <rect {...pill(4.5)} fill="none" stroke="var(--ink)" stroke-width="1.5" />}
      <rect
        {...pill(0)}
        fill={`var(--${isFilled ? state : "surface"})`}
        stroke={`var(--${colour})`}
        stroke-width={width}
        stroke-dasharray={dashes}
      />
      <text
        font-size="14"
        font-weight="600"
        fill={`var(--${isFilled ? `${state}-ink` : state ? "muted" : "ink"})`}
        text-decoration={state === "replaced" ? "line-through" : undefined}
        {...CENTRED}
      >
        {shortName(name)}
      </text>
    </>
  );
}
