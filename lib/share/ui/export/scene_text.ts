/** The parts of a scene as paper and files show them. */
import { entriesOf, type Entry, type List } from "../../../figure/list.ts";
import { FIGURE_TEXT } from "../../../figure/text/mod.ts";
import { codeLanguage } from "../../../figure/ui/code_language.ts";
import type { CodeExcerpt, Scene } from "../../../figure/ui/scene.ts";
import { formatNumber, type Lang } from "../../../i18n.ts";
import { linesOf } from "../../../listing/listing.ts";

/** More than fit on a screen, where the reader can step on to see the rest. */
const MOST_ENTRIES = 21;

/** In the programming language that the reader has chosen. */
export function codeOf({ code }: Scene): CodeExcerpt {
  if (!code) return { lines: [], current: [] };
  return "listing" in code ? linesOf(code.listing[codeLanguage.peek()], code.marks) : code;
}

/** What is left out, or that there is nothing, is said in an entry with the state `gap`. */
export function printedEntries(lang: Lang, list: List): Entry[] {
  const text = FIGURE_TEXT[lang].strip;
  if (list.length === 0) return [{ text: `(${text.empty})`, state: "gap" }];
  return entriesOf(list, MOST_ENTRIES).map((entry) =>
    typeof entry === "number"
      ? { text: `… (${text.hidden(formatNumber(lang, entry))}) …`, state: "gap" }
      : entry
  );
}
