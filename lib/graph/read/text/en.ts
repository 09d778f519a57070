export const en = {
  title: "Import a graph",
  label: "Your graph, as text",
  placeholder: "S -> A 2\nS -> B 5\nA -> G 4\nh(A) = 3\nstart: S\ngoal: G",
  hint:
    "Paste a dict, an edge list, add_edge calls, a matrix, contest input, CSV, JSON, DOT, Mermaid or typed lines, with any heuristic table. No code is run, and nothing leaves your device.",
  read: (size: string) => `Read ${size}.`,
  found: (size: string) => `Found ${size}. `,
  unknown: (name: string) => `“${name}” is not one of them. `,
  questions: {
    candidate: "The text can be read in more than one way. Which is your graph?",
    direction: "Do the edges go both ways?",
    heuristic: "Is this table the heuristic?",
    doubts: "Something in the text could change the answer.",
    start: "Where does the search start?",
    goal: "Which node is the goal?",
  },
  doubts: {
    line: (_: string) => "was not understood, and is left out.",
    changed: (name: string) => `may change ${name}. Code is not run, so that is left out.`,
    otherData: (name: string) => `has data${name && ` (${name})`} that is left out.`,
    column: (name: string) => `has a field, ${name}, that is left out.`,
    missingCost: (name: string) => `gives ${name} no cost that can be read. It is taken as 1.`,
    repeated: (name: string) => `gives ${name} a second cost. The cheaper is kept.`,
    count: (_: string) =>
      "looks like counts of nodes and edges, but they do not match the lines below.",
    header: (_: string) => "may be a heading. It is taken as an edge.",
    spelling: (name: string) =>
      `has ${name}, which differs from another name only by case. They are two nodes.`,
    number: (name: string) => `has ${name}, which may be a cost. It is taken as a node.`,
    separator: (name: string) =>
      `has ${name}, whose mark may part thousands or decimals. It is taken as thousands.`,
    estimates: (name: string) => `gives a heuristic value for ${name}, which is not a node.`,
    badEstimate: (name: string) =>
      `gives ${name} a heuristic value that is negative or not a number. It is taken as 0.`,
    unlikely: (_: string) => "has data that may not be a graph at all.",
  },
  accept: "Use it as shown",
  labels: { candidate: "Reading", directed: "Direction", heuristic: "Heuristic" },
  place: (name: string, line: number, how: string) =>
    `${name ? `${name}, line` : "Line"} ${line}: ${how}`,
  manners: {
    edges: "a list of edges",
    neighbours: "each node’s neighbours",
    costFirst: "the cost comes first",
    costLast: "the cost comes last",
    chain: "paths from node to node",
  },
  matrix: (none: string) => `a matrix${none && `, where ${none} means no edge`}`,
  costColumn: (name: string) => `costs from column ${name}`,
  twoWay: "All two-way",
  oneWay: "One-way, as written",
  table: (name: string, line: number) => `h from ${name ? `${name}, ` : ""}line ${line}`,
  noTable: "No heuristic",
  start: "Start",
  goal: "Goal",
  use: "Use this graph",
  done: "Search it",
};
