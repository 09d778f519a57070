import { CREDITS, FILLER, GLUE, TITLES, wholeWord } from "../../../source/wording.ts";
import type { Word } from "../types.ts";
import { canonical, ROLE_WORDS } from "../vocabulary.ts";
import { CORNER } from "./cells.ts";

/** Stands in a sentence where an end was given by its numbers. */
export const STATED = "\ue000";

/** The first that matches gives a word its kind. Any other word is unknown. */
const WORDS = Object.entries({
  stated: STATED,
  label: String.raw`(?:${TITLES}|no\.|q)[ :#]{0,2}\d+(?= *[:.)]|\W*$)|^\W*\d+[.)] |\d+行目:|` +
    String
      .raw`${CREDITS}|2-?d\b|0-(?:based|indexed)|${CORNER}|'?S'? ?(?:to|から|->|→) ?'?[GE]\b|` +
    "(?:shortest|find (?:a|the)) path|(?:many|of|fewest) (?:move|step)|[行列手歩]数|(?:breadth|depth)[- ]first|" +
    "no (?:path|route|solution)(?: exist)?|up, down, left,? (?:and |or )?right|上下左右|" +
    // A ruler, a row's number or place, a judge's verdict, and the axes in a size or a cell.
    String
      .raw`^\W*(?:[01](?: +\d+){2,}|top|bottom|output: ?(?:true|false))\W*$|col\d+|^(?:in |out)\[\d+\]|` +
    String.raw`(?<=\d ?|rows?,? (?:and )?)col(?:umn)?|col(?:umn)?s?(?=\W{0,3}\d|, ?row)`,
  ...ROLE_WORDS,
  not: "not|no|never|cannot|except|unless|[a-z]+n't|ない|ません|以外",
  glue: GLUE,
  filler: FILLER,
  value: String.raw`-?\d+(?:\.\d+)?|true|false|["'\x60「].["'\x60」]`,
  stop: String.raw`[,;。]|(?<=[\w)\]${STATED}])\.`,
});
const WORD = new RegExp(
  WORDS.map(([, words]) => wholeWord(words)).join("|") +
    String.raw`|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}_]{2,}|[ァ-ヺー]{2,}|\S`,
  "giu",
);

/** Letters, and pictures such as ↗ and 🔑. */
const MEANINGFUL = /[\p{L}\p{Extended_Pictographic}↖-↙]/u;

/** Sorts the words of a line of prose. */
export function wordsOf(prose: string, symbols: string[]): Word[] {
  return Array.from(prose.matchAll(WORD), (match): Word => {
    const group = match.findIndex((text, at) => at > 0 && text !== undefined);
    const kind = WORDS[group - 1]?.[0] as Word["kind"] | undefined;
    const text = canonical((match[group] ?? match[0]).replace(/^[`「](.).$/u, "$1"));
    const spellings = text.length > 3 ? [text, text.toLowerCase(), text.toUpperCase()] : [text];
    const symbol = symbols.find((known) => spellings.includes(known));
    const isArticle = /^a (?!is|and|to)[a-z]/i.test(prose.slice(match.index, match.index + 6));
    if (symbol && !isArticle && kind !== "stop") return { kind: "symbol", text: symbol };
    const other = /^[a-z]$/i.test(text) ? "value" : MEANINGFUL.test(text) ? "unknown" : "glue";
    return { kind: kind ?? other, text };
  });
}
