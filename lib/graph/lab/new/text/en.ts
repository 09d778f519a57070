export const en = {
  title: "New graph",
  empty: "Draw your own",
  examples: {
    opening: "A small map",
    romania: "Romania",
    overestimate: "A heuristic that is not admissible",
    inconsistent: "Admissible, but not consistent",
    plain: "Without costs",
  },
  random: "Or generate one. The same seed gives the same graph.",
  size: "Nodes",
  seed: "Seed",
  costs: "Costs",
  directed: "One-way",
  outside: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
  generate: "Generate",
};
