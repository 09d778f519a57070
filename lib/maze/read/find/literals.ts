import { lineEnd, lineFinder } from "../../../source/lines.ts";
import { flatFolder } from "./flat.ts";
import { pieceCounter } from "../limits.ts";
import { type Group, type Item, nameIn, newGroup, runsIn } from "./runs.ts";
import { most } from "../counting.ts";
import type { Candidate } from "../types.ts";
import { isToken } from "../vocabulary.ts";

/**
 * Finds rows written as code: flat lists and strings that sit side by side. It knows brackets,
 * quotes and comments, which most languages share, and no grammar beyond them.
 */
export function findLiterals(text: string): Candidate[] {
  if (!/[[{("']/.test(text)) return [];
  const landmark = /"""|'''|[[\]{}()"'#%]|\/[/*]|(?<=\s)-- /g;
  const lineAt = lineFinder(text);
  const countPiece = pieceCounter();
  const fold = flatFolder(text);
  const found: Candidate[] = [];
  const open: Group[] = [newGroup({ bracket: "", at: 0, line: 1, gap: "" })];
  /** The code passed since the last item or bracket, without its comments. */
  let gap = "";
  let done = 0;

  const add = (kind: Item["kind"], from: number, to: number): void => {
    const row = { text: text.slice(from, to), line: lineAt(from), from, to };
    const group = open.at(-1)!;
    const rows = kind === "list" && fold(row);
    if (rows) found.push({ form: "lists", name: nameIn(gap) || group.name, rows });
    group.items.push({ kind: rows ? "other" : kind, row, gap, opener: text[from - 1] });
    gap = "";
  };
  const close = (end?: number): void => {
    const group = open.pop()!;
    const { items } = group;
    // A call around one row, as in list("S.G"), or a list of one string, stands for that row.
    const wraps = end !== undefined && items.length === 1 && !/\w/.test(items[0].gap + gap) &&
      (group.bracket === "(" ? items[0].kind !== "other" : items[0].kind === "string");
    if (!wraps) { for (const run of runsIn(group, gap, end)) found.push(run); }
    const row = { text: "", line: group.line, from: 0, to: 0 };
    const item: Item = wraps ? items[0] : { kind: "other", row, gap, opener: group.bracket };
    open.at(-1)?.items.push({ ...item, gap: group.gap });
    gap = "";
  };

  for (let match; (match = landmark.exec(text));) {
    const { 0: mark, index: at } = match;
    countPiece();
    gap += text.slice(done, at);
    done = at + mark.length;
    if (mark === "/*") {
      done = text.indexOf("*/", done) + 2;
      if (done === 1) done = text.length;
    } else if (["#", "//", "-- ", "%"].includes(mark)) {
      // A percent sign after a name or a number is more likely a remainder than a comment.
      if (mark !== "%" || !/\w ?$/.test(gap.slice(-2))) done = lineEnd(text, at);
    } else if (mark === '"' || mark === "'") {
      const end = stringEnd(text, at);
      if (end > 0) done = end + 1;
      // Outside all brackets, "0","1" is a line of quoted CSV and no concern of this scanner.
      const isCell = end > 0 && open.length === 1 && end - at < 40 && isToken(text.slice(at, done));
      if (isCell && /(^|\n)[\s\d,;]*$/.test(gap.slice(-40))) done = lineEnd(text, done);
      if (end > 0 && !isCell && text[done] !== ":") add("string", at + 1, end);
      else gap += isCell ? " cell " : text.slice(at, done);
    } else if ("[{(".includes(mark)) {
      const end = flatEnd(text, at);
      if (end < 0) {
        open.push(newGroup({ bracket: mark, at, line: lineAt(at), gap }, open.at(-1)));
        gap = "";
      } else {
        done = end + 1;
        if (/^[\]"']\[[-\d]*:/.test(text.slice(at - 1, at + 9))) gap += text.slice(at, done);
        else if (!isIndex(text, at, end)) add("list", at + 1, end);
      }
    } else if (mark.length === 1 && open.length > 1) close(at);
    landmark.lastIndex = done;
  }
  gap += text.slice(done);
  while (open.length > 0) close();
  return found;
}

/** Where the string that opens at `at` closes, or -1 for an apostrophe or a stray quote. */
function stringEnd(text: string, at: number): number {
  if (text[at - 1] === "\\") return -1;
  if (text[at] === "'" && /[^\Wbrfu]/.test(text[at - 1] ?? "")) return -1;
  const stop = text[at] === '"' ? /(?<!\\)"|\n/g : /(?<!\\)'|\n/g;
  stop.lastIndex = at + 1;
  const match = stop.exec(text);
  return match && match[0] !== "\n" ? match.index : -1;
}

/** Where the bracket at `at` closes if it holds only cells, else -1. */
function flatEnd(text: string, at: number): number {
  const stop = /[[\]{}()`]|"""|'''/g;
  stop.lastIndex = at + 1;
  const end = stop.exec(text)?.index ?? -1;
  if (text[end] !== "]})"["[{(".indexOf(text[at])]) return -1;
  if (endsInString(text.slice(at + 1, end).trim())) return -1;
  return holdsStringRows(text.slice(at + 1, Math.min(end, at + 400))) ? -1 : end;
}

/** Whether a list's seeming end is only a bracket inside one of its strings. */
function endsInString(inside: string): boolean {
  if (!/^["']/.test(inside) || /^(["'])[^, ]\1$/.test(inside.slice(-3))) return false;
  return inside.split(inside[0], 20_000).length % 2 === 0;
}

/** Tells `"S.#", "..G"` from `"S", ".", "#"` and from `0, 1, "cheese"`, by how a list begins. */
function holdsStringRows(head: string): boolean {
  // The last string may run past the sample.
  const quoted = /"[^"\n]*(?:"|$)|'[^'\n]*(?:'|$)/g;
  const strings = head.match(quoted) ?? [];
  return most(strings, (string) => !isToken(string)) &&
    !/(^|,) *\d+ *(,|$)/.test(head.replace(quoted, "s"));
}

/** Tells `maze[0]`, `int[,]`, `[5]int`, R's `[1,]` and `f()` from a row. */
function isIndex(text: string, at: number, end: number): boolean {
  const before = text[at - 1] ?? "";
  if (text[at] === "[" && /\w/.test(before)) return true;
  if (end - at > 20) return false;
  const inside = text.slice(at + 1, end);
  if (/^[\s,]*$/.test(inside) || (text[at] === "[" && /^(\d+,|,\d+)$/.test(inside))) return true;
  return text[at] === "[" && !/[ ,]/.test(inside) &&
    (before === "]" || /[\w[]/.test(text[end + 1] ?? ""));
}
