import assert from "node:assert/strict";
import { searchMaze } from "../../lib/maze/mod.ts";
import { readScenarios } from "../support/scenarios.ts";

for (const [name, count] of [["arena.map", 160], ["lak304d.map", 773]]) {
  Deno.test(`Dijkstra and A* give all ${count} published costs on ${name}`, () => {
    const scenarios = readScenarios(name);
    assert.equal(scenarios.length, count);
    for (const { maze, cost } of scenarios) {
      for (const algorithm of ["dijkstra", "astar"]) {
        const found = searchMaze(maze, algorithm, { moves: 8 }).cost;
        // The published costs have six digits.
        assert.ok(
          Math.abs(found - cost) <= cost * 1e-5,
          `${algorithm} ${maze.start}: ${found}, not ${cost}`,
        );
      }
    }
  });
}
