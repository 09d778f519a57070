import type { Entry } from "../../../source/table.ts";
import { wordOf } from "./cells.ts";
import { isNumber } from "./table_rows.ts";

/** A node, and whatever is written with it. */
export type Neighbour = Entry[];

/** One name, perhaps with its cost. Between two numbers, only a colon says that one is a cost. */
const PLAIN =
  /^(?!(?:none|null|cost|weight|distance)\b)(\w+)(?:(?:: ?|(?<!^\d+) )(\d+(?:\.\d+)?))?$/i;

/** Reads "B(4), C(2)", "B 4 C 2" or "B C" as neighbours, each alone or with its cost. */
export function neighboursIn(text: string): Neighbour[] {
  const plain = PLAIN.exec(text);
  if (plain) return [plain[2] ? [wordOf(plain[1]), +plain[2]] : [wordOf(plain[1])]];
  const cells = (part: string, pattern: RegExp) =>
    (part.match(pattern) ?? []).filter((cell) => cell.trim()).map(wordOf);
  const words = /"[^"]*"|'[^']*'|[^\s,;:=()[\]{}]+/g;
  text = text.replace(
    /,? ?\b(?:with )?(?:cost|weight|distance|w(?= ?[=:] ?\d))\b ?[=:]?|コスト|重み/gi,
    ":",
  )
    .replace(/^\s*[[{](.*)[\]}][,;]?\s*$/, "$1").replace(/^\s*(?:-|none|null|∅|なし)\s*$/i, "");
  // Brackets or colons group a neighbour with its cost. So do commas in "2,4 3,1".
  const grouped = /^\s*[([]/.test(text)
    ? /[([][^()[\]]*[)\]]/g
    : /^\s*\S+,\d+(\s+\S+,\d+)+\s*$/.test(text)
    ? /\S+/g
    : undefined;
  if (grouped) return (text.match(grouped) ?? []).map((group) => cells(group, words));
  return text.split(/[,;]/).flatMap((part, _, parts): Neighbour[] => {
    const found = cells(part, words);
    const isPaired = /[:=([]/.test(part) || !found.every(isNumber) ||
      (parts.length > 1 && found.length === 2);
    const costs = found.filter((cell, at) => at > 0 && isNumber(cell));
    if (
      isPaired && found.length % 2 === 0 &&
      found.every((cell, at) => at % 2 === 0 || isNumber(cell))
    ) {
      return found.flatMap((cell, at) => at % 2 ? [] : [[cell, found[at + 1]]]);
    }
    // Between commas, or before a cost, several words are one name.
    const hasCost = isPaired && costs.length === 1 && isNumber(found.at(-1));
    if (!hasCost && (parts.length === 1 || found.length === 0)) return found.map((to) => [to]);
    const name = wordOf(found.slice(0, hasCost ? -1 : undefined).join(" "));
    return [hasCost ? [name, found.at(-1)!] : [name]];
  });
}

/** Whether words are one name, as "Le Mans" is, or several, as "B C" are. */
export function isOneName(text: string, known: Set<string>, mayBeNew: boolean): boolean {
  // A plain word reads the same either way, and so does one with its cost after a colon.
  if (/^\w*(?:: ?\d+)?$/.test(text)) return false;
  return known.has(text) ||
    (mayBeNew && /^[\p{L}.'-]+( [\p{L}.'-]+)+$/u.test(text) && /\p{L}{3}/u.test(text) &&
      !text.split(" ").some((word) => known.has(word)));
}
