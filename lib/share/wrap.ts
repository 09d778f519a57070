import type { Lang } from "../i18n.ts";

/** Marks that may not begin a line. */
const CLOSING = /^[\s,.:;?!)、。：）」ー-]/;

/** A generous estimate in ems, since the server has no layout to ask. */
export function textWidth(text: string): number {
  return [...text].reduce(
    (width, character) =>
      width + (character > "\u00d6" ? 1 : /[ ijlrtf.,:'-]/.test(character) ? 0.35 : 0.63),
    0,
  );
}

function wordsOf(lang: Lang, text: string): string[] {
  const words: string[] = [];
  for (const { segment } of new Intl.Segmenter(lang, { granularity: "word" }).segment(text)) {
    const last = words.at(-1) ?? "";
    // A particle or an ending belongs with the word before it, and so does what a number counts.
    const follows = CLOSING.test(segment) || /^\p{Script=Hiragana}{1,2}$/u.test(segment) ||
      /[\d×] ?$/.test(last) || /^\p{Script=Han}{2}$/u.test(last.slice(-1) + segment[0]);
    if (follows && last) words[words.length - 1] += segment;
    else words.push(segment);
  }
  // A last word of one letter or figure would be stranded on a line of its own.
  if (words.length > 1 && words.at(-1)!.length <= 2) words.push(words.splice(-2).join(""));
  return words;
}

/**
 * Breaks text between words into lines of at most `ems`, and inside a word that is longer. With
 * `byClause`, as for a title, a clause that fits on one line is never broken.
 *
 * @example
 * ```ts
 * wrap("en", "one two three", 5); // ["one two", "three"]
 * wrap("en", "one, two three", 6, true); // ["one,", "two three"]
 * ```
 */
export function wrap(lang: Lang, text: string, ems: number, byClause = false): string[] {
  const fits = (piece: string): boolean => textWidth(piece.trimEnd()) <= ems;
  const clauses = byClause ? text.split(/(?<=[,:] |[、：])/) : [text];
  const pieces = clauses.flatMap((clause) => fits(clause) ? clause : wordsOf(lang, clause))
    .flatMap((word) => fits(word) ? word : [...word]);
  const lines = [""];
  for (const word of pieces) {
    const line = lines.at(-1)!;
    if (line && !fits(line + word)) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}
