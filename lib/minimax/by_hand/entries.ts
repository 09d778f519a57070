import { plainNumber } from "../../lab/plain_number.ts";
import { type Field, FIELDS } from "../answers.ts";
import type { Solution, TreeNode } from "../tree.ts";
import { parseValue } from "../values.ts";

/** The numbers to be entered at a node. */
export function fieldsAt({ algorithm }: Solution, { kind }: TreeNode): readonly Field[] {
  if (kind === "leaf") return [];
  return algorithm === "alphabeta" && kind !== "chance" ? FIELDS : ["value"];
}

/** A value may carry the sign of a limit, as the lab's own do. */
export function parseEntry(typed: string): number | undefined {
  return parseValue(plainNumber(typed).replace(/^\s*([≤≥≦≧]|[<>]=)/, ""));
}
