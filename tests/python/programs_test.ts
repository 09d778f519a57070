import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";
import { programsIn } from "../support/python_programs.ts";

const MAZE_TABLES = [
  "mazes",
  "own_terms",
  "shapes",
  "notations",
  "conventions",
  "readings",
  "evidence",
  "objects",
  "answers",
  "slips",
  "mix_ups",
  "wrecks",
  "other_rules",
  "examples",
];

for (const table of [...MAZE_TABLES, "trees", "minimax", "rules", "textbook", "variants"]) {
  const task = MAZE_TABLES.includes(table) ? "maze" : "tree";
  for (const { name, outcome, source, input } of programsIn(table)) {
    Deno.test(`${outcome}: ${name}`, () => {
      const { verdict, mistake, reason, playbacks } = runProgram(source, { task, input });
      assert.equal([verdict, mistake ?? reason].join(" ").trim(), outcome);
      // The replay is of a whole search, however the function had to be called.
      if (verdict === "correct") assert.ok(playbacks.own.steps.length > 20);
    });
  }
}
