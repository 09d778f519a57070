/** Notations for a program that writes out an example: it is run with a test in the example's place. */
import type { Cell, Maze } from "../../../maze/maze.ts";
import type { Slot } from "../../harness.ts";
import { ownName } from "../../judge/entries.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, blankTable, literal, type Scalar, sequence, table } from "../../literal.ts";
import { deepestIn } from "./call.ts";
import { layOut, layoutsOf } from "./layout.ts";
import { COLS, DEEPEST, GOAL, isAxis, ROWS, START } from "./names.ts";
import type { Notation } from "./notation.ts";
import { measuresWidth } from "./signs.ts";
import { findMark, rowsOf, type Sheet, sheetIn, type Symbols, symbolsIn } from "./symbols.ts";

export interface GridSlot {
  slot: Slot;
  sheet: Sheet;
  write(maze: Maze, symbols: Symbols): string;
}

/** A cell written as a pair, or as two numbers side by side. */
interface CellSlot {
  slots: Slot[];
  value: Cell;
  label: string;
}

/** A table two wide may be a list of cells or of steps, and one of a single symbol may be for marks. */
function likeness({ sheet }: GridSlot): number {
  return 2 * sheet.common.length + Number(sheet.rows[0].length > 2);
}

/** The grids that the program wrote out in its own run, the most like a maze first. */
export function gridSlots({ survey, own }: Program, kind: Slot["kind"] = "grid"): GridSlot[] {
  return survey.slots.flatMap((slot): GridSlot[] => {
    const written = own.slots[slot.name];
    if (slot.kind !== kind || !written) return [];
    const { value, type, rowType } = written;
    if (typeof value === "string") {
      const [laid] = layoutsOf(value);
      const [, opening, closing] = value.match(/^(\s*\n)?[^]*?(\n\s*)?$/)!.map((part) =>
        part ?? ""
      );
      const write = (maze: Maze, symbols: Symbols): string =>
        `"""${
          literal(opening + layOut(maze, laid.layout, symbols) + closing).slice(1, -1).replaceAll(
            "\\n",
            "\n",
          )
        }"""`;
      return laid ? [{ slot, sheet: laid.sheet, write }] : [];
    }
    // Rows such as "0 1 0" are text with a separator.
    const [laid] = rowType === "str" ? layoutsOf((value as string[]).join("\n")) : [];
    const separator = laid?.layout.separator;
    const sheet = separator ? laid.sheet : sheetIn(written);
    const write = (maze: Maze, symbols: Symbols): string =>
      table(
        rowsOf(maze, symbols).map((row) => separator ? [row.join(separator)] : row),
        rowType,
        type,
      );
    return sheet ? [{ slot, sheet, write }] : [];
  }).sort((a, b) => likeness(b) - likeness(a));
}

function cellSlots({ own }: Program, free: Slot[]): CellSlot[] {
  const cells: CellSlot[] = [];
  const valueOf = (slot: Slot): unknown => own.slots[slot.name]!.value;
  for (let at = 0; at < free.length; at++) {
    const [slot, next] = free.slice(at);
    const isBeside = slot.kind === "number" && next?.kind === "number" &&
      next.callee === slot.callee && next.line - slot.line <= 1;
    const isCell = isBeside &&
      (/^[A-Z]/.test(slot.callee) || isAxis(slot.label) && isAxis(next.label));
    const value = (isCell ? [slot, next].map(valueOf) : valueOf(slot)) as Cell;
    if (isCell || slot.kind === "pair" && Array.isArray(value) && value.every(Number.isInteger)) {
      cells.push({ slots: isCell ? [slot, free[++at]] : [slot], value, label: slot.label });
    }
  }
  return cells;
}

/** By name where the names say, and otherwise in the order written. */
function endsAmong(cells: CellSlot[], { start, goal }: Symbols, sheet: Sheet): CellSlot[][] {
  const named = [START, GOAL].map((role) =>
    cells.filter(({ label, slots: [{ owner = "" }] }) =>
      role.test(label) || owner.length > 1 && role.test(owner)
    )
  );
  const rest = cells.filter((cell) => cell.slots[0].callee && !named.flat().includes(cell));
  return named.map((found, end) => {
    const mark = findMark(sheet, end ? goal : start);
    if (found.length > 0 || !mark) return found.length > 0 ? found : rest.splice(0, 1);
    // An end may be both marked and passed.
    const isThere = ({ value }: CellSlot): boolean =>
      [value, value.toReversed()].some((cell) => `${cell}` === `${mark}`);
    return rest.filter(isThere).slice(0, 1);
  });
}

/** The tables of the maze's size that are written out, and that the search is given or names. */
function tablesBeside(program: Program, entry: string, { rows }: Sheet): Slot[] {
  const code = program.reachOf(entry);
  return program.survey.slots.filter(({ name, kind, label }) => {
    const { value, rowType } = program.own.slots[name] ?? {};
    return kind === "grid" && rowType === "list" && label && code.includes(`${label}[`) &&
      `${(value as unknown[][]).map(({ length }) => length)}` ===
        `${rows.map(({ length }) => length)}`;
  });
}

