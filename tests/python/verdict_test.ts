import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatGrid, parseGrid } from "../../lib/maze/grid.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { MAX_RECORDED_STEPS } from "../../lib/python/limits.ts";
import { printedBy } from "../../lib/python/replay/run_state.ts";
import { SEEDED } from "../support/mazes.ts";
import { runProgram } from "../support/python.ts";
import {
  BFS,
  CORRECT,
  COURSE_MISTAKES,
  edited,
  OTHER_MISTAKES,
  PATH,
  programsIn,
  SHALLOW,
} from "../support/python_programs.ts";

const outline = ({ verdict, mistake }) => [verdict, mistake];
const AROUND = ["(r - 1, c)", "(r + 1, c)", "(r, c - 1)", "(r, c + 1)"];

for (const [style, source] of Object.entries(CORRECT)) {
  Deno.test(`a correct search: ${style}`, () => {
    const result = runProgram(source);
    assert.deepEqual(outline(result), ["correct", undefined]);
    assert.equal(result.own.expected, 8);
  });
}

for (const [mistake, [verdict, smallest, source, own]] of Object.entries(COURSE_MISTAKES)) {
  Deno.test(`the course's mistake ${mistake} is named and shown on a smallest maze`, () => {
    const result = runProgram(source, own && { subject: parseGrid(own) });
    assert.deepEqual(outline(result), [verdict, mistake]);
    assert.match(formatGrid(result.failing.subject), smallest);
    assert.deepEqual(result.playbacks.failing.subject, result.failing.subject);
  });
}

Deno.test("other common mistakes are named", () => {
  for (const [mistake, verdict, source] of OTHER_MISTAKES) {
    assert.deepEqual(outline(runProgram(source)), [verdict, mistake], source);
  }
});

Deno.test("a mistake gets the same name whether the answer is a distance, a boolean or a path", () => {
  const course = Object.entries(COURSE_MISTAKES).map(([name, [, , source]]) => [name, source]);
  const aboutDistance = /stack|counts|zeroFor|noVisited|deepRecursion/;
  for (
    const [mistake, source] of [
      ...course,
      ...OTHER_MISTAKES.map(([name, , source]) => [name, source]),
    ]
  ) {
    if (aboutDistance.test(mistake) || !/return d( \+ 1)?\n/.test(source)) continue;
    const asBoolean = source.replace(/return d.*/, "return True").replace("-1\n", "False\n");
    const asPath = source.replace("(start, 0)", "(start, [start])").replaceAll(
      "d + 1",
      "d + [(nr, nc)]",
    );
    for (const restyled of [asBoolean, asPath]) {
      assert.equal(runProgram(restyled).mistake, mistake, restyled);
    }
  }
});

Deno.test("the verdict does not depend on the order of the directions", async () => {
  const order = fc.shuffledSubarray(AROUND, { minLength: 4 });
  await fc.assert(
    fc.property(order, fc.constantFrom("wrap", "stack", "lateMarking"), (around, mistake) => {
      const turned = (source) => edited(source, [AROUND.join(", "), around.join(", ")]);
      assert.equal(runProgram(turned(BFS)).verdict, "correct");
      assert.deepEqual(outline(runProgram(turned(COURSE_MISTAKES[mistake][2]))), [
        "wrong",
        mistake,
      ]);
    }),
    { ...SEEDED, numRuns: 6 },
  );
});

Deno.test("every usual way to say that there is no way out is accepted", () => {
  for (const none of ["None", "False", "[]", "float('inf')", "2 ** 63", "9999", "'none'"]) {
    assert.equal(runProgram(edited(BFS, ["return -1", `return ${none}`])).verdict, "correct", none);
  }
});

Deno.test("a path must run from the start to the goal, one cell at a time", () => {
  const faultOf = (path) => runProgram(edited(PATH, ["path[::-1]", path])).fault;
  assert.equal(faultOf("path"), "reversedPath");
  assert.equal(faultOf("[path[-1]] * (len(path) - 1) + [path[0]]"), "brokenPath");
  assert.equal(runProgram(edited(PATH, ["path[::-1]", "set(path)"])).reason, "unreadable");
  assert.equal(faultOf("len(path) - 1, path[::-1]"), undefined);
});

