import { type Program, type Script, type Told, traceProgram } from "../../trace/trace_program.ts";
import type { Moves } from "../rules.ts";
import type { GameRecorder, GameTrace } from "./game_recorder.ts";

/** A node as the listings make it. */
interface ListingNode {
  moves: number[];
  height?: number;
}

/** What a listing defines. Each has `Node`, and those that measure a tree have `build`. */
type Definitions =
  & { Node: new (moves: number[]) => ListingNode }
  & Record<string, (...values: unknown[]) => unknown>;

/** The listings' variables, with each node as its moves. A mark sees those in its scope. */
export interface ListingVariables {
  node: Moves;
  child: Moves;
  level: Moves[];
  nextLevel: Moves[];
  levels: Moves[][];
  cell: number;
  cells: number[];
  made: number;
  depth: number;
  deepest: number;
  height: number;
}

/** The height that the listing has given a node so far. */
export type HeightOf = (node: Moves) => number;

interface GameScript extends Pick<Script<unknown, unknown>, "hide" | "stacked"> {
  /** Calls the listing on the figure's root, which has no children yet. */
  call(listing: Definitions, root: ListingNode): void;
  at: Record<string, (variables: ListingVariables, heightOf: HeightOf) => Told | undefined>;
  returned?(node: Moves): void;
}

const movesOf = (value: unknown): Moves | undefined =>
  (value as ListingNode | null)?.moves?.join("");

/** Runs a listing that builds or measures the game tree, and records it in `run`. */
export function traceListing(run: GameRecorder, program: Program, script: GameScript): GameTrace {
  const seen = new Map<Moves, ListingNode>();
  function plain(value: unknown): unknown {
    const moves = movesOf(value);
    if (moves !== undefined) seen.set(moves, value as ListingNode);
    return moves ?? (Array.isArray(value) ? value.map(plain) : value);
  }
  const heightOf: HeightOf = (node) => seen.get(node)!.height!;
  const withMoves = (variables: object): ListingVariables =>
    mapValues(variables, plain) as unknown as ListingVariables;

  traceProgram<Definitions, object>(program, {
    tree: run.tree,
    nodeOf: movesOf,
    hide: ["root", "maxDepth", ...script.hide ?? []],
    stacked: script.stacked ?? [],
    run: (listing) => script.call(listing, new listing.Node(Array.from(run.root, Number))),
    at: mapValues(script.at, (tell) => (variables: object) => tell(withMoves(variables), heightOf)),
    returned: (node) => script.returned?.(movesOf(node)!),
  }, run);
  return run.trace();
}

function mapValues<From, To>(
  record: Record<string, From> | object,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
