import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellsBetween } from "../../lib/maze/edit.ts";
import { formatGrid, parseGrid } from "../../lib/maze/grid.ts";
import { labPath, openAddress } from "../../lib/maze/lab/address.ts";
import { cellStory } from "../../lib/maze/lab/cell_story.ts";
import { describeLabError } from "../../lib/maze/lab/page/describe_error.ts";
import { withDraft } from "../../lib/maze/lab/history.ts";
import { LAB_LAYERS, readLabQuery } from "../../lib/maze/lab/query.ts";
import { MODES } from "../../lib/maze/lab/setup.ts";
import { resized } from "../../lib/maze/lab/panels/resize.ts";
import { openDesk } from "../../lib/saved/desk.ts";
import { memoryStore } from "../support/storage.ts";
import { STROKES } from "../../lib/maze/lab/tools.ts";
import { moved, place, WHOLE } from "../../lib/maze/lab/viewport.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { isOpen, withCosts } from "../../lib/maze/maze.ts";
import { cellOfEntry, frameAt, replayOf } from "../../lib/maze/replay.ts";
import { searchMaze } from "../../lib/maze/search.ts";
import { HEURISTIC_NAMES } from "../../lib/maze/heuristics.ts";
import { ALGORITHM_NAMES, frontierEntries } from "../../lib/search/mod.ts";
import { layoutForest } from "../../lib/tree/layout.ts";
import { anyCostMaze, anyMaze, naiveSearch, SEEDED } from "../support/mazes.ts";

const anyReplay = fc.tuple(anyMaze, fc.constantFrom("bfs", "dfs"))
  .map(([maze, algorithm]) => replayOf(searchMaze(maze, algorithm)));
const holds = (name, ...property) =>
  Deno.test(name, () => fc.assert(fc.property(...property), SEEDED));

function assertSound(maze) {
  assert.ok(maze.goals.length > 0 && [maze.start, ...maze.goals].every((end) => isOpen(maze, end)));
  assert.equal(new Set(maze.goals.map(String)).size, maze.goals.length);
  assert.deepEqual(withCosts(maze, maze.costs), maze);
}

holds("any entry of the queue or stack is the textbook's", anyReplay, (replay) => {
  naiveSearch(replay.maze, replay.algorithm).frontiers.forEach((cells, step) => {
    const entry = (_, place) =>
      cellOfEntry(replay, frontierEntries(frameAt(replay, step), place, place + 1)[0]);
    assert.deepEqual(cells.map(entry), cells);
  });
});

holds("a search tree's nodes keep apart and its edges never cross", anyReplay, (replay) => {
  const { x, columns, levels } = layoutForest(replay.parent);
  const rows = Object.values(Object.groupBy(x.keys(), (rank) => replay.depth[rank]));
  assert.equal(rows.length, levels);
  assert.ok(x.every((at) => at >= 0.5 && at <= columns - 0.5));
  for (const row of rows) {
    row.slice(1).forEach((rank, before) => {
      assert.ok(x[rank] - x[row[before]] >= 1);
      assert.ok(x[replay.parent[rank]] >= x[replay.parent[row[before]]]);
    });
  }
});

const anyCell = fc.tuple(fc.nat(8), fc.nat(8));
holds(
  "every tool leaves a sound maze",
  anyCostMaze,
  fc.constantFrom(...Object.values(STROKES)),
  anyCell,
  anyCell,
  (maze, tool, a, b) => {
    const [from, to] = [a, b].map(([row, column]) => [row % maze.rows, column % maze.cols]);
    const [before, stroke] = [formatGrid(maze), tool(maze, from, 5)];
    assertSound(stroke(stroke(maze, [from]), cellsBetween(from, to)));
    assert.equal(formatGrid(maze), before);
  },
);

holds(
  "resizing keeps the ends, and growing loses nothing",
  anyCostMaze,
  anyCell,
  (maze, [rows, cols]) => {
    assertSound(resized(maze, rows + 1, cols + 1));
    assert.deepEqual(
      resized(resized(maze, maze.rows + rows, maze.cols + cols), maze.rows, maze.cols),
      maze,
    );
  },
);

