export const en = {
  heading: "Minimax lab",
  intro: "Prune your own game tree: paste it, watch each cut, or work it out and be checked.",
  task: "Work out this game tree's values and cuts, and have each one checked.",
  open: "Open the minimax lab",
  mend: "Mend this tree in the lab",
};
