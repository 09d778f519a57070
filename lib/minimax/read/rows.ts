/** Trees given a node or an edge at a time. */
import type { Line } from "../../source/lines.ts";
import { type Attempt, attempt, type Draft, fail, turnOf } from "../draft.ts";
import type { Turn } from "../search.ts";
import { MAX_DEPTH, MAX_NODES } from "../tree.ts";
import { parseValue } from "../values.ts";
import { type Candidate, MAX_ROOTS, type Spelling } from "./types.ts";

/** What the lines say of one name. */
interface Row {
  line: number;
  children: { name: string; line: number; probability?: number }[];
  value?: number;
  turn?: Turn;
  label?: string;
}

export class Rows extends Map<string, Row> {
  #links = 0;

  of(name: string, line: number): Row {
    return this.get(name) ?? this.set(name, { line, children: [] }).get(name)!;
  }

  setValue(name: string, value: number, line: number): void {
    if ((this.of(name, line).value ??= value) !== value) fail("twice", line, name);
  }

  /** A drawing's label may hold a turn, a value, a name, or several. */
  describe(name: string, label: string, line: number): void {
    const row = this.of(name, line);
    for (const word of wordsOf(label.replace(/\\n|<br ?\/?>/g, " "))) {
      if (parseValue(word) !== undefined) this.setValue(name, parseValue(word)!, line);
      else if (turnOf(word)) row.turn = turnOf(word);
      else row.label ??= word;
    }
  }

  link(parent: string, name: string, line: number, label: string = ""): void {
    const number = parseValue(label);
    if (number !== undefined && !(number > 0 && number < 1)) fail("weighted", line);
    if (++this.#links > MAX_ROOTS * MAX_NODES) fail("tooMany");
    this.of(parent, line).children.push({ name, line, probability: number });
  }
}

function wordsOf(text: string): string[] {
  return text.split(/-+>|--|=>|→|[\s,;:=()[\]{}"']+/).filter(Boolean);
}

/** The words of a line about one node, which has no room for a list within a list. */
export function flatWordsOf({ text, line }: Line): string[] {
  const nested = /[[({][^\])}]*([[({])/.exec(text);
  return nested ? fail("unexpected", line, nested[1]) : wordsOf(text);
}

/** The trees in the rows that `fill` writes, or the fault that it meets. */
export function candidates(spelling: Spelling, fill: (rows: Rows) => void): Candidate[] {
  const rows = new Rows();
  const filled = attempt(() => fill(rows));
  return filled.ok ? rootsOf(spelling, rows) : failed(spelling, filled);
}

export function failed(spelling: Spelling, draft: Attempt<never>): Candidate[] {
  return [{ line: 1, spelling, standing: "likely", draft }];
}

/** One candidate for each node that has children and is no node's child. */
export function rootsOf(spelling: Spelling, rows: Rows): Candidate[] {
  const named = new Set([...rows.values()].flatMap((row) => row.children.map(({ name }) => name)));
  // Among numbered nodes, a number with no row of its own is a node that lacks a value.
  const isNumbered = [...rows.keys()].every((name) => /^\d+$/.test(name));
  let count = 0;

  function node(name: string, line: number, path: string[]): Draft {
    if (path.includes(name)) fail("cycle", line, name);
    if (path.length > MAX_DEPTH) fail("tooDeep", line);
    if (++count > MAX_ROOTS * MAX_NODES) fail("tooMany");
    const row = rows.get(name);
    const value = row ? row.value : isNumbered ? undefined : parseValue(name);
    if (!row) return { children: [], line, value, name: value === undefined ? name : undefined };
    const children = row.children.map(({ name: child, line, probability }) => ({
      ...node(child, line, [...path, name]),
      probability,
    }));
    return { children, line, value, name: row.label ?? name, turn: row.turn ?? turnOf(name) };
  }

  const parents = [...rows].filter(([, row]) => row.children.length > 0);
  if (!parents.some(([name]) => named.has(name)) && parents.length !== 1) return [];
  const roots = parents.filter(([name]) => !named.has(name));
  return (roots.length > 0 ? roots.slice(0, MAX_ROOTS) : [parents[0]]).map(([name, { line }]) => {
    return { name, line, spelling, standing: "likely", draft: attempt(() => node(name, line, [])) };
  });
}
