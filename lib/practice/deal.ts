/** Which questions a seed stands for. Links and printed sheets depend on it, so it never changes. */
import { fnv1a } from "../hash.ts";
import { type Random, seededRandom, shuffled } from "../random.ts";
import { type Kind, kindsOf, type Topic } from "./kinds.ts";

/** A traversal comes first, since it is the quickest to answer and has the least script to load. */
const TURNS: Topic[] = ["tree", "maze", "graph", "game"];

export interface QuestionSet {
  seed: string;
  kinds: Kind[];
  count: number;
  /** Kinds that the reader got wrong earlier. They come first. */
  again: Kind[];
}

export interface Dealt {
  kind: Kind;
  /** The same wherever this question appears. Its result is saved under it. */
  id: string;
}

/**
 * The topics take turns, and no kind comes twice until all have come once. Printed sheets count from
 * 1. Each has the same kinds in the same order as the page, with questions of its own.
 *
 * @example
 * ```ts
 * deal({ seed: "7", kinds: ["cuts"], count: 2, again: [] })[1].id; // "7/0/cuts/2"
 * ```
 */
export function deal({ seed, kinds, count, again }: QuestionSet, sheet = 0): Dealt[] {
  const random = seededRandom(fnv1a(seed));
  const isLeft = (kind: Kind): boolean => kinds.includes(kind) && !again.includes(kind);
  const turns = TURNS
    .flatMap((topic) => [...shuffled(random, kindsOf(topic).filter(isLeft)).entries()])
    .sort(([a], [b]) => a - b);
  const deck = [...again, ...turns.map(([, kind]) => kind)];
  return Array.from({ length: count }, (_, place) => {
    const kind = deck[place % deck.length];
    return { kind, id: `${seed}/${sheet}/${kind}/${Math.floor(place / deck.length) + 1}` };
  });
}

/** What a question is drawn from. */
export function randomOf({ id }: Dealt): Random {
  return seededRandom(fnv1a(id));
}

/** Six digits, which are easy to read out and to type. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}
