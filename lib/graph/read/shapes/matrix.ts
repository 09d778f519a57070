import { resolved, type Value } from "../../../source/value.ts";
import { MAX_EDGES } from "../../graph.ts";
import type { Draft, DraftEdge } from "../types.ts";
import { costOf, nameOf } from "./fields.ts";
import { refuseOver } from "./rows.ts";

/** Such a number stands for infinity: 999, 99999, a million and more. */
const isHuge = (cost: number): boolean => /^9{3,}$/.test(String(cost)) || cost >= 1e6;

/** `Infinity` for any way of leaving a cell empty. */
export function cellCost(cell: Value): number | undefined {
  if (cell.kind === "number") return cell.value;
  const found = resolved(cell);
  if (found.kind === "boolean") return +found.value;
  const isBlank = found.kind === "null" || /^([-.x]|nan|n\/a)$/i.test(nameOf(cell) ?? "");
  const isInfinite = cell.kind === "name" && /inf|max/i.test(cell.name);
  return isBlank || isInfinite ? Infinity : costOf(cell);
}

/** Every way to read a square table of costs. They differ in which numbers mean "no edge". */
export function readMatrix(rows: Value[][], names?: string[]): Draft[] {
  const size = rows.length;
  if (size < 2 || rows.some(({ length }) => length !== size)) return [];
  const nodes = names ?? rows.map((_, at) => String(at));
  const counts = new Map<number, number>();
  let loops = 0;
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++) {
      const cost = cellCost(rows[from][to]);
      if (cost === undefined) return [];
      if (from === to) loops += +(cost > 0 && cost !== Infinity && !isHuge(cost));
      else counts.set(cost, (counts.get(cost) ?? 0) + 1);
    }
  }
  function edgesWithout(noEdge: number[]): DraftEdge[] {
    refuseOver(noEdge.reduce((left, cost) => left - counts.get(cost)!, size * (size - 1)));
    const edges: DraftEdge[] = [];
    rows.forEach((row, from) =>
      row.forEach((cell, to) => {
        const cost = cellCost(cell)!;
        if (from === to || noEdge.includes(cost)) return;
        edges.push({
          from: nodes[from],
          to: nodes[to],
          cost,
          directed: undefined,
          line: cell.line,
        });
      })
    );
    return edges;
  }
  // A graph's matrix has nothing on its diagonal, or a loop at every node. A maze has some, and a
  // list of three or four edges is square too.
  const isMirrored = (): boolean =>
    rows.every((row, from) => row.every((cell, to) => cellCost(cell) === cellCost(rows[to][from])));
  const isReflexive = loops === size &&
    (size > 4 || (counts.has(0) && isMirrored()) || [...counts.keys()].every((cost) => cost < 2));
  // Where zeros as edges would be too many, that reading is no reason to refuse the other.
  const options = noEdgeOptions(counts, size)
    .filter((_, at) => at === 0 || size * size <= 2 * MAX_EDGES);
  return options.map((noEdge) => ({
    nodes,
    edges: edgesWithout(noEdge),
    manner: { code: "matrix", noEdge },
    listed: true,
    indexed: !names,
    weak: !isReflexive && loops > (size < 4 ? 0 : counts.size > 2 ? size / 2 : 1),
    doubts: [],
  }));
}

function noEdgeOptions(counts: Map<number, number>, size: number): number[][] {
  const costs = [...counts.keys()].sort((a, b) => b - a);
  const [largest, next] = costs;
  const standsOut = largest >= 5 * next && counts.get(largest)! > 2;
  const sure = costs.filter((cost) =>
    cost === Infinity || (cost === largest && isHuge(cost) && standsOut) ||
    (cost === -1 && cost === costs.at(-1) && !counts.has(Infinity) && !counts.has(0))
  );
  if (sure.length > 0) return counts.has(0) ? [[...sure, 0], sure] : [sure];
  const zero = counts.has(0) ? [0] : [];
  const suspect = costs.at(-1) === -1
    ? -1
    : largest >= 2 * next && largest > 9 && counts.get(largest)! >= size && largest;
  return suspect === false ? [zero] : [[...zero, suspect], zero];
}
