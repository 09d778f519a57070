import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";
import { edited, programsIn } from "../support/python_programs.ts";

const PROGRAMS = programsIn("readings");
const named = (opening) => PROGRAMS.find(({ name }) => name.startsWith(opening)).source;

for (const { name, outcome, source } of PROGRAMS) {
  if (!/whichPart|whichProblem|somePaths|callerDenies/.test(outcome)) continue;
  Deno.test(`each press settles the question: ${name}`, () => {
    const verdicts = runProgram(source).answers.map((choices) =>
      runProgram(source, { choices }).verdict
    );
    assert.deepEqual(verdicts, outcome.includes("which") ? ["wrong", "correct"] : ["correct"]);
  });
}

Deno.test("what is printed beside the answer and not checked is named", () => {
  const script = named("a length with its moves");
  const picture = '[print(*["x" if (i, j) in met else v for j, v in enumerate(row)]) ' +
    "for i, row in enumerate(field)]";
  for (
    const [printed, notes] of [
      ["print(word)", []],
      ["print(3 * len(met))", ["bareNumber"]],
      ["print(sorted(met))", ["printedCells"]],
      [picture, ["drawing"]],
    ]
  ) {
    const labelled = ["print(len(word))", 'print("Moves:", len(word))'];
    const result = runProgram(edited(script, ["print(word)", printed], labelled));
    assert.deepEqual([result.verdict, result.notes], ["correct", notes]);
  }
  assert.deepEqual(runProgram(named("a list of all paths")).notes, ["severalPaths", "slow"]);
});

Deno.test("a search that only its helper stands for is named", () => {
  const wrapped = edited(named("a script that reports"), [
    "is_open = dfs(0, 0)",
    "def solve():\n    return {dfs(0, 0): 7}.get(True, 7)\nis_open = solve()",
  ]);
  const { verdict, entry, callers } = runProgram(wrapped);
  assert.deepEqual([verdict, entry, callers], ["correct", "dfs", ["solve"]]);
});

Deno.test("marks that a script shows beside a yes or no are named", () => {
  const shown = edited(named("a script that reports"), [
    "    met.add((r, c))",
    "    met.add((r, c))\n    cave[r][c] = 7",
  ], ["is_open =", "def show():\n    for row in cave:\n        print(row)\nis_open ="]);
  const { verdict, notes } = runProgram(shown);
  assert.deepEqual([verdict, notes], ["correct", ["drawing"]]);
});
