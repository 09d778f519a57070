import { readTree } from "../../lib/minimax/mod.ts";
import { seededRandom } from "../../lib/random.ts";
import { SEED } from "./measure.ts";
import { oddShapes, repeated, reportGrowth } from "./scaling.ts";

const random = seededRandom(SEED);
const leaves = (): number[] => Array.from({ length: 10 }, () => random(100));
/** 400 branches of 10 leaves each. */
const branches = (spell: (name: string, values: number[]) => string, before = "", after = "") =>
  repeated(400, (at) => spell(`b${at}`, leaves()), [before, after]);
const eachLeaf = (name: string, values: number[], spell: (leaf: string, value: number) => string) =>
  values.map((value, at) => spell(`${name}_${at}`, value)).join("");

export async function treeText(): Promise<void> {
  await reportGrowth("Read 4,000 leaves as", {
    "nested lists": branches((_, values) => `[${values}],`, "[", "]"),
    "Lisp": branches((_, values) => `(${values.join(" ")})\n`, "(", ")"),
    "a program": branches(
      (_, values) => `  [${values}],\n`,
      "tree = [\n",
      "]\nminimax(tree, True)",
    ),
    "a row of leaves": branches((_, values) => `${values},`),
    "a dictionary": (share) =>
      `tree = {"r": [${repeated(400, (at) => `"b${at}",`)(share)}],\n${
        branches((name, values) => `"${name}": [${values}],\n`)(share)
      }}`,
    "JSON objects": branches(
      (_, values) => `{"children": [${values.map((value) => `{"value": ${value}}`)}]},`,
      '{"children": [',
      "]}",
    ),
    "node objects": branches(
      (name, values) =>
        `${name} = Node("${name}", [${values.map((value) => `Node(${value})`)}])\n` +
        `root.add_child(${name})\n`,
      'root = Node("r")\n',
    ),
    "lines": branches((name, values) => `r -> ${name}\n${name}: ${values.join(" ")}\n`),
    "an outline": branches(
      (name, values) => `  ${name}\n${eachLeaf(name, values, (_, value) => `    ${value}\n`)}`,
      "r\n",
    ),
    "a spreadsheet": branches(
      (name, values) =>
        `${name},r,\n${eachLeaf(name, values, (leaf, value) => `${leaf},${name},${value}\n`)}`,
      "node,parent,value\n",
    ),
    "DOT": branches(
      (name, values) =>
        `r -> ${name}\n` +
        eachLeaf(name, values, (leaf, value) => `${name} -> ${leaf}; ${leaf} [label=${value}]\n`),
      "digraph {\n",
      "}",
    ),
    "Mermaid": branches(
      (name, values) =>
        `r --> ${name}\n${
          eachLeaf(name, values, (leaf, value) => `${name} --> ${leaf}[${value}]\n`)
        }`,
      "graph TD\n",
    ),
  }, (text) => {
    const result = readTree(text);
    if (result.status === "read" || (result.status === "ask" && result.question.code === "shape")) {
      return;
    }
    throw new Error(`Expected a tree from ${text.slice(0, 40)}, got ${result.status}`);
  });
  await reportGrowth(
    "Tree text of 400 KB:",
    oddShapes(400_000, "tree = [[1, 2], [3, 4]]"),
    readTree,
  );
}
