import assert from "node:assert/strict";
import { parseGrid } from "../../lib/maze/grid.ts";
import { TASK_NAMES } from "../../lib/python/job.ts";
import { KNOWN_PROBLEMS } from "../../lib/python/problems/known.ts";
import { printedBy } from "../../lib/python/replay/run_state.ts";
import { runProgram } from "../support/python.ts";
import { edited, programsIn } from "../support/python_programs.ts";

const outcomeOf = ({ verdict, mistake, reason }) => [verdict, mistake ?? reason].join(" ").trim();
const starter = (task) =>
  Deno.readTextFileSync(new URL(`../../lessons/starters/${task}.py`, import.meta.url));
const PROGRAMS = programsIn("problems");

for (const { name, outcome, source, input } of PROGRAMS) {
  Deno.test(`${outcome}: ${name}`, () => {
    const result = runProgram(source, { input });
    assert.deepEqual([outcomeOf(result), result.terms[0].value], [outcome, name.split(",")[0]]);
    if (!result.failing?.isPrinted) return;
    // The smallest input, pasted back, gives the output that the card showed.
    const again = runProgram(source, { task: "script", input: result.failing.input });
    assert.equal(printedBy(again.playbacks.program).trim(), result.failing.actual);
    assert.ok(result.playbacks.failing.steps.some(({ visits }) => visits !== undefined));
  });
}

Deno.test("every known problem has a program here, and reads back the input that it writes", () => {
  for (const [name, { input, parse, cases }] of Object.entries(KNOWN_PROBLEMS)) {
    assert.ok(PROGRAMS.some((program) => program.name === name), name);
    for (const tried of input ? cases() : []) assert.equal(parse(input(tried)), tried);
  }
});

Deno.test("each known problem has a case for every move that a search can leave out", () => {
  for (const [name, { cases, models, solve }] of Object.entries(KNOWN_PROBLEMS)) {
    for (const [at, [mistake, model]] of models.entries()) {
      if (mistake !== "missingDirection") continue;
      assert.ok(cases().some((tried) => model(tried) !== solve(tried)), `${name}, model ${at}`);
    }
  }
});

Deno.test("a method with a known name is not blamed for solving another site's problem", () => {
  const islands = `class Solution:
    def numIslands(self, grid):
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
        def sink(r, c):
            if (r, c) in land:
                land.remove((r, c))
                for a, b in product((-1, 0, 1), repeat=2):
                    sink(r + a, c + b)
                return True
        return sum(bool(sink(*cell)) for cell in list(land))
`;
  assert.equal(outcomeOf(runProgram(islands)), "unchecked otherRules");
  const chosen = runProgram(islands, { choices: { problem: "leetcode200" } });
  assert.equal(outcomeOf(chosen), "wrong diagonals");
  assert.equal(outcomeOf(runProgram(edited(islands, ["== 1", '== "1"']))), "wrong diagonals");

  const inGraph = `class Solution:
    def hasPath(self, links, one, other):
        return one == other or any(self.hasPath(links, near, other) for near in links.get(one, []))
`;
  assert.equal(runProgram(inGraph).verdict, "unchecked");
});

Deno.test("a chosen problem, or its sample's output, holds a program that no answer ties to it", () => {
  const { source, input } = PROGRAMS.find(({ name }) => name === "abc088d");
  const doubled = edited(source, ['count(".")', 'count(".") * 2']);
  assert.equal(runProgram(doubled, { input }).verdict, "unchecked");
  for (const job of [{ choices: { problem: "abc088d" } }, { input, expected: "1" }]) {
    const { verdict, failing } = runProgram(doubled, job);
    assert.deepEqual([verdict, failing.input.split("\n")[0]], ["wrong", "2 2"]);
  }
});

Deno.test("another problem whose sample happens to have the same answer is not blamed", () => {
  const widest = `
H, W = map(int, input().split())
floor = {(r, c) for r in range(H) for c, cell in enumerate(input()) if cell == "."}
def farthest(start):
    left, ring, moves = floor - {start}, {start}, -1
    while ring:
        ring = {n for r, c in ring for n in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))} & left
        left, moves = left - ring, moves + 1
    return moves
print(max(map(farthest, floor)))
`;
  const { verdict } = runProgram(widest, { input: "3 3\n...\n...\n...\n", expected: "4" });
  assert.equal(verdict, "unchecked");
});

