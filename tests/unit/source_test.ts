import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseSource, resolved, tidy } from "../../lib/source/mod.ts";

function show(value) {
  switch (value.kind) {
    case "name":
      return value.name;
    case "list":
      return `[${value.items.map(show)}]`;
    case "map":
      return `{${value.entries.map((entry) => entry.map(show).join(":"))}}`;
    case "call": {
      const named = [...value.named].map(([key, each]) => `${key}=${show(each)}`);
      const receiver = value.receiver ? `${show(value.receiver)}.` : "";
      return `${receiver}${value.name}(${[...value.args.map(show), ...named]})`;
    }
    case "index":
      return `${show(value.of)}[${show(value.key)}]`;
    case "computed":
      return "?";
    case "string":
      return `'${value.value}'`;
    default:
      return String(value.value ?? null);
  }
}

const shown = (text) =>
  parseSource(text).statements.map(({ role, target, value, within, conditional }) =>
    (within && `${within}: `) + (conditional ? "maybe " : "") +
    (target ? show(target) + (role === "update" ? "~" : "=") : "") + show(value)
  );

const CASES = [
  ["  a, b = 1, -2.0\n  g: dict = {'A': set(['B']), 2: ()}", "a=1", "b=-2", "g={'A':['B'],2:[]}"],
  ["x = [float('-inf'), math.inf, 10**3, None, 1+1]", "x=[-Infinity,Infinity,1000,null,?]"],
  ["G.add_edge('a', \"b\", weight=1_0)", "G.add_edge('a','b',weight=10)"],
  ["g['A'] += [1]\ndel g[1]\nm[0, 1] = 2", "g['A']~[1]", "g[1]~null", "m[0][1]=2"],
  ["def f():\n  if x:\n    y = 1\n  return dict(A=1)", "f: maybe x", "f: maybe y=1", "f: {'A':1}"],
  ["if __name__ == '__main__':\n  a, b = range(2)", "?", "a=0", "b=1"],
  ['{"b": [true, null], "1": "\\u00e9"}', "{'b':[true,null],'1':'é'}"],
  ["export const g: T = {A: [1], 2: new Map([['x', 1]])} as const;", "g={'A':[1],2:{'x':1}}"],
  ["const f = () => { g.add(1) }; // c", "f: g.add(1)"],
  ["int[][] g = new int[][]{{1, Integer.MAX_VALUE}, {2L, 'a'}};", "g=[[1,Infinity],[2,'a']]"],
  [
    'class A { void m(String[] a) { g.put("A", Arrays.asList(new Edge<>(1))); } }',
    "m: g.put('A',[Edge(1)])",
  ],
  [
    "#define INF 99\nint g[V][V] = {{INF}};\nint main() { Graph h(5); a[0].push_back({1, 2}); }",
    "INF=99",
    "g=[[INF]]",
    "main: h=Graph(5)",
    "main: a[0].push_back([1,2])",
  ],
];

Deno.test("source in each language becomes the same plain values", () => {
  for (const [text, ...expected] of CASES) assert.deepEqual(shown(text), expected, text);
});

Deno.test("a variable is bound to its last sure assignment in scope", () => {
  const last = (text) => show(resolved(parseSource(text).statements.at(-1).value.args[0]));
  assert.equal(last("d = 2\nd = 3\nf(d)"), "3");
  assert.equal(last("d = 2\nif x: d = 3\nf(d)"), "d");
  assert.equal(last("d = 2\ndef g(d):\n  f(d)"), "d");
  assert.equal(last("d = 2\ndef g():\n  d = 5\nf(d)"), "2");
  assert.equal(last("d = 2\nfor d in x:\n  f(d)"), "d");
});

Deno.test("a syntax error is reported, and spoils the value that holds it", () => {
  assert.deepEqual(parseSource("# note\nx = [1, 2 3]\ny = 1").errors, [2]);
  assert.deepEqual(shown("x = [1, 2 3]\ny = 1"), ["x=?", "y=1"]);
  assert.notEqual(parseSource("[".repeat(900) + "]".repeat(900)).errors.length, 0);
});

Deno.test("tidy folds look-alikes and keeps line numbers", () => {
  assert.equal(tidy("\ufeff```py\r\n｛‘Ａ’：−１｝\r\n```"), "\n{'A':-1}\n");
});

Deno.test("no text makes the parser throw", async () => {
  const pieces = CASES.flatMap(([text]) => text.split(/\b/));
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 14 });
  await fc.assert(
    fc.property(
      soup,
      (parts) =>
        [3, 500].every((least) => Array.isArray(parseSource(parts.join(""), least).statements)),
    ),
    {
      seed: 1,
      numRuns: 150,
    },
  );
});

const scalars = ["0", "7", "7", "-2.5", "1e-3", "1_0", "'a'", '"b\\"\\u00e9"', "'['", "x", "y.z"];
const { data } = fc.letrec((tie) => {
  const items = fc.tuple(
    fc.array(tie("data"), { maxLength: 3 }),
    fc.constantFrom(",", ", ", ",\n  "),
  ).map(([items, comma]) => items.join(comma));
  const key = fc.constantFrom("'k'", "1", "x");
  const entries = fc.array(fc.tuple(key, tie("data")).map((pair) => pair.join(": ")), {
    maxLength: 3,
  });
  return {
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        ...scalars,
        "None",
        "Infinity",
        "x + 1",
        "list(x)",
        "float('inf')",
        "m[0][x]",
      ),
      items.map((items) => `[${items}]`),
      entries.map((entries) => `{${entries}}`),
      items.map((items) => `f(${items})`),
      items.map((items) => `g.get(0).add(${items})`),
      items.map((items) => `set([${items}])`),
    ),
  };
});
const PROGRAMS = [
  (a, b) => `x = [3]\ng = [${a}, # c\n (${b}, 1), (2,), (3)]\nh = {'a': ${a}}`,
  (a, b) => `def f(y):\n  g.add(${a})\n  g.add(${b}, w=1)\n  g[1][2] = ${b}\nf(${a})\nf(2)`,
  (a, b) => `const x = 1;\nconst g = {a: ${a}, // c\n b: ${b}};\ng.add(${a});\ng.add(new E(2));`,
  (a, b) => `doc = """\n[${a}]\nf(1)\nf(2)\n"""\n# [1,\nk = [${b}]`,
  () =>
    "class A { int[][] g = {{1, 2L}, {}};\nvoid m() {\ng.add(new E<>(1));\ng.add(List.of(1));\n} }",
  () => "int main() {\n  adj[0].push_back({1, 4});\n  adj[1].push_back(make_pair(2, 7));\n}",
];

Deno.test("plain data gives the same values whether or not a grammar reads it", async () => {
  // A variable that is bound in place keeps its old fields, and a shared key its first line.
  const plain = (_, value) =>
    value instanceof Map
      ? [...value]
      : value?.kind
      ? Object.entries(value).filter(([key, field]) =>
        field !== undefined && (key !== "name" || /name|call/.test(value.kind)) &&
        (key !== "line" || value.kind !== "string")
      ).sort(([a], [b]) => a.localeCompare(b))
      : value;
  await fc.assert(
    fc.property(fc.constantFrom(...PROGRAMS), data, data, fc.nat(12), (program, a, b, least) => {
      const [fast, slow] = [least + 3, Infinity].map((least) => parseSource(program(a, b), least));
      fc.pre(slow.errors.length === 0);
      assert.equal(JSON.stringify(fast, plain), JSON.stringify(slow, plain), program(a, b));
    }),
    { seed: 2, numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? 150) },
  );
});
