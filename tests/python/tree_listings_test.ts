import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ROOTS } from "../../lessons/tree-bfs/examples.ts";
import { heightOf, levelPage, nodeAt, traversalOf } from "../../lib/game/mod.ts";
import { traceBfsLevels, traceBfsLoop, traceBfsRecursion } from "../../lessons/tree-bfs/traces.ts";
import { traceDfsLevels, traceDfsLoop, traceDfsRecursion } from "../../lessons/tree-dfs/traces.ts";
import { traceFibonacci } from "../../lessons/tree-dfs/fibonacci_trace.ts";
import {
  traceHeightsByLevels,
  traceLevelsByRecursion,
} from "../../lessons/leaves-first/level_traces.ts";
import {
  traceBeforeAndAfter,
  traceHeightsByRecursion,
  traceOnePass,
} from "../../lessons/leaves-first/recursion_traces.ts";
import { looksAt } from "../../lib/trace/trace.ts";
import { CODE_LANGUAGES, programOf, runListing } from "../support/listings.ts";
import { SEEDED } from "../support/mazes.ts";

const sampleAt = async (depth, total, numRuns) =>
  (await fc.sample(fc.nat(total - 1), { ...SEEDED, numRuns }))
    .map((offset) => levelPage("", { depth, offset, limit: 1 })[0]);
const TWIGS = [...Object.values(ROOTS), "03142", ...await sampleAt(6, 54720, 8)];
const BRANCHES = [...TWIGS, "401", ...await sampleAt(4, 3024, 4)];

// `show` turns a node into "@moves", and anything that is not there into null.
const PRELUDES = {
  py: `
import sys
def show(value):
    if isinstance(value, list): return [show(item) for item in value]
    return "@" + "".join(map(str, value.moves)) if hasattr(value, "moves") else value
def attempt(read):
    try: return show(read())
    except (NameError, IndexError): return None
def calls(name):
    frame, count = sys._getframe(), 0
    while frame: frame, count = frame.f_back, count + (frame.f_code.co_name == name)
    return count
def heights(node):
    return [[show(node), getattr(node, "height", 0)]] + [pair for c in node.children for pair in heights(c)]`,
  ts: `
const show = (value) => Array.isArray(value) ? value.map(show) : value?.moves ? "@" + value.moves.join("") : value;
const attempt = (read) => { try { return show(read()); } catch { return null; } };
const calls = (name) => new Error().stack.split("at " + name + " ").length - 1;
const heights = (node) => [[show(node), node.height], ...node.children.flatMap(heights)];`,
};

/** Runs `call` on each root in turn, and gives each call's reports. `ROOT` stands for the root. */
async function runOn(name, language, roots, call, options) {
  const after = roots.map((root) => {
    const node = `${language === "ts" ? "new " : ""}Node([${[...root]}])`;
    const line = spell(call, language).replace("ROOT", node);
    return language === "py"
      ? `report("root", 0)\ntry: ${line}\nexcept IndexError: report("error", 0)`
      : `report("root", 0);\ntry { let tree; ${line}; } catch (e) { if (!(e instanceof TypeError)) throw e; report("error", 0); }`;
  }).join("\n");
  const before = PRELUDES[language];
  const { reports } = await runListing(name, language, { ...options, before, after });
  const runs = [[]];
  for (const report of reports) report[0] === "root" ? runs.push([]) : runs.at(-1).push(report);
  return runs.slice(1);
}

const spell = (code, language) =>
  language === "py" ? code : code.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function orderOf(root, order, cutOff) {
  const traversal = traversalOf(root, order, cutOff);
  return Array.from({ length: traversal.size }, (_, step) => `@${nodeAt(traversal, step)}`);
}

const MEASURE = (depth) => `tree = build(ROOT); measure(tree, ${depth})`;
const cutOffAt = (depth) => (...values) => traceHeightsByRecursion(...values, depth);