Deno.test("each task's skeleton is unwritten and its solution is correct", () => {
  for (const task of TASK_NAMES.filter((name) => name !== "script")) {
    assert.equal(outcomeOf(runProgram(starter(task), { task })), "correct", task);
    const skeleton = starter(task).replace(/#: solution[^]*/, "pass");
    assert.equal(outcomeOf(runProgram(skeleton, { task })), "unchecked unwritten", task);
  }
});

Deno.test("each task catches its usual mistakes", () => {
  for (
    const [task, outcome, change] of [
      ["islands", "wrong diagonals", ["(0, 1):", "(0, 1), (1, 1), (-1, -1), (1, -1), (-1, 1):"]],
      ["components", "wrong", ["stack.append(neighbour)", "pass"]],
      ["dijkstra", "wrong ignoresCosts", ["cost + step", "cost + 1"]],
      ["dijkstra", "wrong", [
        "            heappush(",
        "            if neighbour == goal: return cost + step\n            heappush(",
      ]],
      ["astar", "wrong estimate", [
        "estimate = abs(r - goal[0])",
        "estimate = 3 * abs(r - goal[0])",
      ]],
      ["astar", "wrong estimate", ["cost + estimate", "cost + 2 * estimate"]],
      ["astar", "wrong estimate", ["cost + estimate", "cost + 1.2 * estimate"]],
      ["astar", "wrong estimate", ["cost + estimate", "cost + costs[r][c] * estimate"]],
      ["astar", "wrong secondWay", [" or cost < best[r, c]", ""]],
      ["puzzle", "wrong countsCells", ["{board: 0}", "{board: 1}"]],
    ]
  ) assert.equal(outcomeOf(runProgram(edited(starter(task), change), { task })), outcome, task);
});

Deno.test("a search with an open list is caught if it mishandles a cheaper way to a waiting node", () => {
  const withOpenList = (head, estimate, steps) => `
def ${head}:
    h = lambda node: ${estimate}
    g, f, waiting, closed = {start: 0}, {start: 0}, [start], set()
    while waiting:
        node = min(waiting, key=f.get)
        waiting.remove(node)
        if node == goal:
            return g[node]
        closed.add(node)
        for near, step in ${steps}:
            cost = g[node] + step
            if near not in g:
                waiting.append(near)
                g[near], f[near] = cost, cost + h(near)
            elif near not in closed and cost < g[near]:
                g[near] = cost; f[near] = cost + h(near)
`;
  const astar = withOpenList(
    "astar(costs, start, goal)",
    "abs(node[0] - goal[0]) + abs(node[1] - goal[1])",
    "[((r, c), cost) for r, row in enumerate(costs) for c, cost in enumerate(row) " +
      "if cost and abs(r - node[0]) + abs(c - node[1]) == 1]",
  );
  const dijkstra = withOpenList("dijkstra(graph, start, goal)", "0", "graph[node].items()");
  for (
    const [task, source, outcome] of [["astar", astar, "wrong secondWay"], [
      "dijkstra",
      dijkstra,
      "wrong",
    ]]
  ) {
    assert.equal(outcomeOf(runProgram(source, { task })), "correct");
    for (const slip of ["; f[near] = cost + h(near)", "g[near] = cost; "]) {
      assert.equal(outcomeOf(runProgram(edited(source, [slip, ""]), { task })), outcome, slip);
    }
  }
});

Deno.test("a maze with costs is judged by the task that has them, and by no other", () => {
  const subject = parseGrid("S9G-000");
  assert.equal(runProgram(starter("astar"), { task: "astar", subject }).own.expected, "4");
  assert.equal(runProgram(starter("maze"), { subject }).own.subject.costs, undefined);
});

Deno.test("a sample gives one verdict however it was copied from its page", () => {
  const { source, input } = PROGRAMS.find(({ name }) => name === "abc007c");
  for (
    const job of [
      { input: input.replaceAll("\n", " \r\n"), expected: "3 \r\n" },
      { input: `入力例 1\nCopy\n${input}`, expected: "出力例 1\nCopy\n3" },
      { input: `Sample Input 1 Copy\n\n${input}Sample Output 1\n3\n\nIt takes 3 moves.` },
      { input: input.replace(/^/gm, "    ").replace("4 5", "4\u00A05  # size"), expected: "3" },
      { input: input.trim().replaceAll("\n", "\n\n"), expected: "3" },
    ]
  ) {
    const { verdict, notes, own } = runProgram(source, job);
    assert.deepEqual([verdict, notes, own.input], ["correct", ["sampleMatches"], input.trim()]);
  }
});

Deno.test("every input that a contest program can be shown keeps its problem's constraints", () => {
  const isLegal = {
    abc007c([size, start, goal, ...rows]) {
      const at = (line) => line.split(" ").reduce((part, place) => part[place - 1], rows);
      const border = [rows[0], rows.at(-1), ...rows.map((row) => row[0] + row.at(-1))].join("");
      return start !== goal && at(start) + at(goal) === ".." && /^#+$/.test(border) &&
        size === `${rows.length} ${rows[0].length}`;
    },
    atc001a: ([, ...rows]) => /^(sg|gs)$/.test(rows.join("").replace(/[.#]/g, "")),
    abc088d: ([, ...rows]) =>
      rows.length > 1 && rows[0].length > 1 && /^\.[.#]*\.$/.test(rows.join("")),
    baekjoon2178: ([, ...rows]) =>
      rows.length > 1 && rows[0].length > 1 && /^1[01]*1$/.test(rows.join("")),
  };
  for (const [name, keeps] of Object.entries(isLegal)) {
    const { cases, edits, large, input, solve } = KNOWN_PROBLEMS[name];
    for (
      const tried of [
        ...large,
        ...cases(),
        ...cases().slice(0, 40).flatMap((each) => [...edits(each)]),
      ]
    ) {
      const lines = input(tried).trimEnd().split("\n");
      assert.ok(keeps(lines) && lines[0].split(" ").every((side) => side <= 50), input(tried));
      if (name === "abc007c") assert.ok(solve(tried) > 0);
    }
  }
});
