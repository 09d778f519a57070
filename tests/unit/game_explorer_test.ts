import assert from "node:assert/strict";
import * as fc from "fast-check";
import { layoutOfLines } from "../../lib/game/explorer/drawn_tree.ts";
import { momentAt, stepCount } from "../../lib/game/explorer/traversal/moment.ts";
import { playMove, takeBack } from "../../lib/game/explorer/opponent.ts";
import { searchFrameAt } from "../../lib/game/explorer/traversal/search_frame.ts";
import { explainPosition } from "../../lib/game/explorer/why.ts";
import {
  boardOf,
  childrenOf,
  describeNode,
  readBoard,
  resultOf,
  subtreeSize,
} from "../../lib/game/mod.ts";
import { tellingMoves } from "../../lib/game/node.ts";
import { WALKS } from "../../lib/game/order.ts";
import { LANGS } from "../../lib/i18n.ts";
import { anyMoves, naiveTree } from "../support/games.ts";
import { SEEDED } from "../support/mazes.ts";

const check = (...property) => fc.assert(fc.property(...property), { ...SEEDED, numRuns: 40 });

/** One move list for each distinct position. */
const POSITIONS = new Map([[boardOf(""), ""]]);
for (const moves of POSITIONS.values()) {
  for (const child of childrenOf(moves)) {
    if (!POSITIONS.has(boardOf(child))) POSITIONS.set(boardOf(child), child);
  }
}

/** The cells on which `mark` would win if it were to move. */
const threats = (moves, mark) =>
  [...boardOf(moves)].flatMap((own, cell, board) =>
    own === "-" && resultOf(board.with(cell, mark).join("")) === mark ? cell : []
  );
const canFork = (moves, mark) =>
  childrenOf(moves).some((child) =>
    threats(child, mark).length > 1 && describeNode(child).value === mark
  );

Deno.test("what is said of why each position has its value is so", () => {
  const claims = [
    [
      /completes a line at cell (\d)/,
      (moves, me, _, cell) => resultOf(boardOf(moves + cell)) === me,
    ],
    [
      /^From cell (\d), . threatens/,
      (moves, me, you, cell) =>
        threats(moves + cell, me).length > 1 && threats(moves + cell, you).length === 0,
    ],
    [
      /^From cell (\d), . makes . block at cell (\d)/,
      (moves, me, _, cell, block) =>
        `${threats(moves + cell, me)}` === block && canFork(moves + cell + block, me),
    ],
    [
      /takes cell (\d), every reply/,
      (moves, me, _, cell) => describeNode(moves + cell).value === me,
    ],
    [
      /^. threatens cells/,
      (moves, me, you) => threats(moves, you).length > 1 && !threats(moves, me).length,
    ],
    [
      /must block at cell (\d)/,
      (moves, _, you, cell) => `${threats(moves, you)}` === cell && canFork(moves + cell, you),
    ],
    [/winning answer/, (moves, _, you) => describeNode(moves).value === you],
    [
      /threatens cell (\d)\. . blocks/,
      (moves, _, you, cell) =>
        `${threats(moves, you)}` === cell && describeNode(moves + cell).value === "draw",
    ],
    [
      /^Every move|^The last free/,
      (moves) => childrenOf(moves).every((child) => describeNode(child).value === "draw"),
    ],
    [
      /^Only cells? (.*) holds? the/,
      (moves, _, you, cells) =>
        childrenOf(moves).every((child) =>
          describeNode(child).value === (cells.includes(child.at(-1)) ? "draw" : you)
        ),
    ],
    [/three in a row/, (moves) => resultOf(boardOf(moves))],
  ];
  for (const moves of POSITIONS.values()) {
    const sentence = explainPosition("en", moves);
    const [pattern, holds] = claims.find(([pattern]) => pattern.test(sentence));
    const players = moves.length % 2 ? "xo" : "ox";
    assert.ok(
      holds(moves, ...players, ...pattern.exec(sentence).slice(1)),
      `${moves}: ${sentence}`,
    );
  }
});

Deno.test("a move is starred only if another is worse", () => {
  assert.deepEqual(["", "0", "4", "01234576"].map((moves) => tellingMoves(moves)), [[], [4], [
    0,
    2,
    6,
    8,
  ], []]);
});

