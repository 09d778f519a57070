import type { Lang, Translated } from "../../lib/i18n.ts";
import { type Lesson, LESSONS } from "../catalogue.ts";
import { GAME_TERMS } from "./game_terms.ts";
import { GAME_TREE_TERMS } from "./game_tree_terms.ts";
import { MAZE_TERMS } from "./maze_terms.ts";
import type { Term, TermsByLesson } from "./term.ts";
import { TREE_TERMS } from "./tree_terms.ts";

export const TERMS: TermsByLesson = {
  ...MAZE_TERMS,
  ...TREE_TERMS,
  ...GAME_TREE_TERMS,
  ...GAME_TERMS,
};

export interface Entry {
  anchor: string;
  term: Term;
  lesson: Lesson;
}

/** Where each section of a dictionary begins: letters, or the rows of the kana table. */
const INITIALS: Translated = { en: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", ja: "あかさたなはまやらわ" };

/** The terms in dictionary order, under the initials that have any. */
export function glossary(lang: Lang): [initial: string, entries: Entry[]][] {
  const { compare } = new Intl.Collator(lang, { sensitivity: "base" });
  const keyOf = ({ term }: Entry): string => term[lang][2] ?? term[lang][0];
  const entries = LESSONS.flatMap((lesson) =>
    Object.entries(TERMS[lesson.slug] ?? {}).map(([anchor, term]) => ({ anchor, term, lesson }))
  ).sort((a, b) => compare(keyOf(a), keyOf(b)));
  const initialOf = (entry: Entry): string =>
    [...INITIALS[lang]].findLast((initial) => compare(initial, keyOf(entry)) <= 0)!;
  return [...Map.groupBy(entries, initialOf)];
}
