import type { JSX } from "preact";
import { CENTRED } from "../../figure/svg_text.ts";
import { pure } from "../../figure/ui/pure.ts";
import { tagWidth } from "../layout.ts";
import type { NodeLook } from "../looks.ts";
import type { Kind, Turn } from "../search.ts";

/**
 * MAX points up and MIN down, blunt so that a value fits inside. Each is drawn round (0, 0), and
 * is `more` wider on each side for a long value.
 */
export function turnShape(turn: Turn, more: number = 0): string {
  const [point, base, flat] = [8 + more, 25 + more, 3 + more];
  if (turn === "chance") return `M${-flat}-17H${flat}a17 17 0 010 34H${-flat}a17 17 0 010-34z`;
  const up = turn === "max" ? 1 : -1;
  return `M${-point} ${-17 * up}H${point}L${base} ${15 * up}H${-base}z`;
}
const VALUE_HEIGHTS: Record<Turn, number> = { max: 4, min: -4, chance: 0 };

type Paint = { fill: string; stroke: string; ink: string; width?: number; dashes?: string };

const statePaint = (state: string, stroke: string = `${state}-ink`): Paint => {
  return { fill: `var(--${state})`, stroke: `var(--${stroke})`, ink: `var(--${state}-ink)` };
};
const PLAIN: Paint = { fill: "var(--surface)", stroke: "var(--line-strong)", ink: "var(--ink)" };

/** Each state has an outline of its own as well as a colour. */
const PAINTS: Record<NonNullable<NodeLook["state"]>, Paint> = {
  frontier: { ...statePaint("frontier", "frontier-line"), width: 1.8 },
  current: { ...statePaint("current"), width: 2.2, dashes: "5 3" },
  visited: { ...statePaint("visited"), width: 1.6, dashes: "0 3.5" },
  path: { ...statePaint("path"), width: 2.6 },
  cut: { fill: "var(--sunken)", stroke: "var(--line-strong)", ink: "var(--muted)", dashes: "3 4" },
  wrong: { fill: "var(--bad-soft)", stroke: "var(--bad)", ink: "var(--bad)", width: 2.6 },
};

export interface GameNodeProps {
  kind: Kind;
  label: string;
  state?: NodeLook["state"];
  /** What is written in it. */
  value?: string;
  /** Half a leaf's width. */
  half: number;
  /** Its alpha and beta. */
  window?: string;
  /** A picture of its position, 36 units square, to draw in place of its shape. */
  board?: JSX.Element;
}

/** One node, round the origin, with its name, its value and its alpha and beta. */
export const GameNode = pure(
  ({ kind, label, state, value, half, window, board }: GameNodeProps) => {
    const { fill, stroke, ink, width = 1.2, dashes } = state ? PAINTS[state] : PLAIN;
    const paint = { fill, stroke, "stroke-width": width, "stroke-dasharray": dashes };
    const length = kind === "leaf" || board ? 0 : value?.length ?? 0;
    const size = length < 4 ? 14 : 12;
    const more = Math.max(0, Math.round(3.4 * length - 14));
    const name = { fill: "var(--muted)", "font-size": 11, ...CENTRED };
    return (
      <>
        {board
          ? (
            <>
              <rect class="shape" x={-21} y={-21} width={42} height={42} rx={6} {...paint} />
              <g transform="translate(-18 -18)" opacity={state === "cut" ? 0.35 : undefined}>
                {board}
              </g>
              {value && (
                <Tag
                  x={kind === "leaf" ? 0 : 33}
                  y={kind === "leaf" ? 30 : 0}
                  text={value}
                />
              )}
            </>
          )
          : (
            <>
              {kind === "leaf"
                ? (
                  <rect
                    class="shape"
                    x={-half}
                    y={-15}
                    width={2 * half}
                    height={30}
                    rx={4}
                    {...paint}
                  />
                )
                : <path class="shape" d={turnShape(kind, more)} {...paint} />}
              <text
                class="value"
                y={kind === "leaf" ? 0 : VALUE_HEIGHTS[kind]}
                fill={ink}
                font-size={size}
                font-weight="700"
                {...CENTRED}
              >
                {value}
              </text>
            </>
          )}
        {kind === "leaf" ? <text y={board ? 45 : 25} {...name}>{label}</text> : (
          <text
            x={(board || kind !== "max" ? -24 : -20) - more}
            y={board || kind === "chance" ? 0 : -VALUE_HEIGHTS[kind] * 1.5}
            {...name}
            text-anchor="end"
          >
            {label}
          </text>
        )}
        {window && <Tag x={0} y={board ? 29 : 25} text={window} />}
      </>
    );
  },
);

/** Small writing on a plate, which hides the edges behind it. */
export function Tag({ x, y, text }: { x: number; y: number; text: string }): JSX.Element {
  const width = tagWidth(text);
  return (
    <g class="tag" transform={`translate(${x} ${y})`}>
      <rect
        x={-width / 2}
        y={-7.5}
        width={width}
        height={15}
        rx={7.5}
        fill="var(--surface)"
        stroke="var(--line-soft)"
      />
      <text fill="var(--ink)" font-size="11" {...CENTRED}>{text}</text>
    </g>
  );
}
