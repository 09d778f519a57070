import { borderOf } from "../border.ts";
import { type Cell, cellAt, isInside, isOpen, type Maze, sameCell } from "../maze.ts";
import { MAX_GOALS } from "./limits.ts";
import type { Statement } from "./statements.ts";
import type { Choices, EndReading, EndsCause, EndsOption, EndsQuestion, Reading } from "./types.ts";

type End = Statement["end"];
const ENDS: End[] = ["start", "goal"];

export interface Ends {
  start?: EndReading;
  goal?: EndReading;
  question?: EndsQuestion;
}

/** The last stage: the ends come from choices, marks, numbers in the text, or else the corners. */
export function findEnds(
  maze: Maze,
  reading: Reading,
  statements: Statement[],
  choices: Choices,
): Ends {
  const ends: Ends = {};
  const ask = (end: End, cause: EndsCause, options: EndsOption[] = []): Ends => ({
    ...ends,
    question: { code: "ends", end, ...cause, line: ends[end]?.line, options },
  });
  const chosen = {
    start: choices.start && [choices.start],
    goal: choices.goal ? [choices.goal] : choices.goals,
  };
  for (const end of ENDS) {
    const marked = markedCells(maze, reading, end);
    if (chosen[end]?.length) ends[end] = { cells: [...chosen[end]], source: "choice" };
    else if (marked.length > 0) ends[end] = { cells: marked, source: "mark" };
  }

  const pending = statements.filter(({ end }) => !ends[end]);
  const stated = ENDS.flatMap((end) =>
    pending.find((one) => one.end === end && one.cells.length > 0) ?? []
  );
  const countings = countingsOf(maze, reading, stated, ends);
  const fitting = distinct(countings.filter(({ option }) => fits(maze, option)));
  const likely = distinct(countings.filter(({ option, usual }) => usual && fits(maze, option)));
  const best = likely[0] ?? countings.find(({ usual }) => usual)?.option ?? countings[0]?.option;
  for (const { end, source, line } of stated) {
    ends[end] = { cells: end === "start" ? [best.start] : best.goals, source, line };
  }
  const unclear = pending.some(({ end }) => !ends[end]);
  if (!unclear) useCorners(maze, reading, ends);

  const whole = ends.start && ends.goal ? fitting : [];
  for (const end of ENDS) {
    const cells = ends[end]?.cells ?? [];
    const bad = cells.find((cell) => !isOpen(maze, cell));
    if (cells.length > MAX_GOALS) return ask(end, { cause: "tooMany" });
    if (end === "start" && cells.length > 1) return ask(end, { cause: "several" });
    if (bad) {
      return ask(end, { cause: isInside(maze, bad) ? "onWall" : "outside", cell: bad }, whole);
    }
  }
  const missing = ENDS.find((end) => !ends[end]);
  if (missing) return ask(missing, { cause: "missing" }, suggestions(maze, ends));
  if (stated.length > 0 && likely.length !== 1) {
    return ask(stated[0].end, { cause: "counting" }, whole);
  }
  const dispute = statements.find((one) => disagrees(one, ends[one.end]!, stated));
  if (!dispute) return ends;
  const current: EndsOption = {
    reason: "marks",
    start: ends.start!.cells[0],
    goals: ends.goal!.cells,
  };
  const other = {
    ...current,
    ...dispute.end === "start" ? { start: dispute.cells[0] } : { goals: dispute.cells },
  };
  const options = [current, { ...other, reason: "from0" as const }].filter((option) =>
    fits(maze, option)
  );
  return {
    ...ends,
    question: { code: "ends", end: dispute.end, cause: "conflict", line: dispute.line, options },
  };
}

function markedCells(maze: Maze, { symbols, cells }: Reading, end: End): Cell[] {
  const found: number[] = [];
  symbols.forEach(({ role }, id) => {
    if (role !== end) return;
    for (
      let at = cells.indexOf(id);
      at >= 0 && found.length <= MAX_GOALS;
      at = cells.indexOf(id, at + 1)
    ) {
      found.push(at);
    }
  });
  return found.sort((a, b) => a - b).map((index) => cellAt(maze, index));
}

