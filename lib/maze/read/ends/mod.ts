import { type Cell, cellAt, isInside, isOpen, type Maze, sameCell } from "../../maze.ts";
import { MAX_GOALS } from "../limits.ts";
import type { Choices, End, Ends, EndsCause, EndsOption, Reading, Said } from "../types.ts";
import { type EndReading, ENDS, type Statement } from "../types.ts";
import { countingsOf, fitting, gapsOf, suggestions } from "./options.ts";

/** The fifth stage: the ends come from choices, marks, numbers in the text, or else the corners. */
export function findEnds(maze: Maze, reading: Reading, said: Said, choices: Choices): Ends {
  const ends: Ends = {};
  const ask = (end: End, cause: EndsCause, all: EndsOption[], line = ends[end]?.line): Ends => {
    const options = fitting(maze, all);
    const offer = (end: End, cells: Cell[]): EndReading =>
      `${ends[end]?.cells}` === `${cells}` ? ends[end]! : { cells, source: "guess" };
    const [first] = options;
    const guess = first &&
      { start: offer("start", [first.start]), goal: offer("goal", first.goals) };
    return { ...ends, guess, question: { code: "ends", end, ...cause, line, options } };
  };
  const { start, goal, goals } = choices;
  for (const end of ENDS) {
    const chosen = end === "start" ? start && [start] : goal ? [goal] : goals;
    const marked = markedCells(maze, reading, end);
    if (chosen?.length) ends[end] = { cells: [...chosen], source: "choice" };
    else if (marked.length > 0) ends[end] = { cells: marked, source: "mark" };
  }

  const pending = said.statements.filter(({ end }) => !ends[end]);
  const stated = ENDS.flatMap((end) =>
    pending.find((one) => one.end === end && one.cells[0]) ?? []
  );
  const countings = countingsOf(maze, reading, stated, ends);
  const likely = fitting(maze, countings.filter(({ usual }) => usual));
  const best = likely[0] ?? countings[0];
  for (const { end, source, line } of stated) {
    ends[end] = { cells: end === "start" ? [best.start] : best.goals, source, line };
  }
  const pointed = pointedAt(maze, said, ends);
  if (!pointed[0] && pending.every(({ end }) => ends[end])) useCorners(maze, reading, ends);

  for (const end of ENDS) {
    const cells = ends[end]?.cells ?? [];
    const cell = cells.find((cell) => !isOpen(maze, cell) || !cell.every(Number.isInteger));
    if (cells.length > MAX_GOALS) return ask(end, { cause: "tooMany" }, []);
    if (end === "start" && cells[1]) return ask(end, { cause: "several" }, suggestions(maze, ends));
    if (cell) {
      return ask(end, { cause: isInside(maze, cell) ? "onWall" : "outside", cell }, countings);
    }
  }
  const missing = ENDS.find((end) => !ends[end]);
  if (missing) {
    const offered = pointed[0] ? countingsOf(maze, reading, [...stated, ...pointed], ends) : [];
    const cause = fitting(maze, offered)[0] ? "unnamed" : "missing";
    return ask(missing, { cause }, [...offered, ...suggestions(maze, ends)], pointed[0]?.line);
  }
  if (stated[0] && likely.length !== 1) return ask(stated[0].end, { cause: "counting" }, countings);
  const dispute = said.statements.find((one) => disagrees(one, ends[one.end]!, stated));
  if (!dispute) return ends;
  const shown = { reason: "marks", start: ends.start!.cells[0], goals: ends.goal!.cells } as const;
  const others = countingsOf(maze, reading, [dispute], ends).slice(0, 1);
  return ask(dispute.end, { cause: "conflict" }, [shown, ...others], dispute.line);
}

function markedCells(maze: Maze, { symbols, cells }: Reading, end: End): Cell[] {
  const found: number[] = [];
  symbols.forEach(({ role }, id) => {
    let at = role === end ? cells.indexOf(id) : -1;
    for (; at >= 0 && found.length <= MAX_GOALS; at = cells.indexOf(id, at + 1)) found.push(at);
  });
  return found.sort((a, b) => a - b).map((index) => cellAt(maze, index));
}

/** The first and last cells that the text speaks of, as the ends that it lacks. */
function pointedAt({ rows, cols }: Maze, { notes }: Said, ends: Ends): Statement[] {
  const known = [[rows, cols] as const, ...ends.start?.cells ?? [], ...ends.goal?.cells ?? []];
  const spoken = notes.flatMap(({ cells, line }) => cells.map((cell) => ({ cells: [cell], line })))
    .filter(({ cells }) => !known.some((cell) => sameCell(cell, cells[0])));
  // A lone cell is where a program starts, unless it is the last, but where a sentence says to go.
  const isLast = !spoken[1] && `${spoken[0]?.cells}` === `${[rows - 1, cols - 1]}`;
  const isStart = !ends.start &&
    (spoken[1] || ends.goal || (!isLast && notes.some(({ code }) => code)));
  const start = spoken[isStart ? 0 : -1];
  const picks = { start, goal: spoken.findLast(({ cells }) => `${cells}` !== `${start?.cells}`)! };
  const corners: Record<End, Cell> = { start: [0, 0], goal: [rows - 1, cols - 1] };
  const open = ENDS.filter((end) => !ends[end] && picks[end]);
  if (open.every((end) => sameCell(picks[end].cells[0], corners[end]))) return [];
  const counted = { source: "statement", fromZero: true, order: "rowFirst" } as const;
  return open.map((end) => ({ end, ...picks[end], ...counted }));
}

/** Whether a statement puts an end somewhere else, however its numbers are counted. */
function disagrees(statement: Statement, end: EndReading, used: Statement[]): boolean {
  if (end.source === "choice" || !statement.cells[0] || used.includes(statement)) return false;
  const [row, column] = statement.cells[0];
  const ways: Cell[] = [[row, column], [column, row], [row - 1, column - 1], [column - 1, row - 1]];
  const written = used.find((one) => one.end === statement.end)?.cells ?? end.cells;
  return !ways.slice(0, end.source === "mark" ? 4 : 1)
    .some((cell) => written.some((other) => sameCell(cell, other)));
}

/** With neither end given, or one given in its own corner, the ends are the corners. */
function useCorners(maze: Maze, { split }: Reading, ends: Ends): void {
  const inset = split === "thinWalls" && gapsOf(maze).length === 0 ? 1 : 0;
  const corners: Cell[] = [[inset, inset], [maze.rows - 1 - inset, maze.cols - 1 - inset]];
  const agrees = ENDS.every((end, at) => {
    const { cells, source } = ends[end] ?? { cells: [corners[at]] };
    if (source === "choice") return cells.length === 1;
    return `${cells}` === `${corners[at]}` && (source || isOpen(maze, corners[at]));
  });
  // An S with no goal is how a maze looks when its last rows were not copied.
  if (!agrees || ends.start?.source === "mark") return;
  ENDS.forEach((end, at) => ends[end] ??= { cells: [corners[at]], source: "corner" });
}
