import assert from "node:assert/strict";
import * as fc from "fast-check";
import { generateMaze, GENERATORS } from "../../lib/maze/generate.ts";
import { FIRST_GRID } from "../../lib/maze/grid.ts";
import { formatGrid, frameAt, parseGrid, replayOf, searchMaze } from "../../lib/maze/mod.ts";
import { cellOfEntry } from "../../lib/maze/replay.ts";
import { betterRoute, riskOf } from "../../lib/maze/cheapest.ts";
import { HEURISTIC_NAMES } from "../../lib/maze/heuristics.ts";
import { guessesToNearest } from "../../lib/maze/nearest_goal.ts";
import { mazeSpace } from "../../lib/maze/space.ts";
import { subjectOf } from "../../lib/maze/subject.ts";
import {
  ALGORITHM_NAMES,
  frontierEntries,
  pathNodes,
  search,
  takenEntries,
} from "../../lib/search/mod.ts";
import { leastCosts, naiveSearch as textbookSearch } from "../support/naive_search.ts";
import { anyCostMaze, anyMaze, mazeProblem, naiveSearch, SEEDED } from "../support/mazes.ts";

const steps = (grid, algorithm) => searchMaze(parseGrid(grid), algorithm).steps;

Deno.test("the first maze takes 8 moves, and the nearest goal wins", () => {
  assert.equal(steps(FIRST_GRID, "bfs"), 8);
  assert.equal(steps("G00S0G", "bfs"), 2);
});

Deno.test("a start inside a wall is refused", () => {
  assert.throws(() => searchMaze({ ...parseGrid("1SG"), start: [0, 0] }, "bfs"), /\(0, 0\)/);
});

for (const algorithm of ["bfs", "dfs"]) {
  Deno.test(`${algorithm}: start on the goal, no way out, and a corridor of 200,000 cells`, () => {
    assert.equal(steps("0X0", algorithm), 0);
    assert.equal(steps("S1G", algorithm), null);
    assert.equal(steps(`S${"0".repeat(199_998)}G`, algorithm), 199_999);
  });

  Deno.test(`${algorithm}: every frame agrees with the textbook search`, async () => {
    await fc.assert(
      fc.property(anyMaze, (maze) => {
        const expected = naiveSearch(maze, algorithm);
        const replay = replayOf(searchMaze(maze, algorithm));
        const cells = (ranks) => Array.from(ranks, (rank) => cellOfEntry(replay, rank));
        assert.equal(replay.steps, expected.steps);
        assert.deepEqual(cells(Array(replay.taken).keys()), expected.order);
        expected.frontiers.forEach((frontier, step) =>
          assert.deepEqual(cells(frontierEntries(frameAt(replay, step))), frontier)
        );
      }),
      SEEDED,
    );
  });
}

Deno.test("a grid reads back as the maze it was written from", async () => {
  await fc.assert(
    fc.property(anyMaze, (m) => assert.deepEqual(parseGrid(formatGrid(m)), m)),
    SEEDED,
  );
});

Deno.test("the unrolled grid loops leave the same record as the general ones", () =>
  fc.assert(
    fc.property(anyMaze, fc.constantFrom("bfs", "dfs"), (maze, algorithm) => {
      const fast = searchMaze(maze, algorithm);
      const { distance: _, ...general } = search(mazeSpace(maze), algorithm);
      assert.equal(fast.distance, undefined);
      for (const [field, value] of Object.entries(general)) assert.deepEqual(fast[field], value);
    }),
    SEEDED,
  ));

const anyRules = fc.record({
  moves: fc.constantFrom(4, 8),
  heuristic: fc.constantFrom(...HEURISTIC_NAMES),
  weight: fc.constantFrom(0.5, 1, 1, 3),
});