/** Whether a statement puts an end somewhere else, however its numbers are counted. */
function disagrees(statement: Statement, end: EndReading, used: Statement[]): boolean {
  if (end.source === "choice" || statement.cells.length === 0 || used.includes(statement)) {
    return false;
  }
  if (statement.source === "numbers" && end.source === "mark") return false;
  const [row, column] = statement.cells[0];
  const readings: Cell[] = [[row, column], [column, row], [row - 1, column - 1], [
    column - 1,
    row - 1,
  ]];
  const allowed = end.source === "mark" ? readings : readings.slice(0, 1);
  const written = used.find((one) => one.end === statement.end)?.cells ?? end.cells;
  return !allowed.some((cell) => written.some((other) => sameCell(cell, other)));
}

/** The stated ends under each way of counting. The text gives reason to expect the `usual` ones. */
function countingsOf(
  maze: Maze,
  { split }: Reading,
  stated: Statement[],
  known: Ends,
): { option: EndsOption; usual: boolean }[] {
  if (stated.length === 0) return [];
  return (["from0", "from1", "xyFrom0", "xyFrom1"] as const).map((reason) => {
    const [base, swapped] = [+reason.endsWith("1"), reason.startsWith("xy")];
    // In a thin-wall drawing, people count rooms.
    const place = (value: number): number =>
      split === "thinWalls" ? (value - base) * 2 + 1 : value - base;
    const cellsOf = (end: End): Cell[] =>
      stated.find((one) => one.end === end)?.cells
        .map(([a, b]) => swapped ? [place(b), place(a)] : [place(a), place(b)]) ??
        known[end]?.cells ?? [];
    const usual = stated.every(({ fromZero, order }) =>
      (base === 0 || !fromZero) && order !== (swapped ? "rowFirst" : "columnFirst")
    );
    const start = cellsOf("start")[0] ?? cellAt(maze, maze.walls.indexOf(0));
    return { option: { reason, start, goals: cellsOf("goal") }, usual };
  });
}

function fits(maze: Maze, { start, goals }: EndsOption): boolean {
  return [start, ...goals].every((cell) => isOpen(maze, cell));
}

function distinct(countings: { option: EndsOption }[]): EndsOption[] {
  const key = ({ start, goals }: EndsOption): string => `${start} ${goals}`;
  return countings.map(({ option }) => option)
    .filter((option, index, all) => all.findIndex((other) => key(other) === key(option)) === index);
}

function gapsOf(maze: Maze): Cell[] {
  return borderOf(maze.rows, maze.cols).filter((cell) => !maze.walls[cell]).map((cell) =>
    cellAt(maze, cell)
  );
}

/** With neither end given, or one given in its own corner, the ends are the corners. */
function useCorners(maze: Maze, { split }: Reading, ends: Ends): void {
  const inset = split === "thinWalls" && gapsOf(maze).length === 0 ? 1 : 0;
  const start: Cell = [inset, inset];
  const goal: Cell = [maze.rows - 1 - inset, maze.cols - 1 - inset];
  const agrees = (end: EndReading | undefined, corner: Cell): boolean =>
    end
      ? end.cells.length === 1 && (end.source === "choice" || sameCell(end.cells[0], corner))
      : isOpen(maze, corner);
  // An S with no goal is how a maze looks when its last rows were not copied.
  if (!agrees(ends.start, start) || !agrees(ends.goal, goal) || ends.start?.source === "mark") {
    return;
  }
  ends.start ??= { cells: [start], source: "corner" };
  ends.goal ??= { cells: [goal], source: "corner" };
}

function suggestions(maze: Maze, ends: Ends): EndsOption[] {
  const [first, last] = [maze.walls.indexOf(0), maze.walls.lastIndexOf(0)];
  if (first < 0) return [];
  const start = ends.start?.cells[0];
  const goals = ends.goal?.cells;
  const gaps = gapsOf(maze).filter((gap) =>
    ![...start ? [start] : [], ...goals ?? []].some((end) => sameCell(end, gap))
  );
  const options: EndsOption[] = [];
  if (gaps.length === +!start + +!goals) {
    options.push({ reason: "gaps", start: start ?? gaps[0], goals: goals ?? gaps.slice(-1) });
  } else if (start && gaps.length > 0 && gaps.length <= 16) {
    options.push({ reason: "exits", start, goals: gaps });
  }
  options.push({
    reason: "farCorners",
    start: start ?? cellAt(maze, first),
    goals: goals ?? [cellAt(maze, last)],
  });
  return distinct(options.map((option) => ({ option })));
}
