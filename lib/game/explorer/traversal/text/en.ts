import { counted } from "../../../../i18n.ts";
import type { Bound } from "../../../../minimax/search.ts";

export const en = {
  steps: {
    expanded: (node: string, children: number, depth: number) =>
      `Took ${node} and added ${
        counted(children, "child", "children")
      } to the depth ${depth} list.`,
    took: (node: string) => `Took ${node}.`,
    started: (node: string) => `Started at ${node}.`,
    entered: (node: string) => `Made ${node} and went down into it.`,
    returned: (node: string, parent: string) => `Went back up to ${parent}, then made ${node}.`,
    ended: (result: string) => ` ${result}, so it has no children.`,
    cutOff: " It is at the cut-off, so it gets no children.",
    leaf: (node: string) => `Measured ${node}: a leaf is 4 high.`,
    summed: (node: string, height: string, children: number) =>
      `Measured ${node}: ${height} high, from its ${counted(children, "child", "children")}.`,
    finished: " That was the last node.",
  },
  callStack: {
    title: "Call stack",
    hint: "newest last",
    order: "oldest → newest",
    value: (value: string) => `value ${value}`,
    child: (place: number, count: number) => `child ${place} of ${count}`,
    sum: (height: string) => `sum ${height}`,
    height: (height: string) => `height ${height}`,
  },
  levelLists: {
    title: "Level lists",
    depth: "Depth",
    done: "Visited / listed",
    waiting: (depth: number) => `Frontier at depth ${depth}`,
  },
  search: {
    leaf: (node: string, result: string, value: string) =>
      `${node} is a leaf. ${result}, which is worth ${value}.`,
    chosen: (node: string, mover: string, isMax: boolean, value: string, bound: Bound) =>
      `At ${node}, ${mover} takes the ${isMax ? "largest" : "smallest"} of its children's values: ${
        { exact: "", atMost: "at most ", atLeast: "at least " }[bound]
      }${value}.`,
    refuted: (node: string, mover: string, value: string, other: string, sure: string) =>
      `At ${node}, ${mover} can get ${value}, and ${other} is sure of ${sure} elsewhere.`,
    cut: (moves: number, nodes: number) =>
      ` Cut: skip ${counted(moves, "move")}, and so ${counted(nodes, "node")}.`,
    finished: (nodes: number) => ` That took ${counted(nodes, "node")}.`,
  },
  counts: {
    visited: "Nodes visited",
    outOf: (part: string, whole: string) => `${part} of ${whole}`,
    cuts: "Cuts",
    skipped: "Nodes skipped",
    scores: (max: string, min: string) =>
      `+1 is a win for ${max}, 0 a draw and −1 a win for ${min}.`,
  },
};
