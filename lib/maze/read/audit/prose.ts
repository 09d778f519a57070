import type { Note, Word } from "../types.ts";

const SIZE_WORD = /size|dimension|row|col|width|height|\b[nmhw] ?[=:]|[行列×]/i;
/** Even harmless words can move an end, or ask for a trip there and back. */
const ABOUT_ENDS = /(?:start|goal) (?:is|are)\b|to (?:the )?start/i;

/** Whether a line's prose is a legend, the ends or the size, with only harmless words besides. */
export function isAccountedFor(
  { words, text, cells }: Note,
  isLegend: boolean,
  isSide: (number: string) => boolean,
): boolean {
  const count = (...kinds: Word["kind"][]): number =>
    words.filter(({ kind }) => kinds.includes(kind)).length;
  if (count("unknown", "not") > 0) return false;
  if (isLegend) return true;
  // Whether a cell is one of the ends is the business of another rule.
  const isUsed = (number: string): boolean =>
    cells.flat().includes(+number) || (isSide(number) && SIZE_WORD.test(text));
  const numbers = words.filter(({ kind, text }) => kind === "value" && !/^[a-z]$/i.test(text));
  // A banner is made of the grid's symbols too, but has no letters or digits.
  const namesSymbol = count("symbol") > 0 && /[\p{L}\d]/u.test(text);
  return count("wall") === 0 && !namesSymbol && numbers.every(({ text }) => isUsed(text)) &&
    count("start") < 2 && count("goal") < 2 && !(count("start", "goal") && ABOUT_ENDS.test(text));
}
