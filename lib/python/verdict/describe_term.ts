import type { Lang } from "../../i18n.ts";
import type { Choices, TermName } from "../job.ts";
import { KNOWN_TITLES } from "../problems/names.ts";
import type { Term } from "../report.ts";
import { VERDICT_TEXT } from "./text/mod.ts";

/** What anyone would assume, which the one-line reading leaves out. */
const USUAL = ["size any", "border open", "order rowFirst", "direction forwards"];

/** A symbol's colour codes, as its Python has them. */
const COLOUR = /\\u001b\[[\d;]*m/g;

const wordFor = (words: Record<string, string>, key: string): string | undefined => words[key];

/**
 * One part of a reading in words. Backticks mark code.
 *
 * @example
 * ```ts
 * describeTerm("en", "ends", "0,0 to -1,-1"); // "corner to corner"
 * ```
 */
export function describeTerm(lang: Lang, name: TermName, value: string): string {
  const { terms } = VERDICT_TEXT[lang];
  const [first, rest] = [value.split(" ")[0], value.slice(value.indexOf(" ") + 1)];
  const place = (end: string): string =>
    wordFor(terms.places, end) ??
      (/^-?\d+,/.test(end) ? `\`[${end.replace(",", "][")}]\`` : `\`${end}\``);
  const worded: Partial<Record<TermName, () => string>> = {
    problem: () => wordFor(KNOWN_TITLES, value)!,
    entry: () => value ? `\`${value}\`` : terms.whole,
    wall: () =>
      terms.wall(
        value.replace(COLOUR, "").replace(/^"(\D)"$/u, (whole, symbol) => symbol.trim() || whole),
      ),
    size: () => terms.size(...value.split("x") as [string, string]),
    ends: () => terms.ends(...value.split(" to ").map(place) as [string, string]),
    answer: () => terms.answer(wordFor(terms.channels, first)!, wordFor(terms.answers, rest)!),
    board: () => terms.board(wordFor(terms.shapes, first)!, rest),
    marks: () => terms.marks(first),
    plays: () => terms.plays(value),
    score: () => terms.score(value),
  };
  return wordFor(terms.fixed, `${name} ${value}`) ?? worded[name]!();
}

/**
 * The label of a press that settles a question.
 *
 * @example
 * ```ts
 * describeAnswer("en", { entry: "dfs" }); // "Check only dfs"
 * ```
 */
export function describeAnswer(lang: Lang, answer: Choices): string {
  const [[name, value]] = Object.entries(answer);
  const term = describeTerm(lang, name as TermName, value);
  const words = name === "entry" ? VERDICT_TEXT[lang].checkOnly(term) : term;
  // The reader's own name or symbol starts with a backtick, and so keeps its case.
  return (words[0].toUpperCase() + words.slice(1)).replaceAll("`", "");
}

export function describeReading(lang: Lang, terms: Term[]): string {
  return terms.filter(({ name, value }) => name !== "entry" && !USUAL.includes(`${name} ${value}`))
    .map(({ name, value }) => describeTerm(lang, name, value))
    .join(VERDICT_TEXT[lang].terms.separator);
}
