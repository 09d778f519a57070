import { describeNode } from "../game/node.ts";
import { POSITION_COUNT } from "../game/positions.ts";
import type { Moves } from "../game/rules.ts";

/** By position, every field but `moves`. Under 1 MB once all of them have been asked for. */
const fieldsById = new Array<string | undefined>(POSITION_COUNT);

/**
 * A node's JSON without its closing brace. Nodes that share a position differ only in `moves`, so
 * an answer is joined from ready text instead of being built as objects and then serialised.
 */
export function openNodeJson(moves: Moves, id: number): string {
  fieldsById[id] ??= JSON.stringify({ ...describeNode(moves), moves: undefined }).slice(1, -1);
  return `{"moves":"${moves}",${fieldsById[id]}`;
}
