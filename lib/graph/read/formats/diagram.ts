import type { Attributes, Drawing, DrawingLanguage } from "../../../source/drawing/drawing.ts";
import { fromData, type Value } from "../../../source/value.ts";
import { MAX_EDGES } from "../../graph.ts";
import { Refused, refuseFlood } from "../refusal.ts";
import type { Findings, Named } from "../types.ts";
import { foundRows, listOf, wordOf } from "./cells.ts";
import { Rows } from "../shapes/rows.ts";

/** The attributes that can bear on a search. The rest only say how to draw. */
const READ = new Set(
  ["label", "xlabel", "taillabel", "headlabel", "weight", "len", "cost", "dist", "distance", "w"],
);
/** A label may hold an estimate beside the name, as in "A (h=3)". */
const ESTIMATE = /[\s,(]{0,9}\bh(?:\(\w*\))? ?[=:] ?(\d+(?:\.\d+)?)\)?/i;

/** The graphs that a text draws in DOT or Mermaid. */
export function findInDrawing(language: DrawingLanguage, text: string): Findings {
  refuseFlood("\n", text);
  const diagrams: Diagram[] = [];
  const { loose, error } = language.read(
    text,
    () => diagrams[diagrams.push(new Diagram()) - 1],
  );
  if (error) throw new Refused({ code: "syntax", line: error.line });
  return { named: diagrams.flatMap((diagram) => diagram.named()), loose };
}

class Diagram implements Drawing {
  #nodes = new Map<string, Value>();
  #edges = new Rows();

  node(id: string, own: Attributes, line: number): void {
    const { label, xlabel, h = own.heuristic } = own;
    if (!(label ?? xlabel ?? h)) {
      if (!this.#nodes.has(id)) this.#nodes.set(id, fromData(id, line));
      return;
    }
    const text = withoutMarkup(label ?? "");
    const record = {
      id,
      label: text.replace(ESTIMATE, "").trim() || undefined,
      h: h ?? ESTIMATE.exec(`${text} ${xlabel}`)?.[1],
    };
    this.#nodes.set(id, fromData(record, line));
  }

  edge(from: string, to: string, attributes: Attributes, line: number): void {
    const { dir = "forward", style, arrowhead } = attributes;
    const edges = this.#edges;
    if (style === "invis") return;
    if (edges.lines.length === MAX_EDGES) throw new Refused({ code: "tooLarge" });
    for (const key in attributes) {
      const text = attributes[key];
      if (READ.has(key) && text?.trim()) edges.set(key, wordOf(withoutMarkup(text)));
    }
    edges.set("directed", (dir === "forward" || dir === "back") && arrowhead !== "none");
    edges.set("from", dir === "back" ? to : from);
    edges.set("to", dir === "back" ? from : to);
    edges.end(line);
  }

  named(): Named[] {
    return [
      { ...foundRows(this.#edges), is: "edges" },
      { name: "nodes", value: listOf([...this.#nodes.values()]) },
    ];
  }
}

function withoutMarkup(label: string): string {
  if (!/[<\\\s]/.test(label)) return label;
  return label.replace(/<br ?\/?>|\\[nlr]|\s+/gi, " ").replace(/<[^<>]*>/g, "");
}
