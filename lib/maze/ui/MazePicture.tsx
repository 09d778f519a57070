import type { ComponentChildren, JSX } from "preact";
import { type Cell, cellAt, indexOf, isGoal, type Maze, sameCell } from "../maze.ts";
import type { CellState } from "../replay.ts";
import { Axes, AXIS, CostNumbers, End, Probe, shifted, Terrain, Text } from "./MazeMarks.tsx";

/** Each state has a mark as well as a colour. Paths start from a cell's top left corner. */
const GLYPHS: Partial<Record<CellState, string>> = {
  frontier: "m.14 .14h.72v.72h-.72z",
  current: "m.1 .3v-.2h.2m.4 0h.2v.2m0 .4v.2h-.2m-.4 0h-.2v-.2",
  visited: "m.5 .5h0",
};

const EDGE = "m.05 .05h.9v.9h-.9z";

const GLYPH_PENS: Record<string, JSX.SVGAttributes<SVGPathElement>> = {
  frontier: { "stroke-width": 0.035 },
  current: { "stroke-width": 0.08 },
  visited: { "stroke-width": 0.12, "stroke-opacity": 0.55 },
};

/** In a maze of more cells than this, the marks would be too small to see. */
const MAX_MARKED = 2500;
/** More goals than this are plain squares, since text is by far the slowest thing to draw. */
const MAX_LETTERED = 50;

export interface MazePictureProps {
  maze: Maze;
  /** By cell index. Without it, only walls and floor are drawn. */
  states?: CellState[];
  /** By cell index: a distance or a visit number to write in the cell. */
  labels?: (string | number | undefined)[];
  /** By cell index: g and h, to write in the cell's upper corners. */
  corners?: [g: number, h: number][];
  /** Whether a cell's cost is written in it as well as shaded. By default, unless `dense`. */
  costNumbers?: boolean;
  /** Each is drawn from a cell towards its parent. */
  arrows?: [cell: Cell, parent: Cell][];
  path?: Cell[];
  /** A cheaper path than the one found, drawn dashed. */
  better?: Cell[];
  /** A cell to ring, which may lie just outside the maze. */
  probe?: Cell;
  axes?: boolean;
  /** The cells are too small for marks and grid lines, which would be a haze, and slow to draw. */
  dense?: boolean;
  /** More layers, in cell units. */
  children?: ComponentChildren;
}

