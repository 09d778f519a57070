/** Sorts a program's calls into those that make a node and those that start a search. */
import { partsOf, type Value, type ValueOf } from "../../source/mod.ts";
import { CONSTRUCTOR } from "./nodes.ts";
import type { Objects } from "./objects.ts";
import { rowsOf } from "./table.ts";

const SEARCH =
  /min_?i?_?max|max_?min|alpha|prun|negamax|expecti|^(max|min)_?(val|play)|^ab(_|$)|^(search|solve|evaluate)(_?(game|tree))?$/i;
const HELPER = /print|draw|plot|display|dump|write|log|sort|array|copy|build|creat|make|gen/i;

export const isNamedSearch = ({ name }: SearchCall): boolean => SEARCH.test(name);

export function isNode({ name }: ValueOf<"call">): boolean {
  return CONSTRUCTOR.test(name) &&
    !/^(max|min)$|^(add|set|get(?!_?(new_?)?node$)|print|draw|show|plot|is)|^(build|create|make|gen)\w*tree/i
      .test(name) &&
    (!SEARCH.test(name) || /node$/i.test(name));
}

/** A call that starts a search, as opposed to one that a search makes of itself. */
export type SearchCall = ValueOf<"call">;

export function searchCalls({ held }: Objects): SearchCall[] {
  const isData = (value: Value): boolean =>
    value.kind === "call" ? isNode(value) : !!rowsOf(value)?.size;
  const calls = new Set<SearchCall>();
  const seen = new Set<Value>();
  const visit = (value: Value, within: string): void => {
    if (seen.has(value) || (value.kind !== "call" && value.kind !== "computed")) return;
    seen.add(value);
    const parts = partsOf(value);
    if (value.kind === "call" && !isNode(value) && value.name !== within) {
      // Whatever the names are, a call that is given data and a flag may say who moves first.
      const isFlagged = value.args.some(isData) && parts.some(({ kind }) => kind === "boolean") &&
        !HELPER.test(value.name);
      if (isFlagged || (SEARCH.test(value.name) && !SEARCH.test(within))) calls.add(value);
    }
    for (const part of parts) visit(part, within);
  };
  for (const { value, within } of held) visit(value, within);
  return [...calls];
}
