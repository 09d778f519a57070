/**
 * Undoes what copying from a page or a chat does to a program, keeping every line where it was:
 * a code fence, an indent on the whole, and spaces that Python does not take for spaces.
 */
export function cleanSource(pasted: string): string {
  const lines = pasted.replace(/^\uFEFF/, "").split(/\r\n?|\n/).map((line) =>
    line.replace(/^\s*```\w*\s*$/, "").replaceAll("\u00A0", " ")
      .replace(/^[ \t\u3000]+/, (indent) => indent.replaceAll("\u3000", "  "))
  );
  const first = lines.find((line) => /^\s*[^\s#]/.test(line)) ?? "";
  const [indent] = first.match(/^[ \t]*/)!;
  return lines.map((line) => line.startsWith(indent) ? line.slice(indent.length) : line).join("\n");
}
