/** Reads a number in the spelling of any of the languages. */
export function parseNumber(text: string): number {
  return Number(text.replace(/[_']/g, "").replace(/^(?!0x)(.*\d\.?)[lLuUfFdDn]+$/, "$1"));
}

/** Reads a string with its quotes and any prefix. */
export function parseString(text: string): string | undefined {
  const quoted = /^(\w*)("""|'''|["'`])([^]*)\2$/.exec(text);
  if (!quoted) return undefined;
  const [, prefix, , body] = quoted;
  return /r/i.test(prefix) ? body : body.replace(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/gi,
    (_, long, short, other) =>
      other === undefined
        ? String.fromCharCode(parseInt(long ?? short, 16))
        : { n: "\n", t: "\t", "\n": "" }[other as string] ?? other,
  );
}
