import { reorder } from "../reorder.ts";
import { type Solution, solveTree } from "../tree.ts";
import type { LabInput, LabView } from "./query.ts";

/** Entries and edits belong to the tree as it is, so only watching shows another order. */
export function solveInput({ tree }: Pick<LabInput, "tree">, view: LabView): Solution {
  const { algo, mode, sort, rightToLeft, cutOnTie, returns } = view;
  const rules = { rightToLeft, cutOnTie, returns };
  const sorted = sort && mode === "watch" && algo === "alphabeta";
  return solveTree(sorted ? reorder(tree, sort, rules) : tree, algo, rules);
}
