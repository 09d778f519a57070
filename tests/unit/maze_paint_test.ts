import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withCost, withWalls } from "../../lib/maze/edit.ts";
import { generateMaze, GENERATORS } from "../../lib/maze/generate.ts";
import { halve } from "../../lib/maze/lab/paint/downsample.ts";
import { MAX_HALVINGS, Painter, SHADES, WALL } from "../../lib/maze/lab/paint/painter.ts";
import { momentOf, stateAt, STATES, timelineOf } from "../../lib/maze/lab/paint/timeline.ts";
import { cellStates, frameAt, replayOf } from "../../lib/maze/replay.ts";
import { searchMaze } from "../../lib/maze/search.ts";
import { ALGORITHM_NAMES } from "../../lib/search/mod.ts";
import { anyCostMaze, SEEDED } from "../support/mazes.ts";

const replaysOf = (mazes) =>
  fc.tuple(mazes, fc.constantFrom(...ALGORITHM_NAMES), fc.constantFrom(4, 8))
    .map(([maze, algorithm, moves]) => replayOf(searchMaze(maze, algorithm, { moves })));

Deno.test("a timeline gives each cell the state that the replay does, at every step", () =>
  fc.assert(
    fc.property(replaysOf(anyCostMaze), (replay) => {
      const timeline = timelineOf(replay);
      for (let step = 0; step <= replay.taken; step++) {
        const frame = frameAt(replay, step);
        const stateOf = (wall, cell) =>
          wall ? "wall" : stateAt(momentOf(timeline, frame, true), cell);
        assert.deepEqual(Array.from(replay.maze.walls, stateOf), cellStates(frame));
      }
    }),
    SEEDED,
  ));

/** Each state has a byte of its own and each cost another, so that every mistake shows. */
const palette = new Uint32Array((WALL + 1) * SHADES)
  .map((_, n) => Math.floor(n / SHADES) * 0x2000 + Math.max(1, n % SHADES) * 25);

/** The whole picture, painted cell by cell with no tiles. */
function expectedPicture({ rows, cols, walls, costs }, frame, showPath, halvings) {
  const states = (frame ? cellStates(frame) : []).map((state) =>
    state === "path" && !showPath ? "visited" : state
  );
  const pixels = Uint32Array.from(walls, (wall, cell) => {
    const state = wall ? WALL : Math.max(0, STATES.indexOf(states[cell]));
    return palette[state * SHADES + (costs?.[cell] ?? 1)];
  });
  for (let n = 0; n < halvings; n++) {
    halve({ width: cols, pixels }, Math.ceil(cols / 2 ** n), Math.ceil(rows / 2 ** n));
  }
  return pixels;
}

Deno.test("after any seeks, pans and strokes, what is in view equals a fresh picture", () => {
  const side = fc.constantFrom(1, 32, 33, 67);
  const generator = fc.constantFrom(...GENERATORS);
  const mazes = fc.record({ generator, rows: side, cols: side, seed: fc.nat() }).map(generateMaze);
  const acts = fc.array(
    fc.record({
      share: fc.constantFrom(0, 0.01, 0.3, 0.5, 0.5001, 0.99, 1, 1),
      nudge: fc.nat(1),
      spot: fc.tuple(fc.nat(66), fc.nat(66)),
      showPath: fc.boolean(),
      isZoomed: fc.boolean(),
      ink: fc.constantFrom(undefined, undefined, "wall", 1, 7),
    }),
    { minLength: 8, maxLength: 8 },
  );
  const anyHalvings = fc.constantFrom(0, 0, 1, 2, MAX_HALVINGS);
  fc.assert(
    fc.property(replaysOf(mazes), anyHalvings, acts, (replay, halvings, acts) => {
      let { maze } = replay;
      const { rows, cols } = maze;
      const painter = new Painter(maze, halvings);
      let timeline = timelineOf(replay);
      const picture = new Uint32Array(rows * cols);
      for (const { share, nudge, spot, showPath, isZoomed, ink } of acts) {
        const cell = [spot[0] % rows, spot[1] % cols];
        if (ink) {
          maze = ink === "wall" ? withWalls(maze, [cell], true) : withCost(maze, [cell], ink);
        } else if (maze !== replay.maze) {
          replay = replayOf(searchMaze(maze, replay.algorithm, { moves: replay.moves }));
          timeline = timelineOf(replay);
        }
        const frame = maze === replay.maze
          ? frameAt(replay, Math.round(share * replay.taken) + nudge)
          : undefined;
        const [top, left] = isZoomed ? cell : [0, 0];
        const view = { left, top, right: cols, bottom: isZoomed ? top + 1 : rows };
        const subject = { maze, palette, moment: frame && momentOf(timeline, frame, showPath) };
        painter.paint(subject, view, ({ left, top, right, bottom }) => {
          for (let row = top; row < bottom; row++) {
            const from = (row - top) * cols;
            picture.set(
              painter.strip.pixels.subarray(from, from + right - left),
              row * cols + left,
            );
          }
        });
        const expected = expectedPicture(maze, frame, showPath, halvings);
        for (let row = top >> halvings; row <= view.bottom - 1 >> halvings; row++) {
          const ends = [left >> halvings, (cols - 1 >> halvings) + 1].map((at) => row * cols + at);
          assert.deepEqual(picture.subarray(...ends), expected.subarray(...ends));
        }
      }
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

Deno.test("halving averages each channel, and an odd edge stands alone", () => {
  const pixels = Uint32Array.of(
    0xff0000fc,
    0xff000000,
    7,
    0xff00fc00,
    0xff000000,
    7,
    8,
    4,
    0xffffffff,
  );
  halve({ width: 3, pixels }, 3, 3);
  assert.deepEqual([0, 1, 3, 4].map((at) => pixels[at]), [0xff003f3f, 7, 6, 0xffffffff]);
});
