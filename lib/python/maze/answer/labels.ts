/** What a program's source calls the parts of its answer, where its output does not say. */
import type { Program } from "../../judge/program.ts";

/** By place in a returned tuple ("" for the whole) its expression, and under `printed` a list's name. */
export type Labels = Record<string, string>;

const BARE_PRINT = /\bprint\(\*?(?:self\.)?(\w+)(?:\[::-1\])?\)/g;
const NO_LIST = /^(row|line|[a-z]|.*(maze|grid|count|dist|cost|time).*)$/i;

export function labelsOf(program: Program, entry: string): Labels {
  const printed = [...program.reachOf(entry).matchAll(BARE_PRINT)].map(([, name]) => name);
  const [name, ...others] = new Set(printed.filter((each) => !NO_LIST.test(each)));
  return {
    ...program.definition(entry)?.returns,
    ...name && others.length === 0 && { printed: name },
  };
}
