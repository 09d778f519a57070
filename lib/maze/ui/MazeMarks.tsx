/** The smaller parts of a maze's picture, in cell units. */
import type { JSX } from "preact";
import { CENTRED } from "../../figure/svg_text.ts";
import { type Cell, cellAt, type Maze } from "../maze.ts";
import type { CellState } from "../replay.ts";
import { terrainOpacities, topCost } from "../terrain.ts";

/** Room for row and column numbers, in cells. */
export const AXIS = 0.5;

export const shifted = (
  [row, column]: Cell,
  down: number,
  right: number,
): Cell => [row + down, column + right];

/** Text is set large and scaled down, because browsers round very small font sizes. */
export function Text(
  props: { class?: string; fill?: string; at: Cell; text: string | number },
): JSX.Element {
  const { at: [row, column], text } = props;
  const scale = 0.025 * Math.min(1, 2.6 / String(text).length);
  return (
    <text
      class={props.class}
      fill={props.fill}
      {...CENTRED}
      transform={`translate(${column + 0.5} ${row + 0.5})scale(${scale})`}
    >
      {text}
    </text>
  );
}

export function Axes({ rows, cols }: { rows: number; cols: number }): JSX.Element {
  const edge = -0.5 - AXIS / 2;
  return (
    <g class="axes" fill="var(--muted)" font-size="10">
      <g class="rows">
        {Array.from({ length: rows }, (_, n) => <Text key={n} at={[n, edge]} text={n} />)}
      </g>
      <g>{Array.from({ length: cols }, (_, n) => <Text key={n} at={[edge, n]} text={n} />)}</g>
    </g>
  );
}

export function End({ cell, kind, text }: { cell: Cell; kind: string; text: string }): JSX.Element {
  const [row, column] = cell;
  return (
    <g class={`end ${kind}`}>
      <rect
        x={column + 0.2}
        y={row + 0.2}
        width=".6"
        height=".6"
        // Just short of a circle, which Chromium drops from a printed page in some cells.
        rx={kind === "start" ? 0.29 : 0.1}
        fill={kind === "start" ? "var(--ink)" : "var(--good)"}
      />
      <Text at={cell} text={text} fill="var(--floor)" />
    </g>
  );
}

/** Outside the maze there is only the margin to draw in. */
export function Probe({ maze, cell: [row, column] }: { maze: Maze; cell: Cell }): JSX.Element {
  const span = (at: number, size: number): [number, number] =>
    at < 0 ? [0.06 - AXIS, AXIS - 0.12] : [at + 0.06, (at < size ? 1 : AXIS) - 0.12];
  const [x, width] = span(column, maze.cols);
  const [y, height] = span(row, maze.rows);
  const box = { x, y, width, height, rx: 0.1 };
  return (
    <g>
      {/* Ink on a pale band reads on a wall too, and is the colour of no state. */}
      <rect {...box} stroke="var(--floor)" stroke-width=".12" />
      <rect
        class="probe"
        {...box}
        stroke="var(--ink)"
        stroke-width=".06"
        stroke-dasharray=".12 .085"
      />
    </g>
  );
}

/** A tint over each costly cell, through which its state still shows. */
export function Terrain({ maze: { costs, cols } }: { maze: Maze }): JSX.Element {
  const opacities = terrainOpacities(topCost(costs));
  const patches = new Map<number, string>();
  for (let index = 0, run = 1; index < costs!.length; index += run) {
    const opacity = opacities[costs![index]];
    for (run = 1; (index + run) % cols > 0 && opacities[costs![index + run]] === opacity;) run++;
    const patch = `M${index % cols} ${Math.floor(index / cols)}h${run}v1h-${run}z`;
    if (opacity > 0) patches.set(opacity, (patches.get(opacity) ?? "") + patch);
  }
  return (
    <g class="terrain" fill="var(--terrain)">
      {[...patches].map(([opacity, d]) => <path key={opacity} d={d} fill-opacity={opacity} />)}
    </g>
  );
}

/** Each cost above 1, in its cell's lower right corner. */
export function CostNumbers({ maze, states }: { maze: Maze; states?: CellState[] }): JSX.Element {
  return (
    <g class="costs" font-size="10.5" font-weight="600">
      {Array.from(maze.costs!, (cost, index) =>
        cost > 1 && (
          <Text
            key={index}
            at={shifted(cellAt(maze, index), 0.3, cost > 9 ? 0.25 : 0.32)}
            text={cost}
            fill={states?.[index] === "frontier" ? "var(--frontier-ink)" : "var(--terrain-ink)"}
          />
        ))}
    </g>
  );
}
