/** Grids simpler than a given one. The caller keeps those that are still of its kind. */

/** Beyond these sizes there are too many mazes to try. */
const MAX_LISTED_CELLS = 5;
const MAX_EDITED_CELLS = 10_000;
const MAX_SQUARE_SIDE = 14;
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

function* editedGrids(grid: string, plain: string): Iterable<string> {
  const rows = grid.split("-");
  const across = [...withoutRows(rows)];
  const narrowed = (tall: string[]): string[] =>
    [...withoutRows(transposed(tall))].map((fewer) => transposed(fewer).join("-"));
  yield* across.map((fewer) => fewer.join("-"));
  yield* narrowed(rows);
  // A square stays one only if it loses a row and a column at once.
  if (rows.length === rows[0].length && rows.length <= MAX_SQUARE_SIDE) {
    for (const fewer of across) yield* narrowed(fewer);
  }
  for (const { index } of grid.matchAll(new RegExp(`[^-SX${plain}]`, "g"))) {
    yield grid.slice(0, index) + plain + grid.slice(index + 1);
  }
}

/** Fewer cells first, then more cells that hold `plain`. */
export function* editsOf(
  grid: string,
  isAllowed: (edited: string) => boolean,
  plain: string = "0",
): Iterable<string> {
  if (grid.length > MAX_EDITED_CELLS) return;
  const seen = new Set<string>();
  for (const edited of editedGrids(grid, plain)) {
    if (!seen.has(edited) && isAllowed(edited)) yield edited;
    seen.add(edited);
  }
}

/** Every way to fill cells with floor and wall, and each of `ends` once. */
function fillings(cells: number, ends: string[]): string[] {
  if (cells === 0) return ends.length === 0 ? [""] : [];
  return [...ends, "0", "1"].flatMap((symbol) =>
    fillings(cells - 1, ends.filter((end) => end !== symbol)).map((rest) => symbol + rest)
  );
}

export function* gridsBelow(
  grid: string,
  isAllowed: (listed: string) => boolean,
): Iterable<string> {
  // Many mistakes also fail when the start is the goal, which would hide what they really are.
  const ends = grid.includes("X") ? ["X"] : ["S", "G"];
  const size = grid.replaceAll("-", "").length;
  for (let cells = 1; cells < size && cells <= MAX_LISTED_CELLS; cells++) {
    for (let cols = cells; cols > 0; cols--) {
      if (cells % cols > 0) continue;
      const row = new RegExp(`.{${cols}}`, "g");
      yield* fillings(cells, ends).map((filling) => filling.match(row)!.join("-")).filter(
        isAllowed,
      );
    }
  }
}
