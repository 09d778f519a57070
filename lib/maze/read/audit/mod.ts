import { type Cell, sameCell } from "../../maze.ts";
import { SIDE } from "../notes/cells.ts";
import { CELL_OF_TABLE } from "../roles/legend.ts";
import type { Candidate, Doubt, Meaning, Note, Reading, Said, Word } from "../types.ts";
import { NAMES, sureRole } from "../vocabulary.ts";
import { changeFinder } from "./code.ts";
import { hasStrangeName } from "./names.ts";
import { isAccountedFor } from "./prose.ts";
import { oddStepFinder } from "./steps.ts";

const MAX_DOUBTS = 8;

const SIGNS = {
  moves: /diagonal|(8|eight)[- ](dir|way|conn|neigh)|wraps? around|teleport|斜め|8 ?方向|ワープ/i,
  /** An index, a pair, a size or a bound. Other rules hold pairs and sizes to the grid. */
  placedNumbers: RegExp(
    String.raw`\[\d+\]|\d+(?:, ?(?:\w+ ?[:=] ?)?\d+)+|\b(?:${SIDE}|n\w{3})"? ?[:=] ?\d+|\*\* ?\d+`,
    "gi",
  ),
  /** Captures any sign that it bounds a loop or a list, and the number. */
  number: /([<>=]= ?|[<>;] ?|range\(|\] ?\* ?)?(?<![\w.])(\d+)\b/g,
  flagged: RegExp(String.raw`(?:${NAMES.search.source})\w*\(.*, ?(?:true|false)\)`, "i"),
  endInCode: /(?<![a-z])(start|goal|exit|target|dest|source|end\b)[^(]*=/i,
  symbolInCode:
    /(?<!\w:|# )\b([01]|true|false|enum)\b|(wall|obstacle|block)(?!\w* =.*\[)|able|open/i,
  declared: /(?<=\[)\w+(?=][^=\n]{0,20}= ?\{)/g,
};

/**
 * The last stage: lists the lines around the grid that no stage has explained. A line passes only
 * if each of its words, names and numbers is accounted for, so this holds in any language.
 */
export function audit(grid: Candidate, reading: Reading, said: Said): Doubt[] {
  const [{ rows, cols, symbols, start, goal }, { notes, statements, meanings }] = [reading, said];
  const terrain = symbols.filter(({ role }) => role === "wall" || role === "floor");
  const wallsOpen = terrain.every(({ source }) => source !== "choice");
  const endsOpen = start?.source !== "choice" || goal?.source !== "choice";
  // What rests on convention alone can be overturned by code that is otherwise plain.
  const wallsAssumed = terrain.some(({ role }) => role === "wall") &&
    terrain.every(({ symbol, source }) => source === "convention" && !sureRole(symbol));
  const endsAssumed = start?.source === "corner" || goal?.source === "corner";
  const endsCounted = endsOpen && statements.some(({ cells }) => cells[0]);
  const readsCell = ({ code }: Note): boolean =>
    [...code.matchAll(RegExp(CELL_OF_TABLE, "g"))].some(([, name]) => !NAMES.workings.test(name));

  // A C string needs room for one more.
  const sides = [rows, cols, grid.form === "strings" ? cols + 1 : cols];
  if (reading.split === "thinWalls") sides.push(rows >> 1, cols >> 1);
  const isOdd = (number: string | number): boolean => !sides.includes(+number);
  const names = [SIDE, ...said.around.slice(0, 1e5).match(SIGNS.declared)?.slice(0, 9) ?? []];
  const sizes = RegExp(`(?<=\\b(${names.join("|")})"? ?[:=] ?)\\d+|${SIGNS.declared.source}`, "gi");
  const isOtherSize = (side: number): boolean => side > 1 && side < 200 && isOdd(side);
  const ends = [...statements, start, goal].flatMap((end) => end?.cells ?? []);
  const isLoose = (cell: Cell) => cell.some(isOdd) && !ends.some((end) => sameCell(end, cell));
  const isOverruled = ({ symbol, role }: Meaning): boolean => {
    const read = symbols.find((one) => one.symbol === symbol && one.source !== "choice");
    return read !== undefined && (read.role !== role || read.source === "guess");
  };
  const overruled = new Set(meanings.filter(isOverruled).map(({ line }) => line));
  const legend = new Set(meanings.filter((one) => one.source === "legend").map(({ line }) => line));
  const numbersRow = ({ words: [first, more], line }: Note): boolean =>
    !more && [0, 1].some((base) => grid.rows[+first?.text - base]?.line === line);
  const isUnread = (note: Note): boolean =>
    !numbersRow(note) && !isAccountedFor(note, legend.has(note.line), (number) => !isOdd(number));
  const has = ({ words }: Note, kind: Word["kind"]) => words.some((word) => word.kind === kind);
  // The reader's own choice answers a line about symbols, or about cells.
  const isAnswered = (note: Note): boolean =>
    note.cells[0] ? !endsOpen : has(note, "symbol") && !wallsOpen;
  const holdsRow = rowFinder(reading);
  const isAmongRows = (line: number): boolean =>
    grid.rows.some((row, at) => row.line < line && line < grid.rows[at + 1]?.line);

  // A loop may run over a side, or over the four directions.
  const isBound = (number: number): boolean => number === 4 || !isOdd(number) || !isOdd(number + 1);
  const hasSpareNumber = ({ names }: Note): boolean =>
    [...names.replace(SIGNS.placedNumbers, "").matchAll(SIGNS.number)]
      .some(([, bounds, number]) =>
        +number > 1 && +number < 200 && !(bounds && isBound(+number)) &&
        symbols.every(({ symbol }) => symbol !== number)
      );

  // The last two rules catch whatever is left. Those before them can say more of why it matters.
  const rules: [Doubt["kind"], applies: boolean, test: (note: Note) => unknown][] = [
    ["code", true, changeFinder(grid, notes, symbols.map(({ symbol }) => symbol))],
    ["row", true, ({ text }) => holdsRow(text)],
    ["row", grid.form === "lines", ({ line }) => isAmongRows(line)],
    ["moves", true, ({ text }) => SIGNS.moves.test(text)],
    ["moves", true, oddStepFinder(notes)],
    ["size", true, ({ text }) => text.match(sizes)?.some((side) => isOtherSize(+side))],
    ["symbol", wallsOpen, ({ line }) => overruled.has(line)],
    ["cell", endsOpen, ({ cells, line }) => !legend.has(line) && cells.some(isLoose)],
    ["symbol", wallsOpen, (note) => has(note, "symbol") && isUnread(note)],
    ["symbol", wallsAssumed, ({ code, text }) => code && SIGNS.symbolInCode.test(text)],
    ["symbol", wallsAssumed, readsCell],
    ["cell", endsCounted, ({ code }) => /^(start|goal|end)\w* ?=/i.test(code)],
    ["ends", endsAssumed, (note) => SIGNS.endInCode.test(note.code) || readsCell(note)],
    ["ends", endsAssumed, ({ code }) => code.match(/(?<![\w:])\d+/g)?.some(isOdd)],
    ["number", true, (note) => !legend.has(note.line) && hasSpareNumber(note)],
    ["words", true, (note) => note.cut || (isUnread(note) && !isAnswered(note))],
    ["words", true, ({ names }) => hasStrangeName(names, grid.name) || SIGNS.flagged.test(names)],
  ];
  const doubts: Doubt[] = grid.listed?.unsure ? [{ kind: "list", line: grid.rows[0].line }] : [];
  for (const line of said.spareLines) doubts.push({ kind: "number", line });
  for (const [kind, applies, test] of rules) {
    for (const { line } of applies && doubts.length < MAX_DOUBTS ? notes.filter(test) : []) {
      if (doubts.every((other) => other.line !== line)) doubts.push({ kind, line });
    }
  }
  return doubts.slice(0, MAX_DOUBTS);
}

/** Gives a test of whether a line holds most of a row: the grid's symbols, or numbers, in a run. */
function rowFinder({ symbols, cols }: Reading): (text: string) => boolean {
  const known = symbols.flatMap(({ symbol }) => symbol.replace(/[$(-+.?[-^{-}]/g, "\\$&") || []);
  const cell = RegExp([...known, String.raw`(?<![\d.-])\d+(?![\d.-])`].join("|"), "g");
  const runs = RegExp(`(?:(?:${cell.source})[ ,;|\t"']{0,9}){1,99}`, "g");
  const enough = Math.min(40, Math.max(cols > 2 ? 3 : 2, cols * 0.6));
  // A banner or an underline is one mark over and over, at any length.
  const isRule = (run: string, text: string): boolean =>
    /^(\D)\1*\W*$/.test(run) && Math.abs(run.trim().length - cols) > (run === text ? 2 : 0);
  return (text) =>
    !/-1\b|0 1 2|1 2 3/.test(text) &&
    (text.match(runs) ?? []).some((run) => run.split(cell).length > enough && !isRule(run, text));
}
