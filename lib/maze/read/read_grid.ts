import type { Lab } from "../../import/hand_over.ts";
import { audit } from "./audit/mod.ts";
import { readHeader } from "./ends/header.ts";
import { findEnds } from "./ends/mod.ts";
import { readStatements } from "./ends/statements.ts";
import { textAround } from "./notes/around.ts";
import { notesIn } from "./notes/mod.ts";
import { COSTS_LEGEND, mazeOf } from "./roles/costs.ts";
import { meaningsIn } from "./roles/legend.ts";
import { readRoles } from "./roles/mod.ts";
import { binaryPair, isAdjacency, looksInverted } from "./roles/polarity.ts";
import { tally } from "./split/cells.ts";
import { splitGrid } from "./split/mod.ts";
import { type Candidate, type Choices, type Question, Refused, type Statement } from "./types.ts";
import { NAMES, OPPOSITE } from "./vocabulary.ts";

/** Takes one grid through the stages, and gives its best reading with the first open question. */
export function readGrid(text: string, grids: Candidate[], choices: Choices, lab?: Lab) {
  const [grid] = grids;
  if (grid.flaw) throw new Refused(grid.flaw);
  const tables = splitGrid(grid);
  const table = tables.find(({ split }) => split === choices.split) ?? tables[0];
  const { tallies, lines, ...cut } = { ...tally(table), splits: tables.map(({ split }) => split) };

  const rows = grids.flatMap(({ rows, header = [], footer = [] }) => [header, rows, footer].flat());
  const around = textAround(text, rows);
  const { statements, rest } = readStatements(around, grid, table);
  // Where a text gives several ends, the likeliest are those nearest to the grid.
  const gapTo = ({ line }: Statement): number =>
    Math.max(grid.rows[0].line - line, line - grid.rows.at(-1)!.line);
  statements.sort((a, b) => gapTo(a) - gapTo(b));
  const header = readHeader(grid, around, table);
  statements.unshift(...header.statements);
  const notes = notesIn(rest.replace(COSTS_LEGEND, ""), table);
  const said = { ...header, around, notes, statements, meanings: meaningsIn(notes) };

  const attempt = (openSymbol?: string) => {
    const reading = { ...cut, ...readRoles(tallies, said, choices, openSymbol) };
    const maze = mazeOf(reading, grid.costs && tally(splitGrid(grid.costs)[0]));
    return { reading, maze, ends: findEnds(maze, reading, said, choices) };
  };
  let { reading, maze, ends } = attempt();
  const [wall, floor] = binaryPair(tallies);
  if (looksInverted(maze, reading, ends)) {
    ({ reading, maze, ends } = attempt(reading.costs ? "0" : wall));
  }
  const { start, goal } = ends.guess ?? ends;
  const isWhole = start && goal && (ends.guess || !ends.question);
  const best = isWhole ? { ...maze, start: start.cells[0], goals: goal.cells } : undefined;
  const shown = { ...reading, start, goal };
  const doubts = audit(grid, shown, said);

  const guesses = reading.symbols.filter(({ source }) => source === "guess");
  const isPolarity = !reading.costs &&
    guesses.every(({ symbol, role }) => [wall, floor].includes(symbol) && role in OPPOSITE);
  const symbols = isPolarity ? [] : guesses.map(({ symbol }) => symbol);
  const line = lines[tallies.findIndex(({ symbol }) => symbol === symbols[0])];
  const isPlain = !symbols[0] && !reading.costs && (reading.cols > 3 || !doubts[0]);
  if (isAdjacency(reading, lab === "graph")) lab = "graph";
  else if (isPlain) lab = undefined;
  if (NAMES.maze.test(grid.name.replace(/mat|adj.*/i, "")) || choices.roles) lab = undefined;
  const questions: [isOpen: unknown, Question?][] = [
    [lab && choices.costs === undefined && (lab === "graph" || !reading.costs), { code: "lab" }],
    [tables.length > 1 && table.split !== choices.split, { code: "split" }],
    [reading.costs && !choices.costs && !COSTS_LEGEND.test(around), { code: "costs" }],
    [symbols.length, { code: "symbols", symbols, line }],
    [guesses.length, { code: "polarity", wall, floor }],
    [ends.question, ends.question],
    [doubts.length, { code: "unexplained" }],
  ];
  const question = questions.find(([isOpen]) => isOpen)?.[1];
  return { reading: shown, best, question, doubts, lab };
}
