import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bfsLineAt, lastBfsLine } from "../../lib/maze/bfs_lines.ts";
import { FIRST_GRID, parseGrid } from "../../lib/maze/grid.ts";
import { isGoal } from "../../lib/maze/maze.ts";
import { cellOfRank, frameAt, frontierRanks, pathRanks, replayOf } from "../../lib/maze/replay.ts";
import { searchMaze } from "../../lib/maze/search.ts";
import { CODE_LANGUAGES, runListing } from "../support/listings.ts";
import { anyMaze, SEEDED } from "../support/mazes.ts";

const FIRST = parseGrid(FIRST_GRID);
const MAZES = await fc.sample(anyMaze, { ...SEEDED, numRuns: 60 });

function callsOn(mazes, name, language) {
  return mazes.map((maze) => {
    const rows = Array.from({ length: maze.rows }, (_, row) =>
      Array.from(
        { length: maze.cols },
        (_, col) => isGoal(maze, [row, col]) ? "E" : maze.walls[row * maze.cols + col],
      ));
    const start = language === "py" ? `(${maze.start})` : `[${maze.start}]`;
    return `report("result", ${name}(${JSON.stringify(rows)}, ${start}));`;
  }).join("\n");
}

/** Splits reports into one list per call; the file's own example on the first maze comes first. */
async function runs(name, call, language, probes) {
  const after = `report("result", 0);\n${callsOn(MAZES, call, language)}`;
  const { reports, printed } = await runListing(name, language, { probes, after });
  assert.equal(printed.length, 1);
  const calls = [[]];
  for (const report of reports) {
    calls.at(-1).push(report);
    if (report[0] === "result") calls.push([]);
  }
  return [FIRST, ...MAZES].map((maze, n) => ({
    maze,
    trace: calls[n].slice(0, -1),
    result: n > 0 ? calls[n].at(-1)[1] : undefined,
  }));
}

for (const language of CODE_LANGUAGES) {
  for (
    const [name, algorithm] of [["maze_bfs", "bfs"], ["maze_path", "bfs"], ["maze_dfs", "dfs"]]
  ) {
    Deno.test(`${name}.${language} visits in the engine's order and gives its answer`, async () => {
      for (const run of await runs(name, algorithm, language, { goal: "[row, col]" })) {
        const replay = replayOf(searchMaze(run.maze, algorithm));
        const cells = (ranks) => Array.from(ranks, (rank) => cellOfRank(replay, rank));
        // The depth-first loop tests a cell again each time it backs up to it.
        const firstVisits = [...new Set(run.trace.map(([, cell]) => `${cell}`))];
        assert.deepEqual(firstVisits, cells(Array(replay.taken).keys()).map(String));
        if (run.result === undefined) continue;
        const path = replay.steps === null ? null : cells(pathRanks(frameAt(replay, Infinity)));
        assert.deepEqual(run.result, name === "maze_bfs" ? path !== null : path);
      }
    });
  }

  Deno.test(`the line-by-line figure shows the queue that maze_bfs.${language} has`, async () => {
    const probes = { blocked: `[cell, ${language === "py" ? "list(queue)" : "queue"}]` };
    for (const { maze, trace } of await runs("maze_bfs", "bfs", language, probes)) {
      const replay = replayOf(searchMaze(maze, "bfs"));
      const shown = [];
      for (let line = 1; line <= lastBfsLine(replay); line++) {
        const { probe } = bfsLineAt("en", replay, line);
        const before = frontierRanks(bfsLineAt("en", replay, line - 1).frame);
        if (probe) shown.push([probe, Array.from(before, (rank) => cellOfRank(replay, rank))]);
      }
      assert.deepEqual(shown, trace.map(([, value]) => value));
    }
  });
}
