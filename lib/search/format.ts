import { formatNumber, type Lang } from "../i18n.ts";
import { type Replay, type Scores, scoresOf } from "./frame.ts";

/** What the words about a search need to know of its space. */
export interface Subject {
  /** Whether to speak of cells and moves, or of nodes and edges. */
  kind: "maze" | "diagonalMaze" | "graph";
  name(node: number): string;
  /** With no goal, running out of nodes is no failure. */
  hasNoGoal?: boolean;
  isNeighbour?(from: number, to: number): boolean;
}

/**
 * A cost to two decimal places, or to three digits if it is below 1.
 *
 * @example
 * ```ts
 * formatCost("en", 1000 + Math.SQRT2); // "1,001.41"
 * formatCost("en", 0.00125); // "0.00125"
 * ```
 */
export function formatCost(lang: Lang, cost: number): string {
  return Math.abs(cost) < 1 ? `${+cost.toPrecision(3)}` : formatNumber(lang, +cost.toFixed(2));
}

/** The scores that a search uses. The last is the one that orders its frontier. */
export function scoreNames({ queue }: Replay): (keyof Scores)[] {
  if (!queue?.estimate) return ["g"];
  return queue.weights.g === 0 ? ["h"] : ["g", "h", "f"];
}

/** An entry's priority under its name, such as "f = 7", or with `worked` "f = 3 + 4 = 7". */
export function formatPriority(lang: Lang, replay: Replay, entry: number, worked = false): string {
  const { g, h, f } = scoresOf(replay, entry);
  const name = scoreNames(replay).at(-1)!;
  const weight = replay.queue?.weights.h;
  const estimate = (weight === 1 ? "" : `${weight} × `) + formatCost(lang, h);
  const sum = worked && name === "f" ? `${formatCost(lang, g)} + ${estimate} = ` : "";
  return `${name} = ${sum}${formatCost(lang, f)}`;
}
