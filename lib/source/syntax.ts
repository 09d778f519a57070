import type { Tree, TreeCursor } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { Literal } from "./literals.ts";
import { deeperThan } from "./nesting.ts";

/** In order of preference. JSON is Python; C# and C mostly pass for Java or C++. */
const PARSERS = { python, javascript: javascript.configure({ dialect: "ts" }), java, cpp };
export type Language = keyof typeof PARSERS;
const LANGUAGES = Object.keys(PARSERS) as Language[];
const STRICT = Object.fromEntries(
  LANGUAGES.map((language) => [language, PARSERS[language].configure({ strict: true })]),
);

/** Recovering from syntax errors is slow, so longer texts must have none. */
const MAX_RECOVERED = 100_000;
/** Programs need a fraction of this, but a soup of operators can take minutes. */
const MAX_RECOVERY_MS = 3_000;
const SAMPLE = 8_000;
const MAX_DEPTH = 200;
export const ERROR = "⚠";

/** A node of the syntax tree, without its comments. */
export interface Syntax {
  type: string;
  from: number;
  to: number;
  children: Syntax[];
  /** The plain data that it stands for, which the grammar has not seen. */
  literal?: Literal;
}

export interface Parsed {
  language: Language;
  root: Syntax;
  /** The offsets of syntax errors. */
  errors: number[];
}

const COLLECTION = /^((Array|Set|Dictionary|Object)Expression|ArrayInitializer|InitializerList)$/;
const STEP = /^(Expression|Assign)Statement$/;

type Range = { from: number; to: number };

/**
 * Parses with the first grammar that fits, or else with the one that fits best. It skips the
 * `literals`, unless one turns out to be something else, such as part of a string.
 */
export function parseSyntax(text: string, literals: Literal[]): Parsed {
  const edges = [0, ...literals.flatMap(({ gap }) => [gap.from, gap.to]), text.length];
  const ranges = Array.from(
    { length: edges.length / 2 },
    (_, at): Range => ({ from: edges[2 * at], to: edges[2 * at + 1] }),
  );
  const seen = ranges.map(({ from, to }) => text.slice(from, to)).join("");
  const found = bestTree(text, ranges, seen);
  if (typeof found === "number") {
    return {
      language: "python",
      root: { type: "", from: 0, to: 0, children: [] },
      errors: [found],
    };
  }
  const waiting = new Map(literals.map((literal) => [literal.from, literal]));
  const parsed = unpack(found.language, found.tree, waiting);
  if (waiting.size === 0) return parsed;
  // A second try without the false ones keeps a long docstring from slowing the data beside it.
  const isLastTry = literals.length === waiting.size || waiting.size > 8;
  return parseSyntax(text, isLastTry ? [] : literals.filter(({ from }) => !waiting.has(from)));
}

/** `seen` is the text within the ranges. A text too odd to parse gives the offset at fault. */
function bestTree(
  text: string,
  ranges: Range[],
  seen: string,
): { language: Language; tree: Tree } | number {
  if (deeperThan(seen, MAX_DEPTH) >= 0) return deeperThan(text, MAX_DEPTH);
  let furthest = 0;
  for (const language of LANGUAGES) {
    const parse = STRICT[language].startParse(text, [], ranges);
    try {
      let tree: Tree | null = null;
      while (!tree) tree = parse.advance();
      return { language, tree };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      furthest = Math.max(furthest, parse.parsedPos);
    }
  }
  if (seen.length > MAX_RECOVERED) return furthest;
  const deadline = performance.now() + MAX_RECOVERY_MS;
  const recover = (language: Language, text: string, ranges?: Range[]): Tree | null => {
    const parse = PARSERS[language].startParse(text, [], ranges);
    let tree: Tree | null = null;
    while (!tree && performance.now() < deadline) tree = parse.advance();
    return tree;
  };
  const tries = LANGUAGES.map((language) => {
    const tree = recover(language, seen.slice(0, SAMPLE));
    return {
      language,
      tree,
      errors: tree ? unpack(language, tree, new Map()).errors.length : Infinity,
    };
  });
  const { language, tree: sample } = tries.reduce((best, next) =>
    next.errors < best.errors ? next : best
  );
  const tree = text.length <= SAMPLE && ranges.length === 1
    ? sample
    : recover(language, text, ranges);
  // A sample that ran out of time might have been the best, so no guess is made without it.
  return tree && tries.every(({ tree }) => tree) ? { language, tree } : furthest;
}

/** Each literal that finds its node is taken out of `waiting`. */
function unpack(language: Language, tree: Tree, waiting: Map<number, Literal>): Parsed {
  const errors: number[] = [];
  function copy(cursor: TreeCursor, depth: number): Syntax {
    const { from, to } = cursor;
    const type = depth > MAX_DEPTH ? ERROR : cursor.name;
    const node: Syntax = { type, from, to, children: [], literal: undefined };
    const literal = waiting.get(from);
    const isRun = literal?.steps && STEP.test(type) && to <= literal.gap.to;
    if (isRun || (literal?.value && COLLECTION.test(type) && to === literal.to)) {
      waiting.delete(from);
      return { ...node, literal };
    }
    if (type === ERROR) errors.push(from);
    if (depth > MAX_DEPTH || !cursor.firstChild()) return node;
    do {
      if (!cursor.name.endsWith("Comment")) node.children.push(copy(cursor, depth + 1));
    } while (cursor.nextSibling());
    cursor.parent();
    return node;
  }
  return { language, root: copy(tree.cursor(), 0), errors };
}
