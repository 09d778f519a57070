/** Minimax on a tree that the program writes out: it is run again with other numbers at the leaves. */
import { seededRandom } from "../../random.ts";
import type { Slot } from "../harness.ts";
import type { Check } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import { termsOf } from "../judge/terms.ts";
import { scoresIn } from "./play.ts";
import { repairsFor } from "./repairs.ts";

/** A leaf's place among the numbers, or a node's children. */
type Shape = number | Shape[];

/** Strings come first, so that the digits in them are left alone. */
const NUMBER = /'[^']*'|(-?\d+)(?![\d:.])/g;
const PROBE_WORK = 20_000;
const PROBES = 16;

function leavesIn(text: string): number[] {
  return [...text.matchAll(NUMBER)].flatMap(([, digits]) => digits ? [Number(digits)] : []);
}

function withLeaves(text: string, leaves: unknown[]): string {
  let next = 0;
  return text.replace(NUMBER, (whole, digits) => digits ? `${leaves[next++]}` : whole);
}

function parsed(text: string): unknown {
  const places = withLeaves(text, [...leavesIn(text).keys()]);
  try {
    return JSON.parse(places.replaceAll("'", '"').replaceAll("(", "[").replaceAll(")", "]"));
  } catch {
    return undefined;
  }
}

/** A flat list is the bottom of a full tree; a dict names nodes, whose links may be in another dict. */
function shapesOf(text: string, source: string): Shape[] {
  const value = parsed(text);
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value) && value.some(Array.isArray)) return [value];
  if (Array.isArray(value)) {
    const grouped = (nodes: Shape[], width: number): Shape[] =>
      nodes.length === 1 ? nodes : nodes.length % width ? [] : grouped(
        Array.from(
          { length: nodes.length / width },
          (_, at) => nodes.slice(at * width, (at + 1) * width),
        ),
        width,
      );
    return [2, 3, 4].flatMap((width) => grouped(value, width));
  }
  const links = [...source.matchAll(/["'](\w+)["']: *\[(["'][^\]]+)\]/g)].map((
    [, name, children],
  ) => [name, children.match(/\w+/g)]);
  const nodes: Record<string, unknown> = { ...Object.fromEntries(links), ...value };
  const grown = (node: unknown, depth: number): Shape =>
    depth > 20
      ? NaN
      : typeof node === "string"
      ? grown(nodes[node], depth + 1)
      : typeof node === "object" && node
      ? Object.values(node).map((child) => grown(child, depth + 1))
      : Number(node);
  return [grown(Object.keys(nodes)[0], 0), ...links.length > 0 ? [] : [grown(value, 0)]].filter(
    Array.isArray,
  );
}

function valueOf(shape: Shape, leaves: number[], isMax: boolean): number {
  if (typeof shape === "number") return leaves[shape];
  return Math[isMax ? "max" : "min"](...shape.map((child) => valueOf(child, leaves, !isMax)));
}

function checkOf(program: Program, entry: string, slot: Slot): Check | undefined {
  const own = leavesIn(slot.text);
  const random = seededRandom(1);
  const drawn = Array.from(
    { length: 120 },
    (_, made) => own.map(() => random(made % 3 ? 19 : 5) - (made % 2 ? 9 : 0)).join(),
  );
  const leavesOf = (tried: string): number[] => tried.split(",").map(Number);
  const request: Check["request"] = (tried) => ({
    entry,
    given: { [slot.name]: withLeaves(slot.text, leavesOf(tried)) },
  });
  const answers = (tried: string): Map<string, number> =>
    new Map(scoresIn(program.run(request(tried), PROBE_WORK).value));
  // Whatever a minimax gets wrong, with the same number at every leaf it returns that number.
  const [low, high] = [3, 7].map((leaf) => answers(own.map(() => leaf).join()));
  const key = [...low.keys()].find((part) => low.get(part) === 3 && high.get(part) === 7);
  if (!key) return;
  const observed = drawn.slice(0, PROBES).map((tried) =>
    [leavesOf(tried), answers(tried).get(key)] as const
  );
  const turns = program.choices.score ? [program.choices.score !== "minRoot"] : [true, false];
  const [best] = shapesOf(slot.text, program.source).flatMap((shape) =>
    turns.map((isMax) => ({
      shape,
      isMax,
      right: observed.filter(([leaves, said]) => said === valueOf(shape, leaves, isMax)).length,
    }))
  ).sort((a, b) => b.right - a.right);
  if (!best) return;
  const solve = (tried: string): number => valueOf(best.shape, leavesOf(tried), best.isMax);
  return {
    entry,
    terms: termsOf(
      { entry, answer: "returned leaves", score: best.isMax ? "maxRoot" : "minRoot" },
      [{ score: "maxRoot" }, { score: "minRoot" }],
    ),
    isAssumed: true,
    cases: drawn,
    own: own.join(),
    request,
    mark: (tried, { end, value }) =>
      end !== "returned"
        ? undefined
        : new Map(scoresIn(value)).get(key) === solve(tried)
        ? {}
        : { fault: "different" },
    example: (tried, outcome) => ({
      input: `${slot.label || "tree"} = ${request(tried).given![slot.name]}`,
      expected: `${solve(tried)}`,
      actual: outcome?.shown,
    }),
    repairs: repairsFor(program, entry),
    isTiny: () => true,
    edits: (tried) =>
      leavesOf(tried).flatMap((leaf, at, all) =>
        [0, Math.sign(leaf)].filter((less) => Math.abs(less) < Math.abs(leaf)).map((less) =>
          all.with(at, less).join()
        )
      ),
    // A search that stops short of the leaves is a tree of another shape, and no mistake.
    doubt: (_, mistake) => mistake || best.right >= PROBES * 0.6 ? undefined : "otherRules",
  };
}

export function readLeaves(program: Program, entry: string): Check | undefined {
  if (!(entry in program.own.calls)) return;
  const slots = program.survey.slots.filter(({ kind, text }) =>
    (kind === "numbers" || kind === "grid") && leavesIn(text).length > 3
  );
  for (const slot of slots.slice(0, 3)) {
    const check = checkOf(program, entry, slot);
    if (check) return check;
  }
}