holds(
  "zooming in keeps the cell under the pointer, and out shows all",
  fc.nat(400),
  fc.nat(400),
  (x, y) => {
    const screen = { width: 400, height: 400, rows: 500, cols: 500 };
    const view = moved(WHOLE, screen, 8, [x, y]);
    const { left, top, side } = place(view, screen);
    assert.ok(Math.hypot((x - left) / side - x * 1.25, (y - top) / side - y * 1.25) < 1e-6);
    assert.deepEqual(place(moved(view, screen, 0, [y, x]), screen), { side: 0.8, left: 0, top: 0 });
  },
);

Deno.test("a cell's story gives its distance and steps, once the search knows them", () => {
  const replay = replayOf(searchMaze(parseGrid("S01-00G"), "bfs"));
  const story = (step, cell) => cellStory("en", frameAt(replay, step), cell);
  assert.equal(story(0, [0, 1]), "not reached yet");
  assert.equal(story(1, [0, 1]), "1 move from the start, reached at step 1");
  assert.equal(story(3, [0, 1]), "1 move from the start, reached at step 1, taken at step 3");
  assert.equal(story(3, [0, 2]), "a wall");
});

Deno.test("history drops its oldest drafts rather than fill the memory", () => {
  const maze = { walls: { length: 2048 * 2048 } };
  let history = { drafts: [], at: 0 };
  for (let n = 0; n < 100; n++) history = withDraft(history, { maze, name: `${n}` });
  assert.equal(history.drafts.length, 24);
  assert.equal(history.drafts[history.at].name, "99");
});

Deno.test("a drag that goes on after an undo leaves the undone-to draft alone", () => {
  const [first, drawn, more] = ["SG0", "SG1", "S1G"].map((grid) => ({ maze: parseGrid(grid) }));
  assert.deepEqual(withDraft({ drafts: [first, drawn], at: 0 }, more, true).drafts, [first, more]);
});

const anyView = fc.record({
  algo: fc.constantFrom(...MODES),
  race: fc.shuffledSubarray([...ALGORITHM_NAMES], { minLength: 2, maxLength: 2 }),
  moves: fc.constantFrom(4, 8),
  heuristic: fc.constantFrom(undefined, ...HEURISTIC_NAMES),
  weight: fc.constantFrom(0, 1, 1.5, 100),
  step: fc.oneof(fc.nat(), fc.constant("end")),
  show: fc.subarray([...LAB_LAYERS]),
});
holds(
  "an address reopens its maze and view, whatever is saved",
  anyCostMaze,
  anyView,
  fc.constantFrom("query", "fragment", "file"),
  (maze, view, place) => {
    const { value } = writeLink(maze);
    const desk = openDesk(memoryStore(), memoryStore(), "maze");
    desk.save(value);
    const { id } = desk.keeper;
    desk.save("S0-1G", "new");
    const url = new URL(labPath(view, { value, place }, id), "http://tansaku.test");
    const { query } = readLabQuery(url.searchParams);
    for (const key in view) assert.deepEqual(query[key], view[key]);
    assert.deepEqual(
      openAddress(url, query, desk).maze,
      maze,
    );
    url.hash = "";
    const elsewhere = openDesk(memoryStore(), memoryStore(), "maze");
    assert.equal(openAddress(url, query, elsewhere).ok, place === "query");
  },
);

holds(
  "any query is read or refused with a cause",
  fc.dictionary(
    fc.constantFrom("grid", "algo", "race", "moves", "heuristic", "weight", "step", "show", "from"),
    fc.string({ unit: "grapheme" }),
  ),
  (params) => {
    const read = readLabQuery(new URLSearchParams(params));
    if (read.ok) assert.ok(MODES.includes(read.query.algo));
    else for (const lang of ["en", "ja"]) assert.ok(describeLabError(lang, read.error).length > 10);
  },
);
