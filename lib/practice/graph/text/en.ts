const TIES = "Ties go in alphabetical order. ";

export const en = {
  searches: {
    bfs: "Breadth-first search",
    dfs: "Depth-first search",
    dijkstra: "Dijkstra’s algorithm",
    greedy: "Greedy best-first search",
    astar: "A* search",
  },
  order: (search: string, start: string, goal: string) =>
    `${search} goes from ${start} to ${goal}. List the nodes in the order that it takes them.`,
  from: (start: string) => `The start is ${start}. `,
  rules: {
    bfs: "Neighbours are added in alphabetical order, and each node only once. ",
    dfs: "It is recursive, tries neighbours in alphabetical order, and takes each node once. ",
    dijkstra: `Each node is taken once. ${TIES}`,
    greedy: `The least h goes first, and each node is added once. ${TIES}`,
    astar: `The least f = g + h goes first, and each node is taken once. ${TIES}`,
  },
  ending: "Begin with the start, and stop when the goal is taken.",
  edge: (from: string, to: string, cost?: number) =>
    `${from} is joined to ${to}${cost ? ` at a cost of ${cost}` : ""}. `,
  estimate: (name: string, h: number) => `h is ${h} at ${name}. `,
  table: {
    ask: (start: string, steps: number) =>
      `Run Dijkstra’s algorithm from ${start}. Fill in its table after ${steps} steps.`,
    rules:
      "A step takes a node and updates its neighbours. Step 1 takes the start. Leave a node blank if it has not been reached.",
    cost: "Cost",
    previous: "From",
    needsCost: (name: string) =>
      `Give the cost of ${name} as a number, or leave both its boxes blank.`,
    needsPrevious: (name: string) =>
      `Under ${name}, give the letter of the node that comes before it.`,
    through: (name: string, from: string, sum: string) => `From ${from}, ${name} costs ${sum}. `,
    unreached: (name: string, taken: string) =>
      `${name} is still at ∞. The nodes taken so far are ${taken}, and none has an edge to it.`,
    reached: (name: string) => `${name} has been reached. `,
    noEdge: (name: string, from: string) => `No edge leads from ${from} to ${name}. `,
    notTaken: (name: string, from: string, taken: string) =>
      `${name} cannot come from ${from}, since only ${taken} have been taken. `,
    keepLower: "The table keeps the lower cost.",
    edgeOnly: (cost: number) => `${cost} is only the last edge, and costs count from the start. `,
    notCost: (name: string, cost: number) => `The cost of ${name} is not ${cost}. `,
  },
  admissible: {
    ask: "Is the heuristic h admissible? If not, list every node at which it is too high.",
    rules: (goal: string) => `The goal is ${goal}. Edges can be followed both ways.`,
    none: { label: "Yes, it is admissible", answer: "yes" },
    no: (names: string) => `No, too high at ${names}`,
    nameThem: "If it is not admissible, list the nodes at which h is too high.",
    sound: (name: string) =>
      `h is not too high at ${name}, since it may be as much as the least cost. `,
    missed: (name: string) => `You missed ${name}, where h is more than the least cost. `,
    compare: (name: string, h: number, route: string, cost: number) =>
      `At ${name}, h = ${h} and the cheapest path, ${route}, costs ${cost}.`,
  },
};
