import { formatNumber } from "../../i18n.ts";
import { MAX_INPUT_LENGTH, MAX_SOURCE_LENGTH } from "../limits.ts";

/** Backticks mark code. */
export const en = {
  title: "Run your own Python",
  figure: "Your code",
  task: "Task",
  editor: "Python code",
  keys: "Ctrl+Enter runs. Esc, then Tab, leaves the editor.",
  run: "Run",
  stop: "Stop",
  copyLink: "Copy link",
  reset: "Start again",
  undoReset: "Bring back my code",
  anyPath: "Any path will do (depth-first)",
  loading: "Loading Python",
  starting: "Starting Python",
  noScript: "Running Python needs JavaScript.",
  linked: "This code came from a link. It runs only when you press Run, and your draft is safe.",
  backToDraft: "Back to my draft",
  keep: "Make this my draft",
  notSaved: "This browser is not saving your code. Copy a link to keep it.",
  tooLong: `The code is over ${formatNumber("en", MAX_SOURCE_LENGTH)} characters, the most ` +
    "that can be run or linked.",
  damaged: "The code in this link is cut off or changed, so it was not opened.",
  newerVersion: "The code in this link is in a newer format than this site can read.",
  openBlank: "Open the editor",
  recording: "Recording",
  preset: "Maze",
  ownMaze: "Pick a maze…",
  inHand: "The board in hand",
  drawnAsNought: (mark: string) => `Your code's \`${mark}\` is drawn as O.`,
  moveTo: (task: string) => `Check it as “${task}”`,
  takeBack: "Take back a move",
  notRecorded: "No run was recorded here.",
  looked: "looked at",
  queued: "frontier",
  window: (rows: string, cols: string) => `Showing rows ${rows}, columns ${cols}.`,
  idle: "Press Run to try your function on the usual traps and check its answers.",
  waiting: "Waiting for Python, then running…",
  running: "Running…",
  description: "Watch your search line by line on any maze, and learn why it is wrong.",
  tasks: {
    maze: "Maze",
    tree: "Game tree",
    islands: "Islands",
    components: "Components",
    dijkstra: "Dijkstra",
    astar: "A*",
    puzzle: "8-puzzle",
    script: "Just run it",
  },
  moreTasks: "More…",
  briefs: {
    maze:
      "Write `bfs(maze, start)`. `maze` is rows of `0` (floor), `1` (wall) and `'E'` (the goal). " +
      "Return True or False, the moves or the path. Or paste any maze search as it is.",
    tree: "Write `count_nodes(board)`: the nodes at each depth below nine `'o'`, `'x'` or `'-'`, " +
      "starting with 1 for `board`. O moves first. Or paste any minimax or alpha-beta search.",
    islands:
      "Write `count_islands(grid)`. `grid` is rows of `1` (land) and `0` (water). An island is " +
      "land joined up, down, left and right.",
    components:
      "Write `count_components(graph)`. `graph` maps each node to a list of its neighbours, " +
      "and every edge goes both ways.",
    dijkstra:
      "Write `dijkstra(graph, start, goal)`. `graph[a][b]` is the cost of the edge from `a` to " +
      "`b`. Return the least cost, or None if there is no path.",
    astar:
      "Write `astar(costs, start, goal)`. `costs[row][col]` is the cost of entering a cell, or `0` " +
      "for a wall. Move up, down, left or right. Return the least cost, or None.",
    puzzle:
      "Write `fewest_moves(board)`. `board` is a tuple of nine tiles, with `0` for the gap. " +
      "Return the fewest slides that make it `(1, 2, 3, 4, 5, 6, 7, 8, 0)`.",
    script: "Any program is run and replayed line by line. Nothing is judged.",
  },
  solution: "Show a solution",
  input: "Input",
  inputHint: "Standard input, or the text of the file that the program opens",
  expected: "Expected output",
  optional: "Optional",
  problem: "Problem",
  problems: {
    auto: "Work it out from the code",
    page: "This page's task",
    own: "A maze in the code's own terms",
  },
  known: {
    abc007c:
      "Print the fewest moves between two given cells of a walled maze. There is always a way.",
    atc001a: "Print `Yes` if `g` can be reached from `s`, and `No` if not.",
    abc088d:
      "Print how many floor cells can be walled up with a way left from corner to corner, or -1.",
    baekjoon2178:
      "Print the cells on the shortest way from corner to corner, where 1 is the floor.",
    programmers1844:
      "Return the cells on the shortest way from corner to corner, where 1 is the floor, or -1.",
    programmers159993:
      "Return the fewest moves from S to the lever L and then to E, where X is a wall, or -1.",
    leetcode1091:
      "Return the cells on the shortest way from corner to corner, with diagonal moves, or -1.",
    leetcode1926:
      "Return the fewest moves to a floor cell on the edge, other than the entrance, or -1.",
    leetcode490:
      "A ball rolls until it meets a wall. Return whether it can come to rest on the goal.",
    leetcode200: "Return how many separate pieces of land there are.",
    leetcode994:
      "Rot spreads by one cell a minute. Return the minutes until no orange is fresh, or -1.",
  },
  failures: {
    // Some browsers do not ask again for a module that has failed, until the page is reloaded.
    download: "Python could not be loaded. Check your connection, then press Run to try again. " +
      "If it still fails, reload the page.",
    start:
      "Python was downloaded, but this browser could not start it. Close other tabs and press Run " +
      "to try again, or use a newer browser.",
    noPolicy:
      "Code is not run here, because this site is not serving the policy that keeps it off the " +
      "network. Whoever hosts the site can find the header in docs/python.md.",
  },
  inputTooLong: `The input is over ${
    formatNumber("en", MAX_INPUT_LENGTH)
  } characters, the most that can be run.`,
  linkTooLong: "The code and its input are too long for a link.",
  hasCosts: "This maze has costs and this task has none, so the maze is left out of the verdict.",
  toCosts: "Use the task with costs",
  hasDiagonals: "This maze came with eight moves, so it is left out of the verdict.",
  toFourMoves: "Search it with four moves",
  noListing: (name: string) => `The course has no listing called “${name}”.`,
  noTask: (name: string, tasks: string) => `“${name}” is not a task. The tasks are ${tasks}.`,
  takes: { failing: "Where it fails", example: "Example", program: "Its own run" },
  own: { maze: "Your maze", position: "Your position" },
  editHints: {
    maze: "Draw walls or drag S and G, then press Run to watch your code search here.",
    position: "Play or take back moves, then press Run to watch your code start from here.",
  },
  notUsed: "The code was not run on this, because it does not suit the way that the code was read.",
  notRunYet: "Press Run to watch your code line by line.",
};
