import type { Recipe } from "../generate.ts";
import { MAX_SIDE, type Maze } from "../maze.ts";

/** Why a link holds no maze. Rows are counted from 1, as a person reading the link would. */
export type LinkError =
  | { code: "cutOff" | "damaged" | "newerVersion" | "noStart" | "noGoal" | "manyStarts" }
  | { code: "unknownSymbol"; symbol: string; row: number }
  | { code: "raggedRow"; row: number; length: number; expected: number }
  | { code: "tooLarge"; rows: number; cols: number }
  /** A sound size, but more cells than the caller allowed. Nothing was decoded. */
  | { code: "overBudget"; rows: number; cols: number };

export type LinkResult =
  | { ok: true; maze: Maze; recipe?: Recipe }
  | { ok: false; error: LinkError };

export function failure(error: LinkError): LinkResult {
  return { ok: false, error };
}

/** The refusal that a size earns, if any. */
export function refuseSize(rows: number, cols: number, maxCells: number): LinkResult | undefined {
  if (rows > MAX_SIDE || cols > MAX_SIDE) return failure({ code: "tooLarge", rows, cols });
  if (rows * cols > maxCells) return failure({ code: "overBudget", rows, cols });
}
