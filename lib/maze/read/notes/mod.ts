import { lineFinder } from "../../../source/lines.ts";
import type { Note, Table } from "../types.ts";
import { cellsIn } from "./cells.ts";
import { wordsOf } from "./words.ts";

const [MAX_NOTES, MAX_LENGTH] = [3000, 1000];

const CODE = [
  /[;{}[\]]\W*$|[\w\]][([]|\[\]|^\s*[\])}]|[\])] ?[-+*]?=|[<>=!]=|^\s*(from \S+ import|>>>|\$ )/,
  /^\s*((def|class|for|while|if|elif|else|try)\b.*:$|(import|return|using|#include)\b)/,
  /^\s*((pass|break|continue|EO[FS])$|\w+ ?= ?(\w?"""|<<))/,
  /^\s*(\w+ ){0,3}[a-z][\w.]*(, ?[\w.]+)* ?[-+:]?= ?[^\s=]+( ?[-+*/,].*)?$/,
];
/** A sentence can have brackets in it, and `const int WALL = 0;` is a line of a legend. */
const NOT_CODE = [
  /\b(is(?! not| None)|are|means?|represents?|the|where)\b|[^\P{L}\w]/u,
  /^\s*(\w+ ){0,4}\{? ?([A-Z_]+ ?= ?(-?\d+|'.'|".")[,;]? ?)+\}?;?$/,
];
/** A mark that is followed by "is" or a sign is the subject of a legend, and opens no comment. */
const COMMENT =
  /((^|\s)(#+|--(?= ))|(^|;)\s*[%*])(?! ?([=:はが-]|is\b|are\b|mean|repr|include))|\/[/*]/;
const STRING = /"[^"]{2,}"|(?<!\w)'[^']{2,}'/g;

/** The third stage: sorts each line around the grid into code and prose, for the others to read. */
export function notesIn(around: string, table: Table): Note[] {
  const lineAt = lineFinder(around);
  const hasSteps = /-1, ?(\w+ ?: ?)?0|0, ?(\w+ ?: ?)?-1/.test(around);
  const notes: Note[] = [];
  for (const { 0: whole, index } of around.matchAll(/^.*[^\s[\](){},;"'`].*/gm)) {
    const text = whole.slice(0, MAX_LENGTH).trimEnd().replaceAll("'''", '"""');
    const bare = text.replace(STRING, (string) => `"${" ".repeat(string.length - 2)}"`);
    const comment = COMMENT.exec(bare);
    const head = bare.slice(0, comment?.index).trimEnd();
    const code = CODE.some((sign) => sign.test(head)) ? head : "";
    const isMixed = /\p{L}/u.test(head) && (!code || NOT_CODE.some((sign) => sign.test(head)));
    const tail = comment ? text.slice(comment.index + comment[0].length) : "";
    const written = text.slice(0, code.length);
    // A string of several words is a sentence wherever it stands.
    const sentences = written.match(STRING)?.filter((string) => /\S \S+ \S/.test(string)) ?? [];
    const quoted = sentences.map((string) => string.slice(1, -1).replace(/\{.*?\}|\\.|%\w/g, " "));
    const prose = isMixed || !(code || comment) ? text : [...quoted, tail].join("; ");
    const names = isMixed ? "" : sentences.reduce((rest, one) => rest.replace(one, ""), written);
    const cut = whole.length > MAX_LENGTH || notes.length === MAX_NOTES;
    const [words, cells] = [wordsOf(prose, table.symbols), cellsIn(code, prose, table, hasSteps)];
    notes.push({ line: lineAt(index), text, code, names, words, cells, cut });
    if (notes.length > MAX_NOTES) break;
  }
  return notes;
}
