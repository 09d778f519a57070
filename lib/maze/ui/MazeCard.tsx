import type { JSX } from "preact";
import type { Cell } from "../maze.ts";
import { frameAt, replayOf } from "../replay.ts";
import type { SearchRecord } from "../record.ts";
import { frameLayers, type Layer } from "./frame_layers.ts";
import { MazePicture } from "./MazePicture.tsx";
import { Card, type CardText, PICTURE_SIDE } from "../../share/ui/card/Card.tsx";
import { SEARCH_TEXT } from "../../search/text/mod.ts";

/** The smallest cells, in pixels, in which a mark, a number and the small numbers can be seen. */
const SMALLEST_MARKED = 16;
const SMALLEST_LABELLED = 30;
const SMALLEST_ANNOTATED = 50;
const SMALLEST_SMOOTHED = 3;
const LINE_WIDTH = 3;
const END_RADIUS = 8;
const GAP = 20;
const LABEL_HEIGHT = 36;

interface Props extends CardText {
  /** One search, or two of the same maze. */
  records: SearchRecord[];
  step: number;
  layers: Layer[];
}

/** One search, with cells that are `cell` pixels wide. */
function Lane(
  { record, step, layers, cell }: Pick<Props, "step" | "layers"> & {
    record: SearchRecord;
    cell: number;
  },
): JSX.Element {
  const { corners, path, ...picture } = frameLayers(frameAt(replayOf(record), step), layers);
  if (cell >= SMALLEST_MARKED) {
    const annotated = cell >= SMALLEST_ANNOTATED;
    return (
      <MazePicture {...picture} {...annotated && { corners }} path={path} costNumbers={annotated} />
    );
  }
  // The usual line and ends are a part of a cell, and would vanish.
  const { start, goals, walls } = record.maze;
  const end = ([row, column]: Cell, colour: string): JSX.Element => (
    <circle
      cx={column + 0.5}
      cy={row + 0.5}
      r={END_RADIUS / cell}
      fill={`var(--${colour})`}
      stroke="var(--floor)"
      stroke-width={2 / cell}
    />
  );
  return (
    <MazePicture {...picture} dense>
      {/* A line along a path that fills the maze would hide it. */}
      {path && path.length < walls.length / 4 && (
        <polyline
          points={path.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ")}
          stroke="var(--path-ink)"
          stroke-width={LINE_WIDTH / cell}
        />
      )}
      {goals.length === 1 && end(goals[0], "good")}
      {end(start, "ink")}
    </MazePicture>
  );
}

export function MazeCard({ records, step, layers, ...words }: Props): JSX.Element {
  const { rows, cols, costs } = records[0].maze;
  const isRace = records.length > 1;
  const stacked = cols > rows * 1.2;
  const share = (PICTURE_SIDE + GAP) / records.length - GAP;
  const label = isRace ? LABEL_HEIGHT : 0;
  const [width, height] = stacked ? [PICTURE_SIDE, share] : [share, PICTURE_SIDE];
  const cell = Math.min(width / cols, (height - label) / rows);
  const shown = layers.filter((layer) => layer === "path" || cell >= SMALLEST_LABELLED);
  return (
    <Card {...words}>
      {records.map((record, place) => {
        const offset = place * (share + GAP);
        const top = (stacked ? offset : 0) + (height + label - cell * rows) / 2;
        return (
          <g key={place} transform={`translate(${stacked ? 0 : offset} ${top})`}>
            {isRace && (
              <text
                fill="var(--ink)"
                font-size="22"
                font-weight="700"
                text-anchor="middle"
                x={width / 2}
                y={-12}
              >
                {SEARCH_TEXT[words.lang].names[record.algorithm]}
              </text>
            )}
            <svg
              overflow="visible"
              // Smoothing thousands of specks takes longer than all the rest of the card.
              shape-rendering={costs && cell < SMALLEST_SMOOTHED ? "crispEdges" : undefined}
              width={width}
              height={cell * rows}
            >
              <Lane record={record} step={step} layers={shown} cell={cell} />
            </svg>
          </g>
        );
      })}
    </Card>
  );
}
