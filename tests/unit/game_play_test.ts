import assert from "node:assert/strict";
import {
  boardOf,
  childrenOf,
  ORDERS,
  resultOf,
  traversalOf,
  treeFrameAt,
} from "../../lib/game/mod.ts";
import { afterPerfectMove } from "../../lib/game/perfect_play.ts";
import { describeTreeStep } from "../../lib/game/explorer/traversal/step_sentence.ts";
import { LANGS } from "../../lib/i18n.ts";

Deno.test("perfect play loses no game on either side, whatever the opponent does", () => {
  const results = (moves) => {
    const result = resultOf(boardOf(moves));
    return result
      ? [result]
      : childrenOf(moves).flatMap((child) => results(afterPerfectMove(child)));
  };
  assert.deepEqual(new Set(results("")), new Set(["x", "draw"]));
  assert.deepEqual(new Set(results(afterPerfectMove(""))), new Set(["o", "draw"]));
});

Deno.test("perfect play takes a win at once, not a slower one", () => {
  assert.match(afterPerfectMove("021346"), /^021346[78]$/);
});

Deno.test("each step has a sentence that says what happened", () => {
  const say = (root, order, step, maxDepth?) =>
    describeTreeStep("en", treeFrameAt(traversalOf(root, order, maxDepth), step));
  assert.equal(say("", "bfs", 0), "Took the empty board and added 9 children to the depth 1 list.");
  assert.equal(say("", "bfs", 3642), "Took 01326. O wins, so it has no children.");
  assert.equal(say("", "dfs", 8), "Went back up to 012345, then made 0123457.");
  assert.match(say("", "dfs", 1, 1), /at the cut-off/);
  assert.match(say("032547", "dfs-leaves", 3), /12 high, from its 3 children. That was the last/);
  for (const lang of LANGS) {
    for (const order of ORDERS) {
      const traversal = traversalOf("4017", order);
      const said = Array.from(
        { length: traversal.size },
        (_, step) => describeTreeStep(lang, treeFrameAt(traversal, step)),
      );
      assert.equal(new Set(said).size, traversal.size);
    }
  }
});
