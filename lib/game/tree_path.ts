import type { Lang } from "../i18n.ts";
import type { Order } from "./order.ts";
import type { Moves } from "./rules.ts";

/** Everything that the explorer shows, and that its address holds. */
export interface TreeView {
  moves: Moves;
  /** The traversal shown, if any, and its step. */
  order?: Order;
  step?: number;
  /** How many levels of the subtree are drawn. By default, as many as are easy to take in. */
  plies?: number;
  /** The depth whose node list is open, and the number, from 1, of the first node shown. */
  depth?: number;
  from?: number;
}

/**
 * @example
 * ```ts
 * treePath("ja", { moves: "40", order: "dfs", step: 7 }); // "/ja/tree/40?order=dfs&step=7"
 * ```
 */
export function treePath(lang: Lang, { moves, order, step, plies, depth, from }: TreeView): string {
  const query = Object.entries({ order, step: step || undefined, plies, depth, from })
    .flatMap(([name, value]) => value === undefined ? [] : `${name}=${value}`)
    .join("&");
  return `/${lang}/tree${moves && `/${moves}`}${query && `?${query}`}`;
}
