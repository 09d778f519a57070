const PROMPT = /^\s*(?:>>>|\.\.\.)(?: |$)/;
/** Strings and comments come first, so that what is inside them is left alone. */
const STRAY = /("""|''')[^]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2|#.*|([\u3000\u200B‘’“”])/g;
const PLAIN: Record<string, string> = {
  "\u3000": " ",
  "\u200B": "",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
};

/**
 * Undoes what copying from a page or a chat does to a program, keeping every line where it was: a
 * code fence, prompts, an indent on the whole, and spaces and quotes that Python does not know.
 */
export function cleanSource(pasted: string): string {
  const lines = pasted.replace(/^\uFEFF/, "").replaceAll("\u00A0", " ").split(/\r\n?|\n/)
    .map((line) => line.replace(/^\s*(```\w*|%%time)\s*$/, ""));
  const spaced = withoutPrompts(lines).map((line) =>
    line.replace(/^[ \t\u3000]+/, (indent) => indent.replaceAll("\u3000", "  "))
  );
  return dedented(spaced).join("\n").replace(STRAY, (whole, _, __, stray) => PLAIN[stray] ?? whole);
}

function isCode(line: string): boolean {
  return /^\s*[^\s#]/.test(line);
}

/** In a copy of Python's shell, the lines with no prompt are its output. */
function withoutPrompts(lines: string[]): string[] {
  if (!lines.find(isCode)?.trimStart().startsWith(">>>")) return lines;
  return lines.map((line) => PROMPT.test(line) ? line.replace(PROMPT, "") : "");
}

function dedented(lines: string[]): string[] {
  const [first = "", second = ""] = lines.filter(isCode);
  // A selection often begins after the first line's indent.
  const [indent] = (/^(import|from) [^(\\]*$/.test(first) ? second : first).match(/^[ \t]*/)!;
  return lines.map((line) => line.startsWith(indent) ? line.slice(indent.length) : line);
}
