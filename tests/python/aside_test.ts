import assert from "node:assert/strict";
import { describeAnswer } from "../../lib/python/verdict/describe_term.ts";
import { runProgram } from "../support/python.ts";
import { edited, programsIn, WITH_DOOR } from "../support/python_programs.ts";

const PROGRAMS = ["readings", "evidence"].flatMap(programsIn);
const named = (opening) => PROGRAMS.find(({ name }) => name.startsWith(opening)).source;

for (const { name, outcome, source } of PROGRAMS) {
  if (!/whichPart|whichProblem|somePaths|callerDenies|callerMisreports|partOnly/.test(outcome)) {
    continue;
  }
  Deno.test(`each press settles the question: ${name}`, () => {
    const verdicts = runProgram(source).answers.map((choices) =>
      runProgram(source, { choices }).verdict
    );
    assert.deepEqual(verdicts, /which|some/.test(outcome) ? ["wrong", "correct"] : ["correct"]);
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
});

Deno.test("a list of all paths is held to their number, unless any path will do", () => {
  const lacking = edited(named("a list of all paths"), ["lawn[r][c] = 0", "pass"]);
  const { fault, failing, terms } = runProgram(lacking);
  assert.deepEqual([fault, terms.find(({ name }) => name === "path").value], [
    "missingPaths",
    "all",
  ]);
  assert.ok(failing.paths > failing.actual.split("\n").length);
  const { verdict, notes } = runProgram(lacking, { choices: { path: "any" } });
  assert.deepEqual([verdict, notes.includes("severalPaths")], ["correct", true]);
});

Deno.test("a path that leaves out the start says so, and can be held to it", () => {
  const source = edited(named("a path from a table"), ["while cell:", "while cell != start:"]);
  const firstOf = ({ terms }) => terms.find(({ name }) => name === "first")?.value;
  assert.equal(firstOf(runProgram(named("a path from a table"))), undefined);
  assert.equal(firstOf(runProgram(source)), "after");
  assert.equal(runProgram(source, { choices: { first: "start" } }).fault, "brokenPath");
});

Deno.test("a stack or a queue that stands in for the reader's own is in the reading", () => {
  const { source } = PROGRAMS.find(({ name }) => name.includes("import Stack"));
  assert.ok(runProgram(source).terms.some(({ name }) => name === "imports"));
  assert.ok(
    !runProgram(named("a path from a table")).terms.some(({ name }) => name === "imports"),
  );
});

Deno.test("a search that a script never runs is checked, or else named", () => {
  const { source, input } = programsIn("conventions").find(({ name }) =>
    /runs only one/.test(name)
  );
  const [read, unread] = [source, edited(source, ["queue.pop(0)", "queue.take()"])]
    .map((text) => runProgram(text, { input }));
  assert.deepEqual([read.others, read.skipped], [["bfs"], []]);
  assert.deepEqual([unread.others, unread.skipped], [[], ["bfs"]]);
});

Deno.test("objects that stand in for a maze or its cells are in the reading", () => {
  const objectsOf = (opening) =>
    runProgram(programsIn("objects").find(({ name }) => name.startsWith(opening)).source).terms
      .find(({ name }) => name === "objects")?.value;
  assert.equal(objectsOf("cells with a wall"), "sides");
  assert.equal(objectsOf("a maze that gives"), "plain");
  assert.equal(objectsOf("an array whose"), undefined);
});

Deno.test("a search that enters a goal which is a wall is told so", () => {
  const { source } = programsIn("answers").find(({ name }) => name.startsWith("a count of all"));
  const careless = edited(source, [" or maze[row][col] == 1:", ":"], [
    "    maze[row][col] = 1\n",
    "    if maze[row][col] == 1:\n        return 0\n    maze[row][col] = 1\n",
  ]);
  const saysSo = (text) => runProgram(text).notes.includes("goalInWall");
  assert.deepEqual([source, careless].map(saysSo), [false, true]);
});

Deno.test("an error that follows a reply which the judge made up is not shown", () => {
  const source = `${named("a menu that asks")}    int("one")\n`;
  const { verdict, error, notes } = runProgram(source);
  assert.deepEqual([verdict, error, notes], ["correct", undefined, ["onlySquares"]]);
});

Deno.test("a search that only its helper stands for is named", () => {
  const wrapped = edited(named("a script that reports"), [
    "is_open = dfs(0, 0)",
    "def solve():\n    return {dfs(0, 0): 7}.get(True, 7)\nis_open = solve()",
  ]);
  const { reason, answers, callers } = runProgram(wrapped);
  assert.deepEqual([reason, callers], ["partOnly", ["solve"]]);
  const alone = runProgram(wrapped, { choices: answers[0] });
  assert.deepEqual([alone.verdict, alone.entry, alone.callers], ["correct", "dfs", ["solve"]]);
});

Deno.test("marks that a script shows beside a yes or no are named", () => {
  const shown = edited(named("a script that reports"), [
    "    met.add((r, c))",
    "    met.add((r, c))\n    cave[r][c] = 7",
  ], ["is_open =", "def show():\n    for row in cave:\n        print(row)\nis_open ="]);
  const { reason, notes } = runProgram(shown);
  assert.deepEqual([reason, notes], ["partOnly", ["drawing"]]);
});

Deno.test("a line that stores something, and that no test comes to, is named", () => {
  const { untried } = runProgram(WITH_DOOR);
  const lines = untried.map((line) => WITH_DOOR.split("\n")[line - 1].trim());
  assert.deepEqual(lines, ["queue.append((start, d))"]);
  for (const { name, outcome, source, input } of programsIn("mix_ups")) {
    if (outcome === "correct") assert.deepEqual(runProgram(source, { input }).untried, [], name);
  }
});

Deno.test("a file's last line break is no fault of a program that splits at line breaks", () => {
  const { source, input } = programsIn("notations").find(({ name }) => name.includes("is split"));
  for (const pasted of [input, input.trimEnd()]) {
    const { verdict, notes } = runProgram(source, { input: pasted });
    assert.deepEqual([verdict, notes], ["correct", []]);
  }
});

Deno.test("a slip is found beside a large maze that is written on one line", () => {
  const { source } = programsIn("mix_ups").find(({ name }) => name.endsWith("near] = start"));
  const rows = Array.from({ length: 150 }, () => `[${Array(150).fill(0).join(", ")}]`);
  const { verdict, mistake } = runProgram(`${source}\nunused = [${rows.join(", ")}]\n`);
  assert.deepEqual([verdict, mistake], ["wrong", "wrongCell"]);
});

Deno.test("what a script prints after a right search is checked, or else named", () => {
  const script = named("a script that reports the length");
  const picture = 'for r, row in enumerate(yard): print(*["x" if (r, c) in MARKED else v ' +
    "for c, v in enumerate(row)])";
  const line = 'print("Steps:", len(found) - 1)';
  for (
    const [printed, notes, parts = []] of [
      [line, []],
      ['print("Steps:", len(found))', ["printsCells"]],
      ['print("Steps:", 3 * len(found))', [], ["Steps: …"]],
      [picture.replace("MARKED", "found"), []],
      [picture.replace("MARKED", "found[::2]"), ["drawing"]],
    ]
  ) {
    const result = runProgram(edited(script, [line, printed]));
    assert.deepEqual([result.verdict, result.notes, result.uncheckedParts], [
      "correct",
      notes,
      parts,
    ]);
  }
  const computed = edited(script, ["found = route", "yard[0][1] = 0\nfound = route"]);
  assert.deepEqual(runProgram(computed).notes, ["printout"]);
});

Deno.test("a search that was spared oblongs or open edges is told if it fails there", () => {
  const notesOf = (source) => runProgram(source).notes.filter((note) => note.startsWith("only"));
  const walled = named("a walled maze whose ends");
  assert.deepEqual(notesOf(named("a list of spelt paths")), ["onlySquares"]);
  assert.ok(!notesOf(walled).includes("onlyWalled"));
  const trusting = edited(walled, ["not (r < 0 or c < 0 or r >= SIZE or c >= SIZE) and ", ""]);
  assert.ok(notesOf(trusting).includes("onlyWalled"));
});

Deno.test("inputs on which a search needs a module that is not here are named", () => {
  const source = edited(named("a script that reports the length"), [
    "    paths, met =",
    "    import helpers\n    if len(yard) == 9:\n        helpers.warn()\n    paths, met =",
  ]);
  const { verdict, notes } = runProgram(source);
  assert.deepEqual([verdict, notes], ["correct", ["unanswered"]]);
});

Deno.test("iterative deepening is not told to keep its marks", () => {
  const { source } = programsIn("conventions").find(({ name }) =>
    name.startsWith("deepening that")
  );
  const { growth, mistake } = runProgram(source);
  assert.deepEqual([growth !== undefined, mistake], [true, undefined]);
});

Deno.test("a press keeps the case of the reader's own names and symbols", () => {
  assert.match(describeAnswer("ja", { entry: "route" }), /^route /);
  assert.match(describeAnswer("en", { wall: '"x"' }), /^x is/);
  assert.match(describeAnswer("en", { score: "maxRoot" }), /^The root/);
});

Deno.test("each press settles who moves at the root", () => {
  const { source } = programsIn("minimax").find(({ outcome }) => outcome.endsWith("whichRoot"));
  const verdicts = runProgram(source, { task: "tree" }).answers.map((choices) =>
    runProgram(source, { task: "tree", choices }).verdict
  );
  assert.deepEqual(verdicts, ["wrong", "correct"]);
});

Deno.test("a search that has no answer on most inputs is named beside one that is right", () => {
  const source = named("a script that reports the length").split("yard = [[")[0];
  // Corners are seldom floor in the easy mazes that show its terms, and mostly are in the rest.
  const second = edited(source, ["def route", "def other_route"], [
    "    paths, met =",
    "    if not yard[0][0] and not yard[-1][0] or not yard[0][-1] and not yard[-1][-1]:\n" +
    "        helpers.warn()\n    paths, met =",
  ]);
  const { verdict, others, skipped } = runProgram(`import helpers\n${source}${second}`);
  assert.deepEqual([verdict, others, skipped], ["correct", [], ["other_route"]]);
});

Deno.test("what a search draws on stand-in cells is named", () => {
  const { source } = programsIn("objects").find(({ name }) => name.startsWith("cells with a wall"));
  assert.ok(runProgram(source).notes.includes("window"));
});
