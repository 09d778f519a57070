/** How a program writes a tic-tac-toe board. */
import type { Board } from "../../game/rules.ts";
import type { Value } from "../harness.ts";
import { dict, literal, type Scalar, sequence, table } from "../literal.ts";

/** `padded` has an unused item first, so that its cells count from 1. `bits` and `lists` have one for each player. */
export type BoardShape = "list" | "text" | "tuple" | "rows" | "padded" | "dict" | "bits" | "lists";

export interface BoardStyle {
  shape: BoardShape;
  /** An empty cell, or what each of the nine holds while it is empty. */
  empty: Scalar | Scalar[];
  /** For the player who moves first, and the other. */
  marks: Scalar[];
  /** The keys of a dict, or the unused first item of a padded list. */
  frame?: Value[];
  /** The program's enum, if the marks and the empty cell are the names of its members. */
  enumeration?: string;
  /** Where each player has a board, the two variables, and whether the first is always the mover's. */
  halves?: { names: string[]; isMoverFirst: boolean };
}

/** A board that a program has written out. */
export interface Found extends Pick<BoardStyle, "shape" | "frame"> {
  cells: Scalar[];
}

function writeValue(value: Value): string {
  return Array.isArray(value) ? sequence(value.map(writeValue), "tuple") : literal(value as Scalar);
}

export function cellsOf(board: Board, { empty, marks }: BoardStyle): Scalar[] {
  return [...board].map((mark, at) =>
    marks["ox".indexOf(mark)] ?? (Array.isArray(empty) ? empty[at] : empty)
  );
}

/** One player's cells. The first is the highest bit, so that the number reads as the board does. */
export function writeHalf(board: Board, side: number, { shape }: BoardStyle): string {
  const flags = [...board].map((mark) => Number(mark === "ox"[side]));
  return shape === "bits" ? `0b${flags.join("")}` : literal(flags);
}

export function writeBoard(board: Board, style: BoardStyle): string {
  const cells = cellsOf(board, style);
  const halves = (): string =>
    sequence([0, 1].map((side) => writeHalf(board, side, style)), "tuple");
  const writers: Record<BoardShape, () => string> = {
    list: () => literal(cells),
    text: () => literal(cells.join("")),
    tuple: () => sequence(cells.map(literal), "tuple"),
    rows: () => table([0, 3, 6].map((at) => cells.slice(at, at + 3))),
    padded: () => literal([...style.frame!, ...cells]),
    dict: () => dict(cells.map((cell, at) => [writeValue(style.frame![at]), literal(cell)])),
    bits: halves,
    lists: halves,
  };
  return writers[style.shape]();
}

/** Python in which each symbol that is an enum's member is written as that member. */
export function withMembers(python: string, { enumeration, marks, empty }: BoardStyle): string {
  return !enumeration ? python : python.replace(
    /"(\w+)"/g,
    (text, name) => [...marks, empty].includes(name) ? `${enumeration}.${name}` : text,
  );
}

export function boardIn(value: Value = null): Found | undefined {
  if (typeof value !== "object" || value === null) return;
  const [shape, cells, frame]: [BoardShape, Value[]?, Value[]?] = !Array.isArray(value)
    ? ["dict", value.entries?.map(([, cell]) => cell), value.entries?.map(([key]) => key)]
    : value.length === 3
    ? ["rows", value.flat()]
    : value.length === 10
    ? ["padded", value.slice(1), value.slice(0, 1)]
    : ["list", value];
  const isFlat = cells?.length === 9 &&
    cells.every((cell) => cell === null || typeof cell !== "object");
  return isFlat ? { shape, cells: cells as Scalar[], frame } : undefined;
}
