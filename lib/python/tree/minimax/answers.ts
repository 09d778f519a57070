/** The cell that an answer names, in whichever way the program names cells. */
import { boardOf, type Moves } from "../../../game/rules.ts";
import type { Outcome, Value } from "../../harness.ts";
import { literal, type Scalar } from "../../literal.ts";
import { boardIn, type BoardStyle, cellsOf } from "../board.ts";
import { partsOf } from "../parts.ts";

const pairOf = (cell: number): number[] => [Math.floor(cell / 3), cell % 3];

/** Each way to name a cell. */
const NAMINGS: Record<string, (cell: number, style: BoardStyle) => Value | undefined> = {
  key: (cell, { shape, frame }) => shape === "dict" ? frame![cell] : undefined,
  fromZero: (cell, { shape }) => shape === "bits" ? 8 - cell : cell,
  fromOne: (cell) => cell + 1,
  label: (cell, { empty }) => Array.isArray(empty) ? empty[cell] : undefined,
  pair: pairOf,
  pairFromOne: (cell) => pairOf(cell).map((index) => index + 1),
  columnFirst: (cell) => pairOf(cell).reverse(),
};

/** Where in an outcome a move is, and how it names its cell. `played` is a mark made on a board. */
export type MoveKey = `${string} ${keyof typeof NAMINGS | "played"}`;

/** Whether a move is only in one of the function's own variables, and so may not be its answer. */
export function isLocal(key: MoveKey): boolean {
  return key.startsWith("kept.local.");
}

/** A row and a column that are two parts side by side, under both their keys. */
function pairsAmong(parts: [string, Value][]): [string, Value][] {
  return parts.slice(1).map((second, at) => {
    const pair = second[0].endsWith("row") ? [second, parts[at]] : [parts[at], second];
    return [pair.map(([key]) => key).join("+"), pair.map(([, part]) => part)];
  });
}

/** Under each key that shows one, the cell. */
export function cellsIn(outcome: Outcome, moves: Moves, style: BoardStyle): Map<MoveKey, number> {
  const parts = partsOf(outcome.value);
  parts.push(...pairsAmong(parts.slice(1)));
  // An action may be the mover's mark beside its cell.
  for (const [key, part] of parts.slice()) {
    const isMarked = Array.isArray(part) && part[0] === style.marks[moves.length % 2];
    if (isMarked && part.length === 2) parts.push([`${key}.cell`, part[1]]);
  }
  parts.push(...Object.entries((outcome.observed ?? {}) as Record<string, Value>));
  const before = cellsOf(boardOf(moves), style);
  const found = new Map<MoveKey, number>();
  for (const [place, part] of parts) {
    const { cells } =
      boardIn(style.shape === "text" && typeof part === "string" ? [...part] : part) ?? {};
    const changed = cells?.flatMap((cell, at) => cell === before[at] ? [] : [at]);
    if (changed?.length === 1 && cells![changed[0]] === style.marks[moves.length % 2]) {
      found.set(`${place} played`, changed[0]);
    }
    const text = JSON.stringify(part);
    for (const [naming, name] of changed ? [] : Object.entries(NAMINGS)) {
      const cell = before.findIndex((_, at) => JSON.stringify(name(at, style)) === text);
      if (cell >= 0) found.set(`${place} ${naming}`, cell);
    }
  }
  return found;
}

/** A cell as an answer under this key would name it. */
export function nameCell(cell: number, key: MoveKey, style: BoardStyle): string {
  const name = (NAMINGS[key.split(" ").at(-1)!] ?? pairOf)(cell, style);
  return Array.isArray(name) ? `(${name.join(", ")})` : literal(name as Scalar);
}
