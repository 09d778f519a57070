import { type Cell, costOf, indexOf } from "../../../maze.ts";
import { cellOfEntry, knownEntry } from "../../../replay.ts";
import { cellNumbers } from "../../../ui/frame_layers.ts";
import { stateAt } from "../../paint/timeline.ts";
import { cellsInView, centreOf, type Scene, stroke, write } from "./scene.ts";

/** The least side, in pixels, of a cell that has room for a number or an arrow. */
const LEGIBLE = 18;
/** The least that has room for numbers in its corners too. */
const ROOMY = 26;

/** Close up: the grid, each state's mark, the route, arrows and numbers, for the cells in view. */
export function drawDetails(scene: Scene): void {
  const { pen, maze, frame, moment, show, side, left, top } = scene;
  const { top: firstRow, bottom: endRow, left: firstColumn, right: endColumn } = cellsInView(scene);

  pen.fillStyle = scene.theme("grid");
  for (let row = firstRow + 1; row < endRow; row++) {
    pen.fillRect(
      left + firstColumn * side,
      top + row * side - 0.5,
      (endColumn - firstColumn) * side,
      1,
    );
  }
  for (let column = firstColumn + 1; column < endColumn; column++) {
    pen.fillRect(left + column * side - 0.5, top + firstRow * side, 1, (endRow - firstRow) * side);
  }

  const numbered = side >= LEGIBLE && (show.includes("distances") || show.includes("scores"));
  const arrowed = side >= LEGIBLE && show.includes("arrows");
  const route = new Path2D();
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const cell: Cell = [row, column];
      const state = moment ? stateAt(moment, indexOf(maze, cell)) : "open";
      const [x, y] = centreOf(scene, cell);
      const inCell = (
        value: number,
        right: number,
        down: number,
        size: number,
        ink: string,
      ): void =>
        write(
          scene,
          `${value}`,
          [x + right * side, y + down * side],
          side * size * Math.min(1, 3.2 / `${value}`.length),
          ink,
        );
      const cost = costOf(maze, cell);
      if (cost > 1 && side >= ROOMY) {
        inCell(
          cost,
          cost > 9 ? 0.25 : 0.32,
          0.3,
          0.28,
          state === "frontier" ? "frontier-ink" : "terrain-ink",
        );
      }
      if (!frame) continue;
      const { replay } = frame;
      const entry = knownEntry(frame, cell);
      if (entry < 0) continue;
      const { middle, corners } = numbered ? cellNumbers(frame, entry, show) : {};
      const from = centreOf(scene, cellOfEntry(replay, Math.max(0, replay.parent[entry])));
      pen.strokeStyle = pen.fillStyle = scene.theme(`${state}-ink`);
      pen.lineWidth = 1;
      if (state === "path") {
        route.moveTo(x, y);
        route.lineTo(...from);
      } else if (state !== "visited") {
        const half = side * (corners || maze.costs ? 0.45 : 0.36);
        pen.strokeRect(x - half, y - half, 2 * half, 2 * half);
      } else if (middle === undefined && !arrowed) {
        pen.fillRect(x - side * 0.04, y - side * 0.04, side * 0.08, side * 0.08);
      }
      if (arrowed) drawArrow(pen, x, y, (from[0] - x) / 8, (from[1] - y) / 8);
      if (middle !== undefined) inCell(middle, 0, 0, corners ? 0.36 : 0.42, `${state}-ink`);
      if (side >= ROOMY) {
        corners?.forEach((score, n) => inCell(score, n ? 0.24 : -0.24, -0.3, 0.22, `${state}-ink`));
      }
    }
  }
  pen.globalAlpha = numbered || arrowed ? 0.16 : 1;
  stroke(scene, route, "path-ink", numbered || arrowed ? side * 0.56 : Math.max(2, side * 0.12));
  pen.globalAlpha = 1;
}

/** A triangle on the edge shared with the parent, which lies eight times `[dx, dy]` away. */
function drawArrow(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  pen.beginPath();
  pen.moveTo(x + 5 * dx, y + 5 * dy);
  pen.lineTo(x + 3 * dx - dy, y + 3 * dy - dx);
  pen.lineTo(x + 3 * dx + dy, y + 3 * dy + dx);
  pen.fill();
}
