import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as core from "../../lib/search/mod.ts";
import { SEEDED } from "../support/mazes.ts";
import { leastCosts, naiveSearch } from "../support/naive_search.ts";

const { edgeSpace, frameAt, frontierEntries, replayOf, search } = core;

const anyGraph = fc.integer({ min: 1, max: 8 }).chain((size) => {
  const node = fc.nat(size - 1);
  const perNode = (value) => fc.array(value, { minLength: size, maxLength: size });
  const cost = fc.constantFrom(0, 0.1, 0.2, 0.3, 1, 1, 2, 3, 7);
  return fc.record({
    size: fc.constant(size),
    edges: fc.array(fc.tuple(node, node, cost), { maxLength: 24, size: "max" }),
    starts: fc.array(node, { minLength: 1, maxLength: 2 }),
    goals: fc.array(node, { maxLength: 2 }),
    estimates: perNode(cost),
    nameRanks: perNode(node),
  });
});

const anyOptions = fc.record({
  ties: fc.constantFrom(...core.TIES),
  goalTest: fc.constantFrom(...core.GOAL_TESTS),
  repeats: fc.constantFrom(...core.REPEATS),
  weight: fc.constantFrom(0, 1, 1, 2.5),
  maxSteps: fc.constantFrom(3, 25, 25),
  maxDepth: fc.constantFrom(2, Infinity, Infinity),
});

function spaceOf({ edges, ...rest }) {
  const [from, to, costs] = [0, 1, 2].map((column) => edges.map((edge) => edge[column]));
  return edgeSpace({ from, to, costs, ...rest });
}

const problemOf = ({ edges, starts, goals, estimates, nameRanks }) => ({
  starts,
  next: (node) => edges.filter(([from]) => from === node).map(([, to, cost]) => [to, cost]),
  isGoal: (node) => goals.includes(node),
  h: (node) => estimates[node],
  nameRank: (node) => nameRanks[node],
});

for (const algorithm of core.ALGORITHM_NAMES) {
  Deno.test(`${algorithm}: every frame agrees with the textbook search, under every option`, () =>
    fc.assert(
      fc.property(anyGraph, anyOptions, (graph, options) => {
        const expected = naiveSearch(problemOf(graph), algorithm, options);
        const replay = replayOf(search(spaceOf(graph), algorithm, options));
        const ours = (entries) =>
          Array.from(entries, (entry) => `${replay.order[entry]}:${replay.distance[entry]}`);
        const theirs = (entries) => entries.map(({ node, g }) => `${node}:${g}`);
        assert.equal(replay.outcome.replace(/exhausted|cutoff/, "none"), expected.outcome);
        assert.deepEqual(core.pathNodes(replay), expected.path ?? []);
        assert.equal(replay.cost, expected.cost ?? null);
        assert.equal(replay.steps, expected.path ? expected.path.length - 1 : null);
        assert.deepEqual(
          ours(core.takenEntries(frameAt(replay, Infinity))),
          theirs(expected.taken),
        );
        expected.frontiers.forEach((frontier, step) => {
          const frame = frameAt(replay, step);
          assert.deepEqual(ours(frontierEntries(frame)), theirs(frontier));
          assert.deepEqual(ours(frontierEntries(frame, 1, 3)), theirs(frontier.slice(1, 3)));
        });
      }),
      SEEDED,
    ));
}

Deno.test("Dijkstra, and A* with any admissible heuristic, find the least cost", () =>
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const least = leastCosts(problemOf(graph), graph.size);
      const estimates = least.map((cost, node) => graph.estimates[node] < 1 ? 0 : cost);
      const best = Math.min(...graph.starts.map((start) => least[start]));
      for (const algorithm of ["dijkstra", "astar"]) {
        const { cost } = search(spaceOf({ ...graph, estimates }), algorithm);
        assert.equal((cost ?? Infinity).toFixed(6), best.toFixed(6));
      }
    }),
    SEEDED,
  ));

Deno.test("only reopening saves A* from a heuristic that is admissible but not consistent", () => {
  const edges = [[0, 1, 1], [0, 2, 1], [1, 3, 1], [2, 3, 2], [3, 4, 3]];
  const space = spaceOf({ size: 5, edges, starts: [0], goals: [4], estimates: [2, 4, 1, 1, 0] });
  assert.equal(search(space, "astar").cost, 5);
  assert.equal(search(space, "astar", { repeats: "never" }).cost, 6);
});

Deno.test("from Arad to Bucharest costs 418, and 450 by greedy search", () => {
  const estimates = { A: 366, B: 0, C: 160, D: 242, F: 176, L: 244, M: 241, O: 380, P: 100 };
  Object.assign(estimates, { R: 193, S: 253, T: 329, Z: 374 });
  const roads =
    "AZ75 AS140 AT118 ZO71 OS151 TL111 LM70 MD75 DC120 CR146 CP138 RS80 RP97 SF99 FB211 PB101";
  const towns = Object.keys(estimates);
  const edges = roads.split(" ").flatMap((road) => {
    const [a, b, cost] = [towns.indexOf(road[0]), towns.indexOf(road[1]), +road.slice(2)];
    return [[a, b, cost], [b, a, cost]];
  });
  const ends = { starts: [0], goals: [1] };
  const space = spaceOf({ size: 13, edges, ...ends, estimates: Object.values(estimates) });
  const route = (algorithm) => {
    const record = search(space, algorithm);
    return `${core.pathNodes(record).map((node) => towns[node]).join("")} ${record.cost}`;
  };
  assert.deepEqual(["dijkstra", "astar", "greedy"].map(route), [
    "ASRPB 418",
    "ASRPB 418",
    "ASFB 450",
  ]);

  const replay = replayOf(search(space, "astar"));
  const frame = frameAt(replay, 5);
  const [better] = core.addedEntries(frame);
  const worse = core.replacedEntry(replay, better);
  assert.deepEqual([better, worse].map((entry) => core.scoresOf(replay, entry).f), [418, 450]);
  assert.equal(core.entryStates(frameAt(replay, 4))[worse], "frontier");
  assert.equal(core.entryStates(frame)[worse], "replaced");
  assert.equal(core.nodeStates(frame).get(towns.indexOf("P")), "current");
});

