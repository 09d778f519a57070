/** Trees drawn for Graphviz or Mermaid. A node's label holds its value or its turn. */
import { DOT } from "../../source/drawing/dot.ts";
import type { Drawing } from "../../source/drawing/drawing.ts";
import { MERMAID } from "../../source/drawing/mermaid.ts";
import { attempt, fail } from "../draft.ts";
import type { Turn } from "../search.ts";
import { failed, rootsOf, Rows } from "./rows.ts";
import type { Declared } from "./types.ts";

const SHAPES = new Map<string | undefined, Turn>([["triangle", "max"], ["invtriangle", "min"]]);

/** The trees in each Graphviz or Mermaid drawing, or `undefined` if the text has none. */
export function drawnCandidates(text: string): Declared | undefined {
  const language = [DOT, MERMAID].find(({ fits }) => fits(text));
  if (!language) return;
  const drawn: Rows[] = [];
  const read = attempt(() => {
    const { loose, error } = language.read(text, () => into(drawn[drawn.push(new Rows()) - 1]));
    if (error) fail(error.text ? "unexpected" : "unclosed", error.line, error.text || "{");
    const edge = loose.find(({ text }) => /--|->|==/.test(text) && /\w/.test(text));
    if (edge) fail("unexpected", edge.line, edge.text);
    return loose;
  });
  if (!read.ok) return { candidates: failed("drawing", read), loose: [] };
  return { candidates: drawn.flatMap((rows) => rootsOf("drawing", rows)), loose: read.value };
}

function into(rows: Rows): Drawing {
  const seen = new Set<string>();
  return {
    node(name, own, line, usual): void {
      const { label, shape } = seen.has(name) ? own : { ...usual, ...own };
      seen.add(name);
      if (label && label !== "\\N") rows.describe(name, label, line);
      if (SHAPES.has(shape)) rows.of(name, line).turn ??= SHAPES.get(shape);
    },
    edge(parent, child, { label, style }, line): void {
      if (style !== "invis") rows.link(parent, child, line, label);
    },
  };
}