Deno.test("a search that works does not hide a broken bfs", () => {
  const broken = edited(BFS, ["popleft", "pop"]);
  const result = runProgram(`${broken}\n${edited(BFS, ["def bfs", "def other"])}`);
  assert.deepEqual([result.verdict, result.entry], ["wrong", "bfs"]);
});

Deno.test("a search that works does not hide a main function that raises", () => {
  const main = "def solve(maze, start):\n    return walk(maze, start) + nothing\n";
  const { verdict, entry } = runProgram(main + edited(BFS, ["def bfs", "def walk"]));
  assert.deepEqual([verdict, entry], ["error", "solve"]);
});

Deno.test("marking late is runaway work however the marks are kept", () => {
  const late = COURSE_MISTAKES.lateMarking[2];
  for (
    const source of [
      edited(late, ["{start}", "[start]"], ["seen.add", "seen.append"]),
      edited(late, ["return d", "return True"], ["return -1", "return False"]),
      edited(late, ["    rows,", "    for _ in range(3000): pass\n    rows,"]),
    ]
  ) assert.deepEqual(outline(runProgram(source)), ["wrong", "lateMarking"], source);
});

Deno.test("a path that is not the shortest is right when any path will do", () => {
  const anyPath = (source) => runProgram(source, { choices: { path: "any" } }).verdict;
  assert.equal(anyPath(edited(PATH, ["popleft", "pop"])), "correct");
  assert.equal(anyPath(edited(BFS, ["(start, 0)", "(start, 1)"])), "wrong");
});

Deno.test("habits that leave the answers right are notes", () => {
  const notesOf = (...changes) => {
    const { verdict, notes } = runProgram(edited(BFS, ...changes));
    assert.equal(verdict, "correct");
    return notes;
  };
  const refuses = ["    rows,", "    assert maze[start[0]][start[1]] != 1\n    rows,"];
  assert.deepEqual(notesOf(), ["startInWall"]);
  assert.deepEqual(notesOf(refuses), []);
  const stacked = edited(BFS, refuses, ["popleft", "pop"], ["return d", "return True"]);
  const asked = runProgram(stacked);
  assert.deepEqual([asked.verdict, asked.reason], ["unchecked", "whichOrder"]);
  assert.deepEqual(runProgram(stacked, { choices: asked.answers[0] }).notes, ["notTrueDfs"]);
  assert.deepEqual(runProgram(CORRECT["a stack that answers 1 or 0"]).notes[0], "depthFirst");
  const { verdict, notes } = runProgram(SHALLOW);
  assert.deepEqual([verdict, notes.at(-1)], ["correct", "deepRecursion"]);
});

Deno.test("an error points at the reader's lines and no others", () => {
  const { verdict, error } = runProgram(
    "def bfs(maze, start):\n    return half(1)\n\nhalf = lambda n: n / 0",
  );
  assert.equal(verdict, "error");
  assert.equal(error.type, "ZeroDivisionError");
  assert.deepEqual(error.frames.map(({ line }) => line), [2, 4]);
  const lineOf = (source) => runProgram(source).error.frames.at(-1).line;
  assert.equal(lineOf("a = 1\ndef bfs(maze, start)\n    pass"), 2);
  assert.equal(lineOf("import json\n\njson.loads('{')"), 3);
  assert.equal(lineOf("class Odd(Exception):\n    __str__ = None\nraise Odd"), 3);
  assert.match(runProgram("total = 1\nprint(totl)").error.message, /'total'/);
});

Deno.test("a program that cannot be checked says why", () => {
  for (
    const [reason, source, job] of [
      ["noFit", ""],
      ["unwritten", "def bfs(maze, start):\n    pass"],
      ["needsInput", "n = input()"],
      ["shortInput", "input(); input()", { input: "1" }],
      ["sampleOnly", "print(2 * int(input()))", { input: "2", expected: "4" }],
      ["needsFile", "open('level.txt')"],
      ["needsModule", "import numpy\nnumpy.eye(3)"],
      ["needsModule", "from pyamaze import *\nmaze(4, 4)"],
      ["needsWindow", "import pygame\nwhile True: pygame.event.get()"],
      ["python2", "print 'x'\nprint >>log, 'y'\nexec 'z'"],
      ["otherLanguage", "#include <queue>\nint main() {\n  return 0;\n}"],
      ["otherLanguage", "function bfs(maze) {\n  const queue = [];\n}"],
      ["otherTask", "def minimax(board):\n    return 0"],
    ]
  ) {
    const result = runProgram(source, job);
    assert.deepEqual([result.verdict, result.reason, result.failing], [
      "unchecked",
      reason,
      undefined,
    ], source);
  }
  assert.equal(runProgram("print(1)\ninput('Name?').x").playbacks.program.steps.length, 3);
});

