import type { JSX } from "preact";
import { CENTRED } from "../../figure/svg_text.ts";
import { pure } from "../../figure/ui/pure.ts";
import type { NodeState } from "../node_state.ts";

/** How one node of a `TreePicture` looks. */
export interface NodeLook {
  /** Its tooltip, and what a screen reader says for it. */
  label: string;
  state?: NodeState;
  /** SVG shapes, `nodeWidth` wide and `NODE_HEIGHT` high; a string gets a box around it. */
  content: JSX.Element | string;
  /** A height or a value. */
  badge?: string;
  /** How many children it really has. If fewer are drawn, it gets a stub. */
  childCount?: number;
  /** Words to its right, where it has no children drawn. */
  note?: string;
  href?: string;
  /** Puts a card behind content of several parts, to join them. */
  framed?: boolean;
}

/** One unit of `layoutTree`, in SVG units. */
export const UNIT = 12;
export const NODE_HEIGHT = 3 * UNIT;
export const MIDDLE = NODE_HEIGHT / 2;
const STUB_RIGHT = "h6m6-6q-6 0-6 6t6 6m-6-6h6";
const STUB_BELOW = "v8m-6 0q0-5 6-5t6 5";
const STUB_WIDTH = 12;
const BADGE_CHARACTER = 6.2;
/** The least gap between columns. */
const CORNER_ROOM = 20;

type Paint = JSX.SVGAttributes<SVGRectElement>;

/** Each state has an outline of its own as well as a colour. */
const HALOS: Partial<Record<NodeState, Paint>> = {
  frontier: { fill: "var(--frontier)", stroke: "var(--frontier-line)" },
  visited: { fill: "var(--visited-halo)", stroke: "var(--visited-ink)", "stroke-dasharray": "0 4" },
  current: {
    fill: "var(--current)",
    stroke: "var(--current-ink)",
    "stroke-dasharray": "5 3",
    "stroke-width": 2,
  },
  path: { fill: "var(--path)" },
};
const CARD: Paint = { fill: "var(--surface)", stroke: "var(--line)" };

interface Props extends NodeLook {
  /** Its top left corner. */
  x: number;
  y: number;
  width: number;
  drawnChildren: number;
}

export const TreeNode = pure(({ x, y, width, drawnChildren, ...look }: Props) => {
  const { content, badge, childCount = 0, note, state = "open" } = look;
  const absent = state === "unbuilt" || state === "cut";
  const halo = HALOS[state] ?? (!look.framed ? {} : absent ? { fill: "var(--sunken)" } : CARD);
  const isLeaf = drawnChildren === 0;
  const stub = drawnChildren < childCount;
  const badgeWidth = badge ? 8 + BADGE_CHARACTER * badge.length : 0;
  // Nothing is drawn to the right of a leaf, so its stub, badge and note line up there.
  const afterStub = width + 8 + (stub ? STUB_WIDTH : 0);
  // A long badge on the root would otherwise run off the picture's edge.
  const middle = Math.max(width / 2, badgeWidth / 2 - x);
  const badgeAt = isLeaf
    ? [afterStub + badgeWidth / 2, MIDDLE]
    // With one child drawn, the next node may be straight underneath, but the gap beside is free.
    : drawnChildren === 1
    ? [width + Math.min(badgeWidth / 2 + 1, CORNER_ROOM - badgeWidth / 2), NODE_HEIGHT - 5]
    : [middle, NODE_HEIGHT + 9];
  const stubPath = isLeaf
    ? `M${width + 4} ${MIDDLE}${STUB_RIGHT}`
    : `M${width / 2} ${NODE_HEIGHT + 4}${STUB_BELOW}`;
  return (
    <g transform={`translate(${x} ${y})`} fill="none" stroke-linecap="round">
      {stub && <path class="stub" d={stubPath} stroke="var(--line-strong)" />}
      <rect
        class="halo"
        x={-4}
        y={-4}
        width={width + 8}
        height={NODE_HEIGHT + 8}
        rx={6}
        {...halo}
      />
      <g opacity={absent ? 0.4 : undefined} fill="var(--ink)">
        {typeof content !== "string" ? content : (
          <>
            <rect
              class="face"
              width={width}
              height={NODE_HEIGHT}
              rx={3}
              fill="var(--floor)"
              stroke="var(--line-strong)"
              stroke-width=".8"
              stroke-dasharray={absent ? "2 2.5" : undefined}
            />
            <text
              class="name"
              x={width / 2}
              y={MIDDLE}
              font-size={content.length > 2 ? 12 : 14}
              {...CENTRED}
            >
              {content}
            </text>
          </>
        )}
      </g>
      {state === "cut" && (
        <path
          class="strike"
          d={`M0 ${NODE_HEIGHT}L${width} 0`}
          stroke="var(--bad)"
          stroke-width="2"
        />
      )}
      {badge && (
        <g class="badge" transform={`translate(${badgeAt})`}>
          <rect
            x={-badgeWidth / 2}
            y={-6}
            width={badgeWidth}
            height={12}
            rx={6}
            fill="var(--ink)"
          />
          <text fill="var(--surface)" font-size="10" font-weight="700" {...CENTRED}>{badge}</text>
        </g>
      )}
      {note && isLeaf && (
        <text
          class="note"
          x={afterStub + badgeWidth + 3}
          y={MIDDLE}
          fill="var(--muted)"
          font-size="11.5"
          dominant-baseline="central"
        >
          {note}
        </text>
      )}
    </g>
  );
});
