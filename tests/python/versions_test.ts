import assert from "node:assert/strict";
import * as fc from "fast-check";
import { openHarness } from "../../lib/python/harness.ts";
import { Program } from "../../lib/python/judge/program.ts";
import { SEEDED } from "../support/mazes.ts";
import { pyodide } from "../support/python.ts";

const SOURCE = `import functools
SCALE = 10
def outer(n):
    def inner(k):
        return k + 11
    return inner(n) + 12
@functools.cache
def cached(n):
    return n + 13
class Sum:
    START = 14
    def total(self, n=15):
        return self.START + n + 16
    class Part:
        def size(self):
            return 17
def outer(n, old=outer):
    return old(n) * SCALE + 18
print(outer(1), cached(2), Sum().total(), Sum.Part().size(), 19)
`;

function loaded(source) {
  const program = new Program(openHarness(pyodide), { source, task: "script" }, () => {});
  program.runOwn(10);
  return program;
}

Deno.test("a repaired version runs just as the same text does when it is loaded afresh", () => {
  const edit = fc.tuple(
    fc.integer({ min: 10, max: 19 }),
    fc.constantFrom("7", "(7 +\n1)", "1 // 0"),
  );
  fc.assert(
    fc.property(edit, ([old, text]) => {
      const [source, original] = [SOURCE.replace(`${old}`, text), loaded(SOURCE)];
      assert.ok(original.loadVersion("edited", source));
      const ending = ({ printed, error }) => [printed, error?.type];
      const patched = ending(original.run({}, 1000, "edited"));
      assert.notDeepEqual(patched, ending(original.run({}, 1000)));
      assert.deepEqual(patched, ending(loaded(source).run({}, 1000)));
    }),
    SEEDED,
  );
});
