/** Which of a program's functions are worth trying. Names only order them; answers decide. */
import type { Program } from "./program.ts";

const NO_SEARCH =
  /^(main|__\w+__)$|print|show|draw|display|render|plot|^test|generat|carve|break_?\w*wall|^(create|make|read|load)/i;

export function ownName(entry: string): string {
  return entry.split(".").at(-1)!;
}

/** The names of a function's parameters, as one text. */
export function signatureOf(program: Program, entry: string): string {
  return `${program.definition(entry)?.parameters.map(({ name }) => name)}`;
}

/** Whether a function loops or recurses, or calls one that does. */
export function repeats(program: Program, entry: string): boolean {
  return [program.definition(entry)!, ...program.calledBy(entry)].some(({ name, loops }) =>
    loops || program.isRecursive(name)
  );
}

/** The functions that loop or recurse, or call one that does, with the likeliest first. */
export function entriesOf(program: Program, likely: RegExp): string[] {
  const score = (name: string): number => {
    const searches = program.recurses(name) || /\bwhile\b/.test(program.reachOf(name));
    const isNamed = likely.test(ownName(name));
    return isNamed || repeats(program, name) ? 1 + 2 * Number(isNamed) + 2 * Number(searches) : 0;
  };
  const names = [...new Set(program.survey.functions.map(({ name }) => name))]
    .filter((name) =>
      !NO_SEARCH.test(ownName(name)) || /bfs|dfs|solve|a_?star|dijk|search/i.test(ownName(name))
    );
  const scores = new Map(names.map((name) => [name, score(name)]));
  return names.filter((name) => scores.get(name)! > 0).sort((a, b) =>
    scores.get(b)! - scores.get(a)!
  );
}

/** Whether a function is one of these, or is called by one. */
export function isCovered(program: Program, entry: string, by: { entry: string }[]): boolean {
  return by.some((outer) => outer.entry === entry || program.calls(outer.entry, entry));
}

/** Those that none of the others calls: a helper that works must not hide its caller's mistake. */
export function outermost<Item extends { entry: string }>(program: Program, items: Item[]): Item[] {
  const calls = (a: Item, b: Item): boolean => program.calls(a.entry, b.entry);
  return items.filter((item) => !items.some((other) => calls(other, item) && !calls(item, other)));
}

/** The same, for functions by name. */
export function outermostOf(program: Program, entries: string[]): string[] {
  return outermost(program, entries.map((entry) => ({ entry }))).map(({ entry }) => entry);
}
