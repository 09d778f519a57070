/** Trees typed with a line for each node or edge, or as sets of pairs. */
import type { Line } from "../../source/lines.ts";
import { fail, turnOf } from "../draft.ts";
import { parseValue } from "../values.ts";
import { candidates, flatWordsOf, type Rows } from "./rows.ts";
import { type Candidate, MAX_ROOTS } from "./types.ts";

const PAIR = String.raw`[^\s=:,;]+\s*[=:]\s*[^\s=:,;]+`;
const PAIRS = new RegExp(String.raw`^\s*${PAIR}(?:[\s,;]+${PAIR})+[\s,;]*$`);

/** `A: B C`, `A -> B`, `B (MIN): 3, 12` and `D = 3`. */
export function readRows(lines: Line[]): Candidate[] {
  return candidates("table", (rows) => fillFromLines(rows, lines));
}

const PAIR_IN_SET = /\(\s?([^\s(),]+), ?([^\s(),]+)\s?\)/g;

/** `{(A,MAX),(B,MIN)} {(A,B),(B,4)}`: a set of turns and a set of edges, or `undefined`. */
export function readSets(lines: Line[]): Candidate[] | undefined {
  const isSets = ({ text }: Line): boolean =>
    /^(\{[, ]*\} ?){2}$/.test(text.replace(PAIR_IN_SET, ""));
  if (!lines.every(isSets)) return;
  return lines.slice(0, MAX_ROOTS).flatMap(({ text, line }) =>
    candidates("table", (rows) => {
      for (const [, name, other] of text.matchAll(PAIR_IN_SET)) {
        if (turnOf(other)) rows.of(name, line).turn = turnOf(other);
        else rows.link(name, other, line);
      }
    })
  );
}

function fillFromLines(rows: Rows, lines: Line[]): void {
  const statements = lines.flatMap(({ text, line }) =>
    // `D=3, E=5` gives several values on one line.
    (PAIRS.test(text) ? text.match(new RegExp(PAIR, "g"))! : text.split(";"))
      .map((text) => ({ text, words: flatWordsOf({ text, line }), line }))
  ).filter(({ words }) => words.length > 0);
  // A picture drawn with slashes is no list of rows.
  if (statements.some(({ words }) => !/[\p{L}\d]/u.test(words[0]))) return;
  const heads = new Set(statements.map(({ words }) => words[0]));
  const mentioned = new Set(statements.flatMap(({ words }) => words.slice(1)));
  const isNumber = (word: string): boolean => parseValue(word) !== undefined;
  for (const { text, words: [name, ...words], line } of statements) {
    const rest = words.filter((word) => !turnOf(word));
    const arrows = text.match(/>|→/g)?.length ?? 0;
    const isTitle = !mentioned.has(name) && arrows === 0 && !/^\s*\w\d*\s*[=:]/.test(text) &&
      !rest.some((word) => heads.has(word));
    if (isTitle) continue;
    rows.of(name, line).turn ??= words.map(turnOf).find(Boolean);
    const isValue = rest.length === 1 && isNumber(rest[0]) && arrows === 0 &&
      (!heads.has(rest[0]) || text.includes("="));
    // A value for a name that hangs nowhere is a slip.
    if (isValue && !mentioned.has(name)) fail("unexpected", line, name);
    if (isValue) rows.setValue(name, parseValue(rest[0])!, line);
    for (const [at, child] of isValue ? [] : rest.entries()) {
      rows.link(arrows > 1 && at ? rest[at - 1] : name, child, line);
    }
  }
}
