/** The query strings that the API accepts. These schemas also describe it in the OpenAPI document. */
import * as v from "valibot";
import { MAX_DEPTH } from "../game/rules.ts";
import { DEFAULT_PAGE_NODES, DEFAULT_PLIES, MAX_PAGE_NODES, MAX_TREE_NODES } from "./limits.ts";

function wholeNumber(
  description: string,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<string, number> {
  const range = `a whole number from ${min} to ${max}`;
  const expected = max < Number.MAX_SAFE_INTEGER ? range : `a whole number, ${min} or more`;
  return v.pipe(
    v.string("given once"),
    v.normalize("NFKC"),
    v.trim(),
    v.digits(expected),
    v.transform(Number),
    v.pipe(
      v.number(),
      v.integer(range),
      v.minValue(min, expected),
      v.maxValue(max, range),
      v.description(description),
    ),
  );
}

export const TreeQuery = v.object({
  plies: v.optional(
    wholeNumber(`How many moves deep to go. The answer holds at most ${MAX_TREE_NODES} nodes.`, 0),
    `${DEFAULT_PLIES}`,
  ),
});

export const NodesQuery = v.object({
  depth: v.optional(
    wholeNumber("List only this depth, counted in moves from the empty board.", 0, MAX_DEPTH),
  ),
  offset: v.optional(wholeNumber("How many nodes of each depth to skip.", 0), "0"),
  limit: v.optional(
    wholeNumber("The most nodes to list for each depth.", 1, MAX_PAGE_NODES),
    `${DEFAULT_PAGE_NODES}`,
  ),
});

export type TreeQuery = v.InferOutput<typeof TreeQuery>;
export type NodesQuery = v.InferOutput<typeof NodesQuery>;
export type QuerySchema = typeof TreeQuery | typeof NodesQuery;
