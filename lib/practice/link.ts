/** A set of questions in a link. */
import { readCount, typedParam } from "../page/typed.ts";
import type { Lang } from "../i18n.ts";
import type { QuestionSet } from "./deal.ts";
import { ALL_KINDS, type Kind, KINDS, kindsOf, TOPICS } from "./kinds.ts";
import { PRACTICE_TEXT } from "./text/mod.ts";

export const MAX_SEED = 40;
export const MAX_COUNT = 20;
/** With `MAX_COUNT`, this bounds what a browser draws and prints at once. */
export const MAX_STUDENTS = 50;

export const OPENING_SET: QuestionSet = { seed: "first", kinds: ALL_KINDS, count: 10, again: [] };

export type SetLink =
  | { ok: true; set: QuestionSet; students: number }
  /** `cause` is in the reader's language. */
  | { ok: false; cause: string };

const wordsIn = (text: string): string[] => text.match(/[^\s,.;、]+/g) ?? [];

function kindsNamed(words: string[]): Kind[] {
  return ALL_KINDS.filter((kind) => words.includes(kind) || words.includes(KINDS[kind].topic));
}

export const hasSeed = (params: URLSearchParams): boolean => typedParam(params, "seed") !== "";

/**
 * `topics` holds topics, kinds or both.
 *
 * @example
 * ```ts
 * readSetLink("en", new URLSearchParams("seed=3B&topics=tree,cuts&count=5")).ok; // true
 * ```
 */
export function readSetLink(lang: Lang, params: URLSearchParams): SetLink {
  const text = PRACTICE_TEXT[lang].link;
  const seed = typedParam(params, "seed") || OPENING_SET.seed;
  if (seed.length > MAX_SEED) return { ok: false, cause: text.longSeed(MAX_SEED) };
  const [topics, again] = ["topics", "again"].map((name) => wordsIn(typedParam(params, name)));
  const unknown = [...topics, ...again].find((word) => kindsNamed([word]).length === 0);
  if (unknown) return { ok: false, cause: text.noTopic(unknown.slice(0, 24), TOPICS.join(", ")) };
  const upTo = (name: string, usual: number, most: number): number | undefined =>
    readCount(typedParam(params, name) || `${usual}`, 1, most);
  const count = upTo("count", OPENING_SET.count, MAX_COUNT);
  if (!count) return { ok: false, cause: text.badCount(MAX_COUNT) };
  const students = upTo("students", 1, MAX_STUDENTS);
  if (!students) return { ok: false, cause: text.badStudents(MAX_STUDENTS) };
  const kinds = topics.length > 0 ? kindsNamed(topics) : ALL_KINDS;
  return { ok: true, set: { seed, kinds, count, again: kindsNamed(again) }, students };
}

/** A whole topic goes by its name, and all the kinds by none. */
export function writeKinds(kinds: Kind[]): string {
  if (kinds.length === ALL_KINDS.length) return "";
  return TOPICS.flatMap((topic): string[] => {
    const chosen = kindsOf(topic).filter((kind) => kinds.includes(kind));
    return chosen.length === kindsOf(topic).length ? [topic] : chosen;
  }).join();
}

/**
 * The query of a set, with `more` after it. Empty parameters are left out.
 *
 * @example
 * ```ts
 * setQuery({ seed: "7", kinds: ["minimax", "cuts"], count: 4, again: [] }); // "?seed=7&topics=game&count=4"
 * ```
 */
export function setQuery(set: QuestionSet, more: Record<string, string> = {}): string {
  const { seed, kinds, count, again } = set;
  const all = { seed, topics: writeKinds(kinds), count: `${count}`, again: again.join(), ...more };
  const given = Object.entries(all).filter(([, value]) => value);
  return `?${new URLSearchParams(given)}`.replaceAll("%2C", ",");
}
