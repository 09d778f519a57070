export const en = {
  heading: "Graph lab",
  intro: "Paste or draw your own graph, search it step by step, and copy the hand-trace table.",
  open: "Open the graph lab",
  mend: "Correct it in the lab",
  task: "Which node does the search take next?",
};
