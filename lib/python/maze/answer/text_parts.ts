/** The parts of an answer that is text: what a program prints, or a message that it returns. */
import type { Cell, Maze } from "../../../maze/maze.ts";
import { COLOUR } from "../notation/symbols.ts";
import { type Claim, type Parts, tableParts } from "./claim.ts";
import { decodedSteps, stepsIn } from "./directions.ts";
import { PATH } from "./labels.ts";

const CELL = String.raw`\w*[(\[]\s*(?:\w+=)?(-?\d+)\s*,\s*(?:\w+=)?(-?\d+)\s*[)\]]`;
const CELLS = new RegExp(String.raw`(?:${CELL}[\s,>=→-]*)+`, "g");
/** Two numbers with nothing between them but a gap, a comma or the name of an axis. */
const BARE_CELL = /^\D*?(\d+)[ ,]+(?:(?:[xycj]|col(?:umn)?)\b\W*)?(\d+)\W*$/i;
const MOVE_FROM_CELL = /^\d+,? \d+ +(up|down|left|right)$/i;
const RULE = /^(-{4,}|={4,})$/;
/** Earlier lines are a trace of the search, and not its answer. */
const MOST_LINES = 400;

/** The words of a line up to its first value, which are the same on every maze. */
function opening(line: string): string {
  return line.match(/^[^\d([]*/)![0].replace(/-$/, "").trim().slice(0, 40);
}

function cellsIn(text: string): Cell[] {
  return [...text.matchAll(new RegExp(CELL, "g"))].map((
    [, row, column],
  ) => [Number(row), Number(column)]);
}

/** Whether a line is prose, and not a row of a picture. */
export function isWords(line: string): boolean {
  return /[a-z]{3}|[A-Z]{4} |\p{Lo}{2}|:/u.test(line) &&
    !/^\W*(True|False)|(\p{L})\2\2/u.test(line);
}

/** A line as a row of so many cells, however they are set apart. */
function rowIn(line: string, cols: number): string[] | undefined {
  const words = line.includes(",")
    ? line.replace(/[[\]]/g, "").split(",").map((word) => word.trim())
    : line.trim().split(/\s+/);
  if (words.length === cols && cols > 1) return words;
  const letters = [...line];
  const width = Math.ceil(letters.length / cols);
  if (width > 0 && width <= 3 && letters.length > width * cols - Math.max(width, 1)) {
    return Array.from(
      { length: cols },
      (_, at) => letters.slice(at * width, (at + 1) * width).join("").trim(),
    );
  }
}

/** Whether one symbol of a drawing stands just where the maze has its walls. */
function hasWalls(drawing: (string[] | undefined)[], { walls }: Maze): boolean {
  const symbols = drawing.flat();
  return symbols.every((symbol, at) =>
    (symbol === symbols[walls.indexOf(1)]) === (walls[at] === 1)
  );
}

/** The last lines that could be a picture of the maze. A rule below it may look like one more row. */
function drawingIn(lines: string[], maze: Maze): string[][] | undefined {
  const { rows, cols, walls } = maze;
  const read = lines.map((line) => isWords(line) ? undefined : rowIn(line, cols));
  const end = read.findLastIndex((_, at) =>
    at >= rows - 1 && read.slice(at + 1 - rows, at + 1).every(Boolean)
  );
  if (end < 0) return;
  const [last, above] = [end + 1, end].map((after) => read.slice(Math.max(0, after - rows), after));
  const isRule = new Set(last.at(-1)).size === 1 && above.length === rows && above.every(Boolean);
  return (isRule && !hasWalls(last, maze) &&
      (hasWalls(above, maze) || !walls.includes(1) && RULE.test(lines[end]))
    ? above
    : last) as string[][];
}

/** What a line has before its last colon or its list of words, and the words or the letters after it. */
function wordsIn(line: string): [before: string, words: string[], ...others: string[][]] {
  const [, before = "", rest] = line.match(/^(.*[:=] *|[^[]*(?=\['))?(.*)$/)!;
  const words = rest.replace(/-+>|=>/g, " ").match(/[^\s,'"[\]()-]+/g) ?? [];
  // Of several paths that are spelt in letters, the first is taken.
  const isSpelt = words.length > 0 && !stepsIn(words) &&
    words.every((word) =>
      !/[A-Z][a-z]/.test(word) &&
      (stepsIn([...word]) || words.length === 1 && /^[A-Z]+$/.test(word))
    );
  const [first, ...others] = isSpelt ? words.map((word) => [...word]) : [words];
  return [before.replace(/\d+/g, ""), first, ...others];
}

/** `list` names a line that has cells or moves and no other words, and `table` a drawing in 0 and 1. */
export function addTextParts(
  parts: Parts,
  channel: string,
  text: string,
  maze: Maze,
  { list: listName = "", table: tableName = "" }: { list?: string; table?: string },
): void {
  const lines = text.replace(COLOUR, "").split("\n").slice(-MOST_LINES);
  const add = (key: string, label: string, claim: Claim, isDerived?: boolean): void => {
    const earlier = parts.get(`${channel} ${key}`);
    const others = earlier?.others ?? [];
    if (earlier) others.push(earlier.claim);
    parts.set(`${channel} ${key}`, { claim, label, isDerived, others });
  };
  // A table that is printed whole is on one line.
  const rows = lines.flatMap((line) =>
    line.trim().length === 2 * maze.walls.length - 1 && /^[01]( [01])+ ?$/.test(line)
      ? line.match(new RegExp(`([01] ?){${maze.cols}}`, "g"))!
      : line.split(/(?<=\]), (?=\[)/)
  );
  const drawing = drawingIn(rows, maze) ?? drawingIn(rows.filter(Boolean), maze);
  for (const [key, claim] of drawing ? tableParts(drawing, maze.goals[0]) : []) {
    // A copy of the maze may go by such a name too, and hold every mark that the search made.
    add(key, key === "drawn 1" ? tableName : "", claim, true);
  }

  // Its symbols may be letters such as W and E, which are no moves there.
  const pictured = drawing && maze.walls.includes(1) && hasWalls(drawing, maze)
    ? drawing.map(String)
    : [];

  let heading = "";
  /** The cells of the lines just read, if each had one. */
  let column: Cell[] = [];
  for (const line of lines.filter((each) => each.trim())) {
    const label = `${opening(line) ? "" : heading} ${
      line.replace(CELLS, " ").replace(/-?[\d.]+/g, "#")
    }`.trim();
    const isRow = drawing && maze.cols > 2 && !isWords(line) && rowIn(line, maze.cols);
    const bare = isRow
      ? undefined
      : line.match(BARE_CELL)?.slice(1).map(Number) as Cell | undefined;
    const cells = bare ? [bare] : cellsIn(line);
    column = cells.length === 1 ? [...column, cells[0]] : [];
    if (column.length > 0) {
      add(`lines ${heading} ${opening(line)}`, `${heading} ${label}`, {
        kind: "cells",
        cells: column,
      });
    } else if (isWords(line)) heading = opening(line);
    for (const { 0: run, index } of line.matchAll(CELLS)) {
      const before = line.slice(0, index).replace(CELLS, "").replace(/[\d[(\s]+/g, "");
      // Under a heading of its own, a path is not the list of visited cells that follows it.
      add(
        `cells ${before || (PATH.test(heading) ? heading : "")}`,
        /\p{L}/u.test(label) ? label : listName,
        {
          kind: "cells",
          cells: cellsIn(run),
        },
      );
    }
    const isPictured = pictured.length > 0 && pictured.includes(`${rowIn(line, maze.cols)}`);
    const [lead, words, ...others] = wordsIn(isPictured ? "" : line);
    const steps = stepsIn(words);
    const decoded = !steps && cells.length === 0 && decodedSteps(words, maze);
    for (const each of steps ? [...others.flatMap((other) => stepsIn(other) ?? []), steps] : []) {
      add(`steps ${lead}`, lead || heading ? label : listName || label, each);
    }
    if (decoded) add(`moves ${lead}`, label, decoded, true);
    const prose = line.replace(CELLS, " ");
    const numbers = [...prose.matchAll(/-?\d+(\.\d+)?/g)];
    for (const { 0: digits, index } of numbers.length <= 4 ? numbers : []) {
      const [before, after] = [prose.slice(0, index), prose.slice(index + digits.length)];
      const key = `${before.replace(/[-\d.\s]+/g, " ")}#${
        after.replace(/[-\d.]+/g, "").slice(0, 4)
      }`;
      // Of several numbers in a line, each is known by the words beside it.
      const beside = `${before.match(/[^\d,;|]*$/)![0]}#${
        after.match(/^[^\d,;|:=]*(?![^,;|]*[:=])/)?.[0] ?? ""
      }`;
      const claim: Claim = { kind: "number", value: Number(digits) };
      // A cell's row or column, or an entry of a table, is no length.
      const isEntry = opening(line)
        ? Boolean(bare)
        : numbers.length > 1 && numbers.length === maze.cols || MOVE_FROM_CELL.test(line);
      add(`number ${key}`, numbers.length > 1 ? beside.trim() : label, claim, isEntry);
    }
    if (/\p{L}{2}|\p{Lo}/u.test(opening(line))) {
      add(`says ${opening(line)}`, opening(line), { kind: "yes" }, true);
    }
  }
}
