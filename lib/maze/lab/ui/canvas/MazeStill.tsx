import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { colourOf } from "../../../../figure/palette.ts";
import { ExportTheme } from "../../../../figure/ui/export_theme.ts";
import { type Cell, cellAt } from "../../../maze.ts";
import { topCost } from "../../../terrain.ts";
import { momentOf, timelineOf } from "../../paint/timeline.ts";
import type { LabFrame } from "../../sentences.ts";
import { createBitmap } from "./bitmap.ts";
import { paletteOf } from "./colours.ts";

/** In pixels. A maze with more cells to a side is halved until it fits. */
const LONGEST_SIDE = 1024;
/** With more cells to a side, walls and floor blur together on paper. */
const FAR = 256;
const MOST_GOALS = 50;

/** A large maze for saving and printing: the whole of it as pixels, with its ends marked. */
export default function MazeStill(
  { frame, showPath, better }: { frame: LabFrame; showPath: boolean; better?: Int32Array },
): JSX.Element {
  const theme = useContext(ExportTheme);
  const { maze } = frame.replay;
  const { rows, cols } = maze;
  const side = Math.max(rows, cols);
  const halvings = Math.max(0, Math.ceil(Math.log2(side / LONGEST_SIDE)));
  const look = { far: side > FAR, top: topCost(maze.costs) };
  const palette = paletteOf((name) => colourOf(name, theme), look);
  const moment = momentOf(frame.replay.timeline ?? timelineOf(frame.replay), frame, showPath);
  const whole = { left: 0, top: 0, right: cols, bottom: rows };
  const picture = createBitmap(maze, halvings)({ maze, palette, moment }, whole);
  const scale = LONGEST_SIDE / 2 / side;
  const end = ([row, column]: Cell, colour: string): JSX.Element => (
    <circle
      key={`${row} ${column}`}
      cx={(column + 0.5) * scale}
      cy={(row + 0.5) * scale}
      r={5}
      fill={`var(--${colour})`}
      stroke="var(--floor)"
    />
  );
  return (
    <svg viewBox={`-6 -6 ${cols * scale + 12} ${rows * scale + 12}`}>
      <image
        href={picture.toDataURL()}
        width={cols * scale}
        height={rows * scale}
        preserveAspectRatio="none"
        style="image-rendering:pixelated"
      />
      {better && (
        <polyline
          points={Array.from(
            better,
            (cell) => cellAt(maze, cell).map((at) => ((at + 0.5) * scale).toFixed(1)).reverse(),
          ).join(" ")}
          fill="none"
          stroke="var(--ink)"
          stroke-width="2"
          stroke-dasharray="5 3"
        />
      )}
      {maze.goals.slice(0, MOST_GOALS).map((goal) => end(goal, "good"))}
      {end(maze.start, "ink")}
    </svg>
  );
}
