import { readCount, typedParam } from "../page/typed.ts";
import type { QueryError } from "./errors/types.ts";
import { nodesSearched } from "./explorer/traversal/search_frame.ts";
import { type Walk, WALKS } from "./order.ts";
import { MAX_DEPTH, type Moves } from "./rules.ts";
import { deepestDepth, nodesPerDepth, subtreeSize, usualListDepth } from "./table.ts";
import type { TreeView } from "./tree_path.ts";

/** `view` holds all that could be read, so a bad link still leads somewhere close. */
export interface ReadView {
  view: TreeView;
  error?: QueryError;
}

/** Reads the query of a link to `moves`. An empty parameter counts as absent. */
export function readTreeView(moves: Moves, query: URLSearchParams): ReadView {
  let error: QueryError | undefined;
  const textOf = (name: string): string => typedParam(query, name);
  const numberOf = (name: string, min: number, max: number): number | undefined => {
    const text = textOf(name);
    if (!text) return;
    const value = readCount(text, min, max);
    if (value !== undefined) return value;
    error ??= { code: "out-of-range", name, text: text.slice(0, EXCERPT_LENGTH), min, max };
  };
  const orderOf = (text: string): Walk | undefined => {
    const walk = WALKS.find((name) => name === text.replace("alpha-beta", "alphabeta"));
    if (walk) return walk;
    if (text) error ??= { code: "no-such-order", text: text.slice(0, EXCERPT_LENGTH) };
  };

  const named = orderOf(textOf("order"));
  const steps = named === "alphabeta" ? nodesSearched(moves, named) : subtreeSize(moves);
  const step = numberOf("step", 0, steps - 1);
  const order = named ?? (step === undefined ? undefined : "bfs");
  const first = textOf("first");
  if (!/^[ox]?$/.test(first)) {
    error ??= { code: "no-such-player", text: first.slice(0, EXCERPT_LENGTH) };
  }
  const plies = numberOf("plies", 1, MAX_DEPTH);
  const depth = numberOf("depth", moves.length, deepestDepth(moves));
  const from = numberOf("from", 1, nodesPerDepth(moves)[depth ?? usualListDepth(moves)]);
  const view: TreeView = { moves, order, step, plies, depth, from };
  if (first === "x") view.first = first;
  if (numberOf("opponent", 0, 1)) view.opponent = true;
  return { view, error };
}

const EXCERPT_LENGTH = 24;
