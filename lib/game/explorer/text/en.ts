export const en = {
  neighbourhood: {
    label: "Game tree. Left goes to the parent, right to the first child, up and down to siblings",
    lines:
      "Each move, and how best play goes on from it. Where some moves are better, their lines are green.",
  },
  nodeLists: {
    title: "Node lists per depth",
    depths: "Depths",
    json: "This page as JSON",
    offline: "The API did not answer, so your browser worked out this page.",
  },
  pager: {
    first: "First",
    previous: "Previous",
    next: "Next",
    last: "Last",
    shown: (from: string, to: string, total: string) => `${from}–${to} of ${total}`,
    jump: "Node number",
    go: "Go",
    outside: (total: string) => `Enter a whole number from 1 to ${total}.`,
  },
  title: (position: string, walk: string) => `${position}: ${walk}`,
  walks: {
    "minimax": "Minimax",
    "alphabeta": "Alpha-beta",
    "bfs": "Breadth-first",
    "dfs": "Depth-first",
    "bfs-leaves": "Heights by level lists",
    "dfs-leaves": "Heights by recursion",
  },
  positionPanel: {
    withBestPlay: (status: string) => `${status}. With best play:`,
    over: "The game is over.",
    outcomes: { win: "wins", draw: "draws", loss: "loses" },
    restart: "Start",
    undo: "Undo",
    perfect: "Best move",
    opponent: "Perfect play answers me",
    youAre: (mark: string) => ` (${mark})`,
  },
  why: {
    cells: (list: string, count: number) => `${count === 1 ? "cell" : "cells"} ${list}`,
    won: (mark: string) => `${mark} has three in a row.`,
    full: "The board is full, and nobody has three in a row.",
    completes: (mover: string, cell: string) => `${mover} completes a line at ${cell}.`,
    forks: (mover: string, other: string, cell: string, threats: string) =>
      `From ${cell}, ${mover} threatens ${threats} at once, and ${other} can block only one.`,
    forces: (mover: string, other: string, cell: string, threat: string) =>
      `From ${cell}, ${mover} makes ${other} block at ${threat}, and then has a double threat.`,
    quiet: (mover: string, other: string, cell: string) =>
      `After ${mover} takes ${cell}, every reply by ${other} loses.`,
    forked: (mover: string, other: string, threats: string) =>
      `${other} threatens ${threats} at once, and ${mover} can block only one.`,
    forced: (mover: string, other: string, threat: string) =>
      `${mover} must block at ${threat}, and then ${other} makes a double threat.`,
    lost: (mover: string, other: string) =>
      `${other} has a winning answer to every move by ${mover}.`,
    lastCell: "The last free cell completes no line.",
    blocks: (mover: string, other: string, threat: string) =>
      `${other} threatens ${threat}. ${mover} blocks there, and holds the draw.`,
    allDraw: "Every move keeps the draw: each side can stop all the other's threats.",
    holds: (other: string, cells: string, count: number) =>
      `Only ${cells} ${
        count === 1 ? "holds" : "hold"
      } the draw. After any other move, ${other} wins.`,
  },
  toolbar: {
    mode: "What the tree shows",
    lines: "Best play",
    heights: "Heights",
    byRecursion: "By recursion",
    byLevels: "By level lists",
    lists: "Node lists",
    plies: "Levels drawn",
    auto: "Auto",
    board: "Any board",
    open: "Open",
    otherFirst: (mark: string) => `Make it ${mark}'s turn`,
    lab: "Step it with code in the minimax lab",
  },
};
