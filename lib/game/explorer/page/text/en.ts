export const en = {
  page: {
    heading: "Game-tree explorer",
    intro: "Who wins from here, and why? Play any move of tic-tac-toe and see.",
    build: "Build the whole tree in your browser",
    nearest: (moves: string) => moves ? `Open position ${moves}` : "Open the empty board",
  },
  plainSteps: { back: "Previous step", forward: "Next step", last: "Last step" },
};
