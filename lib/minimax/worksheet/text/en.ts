import { SHEET_LIMITS } from "../limits.ts";

export const en = {
  tooLarge:
    `One page holds a tree of up to ${SHEET_LIMITS.leaves} leaves, ${SHEET_LIMITS.innerNodes} other nodes and ${SHEET_LIMITS.depth} moves.`,
  shapes: "MAX points up and takes the largest value. MIN points down and takes the smallest.",
  chance: " A round node takes the average, weighted by the probabilities on its edges.",
  rules: (rightToLeft: boolean, test: string, convention: string) =>
    ` Try children from ${
      rightToLeft ? "right to left" : "left to right"
    }, and cut when ${test}. A node that makes a cut returns ${convention}.`,
  values: "Fill in each node's value.",
  windows:
    "Fill in α, β and the value of each node as they are when it returns. Leave out the nodes that are cut.",
  cuts: "Cross out the branches that are cut. How many leaves are read?",
  move: "Which move does the root choose?",
  node: "Node",
  cut: "cut",
};
