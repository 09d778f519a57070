import { formatNumber } from "../../../i18n.ts";
import type { Choices, Spelling } from "../types.ts";

const questions: Record<keyof Choices, string> = {
  tree: "Which of these is the tree?",
  shape: "This is a row of leaves. How many children does each level have?",
  rootIsMax: "The text does not clearly say who moves first. Who does?",
  levels: "The text speaks of expectimax. Who decides at each level?",
  pairsAreChances: "These pairs have numbers that add up to 1. What are they?",
};

const spellings: Record<Spelling, string> = {
  nested: "nested lists",
  flat: "a row of leaves",
  table: "a table of children",
  objects: "node objects",
  outline: "an outline",
  drawing: "a drawing",
};

export const en = {
  title: "Import a game tree",
  label: "The tree, as text or code",
  placeholder: "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
  hint:
    "Paste lists, brackets, an outline, a table or a whole program. Nothing is run or sent anywhere.",
  questions,
  onlyTree: "This may be the tree, but nothing says so. Is it?",
  read: (size: string, spelling: Spelling) => `Read as ${spellings[spelling]}: ${size}.`,
  use: "Use this tree",
  done: "Done",
  names: {
    tree: "Tree",
    shape: "Branching",
    rootIsMax: "First to move",
    levels: "Turns",
    pairsAreChances: "Pairs",
  },
  candidate: (name: string | undefined, line: number) =>
    name ? `${name}, line ${line}` : `Line ${line}`,
  oneLevel: (leaves: number) => `${formatNumber("en", leaves)}, in one level`,
  pairs: { chances: "Probabilities and outcomes", leaves: "Two leaves each" },
  usualRoot: "The text does not say, so MAX moves first.",
  statedRoot: (line?: number) => line ? `As line ${line} has it.` : "As the text has it.",
  innerValues: "Values on inner nodes are left out, since the search works those out.",
};
