/** A line of a text, counted from 1. */
export interface Line {
  text: string;
  line: number;
}

/**
 * Gives a function from an offset to its line, counted from 1. It looks no further into the text
 * than it is asked about.
 *
 * @example
 * ```ts
 * lineFinder("a\nb")(2); // 2
 * ```
 */
export function lineFinder(text: string): (offset: number) => number {
  const ends = [lineEnd(text, 0)];
  return (offset) => {
    for (let end; (end = ends.at(-1)!) < Math.min(offset, text.length);) {
      ends.push(lineEnd(text, end + 1));
    }
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** The lines that are not blank. `first` is the number of the text's first line. */
export function linesOf(text: string, first: number = 1): Line[] {
  const lines: Line[] = [];
  for (let from = 0, line = first, to; from < text.length; from = to + 1, line++) {
    const written = text.slice(from, to = lineEnd(text, from));
    if (written.trim()) lines.push({ text: written, line });
  }
  return lines;
}

/** The offset of the next line break, or of the text's end. */
export function lineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
