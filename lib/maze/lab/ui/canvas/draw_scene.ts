import { type Cell, cellAt, indexOf, isGoal } from "../../../maze.ts";
import { currentEntry } from "../../../../search/frame.ts";
import { waitingEntries } from "../../../../search/frontiers.ts";
import {
  frontierEntries,
  frontierOf,
  frontierSize,
  pathEntries,
} from "../../../../search/replay.ts";
import { cellOfEntry, type Frame } from "../../../replay.ts";
import { forEachChange } from "../../paint/painter.ts";
import { drawDetails } from "./draw_details.ts";
import { cellsInView, centreOf, isInView, type Scene, stroke, write } from "./scene.ts";

/** The least side, in pixels, of a cell that is drawn with its marks. */
const CLOSE_UP = 10;
/** The least side at which a lone cell of the frontier shows. */
const SPECK = 3;
/** A longer path or frontier covers enough of the picture to be seen without help. */
const MAX_TRACED = 20_000;
/** So many changed cells are no stroke but another maze. */
const MAX_INKED = 4000;
/** More goals than this are drawn as plain squares. */
const MAX_LETTERED = 100;

export function drawScene(scene: Scene, cursor?: Cell): void {
  const { pen, maze, side, left, top, rows, cols } = scene;
  pen.clearRect(0, 0, scene.width, scene.height);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  // Sharp edges when enlarging; otherwise a blend of the cells rather than a moiré.
  pen.imageSmoothingEnabled = side * devicePixelRatio < 2;
  pen.drawImage(scene.bitmap(scene, cellsInView(scene)), left, top, cols * side, rows * side);
  if (side >= CLOSE_UP) drawDetails(scene);
  if (scene.frame) drawSearchMarks(scene, scene.frame);
  else if (side < SPECK) drawFreshInk(scene);
  if (maze.goals.length > MAX_LETTERED && side < SPECK) {
    drawSpecks(scene, maze.goals.map((goal) => indexOf(maze, goal)), "good");
  } else {
    for (const goal of maze.goals) {
      drawEnd(scene, goal, maze.goals.length > MAX_LETTERED ? "" : "G");
    }
  }
  drawEnd(scene, maze.start, isGoal(maze, maze.start) ? "SG" : "S");
  if (cursor) drawRing(scene, cursor, "accent");
}

function drawSearchMarks(scene: Scene, frame: Frame): void {
  const { pen, side } = scene;
  if (side < CLOSE_UP) drawTraces(scene, frame);
  if (scene.better) {
    pen.lineCap = "butt";
    pen.setLineDash([Math.max(5, side / 4), Math.max(3, side / 6)]);
    drawLine(scene, scene.better, "ink", Math.max(2, side * 0.09));
    pen.setLineDash([]);
  }
  if (frame.taken > 0 && !frame.done) {
    drawRing(scene, cellOfEntry(frame.replay, currentEntry(frame)), "current-ink");
  }
}

/** From afar a cell is less than a pixel, so the path and the frontier are drawn thicker. */
function drawTraces(scene: Scene, frame: Frame): void {
  const { side } = scene;
  const { replay, done } = frame;
  if (done ? !scene.show.includes("path") : side >= SPECK) return;
  if ((done ? replay.steps ?? 0 : frontierSize(frame)) > MAX_TRACED) return;
  const entries = done
    ? pathEntries(frame)
    : (replay.queue ? waitingEntries : frontierEntries)(frame);
  const cells = entries.map((entry) => replay.order[entry]);
  if (done || frontierOf(replay).chainTip(frame) >= 0) {
    return drawLine(scene, cells, done ? "path-ink" : "frontier-line", 1.5);
  }
  drawSpecks(scene, cells, "frontier");
}

/** A small square on each of the cells with these indexes. Cells close together share one. */
function drawSpecks(scene: Scene, cells: Iterable<number>, token: string): void {
  const { pen, side, left, top, cols, width, height } = scene;
  const across = (width >> 1) + 1;
  const drawn = new Uint8Array(across * ((height >> 1) + 1));
  pen.fillStyle = scene.theme(token);
  for (const cell of cells) {
    const x = left + (cell % cols + 0.5) * side;
    const y = top + (Math.floor(cell / cols) + 0.5) * side;
    if (x < 0 || x > width || y < 0 || y > height || drawn[(y >> 1) * across + (x >> 1)]) continue;
    drawn[(y >> 1) * across + (x >> 1)] = 1;
    pen.fillRect(Math.floor(x) - 1, Math.floor(y) - 1, SPECK, SPECK);
  }
}

/** A line through the cells with these indexes, as far as it is in view. */
function drawLine(scene: Scene, cells: Int32Array, token: string, width: number): void {
  const { pen, side, maze } = scene;
  // Round joins cost several times as much, and no one can see them from afar.
  pen.lineJoin = "bevel";
  const stride = Math.ceil(3 / side);
  const line = new Path2D();
  for (let at = 0; at < cells.length; at += stride) {
    const point = centreOf(scene, cellAt(maze, cells[at]));
    if (isInView(scene, point, 2 * Math.max(CLOSE_UP, side))) line.lineTo(...point);
    else line.moveTo(...point);
  }
  stroke(scene, line, token, width);
}

/** From afar a stroke is too thin to see, so it is drawn thicker until the search has heard of it. */
function drawFreshInk(scene: Scene): void {
  const { maze: drawn, searched } = scene;
  if (drawn.rows !== searched.rows || drawn.cols !== searched.cols) return;
  const changed: number[] = [];
  const note = (cell: number): void => void (changed.length < MAX_INKED && changed.push(cell));
  forEachChange(searched.walls, drawn.walls, note);
  if (changed.length === 0 && drawn.costs) {
    forEachChange(searched.costs ?? new Uint8Array(drawn.costs.length).fill(1), drawn.costs, note);
  }
  if (changed.length < MAX_INKED) drawSpecks(scene, changed, "ink");
}

function drawRing(scene: Scene, cell: Cell, token: string): void {
  const [x, y] = centreOf(scene, cell);
  const size = Math.max(10, scene.side);
  const ring = new Path2D();
  ring.roundRect(x - size / 2, y - size / 2, size, size, 2);
  stroke(scene, ring, "floor", 4.5);
  stroke(scene, ring, token, 2.5);
}

function drawEnd(scene: Scene, cell: Cell, text: string): void {
  const { pen, width, height } = scene;
  const centre = centreOf(scene, cell);
  if (!isInView(scene, centre, scene.side / 2)) return;
  const size = Math.max(text ? 15 : 2, scene.side * 0.6);
  // Kept whole, though its cell is a speck in a corner.
  const within = (at: number, room: number): number =>
    Math.max(size / 2, Math.min(at, room - size / 2));
  const [x, y] = [within(centre[0], width), within(centre[1], height)];
  const isStart = text.startsWith("S");
  pen.fillStyle = scene.theme(isStart ? "ink" : "good");
  pen.beginPath();
  pen.roundRect(x - size / 2, y - size / 2, size, size, size / (isStart ? 2 : 6));
  pen.fill();
  if (text) write(scene, text, [x, y], size * (text.length > 1 ? 0.5 : 0.68), "floor");
}
