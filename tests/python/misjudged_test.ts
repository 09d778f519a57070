import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";
import { programsIn } from "../support/python_programs.ts";

const read = (name) =>
  Deno.readTextFileSync(new URL(`../fixtures/python/misjudged/${name}.py`, import.meta.url));
const termsOf = ({ terms }) => Object.fromEntries(terms.map(({ name, value }) => [name, value]));

/** By outcome, programs that a judge which guesses from names gets wrong. */
const OUTCOMES = {
  "correct":
    "answer_on_self compass_letters contest_stdin corner_to_corner dict_answer drawing_import " +
    "global_maze hash_walls helper_judged judge_site_imports notebook_line one_is_floor " +
    "point_objects prints_answer reads_file size_taken_for_start tree_minimax with_unittest",
  "error exampleSize": "size_from_example",
  "wrong": "pair_bad_distance pair_bad_path",
  "wrong alwaysTrue": "always_true_test",
  "wrong countsNeighbours": "counts_per_neighbour",
  "wrong countsVisits": "reversed_queue_miscounts",
  "wrong estimate": "overestimating_astar",
  "wrong missedLine": "mistyped_line",
  "wrong missingDirection": "mistyped_direction",
  "wrong readsGlobal": "helper_reads_global",
  "wrong sharedPath": "shared_path_list",
  "wrong stack": "left_end_stack",
  "wrong testsCurrent": "tests_current_cell",
  "timeout neverTakes": "never_takes",
  "unchecked needsModule": "maze_library",
  "unchecked noFit": "tree_class other_rules",
};

for (const [outcome, names] of Object.entries(OUTCOMES)) {
  for (const name of names.split(" ")) {
    Deno.test(`${outcome}: ${name}`, () => {
      const task = /^tree|_line$/.test(name) && name !== "notebook_line" ? "tree" : "maze";
      const { verdict, mistake, reason, playbacks } = runProgram(read(name), { task });
      assert.equal([verdict, mistake ?? reason].join(" ").trim(), outcome);
      if (verdict === "unchecked") assert.ok(playbacks.program.steps.length > 0);
    });
  }
}

Deno.test("the reading says what was assumed, and the reader's choice overrules it", () => {
  const inferred = runProgram(read("one_is_floor"));
  assert.deepEqual([termsOf(inferred).wall, inferred.isAssumed], ["0", true]);
  assert.notEqual(runProgram(read("notebook_line"), { choices: { wall: "0" } }).verdict, "correct");
  for (const choices of [{ moves: "eight" }, { counts: "cells" }]) {
    assert.equal(runProgram(read("hash_walls"), { choices }).verdict, "wrong");
  }
  const { source } = programsIn("own_terms").find(({ name }) => name.includes("break one wall"));
  assert.equal(runProgram(source, { choices: { moves: "four" } }).verdict, "wrong");
  assert.equal(runProgram(read("one_is_floor"), { choices: { problem: "page" } }).verdict, "wrong");
});

Deno.test("the card names the search and not its helper, and what it did not check", () => {
  assert.equal(runProgram(read("helper_judged")).entry, "solve");
  assert.deepEqual(runProgram(read("dict_answer")).uncheckedParts, ["visited"]);
  assert.equal(runProgram(read("pair_bad_distance")).faultyPart, "len(parent)");
});

Deno.test("an expected output fixes what a number counts", () => {
  const offByOne = read("contest_stdin").replace("(0, 0): 0", "(0, 0): 1");
  const input = "3 3\n..#\n#..\n...\n";
  assert.equal(termsOf(runProgram(offByOne, { input })).counts, "cells");
  const { verdict, mistake, failing } = runProgram(offByOne, { input, expected: "4" });
  assert.deepEqual([verdict, mistake], ["wrong", "countsCells"]);
  assert.equal(failing.input, "2 2\n..\n..");
});

Deno.test("a file is asked for by name, and then read from the input", () => {
  assert.deepEqual(runProgram(read("reads_file")).lack, { kind: "file", name: "level.txt" });
  const { verdict, lack, own } = runProgram(read("reads_file"), { input: "..#\r\n#..\r\n" });
  assert.deepEqual([verdict, lack, own.expected], ["correct", undefined, 3]);
});

Deno.test("a verdict does not depend on the clock", () => {
  const { now } = performance;
  const outline = (name) => ({ ...runProgram(read(name)), playbacks: undefined });
  const names = ["with_unittest", "overestimating_astar", "never_takes"];
  const usual = names.map(outline);
  performance.now = () => 1000 * now.call(performance);
  try {
    assert.deepEqual(names.map(outline), usual);
  } finally {
    performance.now = now;
  }
});
