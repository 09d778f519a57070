import assert from "node:assert/strict";
import * as fc from "fast-check";
import { FIRST_GRID, parseGrid } from "../../lib/maze/grid.ts";
import { indexOf } from "../../lib/maze/maze.ts";
import { codePath } from "../../lib/python/link.ts";
import { stateAt } from "../../lib/python/replay/run_state.ts";
import { packCode, unpackCode } from "../../lib/python/packed_code.ts";
import { anyMaze, naiveSearch, SEEDED } from "../support/mazes.ts";
import { runProgram } from "../support/python.ts";
import {
  BFS,
  CORRECT,
  COURSE_MISTAKES,
  PATH,
  programsIn,
  RECURSIVE,
} from "../support/python_programs.ts";

const FIRST = parseGrid(FIRST_GRID);
const visits = ({ steps }) => [...new Set(steps.flatMap(({ visits }) => visits ?? []))];
const textbook = (maze, algorithm) =>
  naiveSearch(maze, algorithm).order.map((cell) => indexOf(maze, cell));

Deno.test("the cells visited and queued are those of the textbook search", () => {
  fc.assert(
    fc.property(anyMaze.filter((maze) => textbook(maze, "bfs").length > 3), (maze) => {
      const { own } = runProgram(BFS, { subject: maze }).playbacks;
      assert.deepEqual(visits(own), textbook(maze, "bfs"));
      const waiting = naiveSearch(maze, "bfs").frontiers.at(-1).map((cell) => indexOf(maze, cell));
      assert.deepEqual([...stateAt(own, own.steps.length - 1).queued], waiting);
      assert.deepEqual(
        visits(runProgram(RECURSIVE, { subject: maze }).playbacks.own),
        textbook(maze, "dfs"),
      );
    }),
    { ...SEEDED, numRuns: 8 },
  );
});

Deno.test("cells are followed however the search keeps them", () => {
  const breadthFirst =
    /lists for|per level|table of|walling|helpers|without the start|node obj|complex|flat/;
  const expected = textbook(FIRST, "bfs").slice(0, 12);
  for (
    const [style, source] of Object.entries(CORRECT).filter(([name]) => breadthFirst.test(name))
  ) {
    const { own } = runProgram(source).playbacks;
    assert.deepEqual(new Set(visits(own).slice(0, 11)), new Set(expected.slice(0, 11)), style);
    const taking = own.steps.findIndex(({ visits }) =>
      visits === expected[3] || visits === expected[4]
    );
    assert.deepEqual(stateAt(own, taking - 1).queued, new Set(expected.slice(3, 5)), style);
  }
});

Deno.test("the goal is visited in the search's own loop, not in a helper's", () => {
  assert.deepEqual(visits(runProgram(PATH).playbacks.own), textbook(FIRST, "bfs"));
});

Deno.test("the goal is visited when it is tested before the cell is unpacked", () => {
  const source = `from collections import deque
def bfs(maze, start):
    queue, parent = deque([start]), {start: None}
    while queue:
        current = queue.popleft()
        if maze[current[0]][current[1]] == 'E':
            path = []
            while current:
                path.append(current)
                current = parent[current]
            return path[::-1]
        r, c = current
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = 0 <= near[0] < len(maze) and 0 <= near[1] < len(maze[0])
            if inside and maze[near[0]][near[1]] != 1 and near not in parent:
                parent[near] = current
                queue.append(near)`;
  const { steps } = runProgram(source).playbacks.own;
  assert.deepEqual(steps.flatMap(({ visits }) => visits ?? []), textbook(FIRST, "bfs"));
});

Deno.test("marking late shows the cell that is queued twice", () => {
  const { steps } = runProgram(COURSE_MISTAKES.lateMarking[2]).playbacks.failing;
  assert.deepEqual(steps.flatMap(({ again }) => again ?? []), [3]);
});

Deno.test("a step's state holds the line, the calls, their variables and the output so far", () => {
  const { own } = runProgram(PATH).playbacks;
  const inside = own.steps.findIndex(({ name }) => name === "is_open");
  const { step, calls, printed, looked } = stateAt(own, inside);
  assert.match(PATH.split("\n")[step.line - 1], /return 0 <= cell/);
  assert.deepEqual(calls.map(({ name }) => name), ["way_out", "around", "is_open"]);
  assert.equal(calls[0].variables.parent, "{(0, 0): None}");
  assert.equal(calls[2].variables.cell, "(-1, 0)");
  assert.equal(printed, "at (0, 0)\n");
  assert.deepEqual([...looked], [0]);
});

Deno.test("code comes back from a link as it went in", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), async (source) => {
      assert.deepEqual(await unpackCode(packCode(source)), { ok: true, source });
    }),
    { ...SEEDED, numRuns: 50 },
  );
  assert.deepEqual(await unpackCode("1.42.eJwqKMrMK9FQf7F_-4vt69U1uQAAAAD__wMAQXEHgw"), {
    ok: true,
    source: "print('迷路')\n",
  });
});

Deno.test("a link that is cut, newer or too large is refused", async () => {
  const packed = packCode(BFS);
  for (let length = 0; length < packed.length; length += 7) {
    assert.deepEqual(await unpackCode(packed.slice(0, length)), { ok: false, error: "damaged" });
  }
  assert.equal((await unpackCode("2.abc")).error, "newerVersion");
  assert.equal((await unpackCode(packCode("#".repeat(5_000_000)))).error, "tooLong");
});

Deno.test("links to the code page put a maze where it fits", () => {
  assert.equal(codePath("ja"), "/ja/code");
  assert.equal(codePath("en", { listing: "a", grid: "S0G" }), "/en/code?listing=a&grid=S0G");
  assert.equal(codePath("en", { task: "tree", moves: "40" }), "/en/code?task=tree&moves=40");
  assert.equal(codePath("en", { grid: { value: "v1x", place: "fragment" } }), "/en/code#grid=v1x");
});

Deno.test("a recursion over columns of cell objects is drawn the right way round", () => {
  const { source } = programsIn("objects").find(({ name }) => name.startsWith("cells with a wall"));
  const maze = parseGrid("S0001-11101-11101-1110G");
  const { own } = runProgram(source, { subject: maze }).playbacks;
  assert.deepEqual(visits(own), textbook(maze, "dfs"));
  assert.ok(own.steps.some(({ set }) => set?.tile?.startsWith("Cell(row=0, col=1")));
});
