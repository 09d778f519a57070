import type { SearchRecord } from "../../search/record.ts";
import type { Graph } from "../graph.ts";

/** Whether a graph is small enough to be drawn on paper. */
export function fitsPaper({ nodes, arcs }: Graph): boolean {
  return nodes.length > 0 && nodes.length <= 26 && arcs.length <= 120;
}

/** What two pages hold, and a person will trace by hand. */
export function fitsWorksheet(graph: Graph, { taken }: SearchRecord): boolean {
  return fitsPaper(graph) && taken <= 26;
}
