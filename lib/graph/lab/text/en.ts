import { counted } from "../../../i18n.ts";

export const en = {
  title: (algorithm: string, size: string) => `${algorithm}: ${size}`,
  tooLarge: "This graph is too large for a link. It is kept in My work.",
  notDrawn:
    "Graphs of up to 200 nodes and 2,000 edges are drawn. This one has its answer and its table below.",
  modes: { watch: "Watch", predict: "Predict", edit: "Edit" },
  fit: "Fit the whole graph",
  predict: "Pick the node that is taken next.",
  empty: "This graph has no nodes yet. Press Edit, then tap the picture to add one.",
  noEstimates:
    "No node has a heuristic value, so h is 0 everywhere. Add values in Edit, or paste them with the graph.",
  result: {
    found: (path: string, steps: number, cost: string, taken: number) =>
      `${path}: ${counted(steps, "edge")}, cost ${cost}, found in ${counted(taken, "step")}.`,
    noPath: (taken: number) =>
      `No path reaches the goal. The search ended after ${counted(taken, "step")}.`,
    noGoal: (nodes: number) =>
      `With no goal, the search visited all that it could reach: ${counted(nodes, "node")}.`,
    stopped: (taken: number) =>
      `Stopped after ${
        counted(taken, "step")
      } with no answer. A search that visits nodes again can go round a cycle for ever.`,
    better: (path: string, cost: string) => `A cheapest path is ${path}, at cost ${cost}.`,
    notCheapest: "This is not the cheapest path.",
    brief: (steps: number, cost: string) =>
      `The path found has ${counted(steps, "edge")} and costs ${cost}.`,
  },
  rules: {
    title: "Match your course",
    start: "Start",
    goal: "Goal",
    order: "Neighbours",
    ties: "Ties",
    test: "Goal test",
    repeats: "Visited nodes",
    options: {
      written: "In written order",
      alphabetical: "In alphabetical order",
      oldest: "First added",
      newest: "Last added",
      name: "Alphabetical",
      estimate: "Lower h",
      take: "When taken",
      add: "When added",
      cheaper: "Graph search, reopen if cheaper",
      never: "Graph search, never reopen",
      offPath: "Tree search, skip cycles",
      always: "Tree search, no check",
    },
  },
  table: {
    orders: "Orders",
    earlier: "Show earlier steps",
    paths: "Whole paths",
    copy: "Copy as",
    cut: (steps: number) => `A copy has the first ${counted(steps, "step")}.`,
    treeCut: (entries: number) => `The first ${counted(entries, "node")} are drawn.`,
  },
  check: "Check the heuristic",
};
