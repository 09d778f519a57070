import type { JSX } from "preact";
import { ODDS_ALONG, oddsOf, type Spot } from "../layout.ts";
import type { NodeLook } from "../looks.ts";
import { Tag } from "./GameNode.tsx";

/** An edge leaves from behind its parent's alpha and beta, if it has them, or else from its foot. */
const [UNDER_WINDOW, FOOT, TOP] = [28, 15, 14];

const STROKES: Record<string, JSX.SVGAttributes<SVGPathElement>> = {
  cut: { stroke: "var(--line-strong)", "stroke-dasharray": "3 4" },
  plain: { stroke: "var(--line-strong)" },
  visited: { stroke: "var(--visited-ink)" },
  frontier: { stroke: "var(--frontier-line)", "stroke-width": 2.4 },
  current: { stroke: "var(--current-ink)", "stroke-width": 2.4 },
  path: { stroke: "var(--path-ink)", "stroke-width": 3 },
};

/** The point that lies `share` of the way down the edge above a spot. */
function alongEdge(
  { parent, x, y }: Spot,
  share: number,
  from: number = FOOT,
): [x: number, y: number] {
  const [top, bottom] = [parent!.y + from, y - TOP];
  return [parent!.x + (x - parent!.x) * share, top + (bottom - top) * share];
}

interface Props {
  spots: Spot[];
  /** By spot. An edge takes its child's state. */
  looks: Map<Spot, NodeLook>;
}

/** A tree's edges, with a double stroke across each cut. */
export function GameEdges({ spots, looks }: Props): JSX.Element {
  const paths: Record<string, string> = {};
  let cuts = "";
  for (const spot of spots.slice(1)) {
    const { state = "plain" } = looks.get(spot)!;
    const from = looks.get(spot.parent!)!.window ? UNDER_WINDOW : FOOT;
    const layer = state in STROKES ? state : "plain";
    paths[layer] = `${paths[layer] ?? ""}M${alongEdge(spot, 0, from)}L${alongEdge(spot, 1)}`;
    if (state === "cut" && looks.get(spot.parent!)!.state !== "cut") {
      cuts += strokesAcross(spot, from);
    }
  }
  return (
    <g fill="none" stroke-width="1.2" aria-hidden="true">
      {Object.entries(STROKES).map(([layer, stroke]) =>
        paths[layer] && <path key={layer} d={paths[layer]} {...stroke} />
      )}
      {cuts && <path class="cuts" d={cuts} stroke="var(--bad)" stroke-width="2.4" />}
    </g>
  );
}

/** The probability on the edge to each outcome of chance. */
export function Odds({ spots }: Pick<Props, "spots">): JSX.Element {
  return (
    <g pointer-events="none" aria-hidden="true">
      {spots.filter(({ parent }) => parent?.node.kind === "chance").map((spot, place) => {
        const [x, y] = alongEdge(spot, ODDS_ALONG);
        return <Tag key={place} x={x} y={y} text={oddsOf(spot.node)} />;
      })}
    </g>
  );
}

function strokesAcross(spot: Spot, from: number): string {
  const [[x, y], [endX, endY]] = [alongEdge(spot, 0.62, from), alongEdge(spot, 1)];
  const length = Math.hypot(endX - x, endY - y);
  const [dx, dy] = [(endX - x) / length, (endY - y) / length];
  const numbers = (...all: number[]): string => all.map((each) => each.toFixed(1)).join(" ");
  return [-2.5, 2.5].map((along) =>
    `M${numbers(x + along * dx + 7 * dy, y + along * dy - 7 * dx)}l${numbers(-14 * dy, 14 * dx)}`
  ).join("");
}
