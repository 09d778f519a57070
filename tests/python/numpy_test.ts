import assert from "node:assert/strict";
import { openHarness } from "../../lib/python/harness.ts";
import { pyodide } from "../support/python.ts";

const [, SET_UP, , ...USES] = Deno.readTextFileSync(
  new URL("../fixtures/python/numpy.txt", import.meta.url),
).trim().split("\n");

const AS_LISTS = `
def plain(value):
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value
`;

function outcomeOf(use) {
  const statements = use.split("; ");
  const last = `print(plain(${statements.pop()}))`;
  const harness = openHarness(pyodide);
  harness({
    do: "load",
    source: ["import numpy as np", AS_LISTS, SET_UP, ...statements, last].join("\n"),
  });
  return harness({ do: "example", limit: 10_000 });
}

Deno.test("an array gives what numpy's does, and shares its items with the same views", () => {
  assert.ok(USES.length > 100);
  const given = USES.map((line) => {
    const [use] = line.split(" => ");
    const { end, printed } = outcomeOf(use);
    return `${use} => ${end === "returned" ? printed.trim() : end}`;
  });
  assert.deepEqual(given, USES);
});

Deno.test("a use of numpy that is not provided for ends the run, and is no error of the program's", () => {
  for (
    const use of [
      "t @ t",
      "t.mean()",
      "np.linalg.norm(v)",
      "np.zeros((2, 2, 2))",
      "np.zeros(3, dtype=np.uint8)",
      "np.where(t > 0, 1, 0)",
      "np.diag(v)",
      "np.rot90(t, 2)",
      "t.sum(keepdims=True)",
      "t + w",
      "t.astype(str)",
      "t[:, [0, 1]]",
      "t[None]",
      "v / 0",
      "(v > 0) + (v > 1)",
      "bool(v)",
      "v in [w[0]]",
      "np.array([[1], [2, 3]])",
    ]
  ) assert.deepEqual(outcomeOf(use).lack, { kind: "module", name: "numpy" }, use);
});
