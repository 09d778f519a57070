import assert from "node:assert/strict";
import { casesFor, isWide } from "../../lib/python/maze/cases.ts";

const FOUR = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const stepping = ([down, right]) => (row, column) => [row + down, column + right];
const wrapping = ([down, right]) => (row, column, rows) => [
  (row + down + rows.length) % rows.length,
  (column + right + rows[0].length) % rows[0].length,
];
const STRAYS = [[-1, -1], [-1, 1], [1, -1], [1, 1], [-2, 0], [2, 0], [0, -2], [0, 2]].map(stepping);

/** A flood fill that shares no code with the judge. */
function hasWay(grid, ...strays) {
  const rows = grid.split("-");
  const first = rows.findIndex((row) => row.includes("S"));
  const seen = new Set([`${first},${rows[first].indexOf("S")}`]);
  for (const cell of seen) {
    const [row, column] = cell.split(",").map(Number);
    if (rows[row][column] === "G") return true;
    for (const move of [...FOUR.map(stepping), ...strays]) {
      const [r, c] = move(row, column, rows);
      if ((rows[r]?.[c] ?? "1") !== "1") seen.add(`${r},${c}`);
    }
  }
  return false;
}

for (const size of ["any", "square", [8, 8], [9, 14]]) {
  for (const isWalled of [false, true]) {
    Deno.test(`a stray move changes a yes or no in mazes of size ${size}, walled: ${isWalled}`, () => {
      const [start, goal] = isWalled ? [[1, 1], [-2, -2]] : [[0, 0], [-1, -1]];
      for (const ends of [{}, { goal }, { start, goal }]) {
        const blocked = casesFor({ size, isWalled, ...ends }).filter((grid) =>
          isWide(grid) && !hasWay(grid)
        );
        for (const [at, stray] of [...STRAYS, ...isWalled ? [] : FOUR.map(wrapping)].entries()) {
          assert.ok(blocked.some((grid) => hasWay(grid, stray)), `${at} ${JSON.stringify(ends)}`);
        }
      }
    });
  }
}
