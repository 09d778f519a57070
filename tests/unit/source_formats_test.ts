import assert from "node:assert/strict";
import parseDot from "dotparser";
import * as fc from "fast-check";
import { DOT } from "../../lib/source/drawing/dot.ts";
import { MERMAID } from "../../lib/source/drawing/mermaid.ts";
import { linesOf } from "../../lib/source/lines.ts";
import { cutTable } from "../../lib/source/table.ts";
import { SEEDED } from "../support/mazes.ts";

function edgesIn(language, text) {
  const edges = [];
  const edge = (from, to, { label }, line) => edges.push([from, to, label, line]);
  return { edges, ...language.read(text, () => ({ node() {}, edge })) };
}

const id = fc.constantFrom("a", "B_1", "7", "-1.5", '"x y"', '"q\\"->"', "東京", "a:p", "nodes");
const end = fc.oneof(id, fc.array(id, { maxLength: 3 }).map((ids) => `{${ids.join("; ")}}`));
const attributes = fc.constantFrom("", " [label=4]", '[color=red, label="a]"]', "[w=1][label=b;]");
const statement = fc.oneof(
  fc.tuple(fc.array(end, { minLength: 2, maxLength: 3 }), attributes)
    .map(([ends, attributes]) => ends.join(" -> ") + attributes),
  fc.constantFrom(
    "rankdir=LR",
    "node [shape=box]",
    "a [label=<<b>A</b>>]",
    "/* a -> b */ z",
    "z // -> y",
  ),
);

Deno.test("DOT gives the edges that another parser finds, each with its line", async () => {
  const idsOf = (end) =>
    end.type === "node_id"
      ? [`${end.id}`]
      : [...new Set(end.children.map((each) => `${each.node_id.id}`))];
  await fc.assert(
    fc.property(fc.array(statement, { maxLength: 5 }), (statements) => {
      const expected = statements.flatMap((statement, index) => {
        const { edge_list: ends = [], attr_list: list } =
          parseDot(`digraph {${statement}\n}`)[0].children[0];
        const label = list.findLast(({ id }) => id === "label")?.eq.toString();
        return ends.slice(1).flatMap((heads, at) =>
          idsOf(ends[at]).flatMap((from) => idsOf(heads).map((to) => [from, to, label, index + 2]))
        );
      });
      const text = `digraph {\n${statements.join("\n")}\n}`;
      assert.deepEqual(edgesIn(DOT, text), { edges: expected, loose: [] }, text);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

Deno.test("any drawing is read to its end or to a line that it has", async () => {
  const unit = fc.constantFrom(...'ab1 \n;,=:[]{}()<>|&"\\/*#+.-', "->", "-->", "subgraph", "edge");
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (soup) => {
      for (const [language, head] of [[DOT, "digraph {"], [MERMAID, "graph LR\n"]]) {
        const { edges, loose, error } = edgesIn(language, head + soup);
        const lines = [
          ...edges.map((edge) => edge[3]),
          ...loose.map(({ line }) => line),
          error?.line ?? 1,
        ];
        assert.ok(lines.every((line) => line >= 1 && line <= (head + soup).split("\n").length));
      }
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

Deno.test("a table's numbers are read as any locale writes them, or are said to be unclear", async () => {
  const number = fc.tuple(fc.integer({ min: -3e6, max: 3e6 }), fc.constantFrom(1, 10, 1000, 1e4))
    .map(([digits, scale]) => digits / scale);
  await fc.assert(
    fc.property(
      fc.array(number, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(["en", ","], ["en", "\t"], ["de", ";"], ["de-CH", ";"], ["fr", "\t"]),
      fc.boolean(),
      (numbers, [locale, delimiter], useGrouping) => {
        const format = new Intl.NumberFormat(locale, { useGrouping, maximumFractionDigits: 4 });
        const text = numbers.map((number) =>
          `A${delimiter}"${format.format(number).replace(/\s/g, " ").replaceAll("’", "'")}"`
        ).join("\n");
        const { rows, unclear } = cutTable(linesOf(text));
        if (unclear) assert.match(unclear.text, /^-?\d{1,3}[.,]\d{3}$/);
        else {assert.deepEqual(
            rows.map(({ cells }) => cells),
            numbers.map((each) => ["A", each]),
            text,
          );}
      },
    ),
    { ...SEEDED, numRuns: 300 },
  );
});
