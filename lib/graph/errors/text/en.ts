export const en = {
  whyNotNegative:
    "Costs must be 0 or more. Dijkstra’s algorithm and A* settle a node once nothing cheaper is waiting, and a negative edge could still make it cheaper later. Such graphs need the Bellman–Ford algorithm.",
  negative: (line: number, edge: string, cost: number) =>
    `On line ${line}, ${edge} costs ${cost}. `,
  link: {
    syntax: (parameter: string, text: string) =>
      `“${text}” in ${parameter}= cannot be read. Write edges=A-B:4,B>C:1 with start=A, goal=C and h=A:3,B:1.`,
    negative: (_: string, text: string) => `“${text}” has a negative cost. `,
    unknownNode: (parameter: string, text: string) =>
      `${parameter}= names “${text}”, which is not a node of the graph.`,
    tooLarge: (_: string, __: string) => "The graph has more than 250,000 nodes or edges.",
    option: (parameter: string, text: string) =>
      `“${text}” is not a value that ${parameter}= can take.`,
  },
  refusals: {
    empty: "There is no text to read.",
    tooMuchText: "The text is longer than 16 million characters.",
    tooMuchYaml: "YAML is read up to a million characters. Save a larger graph as JSON or CSV.",
    notText: "This is not plain text. Save it as UTF-8 text or CSV, and try again.",
    noGraph:
      "No graph was found. Its edges must be written out, since no code is run. Try one edge a line, such as A B 4.",
    tooLarge: "The graph has more than 250,000 nodes or edges.",
  },
  onLine: {
    syntax: (line: number) =>
      `Line ${line} has a syntax error. Look for a missing comma, quote or bracket there or just before it.`,
    longName: (line: number) => `A name on line ${line} is longer than 80 characters.`,
    hugeCost: (line: number) =>
      `A cost on line ${line} is above a trillion, where sums stop being exact.`,
  },
};