Deno.test("large whole costs that differ by one are not taken for a tie", () => {
  const edges = [[0, 2, 1e15 + 1], [0, 1, 1], [1, 2, 1e15 - 1]];
  assert.equal(search(spaceOf({ size: 3, edges, starts: [0], goals: [2] }), "dijkstra").cost, 1e15);
});

Deno.test("the ends of a long frontier agree with the whole of it", () => {
  const size = 6000;
  const edges = Array.from({ length: size * 4 }, (_, n) => [n >> 2, n * n % 5987, n % 7]);
  for (const algorithm of core.ALGORITHM_NAMES) {
    const replay = replayOf(search(spaceOf({ size, edges, starts: [1], goals: [] }), algorithm));
    const frame = frameAt(replay, replay.taken >> 1);
    const whole = frontierEntries(frame);
    assert.ok(whole.length > 100);
    assert.deepEqual(frontierEntries(frame, 0, 5), whole.slice(0, 5));
    assert.deepEqual(frontierEntries(frame, whole.length - 5), whole.slice(-5));
  }
});

Deno.test("tree search round a cycle is stopped at its bound", () => {
  const space = spaceOf({ size: 2, edges: [[0, 1, 1], [1, 0, 1]], starts: [0], goals: [] });
  for (const algorithm of core.ALGORITHM_NAMES) {
    const { outcome, order, cost } = search(space, algorithm, { repeats: "always" });
    assert.deepEqual([outcome, order.length, cost], ["stopped", core.TREE_ENTRY_LIMIT, null]);
  }
});

Deno.test("iterative deepening finds the fewest moves, and ends where there is no path", () =>
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const last = [...core.deepen(spaceOf(graph))].at(-1);
      const { steps, outcome } = search(spaceOf(graph), "bfs");
      assert.deepEqual([last.steps, last.outcome], [steps, outcome]);
    }),
    SEEDED,
  ));

Deno.test("a puzzle's states are numbered as they are met", () => {
  const next = (word) => [word.slice(1) + word[0], word[1] + word[0] + word.slice(2)];
  const rules = { size: 120, maxDegree: 2, starts: ["abcde"], next, isGoal: () => false };
  assert.equal(search(core.stateSpace(rules), "bfs").taken, 120);
  assert.throws(() => search(core.stateSpace({ ...rules, size: 119 }), "bfs"), /at most 119/);
});

Deno.test("what cannot be searched is an error that names it", () => {
  const space = spaceOf({ size: 2, edges: [[0, 1, -2]], starts: [0], goals: [1] });
  assert.throws(() => search(space, "beam"), /bfs, dfs, dijkstra, greedy, astar, got beam/);
  assert.throws(() => search(space, "toString"), /got toString/);
  assert.throws(() => search(space, "dijkstra"), /got -2/);
  assert.throws(() => search(space, "bfs", { ties: "random" }), /got random/);
  assert.throws(() => search(space, "astar", { weight: NaN }), /got NaN/);
  assert.throws(() => search({ ...space, starts: [2] }, "bfs"), /got 2/);
});

Deno.test("a long priority queue gives up its entries in the order that the replay shows", () => {
  const size = 3000;
  const edges = Array.from({ length: size * 4 }, (_, n) => [n >> 2, n * n % 2999, n % 7 / 10]);
  const estimates = Array.from({ length: size }, (_, node) => node % 5 / 10);
  const space = spaceOf({ size, edges, starts: [1], goals: [], estimates });
  for (const ties of core.TIES) {
    const replay = replayOf(search(space, "astar", { ties }));
    for (let step = 0; step < replay.taken; step += 7) {
      assert.equal(
        frontierEntries(frameAt(replay, step), 0, 1)[0],
        core.entryTakenAt(replay, step + 1),
      );
    }
  }
});

Deno.test("depth-first search tries every move of a node that has many, in order", () => {
  const size = 70;
  const edges = Array.from(
    { length: 300 },
    (_, n) => [n % 5 ? n % 3 : n % size, n * n % 67 + n % 4, n],
  );
  const graph = { size, edges, starts: [0], goals: [] };
  for (const repeats of core.REPEATS) {
    const options = { repeats, maxSteps: 300, maxDepth: repeats === "never" ? Infinity : 2 };
    const { order, distance } = search(spaceOf(graph), "dfs", options);
    assert.deepEqual(
      Array.from(order, (node, entry) => [node, distance[entry]]),
      naiveSearch(problemOf(graph), "dfs", options).taken.map(({ node, g }) => [node, g]),
    );
  }
});