/** For a script whose search is not in a function, and whose maze comes out of a call. */
export function byResult(program: Program, entry: string): Notation[] {
  const made = gridSlots(program, "made").filter(({ sheet }) => sheet.common.length === 2);
  return byExample(program, entry, made.slice(0, 1)).map((notation) => ({
    ...notation,
    mayBeStale: true,
  }));
}

export function byExample(
  program: Program,
  entry: string,
  grids: GridSlot[] = gridSlots(program),
): Notation[] {
  const { own, survey } = program;
  const [grid] = grids.filter(({ sheet }) => sheet.rows.flat().length > 2);
  if (!grid || grid.slot.isPatched) return [];
  const { sheet } = grid;
  const [rows, cols] = [sheet.rows.length, sheet.rows[0].length];
  // What the search itself writes is part of the search, and stays as it is.
  const inside = [entry, ...program.calledBy(entry).map(({ name }) => name)].map(ownName);
  const isOutside = ({ within }: Slot): boolean =>
    entry ? !inside.includes(within) : ["", "main"].includes(within);
  const free = survey.slots.filter((slot) => own.slots[slot.name] && isOutside(slot));
  const sized = (name: RegExp, size: number): Slot[] =>
    free.filter((slot) => own.slots[slot.name]!.value === size && name.test(slot.label));
  const [heights, widths] = [sized(ROWS, rows), sized(COLS, cols)];
  const depths = free.filter(({ kind, label }) => kind === "number" && DEEPEST.test(label));
  const cells = cellSlots(
    program,
    free.filter((slot) => ![...heights, ...widths, ...depths].includes(slot)),
  );
  const alike = grids.filter((other) =>
    other.sheet.common.every((symbol) => sheet.common.includes(symbol)) &&
    likeness(other) === likeness(grid)
  );

  const beside = tablesBeside(program, entry, sheet).filter((slot) =>
    !alike.some((other) => other.slot === slot)
  );
  const itemsOf = ({ name }: Slot): Scalar[] => (own.slots[name]!.value as Scalar[][]).flat();
  const blanks = beside.filter((slot) => new Set(itemsOf(slot)).size === 1);
  // A table of estimates, or of marks with the start filled in, holds only for the example's ends.
  const isTied = blanks.length < beside.length;

  return symbolsIn(sheet, survey).flatMap((symbols) => {
    const [starts, goals] = endsAmong(cells, symbols, sheet);
    return (starts[0] || goals[0] ? [false, true] : [undefined]).flatMap((isXY): Notation[] => {
      const turned = ([a, b]: Cell): Cell => isXY ? [b, a] : [a, b];
      const [start, goal] = [[starts, symbols.start] as const, [goals, symbols.goal] as const]
        .map(([[first], mark]) => first ? turned(first.value) : findMark(sheet, mark));
      if ([start, goal].some((end) => end && sheet.rows[end[0]]?.[end[1]] === undefined)) return [];
      const valuesFor = (maze: Maze): [Slot, string][] => {
        const write = (cell: Cell) => ({ slots }: CellSlot): [Slot, string][] => {
          const numbers = turned(cell).map(String);
          if (slots.length === 2) return slots.map((slot, at) => [slot, numbers[at]]);
          return [[slots[0], sequence(numbers, own.slots[slots[0].name]!.type)]];
        };
        return [
          ...alike.map((other): [Slot, string] => [other.slot, other.write(maze, symbols)]),
          ...blanks.map((slot): [Slot, string] => [
            slot,
            blankTable(literal(itemsOf(slot)[0]), maze),
          ]),
          ...heights.map((slot): [Slot, string] => [slot, `${maze.rows}`]),
          ...widths.map((slot): [Slot, string] => [slot, `${maze.cols}`]),
          ...depths.map((slot): [Slot, string] => [slot, deepestIn(maze)]),
          ...starts.flatMap(write(maze.start)),
          ...goals.flatMap(write(maze.goals[0])),
        ];
      };
      return [{
        entry,
        symbols,
        example: sheet,
        start,
        goal,
        gives: { start: !isTied && start !== undefined, goal: !isTied && goal !== undefined },
        hasFixedSize: isTied,
        isXY,
        takesOblongs: measuresWidth(program.reachOf(entry)) ||
          heights.length > 0 && widths.length > 0 ||
          /^\S.*len\(\w+\[0\]\)/m.test(program.source),
        request: (maze) => ({
          entry,
          given: Object.fromEntries(valuesFor(maze).map(([{ name }, source]) => [name, source])),
          subject: grid.slot.name,
        }),
        text(maze): string {
          const shown = valuesFor(maze).slice(alike.length);
          // Both ends may go to one parameter, as in two calls of a constructor.
          const isShared = starts[0] && goals[0] &&
            starts[0].slots[0].label === goals[0].slots[0].label;
          const nameOf = (slot: Slot): string => {
            const end = [starts, goals].findIndex((cells) =>
              cells.some(({ slots }) => slots.includes(slot))
            );
            return isShared && end >= 0
              ? [["start", "goal"][end], slot.label].filter(Boolean).join("_")
              : slot.label || "cell";
          };
          const rest = new Map(shown.map(([slot, source]) => [nameOf(slot), source]));
          return assignments([[grid.slot.label || "maze", grid.write(maze, symbols)], ...rest]);
        },
      }];
    });
  });
}
