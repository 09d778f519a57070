import assert from "node:assert/strict";
import { describeNode, parseBoard } from "../../lib/game/mod.ts";

const rowsOf = (name) =>
  Deno.readTextFileSync(new URL(`../../../shared/tictactoe/${name}`, import.meta.url))
    .trim().split(/\r?\n/).map((line) => line.split(","));

Deno.test("all 5,478 positions agree with positions.csv", () => {
  const rows = rowsOf("positions.csv").slice(1);
  assert.equal(rows.length, 5478);
  for (const row of rows) {
    const { board, result, value, bestMoves, size } = describeNode(parseBoard(row[0]).moves);
    assert.deepEqual([board, result ?? "", value, bestMoves.join(""), `${size}`], row);
  }
});

Deno.test("all 958 endgames agree with the UCI data set, whose first player is x", () => {
  const rows = rowsOf("uci-endgames.csv");
  assert.equal(rows.length, 958);
  for (const row of rows) {
    const board = row.slice(0, 9).map((mark) => ({ x: "o", o: "x", b: "-" })[mark]).join("");
    const { result } = describeNode(parseBoard(board).moves);
    assert.notEqual(result, null);
    assert.equal(result === "o", row[9] === "positive");
  }
});
