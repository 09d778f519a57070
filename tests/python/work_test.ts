import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";

const run = (source) => runProgram(source, { task: "script" });

const GROWING = {
  "looks in": "if n not in seen: seen.append(n)",
  "looks in a field that is": "if n not in walker.seen: walker.seen.append(n)",
  "has a helper look in": "if is_new(n, seen): seen.append(n)",
  "takes the least of": "seen.append(n); min(seen)",
  "copies": "seen = seen + [n]",
  "slices": "seen = seen[:]; seen.append(n)",
};

for (const [what, turn] of Object.entries(GROWING)) {
  Deno.test(`an endless loop that ${what} a growing list is stopped while the list is short`, () => {
    const { verdict } = run(`
class Walker: pass
def is_new(n, cells): return n not in cells
walker, n = Walker(), 0
seen = walker.seen = []
while True:
    n += 1
    ${turn}
    assert n < 20_000
`);
    assert.equal(verdict, "timeout");
  });
}

Deno.test("a long list costs no work if it is only added to, or has stopped growing", () => {
  const { verdict, reason } = run(`
table, order = list(range(20_000)), []
assert 5 in table
for n in range(300_000):
    order.append(n)
`);
  assert.deepEqual([verdict, reason], ["unchecked", "script"]);
});
