import type { Board } from "./rules.ts";

export type Grouping = "columns" | "rows";

/** The cell that `board[outer][inner]` holds. */
export function cellAt(grouping: Grouping, outer: number, inner: number): number {
  return grouping === "rows" ? 3 * outer + inner : 3 * inner + outer;
}

/**
 * @example
 * ```ts
 * nestedBoard("ox-------", "columns"); // [["o", "-", "-"], ["x", "-", "-"], ["-", "-", "-"]]
 * ```
 */
export function nestedBoard(board: Board, grouping: Grouping): string[][] {
  const indexes = [0, 1, 2];
  return indexes.map((outer) => indexes.map((inner) => board[cellAt(grouping, outer, inner)]));
}
