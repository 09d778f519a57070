import { canonical, isKnown, isToken } from "./vocabulary.ts";

const SAMPLE = 160;

/** Enough of a line to judge it by, cut between tokens. */
export function sampleOf(text: string): string {
  if (text.length <= SAMPLE) return text;
  return text.slice(0, SAMPLE).replace(/(?<=[\s,;])[^\s,;]{1,20}$/, "");
}

export function tokensOf(text: string): string[] {
  return text.split(/[\s,;|]+/).filter(Boolean);
}

/** Tells `Input` and 迷路 from cells that happen to be letters, such as `SOOX` and 壁壁道. */
function isWord(letters: string): boolean {
  const distinct = new Set(letters);
  if (/^[SGEXOWTABFHPsgxow]+$/.test(letters)) return false;
  if (distinct.size * 2 <= letters.length) return false;
  return /^[a-z]+$/i.test(letters) ? distinct.size >= 3 : ![...distinct].every(isKnown);
}

export function hasWord(text: string): boolean {
  return (sampleOf(text).match(/\p{L}{2,}/gu) ?? []).some(isWord);
}

/** Whether text reads as a sentence, a title or code, and so is no row of cells. */
export function isProse(text: string): boolean {
  const sample = sampleOf(text.trim()).replace(/^(row ?\d+:?|\d+行目:?) +(?=\S{2}|\S )/i, "");
  if (/[\p{L}\d] *[-+]?= *\S|[\p{L}\d] *:$|^(total|sum|合計)/iu.test(sample)) return true;
  // A marker, or a size with the symbols in use after it, as in `10x10* o12`.
  if (/^(EO[FST]|END|TEXT)\b|^[1-9]\d*x[1-9]\d*[^\dx,;\s].{2,6}$/.test(sample)) return true;
  if (!hasWord(sample)) return /^\| *[#.01] *\| *(壁|道) *\|$/.test(sample);
  // A line of a legend: "# = wall", "0 - floor", "1 path".
  if (/=|^\S{1,3} ([-→] )?\p{L}+$/u.test(sample)) return true;
  if (/ (is|are|and) |^\| *[^\s|]{1,3} *\| *\p{L}[^|]*\|$/u.test(sample)) return true;
  const tokens = tokensOf(sample.replace(/^row ?\d+:?/i, ""));
  if (tokens.length < 2 || /[:()]/.test(tokens.join(""))) return true;
  const cells = tokens.filter((token) => isKnown(canonical(token))).length;
  // A title can be a known word and a digit, as in "Path 1".
  return cells < tokens.length * 0.65 || /^\s*(#+ )?\p{L}+ \d$/u.test(sample);
}

/** Cuts off a comment. A `#` counts only before words, since it is also a wall. */
export function withoutComment(text: string): string {
  if (/^[\d ,\t]+#\s*\d+\s*$/.test(text) && text.indexOf("#") > 3) return text.split("#")[0];
  const from = Math.max(0, text.length - SAMPLE);
  const tail = text.slice(from);
  const comment =
    /(?:^\s*(?:##?|#+(?! {2}))|\s#|(?:^|\s)(?:%|\/[/*])|<-+|←)(?= *[\p{L}\d(][^#%]*$)/u.exec(tail);
  if (!comment || (from > 0 && comment.index === 0)) return text;
  // A row may begin with a wall and hold an odd letter or two.
  if (/^\s*#+\S+\s*$/.test(tail) && knownShare(tail.replace(/[a-z]/g, "?")) > 0.5) return text;
  const words = tail.slice(comment.index + comment[0].length);
  const isRemark = /[←<]/.test(comment[0]) || isProse(words);
  return isRemark ? text.slice(0, from + comment.index) : text;
}

/** Equal for rows of one grid: how many cells a line has, and whether they are separated. */
export function shapeOf(text: string): string {
  const trimmed = text.trim();
  // Only short lines are ever told apart by shape, so all long ones can share one.
  if (trimmed.length > SAMPLE * 4) return "long";
  if (/[,;\t]/.test(trimmed)) {
    return `separated ${trimmed.replace(/[,;]$/, "").split(/[,;\t]/).length}`;
  }
  const tokens = trimmed.split(/ +/);
  const separated = tokens.length > 1 && tokens.every((token) => isToken(token) || +token > 0);
  return separated ? `separated ${tokens.length}` : `characters ${[...trimmed].length}`;
}

/** The share of a row's symbols that mazes commonly use. */
export function knownShare(text: string): number {
  const tokens = tokensOf(sampleOf(text.trim()).slice(0, 60)).map(canonical);
  const symbols = tokens.flatMap((token) => isToken(token) ? [token] : [...token]);
  const known = symbols.filter((symbol) => symbol === "" || isKnown(symbol) || /['"]/.test(symbol));
  return symbols.length === 0 ? 1 : known.length / symbols.length;
}
