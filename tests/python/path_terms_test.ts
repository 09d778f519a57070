import assert from "node:assert/strict";
import { describeReading } from "../../lib/python/verdict/describe_term.ts";
import { runProgram } from "../support/python.ts";
import { edited } from "../support/python_programs.ts";

const ROUTE = `
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
def shortest_route(maze, start, goal):
    queue, seen = [(start, [start], "")], {start}
    for (r, c), path, word in queue:
        if (r, c) == goal:
            return path
        for letter, (dr, dc) in STEPS.items():
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]) and maze[nr][nc] == 0 and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append(((nr, nc), path + [(nr, nc)], word + letter))
print(shortest_route([[0, 0, 0, 0], [1, 1, 0, 1], [0, 0, 0, 0]], (0, 0), (2, 0)))
`;
const SPELT = edited(ROUTE, ["return path", "return word"]);
const COLUMN_FIRST = [
  "len(maze) and 0 <= nc < len(maze[0]) and maze[nr][nc]",
  "len(maze[0]) and 0 <= nc < len(maze) and maze[nc][nr]",
];
const TURNED = [
  '(-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)',
  '(0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)',
];

const SWAPPED = {
  "cells against the order of the ends": edited(ROUTE, [
    "return path",
    "return [(x, y) for y, x in path]",
  ]),
  "a D that goes right": edited(SPELT, TURNED),
  "a D that goes right, with columns first": edited(SPELT, COLUMN_FIRST),
};

for (const [name, source] of Object.entries(SWAPPED)) {
  Deno.test(`a path that swaps rows and columns is asked about: ${name}`, () => {
    const { reason, answers } = runProgram(source);
    assert.equal(reason, "whichAxes");
    const [kept, swapped] = answers.map((choices) => runProgram(source, { choices }));
    assert.deepEqual([kept.verdict, swapped.verdict], ["wrong", "correct"]);
    assert.match(describeReading("en", swapped.terms), /swaps rows and columns/);
  });
}

Deno.test("a search that puts columns first throughout swaps nothing", () => {
  for (const source of [edited(ROUTE, COLUMN_FIRST), edited(SPELT, COLUMN_FIRST, TURNED)]) {
    const { verdict, terms } = runProgram(source);
    assert.equal(verdict, "correct");
    assert.doesNotMatch(describeReading("en", terms), /swap/);
  }
});

Deno.test("a path that numbers its cells from 1 says so, and can be held to 0", () => {
  const source = edited(ROUTE, ["return path", "return [(y + 1, x + 1) for y, x in path]"]);
  const { verdict, terms } = runProgram(source);
  assert.equal(verdict, "correct");
  assert.match(describeReading("en", terms), /numbers cells from 1/);
  assert.equal(runProgram(source, { choices: { origin: "0" } }).fault, "brokenPath");
});
