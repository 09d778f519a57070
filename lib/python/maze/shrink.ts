/** Mazes smaller than a given one: fewer cells first, then fewer walls. */
import { formatGrid, parseGrid } from "../../maze/grid.ts";
import { isGoal, type Maze } from "../../maze/maze.ts";

/** Beyond these sizes there are too many mazes to try. */
const MAX_LISTED_CELLS = 5;
const MAX_EDITED_CELLS = 10_000;
/** When two cells become one, the symbol that stays. */
const PRECEDENCE = "XSG01";

function transposed(rows: string[]): string[] {
  return [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
}

/** The grid with a run of rows taken out, long runs first, and then with two rows made one. */
function* withoutRows(rows: string[]): Iterable<string[]> {
  for (let run = rows.length >> 1; run > 0; run >>= 1) {
    for (let at = 0; at + run <= rows.length; at += run) yield rows.toSpliced(at, run);
  }
  for (let at = 1; at < rows.length; at++) {
    const pick = (symbol: string, column: number): string =>
      [...PRECEDENCE].find((kept) => kept === symbol || kept === rows[at][column])!;
    yield rows.toSpliced(at - 1, 2, [...rows[at - 1]].map(pick).join(""));
  }
}

function* editedGrids(grid: string): Iterable<string> {
  const rows = grid.split("-");
  for (const fewer of withoutRows(rows)) yield fewer.join("-");
  for (const fewer of withoutRows(transposed(rows))) yield transposed(fewer).join("-");
  for (const { index } of grid.matchAll(/[1G]/g)) {
    yield `${grid.slice(0, index)}0${grid.slice(index + 1)}`;
  }
}

export function* editsOf(maze: Maze): Iterable<Maze> {
  if (maze.walls.length > MAX_EDITED_CELLS) return;
  const seen = new Set<string>();
  for (const grid of editedGrids(formatGrid(maze))) {
    if (/X|S.*G|G.*S/.test(grid) && !seen.has(grid)) yield parseGrid(grid);
    seen.add(grid);
  }
}

/** Every way to fill cells with floor and wall, and each of `ends` once. */
function fillings(cells: number, ends: string[]): string[] {
  if (cells === 0) return ends.length === 0 ? [""] : [];
  return [...ends, "0", "1"].flatMap((symbol) =>
    fillings(cells - 1, ends.filter((end) => end !== symbol)).map((rest) => symbol + rest)
  );
}

export function* mazesBelow(maze: Maze): Iterable<Maze> {
  // Many mistakes also fail when the start is the goal, which would hide what they really are.
  const ends = isGoal(maze, maze.start) ? ["X"] : ["S", "G"];
  for (let cells = 1; cells < maze.walls.length && cells <= MAX_LISTED_CELLS; cells++) {
    for (let cols = cells; cols > 0; cols--) {
      if (cells % cols > 0) continue;
      const row = new RegExp(`.{${cols}}`, "g");
      for (const filling of fillings(cells, ends)) yield parseGrid(filling.match(row)!.join("-"));
    }
  }
}
