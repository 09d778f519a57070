import assert from "node:assert/strict";
import { casesFor } from "../../lib/python/maze/cases.ts";

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const ordersOf = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

const TIES = {
  oldest: ({ serial }) => serial,
  newest: ({ serial }) => -serial,
  byRow: ({ row, col }) => 100 * row + col,
  byColumn: ({ row, col }) => 100 * col + row,
  nearestGoal: ({ row, col, estimate }) => 10_000 * estimate + 100 * row + col,
};

/** What each A* does with another way to a cell that is still queued. */
const SECOND_WAYS = {
  right: (cell, way) => way.cost < cell.cost && Object.assign(cell, way),
  "ignores it": () => {},
  "keeps the old priority": (cell, { cost }) => cell.cost = Math.min(cell.cost, cost),
  "takes it even if longer": (cell, way) => Object.assign(cell, way),
};

function astar(grid, steps, tie, onSecondWay) {
  const rows = grid.split("-");
  const [start, goal] = ["S", "G"].map((mark) => {
    const row = rows.findIndex((line) => line.includes(mark));
    return { row, col: rows[row].indexOf(mark) };
  });
  const queue = [{ ...start, cost: 0 }];
  const found = new Map([[`${start.row},${start.col}`, queue[0]]]);
  for (let serial = 0; queue.length > 0;) {
    const here = queue.sort((a, b) => a.priority - b.priority || tie(a) - tie(b)).shift();
    if (here.row === goal.row && here.col === goal.col) return here.cost;
    for (const [row, col] of steps.map(([down, right]) => [here.row + down, here.col + right])) {
      if ((rows[row]?.[col] ?? "1") === "1") continue;
      const estimate = Math.abs(row - goal.row) + Math.abs(col - goal.col);
      const cost = here.cost + 1;
      const way = { row, col, cost, estimate, priority: cost + estimate, serial: ++serial };
      const known = found.get(`${row},${col}`);
      if (!known) queue.push(found.set(`${row},${col}`, way).get(`${row},${col}`));
      else if (queue.includes(known)) onSecondWay(known, way);
    }
  }
}

for (const size of ["any", "square"]) {
  Deno.test(`test mazes of ${size} size mislead each A* that mishandles a second way`, () => {
    const { right, ...mistakes } = SECOND_WAYS;
    const cases = casesFor({ size }).map((grid) => [grid, astar(grid, STEPS, TIES.oldest, right)]);
    for (const [mistake, onSecondWay] of Object.entries(mistakes)) {
      for (const [name, tie] of Object.entries(TIES)) {
        for (const steps of ordersOf(STEPS)) {
          const isMisled = ([grid, fewest]) => astar(grid, steps, tie, onSecondWay) > fewest;
          assert.ok(cases.some(isMisled), `${mistake}, ${name}, ${steps.join(" ")}`);
        }
      }
    }
  });
}