Deno.test("each move's line ends as the move's value says", async () => {
  await check(anyMoves(), (moves) => {
    const layout = layoutOfLines(moves).map(({ node }) => node);
    for (const child of childrenOf(moves)) {
      const ends = layout.filter((node) => node.startsWith(child) && childrenOf(node).length === 0);
      assert.ok(ends.some((end) => resultOf(boardOf(end)) === describeNode(child).value));
    }
  });
});

/** The nodes in the order in which a plain search finishes them, with its running counts. */
function naiveSearch(root, prunes) {
  const finished = [];
  let [cuts, skipped] = [0, 0];
  function search({ moves, result, children }, alpha, beta) {
    const isMax = moves.length % 2 === 0;
    let value = result ? { o: 1, x: -1, draw: 0 }[result] : isMax ? -Infinity : Infinity;
    const rest = [...children];
    while (rest.length > 0 && !(prunes && alpha >= beta)) {
      value = Math[isMax ? "max" : "min"](value, search(rest.shift(), alpha, beta));
      [alpha, beta] = isMax ? [Math.max(alpha, value), beta] : [alpha, Math.min(beta, value)];
    }
    cuts += rest.length > 0;
    for (const child of rest) skipped += subtreeSize(child.moves);
    finished.push({ current: moves, value, cuts, skipped, cut: rest.map((child) => child.moves) });
    return value;
  }
  search(naiveTree(root), -Infinity, Infinity);
  return finished;
}

Deno.test("any step of minimax or alpha-beta is a plain search's, cuts and counts too", async () => {
  await check(anyMoves(3), fc.boolean(), fc.nat(), (root, prunes, seed) => {
    const [algorithm, expected] = [prunes ? "alphabeta" : "minimax", naiveSearch(root, prunes)];
    assert.equal(stepCount(root, algorithm), expected.length);
    for (const step of [seed % expected.length, expected.length - 1]) {
      const { current, cuts, skipped, cut, foundAt } = searchFrameAt(root, algorithm, step);
      assert.deepEqual(
        { current, value: foundAt(current).value, cuts, skipped, cut },
        expected[step],
      );
      for (const node of cut) assert.equal(foundAt(node).state, "cut");
    }
  });
  const { step, skipped } = searchFrameAt("", "alphabeta", Infinity);
  assert.deepEqual([step + 1, step + 1 + skipped], [18297, 549946]);
});

Deno.test("with X first, all that is said is the same with the marks exchanged", async () => {
  const exchanged = (text) =>
    text.replace(/\b[OX]\b|[〇×]/g, (mark) => ({ O: "X", X: "O", 〇: "×", "×": "〇" })[mark]);
  await check(anyMoves(), fc.constantFrom(...WALKS), fc.nat(), (moves, walk, seed) => {
    for (const lang of LANGS) {
      const say = (first) =>
        explainPosition(lang, moves, first) +
        momentAt(lang, moves, walk, seed % stepCount(moves, walk), first).sentence;
      assert.equal(say("x"), exchanged(say("o")));
      assert.doesNotMatch(say("o"), /undefined|NaN/);
    }
  });
});

Deno.test("any board that either player could have begun opens with its own marks", () => {
  for (const [board, moves] of [...POSITIONS].filter((_, at) => at % 7 === 0)) {
    for (const given of [board, boardOf(moves, "x")]) {
      const { moves, first } = readBoard(given);
      assert.equal(boardOf(moves, first), given);
    }
  }
  const causes = ["xx-------", "xxxooo---", "xxxoo-oo-"].map((board) =>
    readBoard(board).error.code
  );
  assert.deepEqual(causes, ["out-of-turn", "two-winners", "played-on"]);
});

Deno.test("against the opponent, playing and taking back leave the reader on the same side", () => {
  const at = (moves) => ({ moves, opponent: true });
  assert.equal(playMove(at(""), "0"), "04");
  assert.deepEqual([takeBack(at("04")), takeBack(at("4")), takeBack({ moves: "4" })], [
    "",
    "4",
    "",
  ]);
  assert.deepEqual([takeBack(at("03142"), "0314"), takeBack(at("041236"), "0412")], [
    "0314",
    "0412",
  ]);
});