Deno.test("code pasted with a fence, an indent and odd spaces runs as it would clean", () => {
  const indented = BFS.replaceAll("    ", "\u00A0\u00A0\u3000").replaceAll("\n", "\r\n  ");
  assert.equal(runProgram(`\uFEFF\`\`\`python\n  ${indented}\`\`\``).verdict, "correct");
});

Deno.test("a long run is recorded up to the bound and still judged", () => {
  const maze = generateMaze({ generator: "open", rows: 101, cols: 101, seed: 1 });
  // It clears its marks on the way out, which a recording that is cut short never reaches.
  const tidy = edited(BFS, ["seen = {start}", "seen.add(start)"], [
    "return d",
    "return seen.clear() or d",
  ], ["return -1", "seen.clear()"]);
  const { verdict, playbacks } = runProgram(`seen = set()\n${tidy}`, { subject: maze });
  assert.equal(verdict, "correct");
  assert.ok(playbacks.own.rest.cut && playbacks.own.steps.length <= MAX_RECORDED_STEPS);
});

Deno.test("a flood of output is cut short and changes no verdict", () => {
  const { verdict, playbacks } = runProgram(`for n in range(5000): print("x" * 999)\n${BFS}`);
  assert.equal(verdict, "correct");
  assert.ok(playbacks.program.rest.flooded);
  assert.equal(printedBy(playbacks.program).length, 20_000);
});

Deno.test("a fault that shows only on the reader's maze is shrunk from it", () => {
  const source = edited(BFS, ["return d", "return d if rows < 14 else d + 1"]);
  const maze = parseGrid(["S00", ...Array(20).fill("010"), "00G"].join("-"));
  const { subject } = runProgram(source, { subject: maze }).failing;
  assert.deepEqual([subject.rows, subject.cols], [14, 1]);
});

Deno.test("a Pygame Zero script is not blamed for the names that its runner defines", () => {
  const window = 'player = Actor("hero")\ndef draw():\n    screen.clear()\n';
  assert.equal(runProgram(window + BFS).verdict, "correct");
  assert.equal(runProgram(BFS.replace(/^def .*/m, "$&\n    keys.sort()")).verdict, "error");
});

Deno.test("a path that is left in a dict of parents is shown as its cells", () => {
  const { source } = programsIn("shapes").find(({ outcome }) => outcome === "wrong secondWay");
  const { failing: { actual, isKept, expected }, faultyPart } = runProgram(source);
  const cells = JSON.parse(actual.replaceAll("(", "[").replaceAll(")", "]"));
  assert.deepEqual([isKept, faultyPart, cells.length - 1], [true, "came_from", expected + 2]);
});

Deno.test("one press settles which symbol is a wall, or that a shallow search is meant", () => {
  for (
    const [table, task, reason, verdict] of [
      ["slips", "maze", "whichWall", "wrong"],
      ["minimax", "tree", "shallow", "correct"],
    ]
  ) {
    const { source } = programsIn(table).find(({ outcome }) => outcome === `unchecked ${reason}`);
    const { answers } = runProgram(source, { task });
    assert.equal(runProgram(source, { task, choices: answers.at(-1) }).verdict, verdict);
  }
});

Deno.test("a search that may have other rules gets its line to change once its moves are confirmed", () => {
  const { source } = programsIn("wrecks").find(({ name }) => name.endsWith("len(queue) < 0"));
  const { verdict, repair } = runProgram(source, { choices: { moves: "four" } });
  assert.deepEqual([verdict, repair.text], ["wrong", "while len(queue) > 0:"]);
});
