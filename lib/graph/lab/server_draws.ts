import type { SearchRecord } from "../../search/record.ts";
import type { Graph } from "../graph.ts";

/** Room for a textbook's graph. Laying out grows with the square of the nodes. */
const MOST = { nodes: 26, arcs: 120, entries: 80 };

/** Whether the picture and the table of this search are cheap enough for the server to draw. */
export function serverDraws({ nodes, arcs }: Graph, { order }: SearchRecord): boolean {
  return nodes.length <= MOST.nodes && arcs.length <= MOST.arcs && order.length <= MOST.entries;
}