/** Each figure's listing, its tracer, the call that it shows and the function that recurses. */
const FIGURES = [
  ["tree_bfs_loop", traceBfsLoop, "build(ROOT)"],
  ["tree_bfs_recursive", traceBfsRecursion, "build([ROOT])", "build"],
  ["tree_bfs_levels", traceBfsLevels, "build(ROOT)"],
  ["tree_dfs_loop", traceDfsLoop, "build(ROOT)"],
  ["tree_dfs_recursive", traceDfsRecursion, "build(ROOT)", "build"],
  ["tree_dfs_levels", traceDfsLevels, "levels_below(ROOT)", "build"],
  ["fibonacci", (lang, program) => traceFibonacci(lang, program, 4), "fib(4)", "fib"],
  ["heights_levels", traceHeightsByLevels, MEASURE(9)],
  ["heights_clamped", traceHeightsByLevels, MEASURE(9)],
  ["heights_padded", traceHeightsByLevels, MEASURE(9)],
  ["heights_recursive", cutOffAt(9), MEASURE(9), "measure"],
  ["heights_recursive", cutOffAt(7), MEASURE(7), "measure"],
  ["before_and_after", traceBeforeAndAfter, "walk(build(ROOT), [], [])", "walk"],
  ["heights_levels_recursive", traceLevelsByRecursion, "measure([build(ROOT)])", "measure"],
  ["build_and_measure", traceOnePass, "grow(ROOT)", "grow"],
];

/** What a listing's own example prints. */
const PRINTED = {
  tree_bfs_levels: ["1 3 4 3"],
  tree_dfs_levels: ["0 0 0 0 0 0 1 3 4 3"],
  fibonacci: ["3"],
  heights_clamped: [`${heightOf(ROOTS.early)}`],
  heights_padded: [`${heightOf(ROOTS.early)}`],
  before_and_after: ["dfs", "dfs-leaves"]
    .map((order) => orderOf(ROOTS.small, order).join(" ").replaceAll("@", "")),
};

/** The listing, its call, the marks at which a node has its turn, and the engine's order. */
const ORDERS = [
  ["tree_bfs_loop", "build(ROOT)", ["join"], "bfs"],
  ["tree_bfs_recursive", "build([ROOT])", ["join"], "bfs"],
  ["tree_dfs_loop", "build(ROOT)", ["start", "down"], "dfs"],
  ["tree_dfs_recursive", "build(ROOT)", ["enter"], "dfs"],
  ["tree_dfs_levels", "levels_below(ROOT)", ["keep"], "dfs"],
  ["heights_clamped", MEASURE(9), ["leaf", "sum"], "bfs-leaves"],
  ["heights_padded", MEASURE(9), ["leaf", "sum"], "bfs-leaves"],
  ["heights_recursive", MEASURE(9), ["leaf", "give"], "dfs-leaves"],
  ["before_and_after", "walk(build(ROOT), [], [])", ["before"], "dfs"],
  ["before_and_after", "walk(build(ROOT), [], [])", ["after"], "dfs-leaves"],
  ["heights_levels_recursive", "measure([build(ROOT)])", ["sum"], "bfs-leaves"],
  ["build_and_measure", "grow(ROOT)", ["enter"], "dfs"],
  ["build_and_measure", "grow(ROOT)", ["give"], "dfs-leaves"],
];

