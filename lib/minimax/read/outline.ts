/** A tree as an outline, in which each node is indented under its parent. */
import type { Line } from "../../source/lines.ts";
import { type Draft, fail, labelled } from "../draft.ts";
import { MAX_DEPTH } from "../tree.ts";
import { parseValue } from "../values.ts";
import { flatWordsOf } from "./rows.ts";

const INDENT = /^(?:[\s|│]|[├└+`\\][─-]+|[-*•・](?=\s))*/;
export const indentOf = ({ text }: Line): number =>
  INDENT.exec(text)![0].replace(/\t/g, "    ").length;

export function readOutline(lines: Line[]): Draft {
  const open: { indent: number; draft: Draft }[] = [];
  for (const line of lines) {
    const indent = indentOf(line);
    const draft = outlineNode(line.text.replace(INDENT, ""), line.line);
    while (open.length > 1 && open.at(-1)!.indent >= indent) open.pop();
    open.at(-1)?.draft.children.push(draft);
    if (open.push({ indent, draft }) > MAX_DEPTH + 1) fail("tooDeep", line.line);
  }
  return open[0].draft;
}

/** `A (MAX)`, `D: 3` or `B: 3, 12, 8`. */
function outlineNode(text: string, line: number): Draft {
  const words = flatWordsOf({ text, line }).filter((word) =>
    !/^(node|value|val|score)$/i.test(word)
  );
  const start = words.findIndex((word) => parseValue(word) !== undefined);
  const labels = start < 0 ? words : words.slice(0, start);
  const leaves = words.slice(labels.length).map((word): Draft => {
    return { children: [], value: parseValue(word) ?? fail("unexpected", line, word), line };
  });
  return labels.reduce(labelled, leaves.length === 1 ? leaves[0] : { children: leaves, line });
}
