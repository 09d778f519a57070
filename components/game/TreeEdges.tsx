import type { JSX } from "preact";
import type { NodeState } from "../../lib/game/frame.ts";
import { MIDDLE } from "./TreeNode.tsx";

interface Props {
  /** In depth-first order, each with its top left corner. An edge takes its child's state. */
  nodes: { parent: number; x: number; y: number; state?: NodeState }[];
  /** Pairs of indices to join besides parents and children. */
  extra: number[][];
  nodeWidth: number;
  columnGap: number;
}

const RADIUS = 6;
/** Where siblings share a trunk, later states are drawn on top. */
const LAYERS = ["unbuilt", "cut", "open", "visited", "frontier", "path", "current"] as const;

/** The lines of a `TreePicture`, as one path for each state. */
export function TreeEdges({ nodes, extra, nodeWidth, columnGap }: Props): JSX.Element {
  function edgesIn(layer: NodeState): string {
    /** By parent, how far down its trunk is drawn, because a line drawn twice looks heavier. */
    const trunkEnd: number[] = [];
    let path = "";
    for (const { parent, x, y, state = "open" } of nodes) {
      if (parent < 0 || state !== layer) continue;
      const above = nodes[parent];
      const trunk = x - columnGap / 2;
      const start = `M${above.x + nodeWidth} ${above.y + MIDDLE}`;
      if (y === above.y) {
        path += `${start}H${x}`;
        continue;
      }
      path += parent in trunkEnd
        ? `M${trunk} ${trunkEnd[parent]}`
        : `${start}H${trunk - RADIUS}q${RADIUS} 0 ${RADIUS} ${RADIUS}`;
      trunkEnd[parent] = y + MIDDLE - RADIUS;
      path += `V${trunkEnd[parent]}q0 ${RADIUS} ${RADIUS} ${RADIUS}H${x}`;
    }
    return path;
  }

  function arc(ends: number[]): string {
    const [from, to] = ends.map((end) => [nodes[end].x + nodeWidth, nodes[end].y + 1.5 * MIDDLE]);
    const bulge = Math.max(from[0], to[0]) + columnGap;
    return `M${from}C${bulge},${from[1]} ${bulge},${to[1]} ${to}`;
  }

  return (
    <g>
      {LAYERS.map((layer) => (
        <path
          key={layer}
          class="edge"
          data-state={layer}
          d={edgesIn(layer)}
        />
      ))}
      {extra.map((ends, index) => <path key={index} class="edge extra" d={arc(ends)} />)}
    </g>
  );
}
