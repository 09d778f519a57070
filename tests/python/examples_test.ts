import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";
import { programsIn } from "../support/python_programs.ts";

Deno.test("a search that fails its own example is shown on that example with no walls", () => {
  const { source } = programsIn("examples").find(({ name }) => name.endsWith("b)]) => pass"));
  const { failing, terms, isShrunk } = runProgram(source);
  assert.deepEqual([failing.subject.rows, failing.subject.cols, isShrunk], [5, 5, false]);
  assert.ok(!failing.subject.walls.includes(1));
  assert.deepEqual(terms.map(({ name }) => name), ["entry", "wall", "ends", "order"]);
  assert.deepEqual(terms[1].options.toSorted(), ["0", "1"]);
  // With the other symbol for a wall, its example has no way.
  assert.equal(runProgram(source, { choices: { wall: "0" } }).verdict, "unchecked");
});

Deno.test("a search that shows its path only in a window is told that this was not checked", () => {
  const { source } = programsIn("examples")[0];
  const drawing = `import turtle\n${source}`;
  assert.ok(!runProgram(drawing).notes.includes("window"));
  const flag = drawing.replace("return path", "return turtle.write(path) is not None");
  assert.ok(runProgram(flag).notes.includes("window"));
});