/** Draws a maze and a search over it, one unit to a cell, with one path element to a layer. */
export function MazePicture(props: MazePictureProps): JSX.Element {
  const { maze, states, labels, corners, arrows, path, better, probe, axes } = props;
  const { rows, cols, start } = maze;
  const { dense = rows * cols > MAX_MARKED } = props;
  const { costNumbers = !dense } = props;
  const fills: Partial<Record<CellState, string>> = {};
  const glyphs: typeof fills = {};
  const stateAt = (index: number): CellState =>
    states?.[index] ?? (maze.walls[index] ? "wall" : "open");
  for (let index = 0, run = 1; index < rows * cols; index += run) {
    const state = stateAt(index);
    // With no marks to place, a row of like cells is one rectangle.
    for (run = 1; dense && (index + run) % cols > 0 && stateAt(index + run) === state;) run++;
    if (state === "open") continue;
    const corner = `M${index % cols} ${Math.floor(index / cols)}`;
    fills[state] = `${fills[state] ?? ""}${corner}h${run}v1h-${run}z`;
    // A number takes the dot's place, and numbers in the corners push a mark to the edge.
    const plain = state === "visited" && (labels || arrows) ? "" : GLYPHS[state];
    const glyph = plain && state !== "visited" && (corners || maze.costs) ? EDGE : plain;
    if (glyph && !dense) {
      glyphs[state] = `${glyphs[state] ?? ""}${corner}${glyph}`;
    }
  }
  const lines = Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}H${cols}`)
    .concat(Array.from({ length: cols - 1 }, (_, column) => `M${column + 1} 0V${rows}`));
  const goals = maze.goals.filter((goal) => !sameCell(goal, start));
  const ends = new Set([start, ...goals].map((cell) => indexOf(maze, cell)));
  const margin = axes ? AXIS : 0.04;
  return (
    <svg
      class="picture maze-picture"
      viewBox={`${-margin} ${-margin} ${cols + 2 * margin} ${rows + 2 * margin}`}
      overflow="visible"
      aria-hidden="true"
      fill="none"
      stroke-linejoin="round"
    >
      <rect class="floor" width={cols} height={rows} fill="var(--floor)" />
      <g>
        {Object.entries(fills).map(([state, d]) => (
          <path key={state} class={`fill ${state}`} d={d} fill={`var(--${state})`} />
        ))}
      </g>
      {maze.costs && <Terrain maze={maze} />}
      {!dense && <path class="lines" d={lines.join("")} stroke="var(--grid)" stroke-width=".025" />}
      <g stroke-linecap="round">
        {Object.entries(glyphs).map(([state, d]) => (
          <path
            key={state}
            class={`glyph ${state}`}
            d={d}
            stroke={`var(--${state}-ink)`}
            {...GLYPH_PENS[state]}
          />
        ))}
      </g>
      <Outline maze={maze} />
      {path && path.length > 1 && (
        <polyline
          class="route"
          points={pointsOf(path)}
          stroke="var(--path-ink)"
          stroke-linecap="round"
          stroke-width={labels || arrows ? 0.56 : 0.12}
          stroke-opacity={labels || arrows ? 0.16 : 1}
        />
      )}
      {better && (
        <polyline
          class="better"
          points={pointsOf(better)}
          stroke="var(--ink)"
          stroke-width={Math.max(0.09, Math.max(rows, cols) / 250)}
          stroke-dasharray=".25 .18"
          stroke-opacity={labels ? 0.6 : 1}
        />
      )}
      {arrows && (
        <path class="arrows" d={arrows.map(arrowHead).join("")} fill="var(--visited-ink)" />
      )}
      <g font-size="15" font-weight="600">
        {labels?.map((label, index) =>
          label !== undefined && !ends.has(index) &&
          (
            <Text
              key={index}
              class={`label ${stateAt(index)}`}
              at={cellAt(maze, index)}
              text={label}
              fill={inkOn(stateAt(index))}
            />
          )
        )}
      </g>
      {corners && (
        <g class="corners" font-size="8.5" font-weight="500">
          {corners.flatMap((pair, index) =>
            ends.has(index) ? [] : pair.map((score, side) => (
              <Text
                key={index * 2 + side}
                at={shifted(cellAt(maze, index), -0.3, side ? 0.24 : -0.24)}
                text={score}
                fill={inkOn(stateAt(index))}
              />
            ))
          )}
        </g>
      )}
      {maze.costs && costNumbers && <CostNumbers maze={maze} states={states} />}
      {axes && <Axes rows={rows} cols={cols} />}
      <g font-size="15" font-weight="700">
        {goals.length > MAX_LETTERED
          ? <path class="end goal" d={goalSquares(goals, dense)} fill="var(--good)" />
          : goals.map((goal) => <End key={`${goal}`} cell={goal} kind="goal" text="G" />)}
        <End cell={start} kind="start" text={isGoal(maze, start) ? "SG" : "S"} />
      </g>
      {probe && <Probe maze={maze} cell={probe} />}
      {props.children}
    </svg>
  );
}

export function Outline({ maze: { rows, cols } }: { maze: Maze }): JSX.Element {
  return (
    <rect class="outline" width={cols} height={rows} stroke="var(--wall)" stroke-width=".045" />
  );
}

const inkOn = (state: CellState): string =>
  state === "open" || state === "wall" ? "var(--ink)" : `var(--${state}-ink)`;

const pointsOf = (cells: Cell[]): string =>
  cells.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");

/** Where cells are `dense`, goals that follow each other along a row are one bar. */
function goalSquares(goals: Cell[], dense: boolean): string {
  let d = "";
  for (let at = 0, run = 1; at < goals.length; at += run) {
    const [row, column] = goals[at];
    for (
      run = 1;
      dense && at + run < goals.length && sameCell(goals[at + run], [row, column + run]);
    ) run++;
    d += `M${column}.2 ${row}.2h${run - 1}.6v.6h-${run - 1}.6z`;
  }
  return d;
}

/** A small triangle on the edge that a cell shares with its parent. */
function arrowHead([[row, column], [parentRow, parentColumn]]: [Cell, Cell]): string {
  const y = (parentRow - row) / 8;
  const x = (parentColumn - column) / 8;
  const tip = `M${column + 0.5 + x * 5} ${row + 0.5 + y * 5}`;
  return `${tip}l${-2 * x - y} ${-2 * y - x}l${2 * y} ${2 * x}z`;
}
