/** A set of questions for a class, and its addresses. */
import { typedParam } from "../../page/typed.ts";
import type { Lang } from "../../i18n.ts";
import type { QuestionSet } from "../deal.ts";
import { hasSeed, readSetLink, setQuery } from "../link.ts";
import { freshSecret, isWhole, linkSeedOf, sheetsIdOf } from "./secret.ts";
import { SET_TEXT } from "./text/mod.ts";

/**
 * The parameter that decides the questions. With a `seed`, anyone can open the key. Otherwise the
 * teacher holds `teacher`, which opens it, and students hold `sheets`, which does not.
 */
export type Source = { seed: string } | { teacher: string } | { sheets: string };

export interface ClassSet extends Omit<QuestionSet, "seed"> {
  source: Source;
  students: number;
}

/**
 * @example
 * ```ts
 * "cause" in readClassSet("en", new URLSearchParams("teacher=cut0ff")); // true
 * ```
 */
export function readClassSet(lang: Lang, params: URLSearchParams): ClassSet | { cause: string } {
  const link = readSetLink(lang, params);
  if (!link.ok) return { cause: link.cause };
  const { set: { seed, ...asked }, students } = link;
  const name = ["sheets", "teacher"].find((name) => params.has(name));
  if (!name) return { ...asked, students, source: { seed } };
  const id = typedParam(params, name);
  if (!isWhole(id)) return { cause: SET_TEXT[lang].cutOff };
  return { ...asked, students, source: name === "sheets" ? { sheets: id } : { teacher: id } };
}

const USUAL_CLASS = 30;

/** What the teacher's page opens on. Unless the address names a set of theirs, it is a new one. */
export function setToMake(lang: Lang, params: URLSearchParams): ClassSet | { cause: string } {
  const set = readClassSet(lang, params);
  if ("cause" in set) return set;
  const isNamed = "teacher" in set.source || ("seed" in set.source && hasSeed(params));
  return {
    ...set,
    source: isNamed ? set.source : { teacher: freshSecret() },
    students: params.has("students") ? set.students : USUAL_CLASS,
  };
}

/** The same set, less what students must not have. */
function forStudents(set: ClassSet): ClassSet {
  const { source } = set;
  return "teacher" in source ? { ...set, source: { sheets: sheetsIdOf(source.teacher) } } : set;
}

/** What the sheets and their key are drawn from. */
export function printedQuestions(set: ClassSet): QuestionSet {
  const { source, kinds, count, again } = forStudents(set);
  // A link's seed is read in lower case, so none can name these questions and get their key.
  const seed = "seed" in source ? source.seed : `SHEETS-${Object.values(source)}`;
  return { seed, kinds, count, again };
}

/** What the class's one link asks. */
export function linkedQuestions({ source, kinds, count, again }: ClassSet): QuestionSet {
  const seed = "seed" in source ? source.seed : linkSeedOf(`${Object.values(source)}`);
  return { seed, kinds, count, again };
}

/** The query of a set, with `more` after it. */
export function classQuery(set: ClassSet, more: Record<string, string> = {}): string {
  return setQuery({ ...set, seed: "" }, { ...set.source, students: `${set.students}`, ...more });
}

export const sheetsPath = (lang: Lang, set: ClassSet, more = {}): string =>
  `/${lang}/worksheet/practice${classQuery(forStudents(set), more)}`;

export const keyPath = (lang: Lang, set: ClassSet): string =>
  `/${lang}/worksheet/practice${classQuery(set, { answers: "1" })}`;