Deno.test("the grid loop with a priority queue leaves the same record as the general one", () => {
  // Some are large enough for the record's arrays to grow.
  const generated = fc.record({
    generator: fc.constantFrom(...GENERATORS),
    rows: fc.integer({ min: 1, max: 90 }),
    cols: fc.constantFrom(1, 2, 40, 90),
    seed: fc.nat(),
  }).map(generateMaze);
  const algorithms = fc.constantFrom("dijkstra", "greedy", "astar");
  fc.assert(
    fc.property(fc.oneof(anyCostMaze, generated), algorithms, anyRules, (maze, name, rules) => {
      const fast = searchMaze(maze, name, rules);
      const options = { weight: rules.weight, ties: "estimate", repeats: "never" };
      const general = search(mazeSpace(maze, rules), name, options);
      for (const [field, value] of Object.entries(general)) assert.deepEqual(fast[field], value);
    }),
    SEEDED,
  );
});

for (const algorithm of ALGORITHM_NAMES) {
  Deno.test(`${algorithm}: with costs and diagonals it is the textbook's, and owns up to a dearer path`, () =>
    fc.assert(
      fc.property(anyCostMaze, anyRules, (maze, rules) => {
        const problem = mazeProblem(maze, rules);
        const options = { weight: rules.weight, ties: "estimate", repeats: "never" };
        const expected = textbookSearch(problem, algorithm, options);
        const replay = replayOf(searchMaze(maze, algorithm, rules));
        const taken = Array.from(
          takenEntries(frameAt(replay, Infinity)),
          (entry) => replay.order[entry],
        );
        assert.deepEqual(taken, expected.taken.map(({ node }) => node));
        assert.deepEqual(pathNodes(replay), expected.path ?? []);
        assert.equal(replay.cost, expected.cost ?? null);

        const least = leastCosts(problem, maze.walls.length)[problem.starts[0]];
        const better = betterRoute(replay, searchMaze);
        assert.equal(((better ?? replay).cost ?? Infinity).toFixed(6), least.toFixed(6));
        if (better) assert.ok(riskOf(replay) && better.cost < replay.cost - 1e-6);
      }),
      { ...SEEDED, numRuns: 150 },
    ));
}

Deno.test("a move costs the cell entered, and a diagonal cuts no corner", () => {
  const cost = (grid, moves) => searchMaze(parseGrid(grid), "dijkstra", { moves }).cost;
  assert.deepEqual([cost("S0-0G", 4), cost("S0-0G", 8), cost("S1-0G", 8)], [2, Math.SQRT2, 2]);
  assert.deepEqual([cost("S1-1G", 8), cost("S7G", 4)], [null, 8]);
});

Deno.test("an unknown algorithm or rule is an error, not some other search", () => {
  const maze = parseGrid("SG");
  for (const name of ["beam", "constructor", undefined]) {
    assert.throws(() => searchMaze(maze, name), RangeError);
  }
  assert.throws(() => searchMaze(maze, "bfs", { moves: 6 }), /got 6/);
  assert.throws(() => searchMaze(maze, "astar", { heuristic: "taxi" }), /got taxi/);
});

Deno.test("with many goals, each cell's estimate is the least guess to any", () => {
  const side = fc.integer({ min: 1, max: 30 });
  const spots = fc.array(fc.nat(), { maxLength: 60, size: "max" });
  const heuristics = fc.constantFrom(...HEURISTIC_NAMES);
  fc.assert(
    fc.property(side, side, spots, heuristics, (rows, cols, spots, heuristic) => {
      const goals = [0, ...spots].map((n) => [n * 7 % 1009 % rows, (n + 5) % 997 % cols]);
      const maze = { rows, cols, walls: new Uint8Array(rows * cols), start: [0, 0], goals };
      const { h } = mazeProblem(maze, { moves: 4, heuristic });
      const cells = [...maze.walls.keys()];
      assert.deepEqual([...guessesToNearest(maze, goals, heuristic)], cells.map(h));
    }),
    { ...SEEDED, numRuns: 120 },
  );
});

Deno.test("the words call two cells neighbours just where a search can move", () =>
  fc.assert(
    fc.property(anyMaze, anyRules, (maze, rules) => {
      const { isNeighbour } = subjectOf(searchMaze(maze, "dfs", rules));
      const { starts: [start], next } = mazeProblem(maze, rules);
      const cells = [...maze.walls.keys()].filter((cell) => isNeighbour(start, cell));
      assert.deepEqual(new Set(cells), new Set(next(start).map(([cell]) => cell)));
    }),
    SEEDED,
  ));
