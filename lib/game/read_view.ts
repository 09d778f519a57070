import { isOrder, type Order } from "./order.ts";
import { MAX_DEPTH, type Moves } from "./rules.ts";
import { deepestDepth, nodesPerDepth, subtreeSize } from "./table.ts";
import type { TreeView } from "./tree_path.ts";

export type QueryError =
  | { code: "no-such-order"; text: string }
  | { code: "out-of-range"; name: string; text: string; min: number; max: number };

/** `view` holds all that could be read, so a bad link still leads somewhere close. */
export interface ReadView {
  view: TreeView;
  error?: QueryError;
}

/** Reads the query of a link to `moves`. An empty parameter counts as absent. */
export function readTreeView(moves: Moves, query: URLSearchParams): ReadView {
  let error: QueryError | undefined;
  const textOf = (name: string): string => (query.get(name) ?? "").normalize("NFKC").trim();
  const numberOf = (name: string, min: number, max: number): number | undefined => {
    const text = textOf(name);
    if (!text) return;
    const value = text === "end" ? max : DIGITS.test(text) ? +text.replaceAll(",", "") : NaN;
    if (value >= min && value <= max) return value;
    error ??= { code: "out-of-range", name, text: text.slice(0, EXCERPT_LENGTH), min, max };
  };
  const orderOf = (text: string): Order | undefined => {
    if (isOrder(text)) return text;
    if (text) error ??= { code: "no-such-order", text: text.slice(0, EXCERPT_LENGTH) };
  };

  const step = numberOf("step", 0, subtreeSize(moves) - 1);
  const order = orderOf(textOf("order").toLowerCase()) ?? (step === undefined ? undefined : "bfs");
  const plies = numberOf("plies", 1, MAX_DEPTH);
  const depth = numberOf("depth", moves.length, deepestDepth(moves));
  const from = numberOf("from", 1, nodesPerDepth(moves)[depth ?? usualListDepth(moves)]);
  return { view: { moves, order, step, plies, depth, from }, error };
}

/** Plain, or grouped in thousands as the page itself writes numbers. */
const DIGITS = /^(\d+|\d{1,3}(,\d{3})+)$/;
const EXCERPT_LENGTH = 24;

/** The depth listed unless a link says otherwise: the first that the table of moves leaves out. */
export function usualListDepth(moves: Moves): number {
  return Math.min(moves.length + 2, deepestDepth(moves));
}