for (const language of CODE_LANGUAGES) {
  Deno.test(`every ${language} listing on the game tree runs as it stands`, async () => {
    for (const [name] of FIGURES) {
      const usual = name.startsWith("tree_")
        ? orderOf(ROOTS.small, "bfs").length
        : heightOf(ROOTS.small);
      assert.deepEqual((await runListing(name, language)).printed, PRINTED[name] ?? [`${usual}`]);
    }
  });

  for (const [name, call, marks, order] of ORDERS) {
    Deno.test(`${name}.${language} reaches ${marks} in the engine's ${order} order`, async () => {
      const outcomes = Object.fromEntries(marks.map((mark) => [mark, "show(node)"]));
      const runs = await runOn(name, language, BRANCHES, call, { outcomes });
      assert.deepEqual(
        runs.map((run) => run.map(([, node]) => node)),
        BRANCHES.map((root) => orderOf(root, order)),
      );
    });
  }

  Deno.test(`both ${language} listings that keep levels keep the engine's`, async () => {
    for (
      const [name, call] of [["tree_bfs_levels", "build"], ["tree_dfs_levels", "levels_below"]]
    ) {
      const runs = await runOn(name, language, BRANCHES, `report("levels", show(${call}(ROOT)))`);
      assert.deepEqual(
        runs.map(([[, levels]]) => levels.filter((level) => level.length > 0)),
        BRANCHES.map((root) =>
          Object.values(Object.groupBy(orderOf(root, "bfs"), (node) => node.length))
        ),
      );
    }
  });

  Deno.test(`${language} heights are the engine's, and only the bug crashes`, async () => {
    const cases = ["levels", "clamped", "padded", "recursive"]
      .flatMap((form) => [6, 7, 9].map((depth) => [`heights_${form}`, MEASURE(depth), depth]));
    cases.push(["build_and_measure", "tree = ROOT; grow(tree)", 9]);
    for (const [name, call, depth] of cases) {
      const runs = await runOn(name, language, BRANCHES, `${call}; report("all", heights(tree))`);
      for (const [place, root] of BRANCHES.entries()) {
        const [[outcome, pairs]] = runs[place];
        const drawn = orderOf(root, "dfs", depth);
        const tooShallow = drawn.every((node) => node.length - 1 < depth);
        assert.equal(outcome === "error", name === "heights_levels" && tooShallow, root);
        if (outcome === "error") continue;
        assert.deepEqual(
          pairs.filter(([, height]) => height),
          drawn.map((node) => [node, heightOf(node.slice(1), depth)]),
        );
      }
    }
  });

  for (const [name, tracer, call, recursive] of FIGURES) {
    Deno.test(`the figure of ${call} has the lines, variables and stack of ${name}.${language}`, async () => {
      const program = await programOf(name);
      const traces = TWIGS.map((root) => tracer("en", program, root));
      // A `while` that has just failed its test has no line after it to probe.
      const probed = ({ steps }) => steps.filter(({ marks }) => marks[0] !== "done");
      const all = traces.flatMap(probed);
      const names = [...new Set(all.flatMap(({ variables }) => Object.keys(variables)))];
      const reader = language === "py" ? "lambda:" : "() =>";
      const values = names.map((variable) => `attempt(${reader} ${spell(variable, language)})`);
      const outcomes = Object.fromEntries(
        all.filter(({ failed }) => !failed)
          .map(({ marks }) => [marks.at(-1), `[calls("${recursive}"), ${values}]`]),
      );
      const runs = await runOn(name, language, TWIGS, call, { outcomes });

      for (const [place, trace] of traces.entries()) {
        const write = (value) =>
          Array.isArray(value)
            ? `[${value.map(write).join(", ")}]`
            : trace.tree.names[`${value}`.slice(1)] ?? `${value ?? "None"}`;
        const steps = probed(trace);
        assert.deepEqual(
          steps.map(({ marks, failed }) => failed ? "error" : marks.at(-1)),
          runs[place].map(([mark]) => mark),
        );
        for (const [step, { variables, stack = [], failed }] of steps.entries()) {
          if (failed) continue;
          const [depth, ...real] = runs[place][step][1];
          assert.equal(stack.length, depth);
          for (const [variable, shown] of Object.entries(variables)) {
            assert.equal(shown, write(real[names.indexOf(variable)]), `${variable} at ${step}`);
          }
        }
      }
    });
  }
}

Deno.test("a figure's heights are the engine's, and its link opens on the node it has reached", async () => {
  for (const [name, tracer] of FIGURES) {
    const program = await programOf(name);
    for (const root of name === "fibonacci" ? [] : TWIGS) {
      const { tree, steps, view } = tracer("ja", program, root);
      const deepest = Math.max(...tree.nodes.map((node) => node.length));
      for (const [node, badge] of Object.entries(looksAt(steps, steps.length - 1).badges)) {
        assert.equal(+badge, heightOf(node, deepest));
      }
      for (const [place, { step, current }] of view ? steps.entries() : []) {
        if (current === undefined || step === (steps[place - 1]?.step ?? 0)) continue;
        assert.equal(nodeAt(traversalOf(view.moves, view.order), step), current);
      }
    }
  }
});
