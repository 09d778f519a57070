import assert from "node:assert/strict";

const read = (name) => Deno.readTextFileSync(new URL(`../../${name}.py`, import.meta.url));

/** By description, searches written in many styles, all of them right. */
export const CORRECT = Object.fromEntries(
  read("tests/fixtures/python/correct").split(/^## /m).slice(1).map((part) =>
    part.match(/(.*)\n([^]*)/).slice(1)
  ),
);

export const BFS = CORRECT["a deque of cells and distances"];
export const RECURSIVE = CORRECT["recursion, with room for a long corridor"];
export const PATH = CORRECT["a path among helpers, with an example and prints"];
export const COUNT_NODES = read("lessons/starters/tree");

/** Makes each `[from, to]` change, and fails if one no longer applies. */
export function edited(source, ...changes) {
  return changes.reduce((text, [from, to]) => {
    assert.ok(text.includes(from), `Expected the program to contain ${from}`);
    return text.replace(from, () => to);
  }, source);
}

const BOUNDS = "0 <= nr < rows and 0 <= nc < cols";
const MARK = "                seen.add((nr, nc))\n";
const GOAL_TEST = "        if maze[r][c] == 'E':\n            return d\n";

/** A search with a rule for a symbol that no test has. */
export const WITH_DOOR = edited(BFS, [
  GOAL_TEST,
  `        if maze[r][c] == 'door':\n            queue.append((start, d))\n${GOAL_TEST}`,
]);

/** Recursion within Python's usual limit, and a maze that is too long for it. */
export const SHALLOW = edited(RECURSIVE, ["sys.setrecursionlimit(100_000)", ""]);
const CORRIDOR = `S${"0".repeat(1198)}G`;

/** The course's mistakes: verdict, smallest maze, program and, if it matters, the reader's maze. */
export const COURSE_MISTAKES = {
  lateMarking: [
    "wrong",
    /^S0-0G$/,
    edited(BFS, [MARK, ""], [GOAL_TEST, `${GOAL_TEST}        seen.add((r, c))\n`]),
  ],
  stack: ["wrong", /^.{3}-.{3}$|^..-..-..$/, edited(BFS, ["popleft", "pop"])],
  swapped: ["error", /^[SG]-?[SG]$/, edited(BFS, ["rows, cols =", "cols, rows ="])],
  wrap: ["wrong", /^[SG10-]{3,7}$/, edited(BFS, [BOUNDS, "nr < rows and nc < cols"])],
  startIsGoal: [
    "wrong",
    /^X$/,
    edited(BFS, [GOAL_TEST, ""], [
      MARK,
      `${MARK}                if maze[nr][nc] == 'E':\n                    return d + 1\n`,
    ]),
  ],
  deepRecursion: [
    "error",
    /^S0{900,1000}G$/,
    SHALLOW,
    CORRIDOR,
  ],
  keptState: [
    "wrong",
    /^[SG0]{2,3}$/,
    edited(BFS, ["start):", "start, seen=set()):"], ["seen = {start}", "seen.add(start)"]),
  ],
};

export const OTHER_MISTAKES = [
  ["noVisited", "timeout", edited(BFS, [" and (nr, nc) not in seen", ""])],
  [
    "noVisited",
    "error",
    edited(SHALLOW, [" or (r, c) in seen", ""]),
  ],
  ["pastEdge", "error", edited(BFS, [BOUNDS, "0 <= nr <= rows and 0 <= nc <= cols"])],
  [
    "swapped",
    "error",
    BFS.replace("maze[r][c]", "maze[c][r]").replace("maze[nr][nc]", "maze[nc][nr]"),
  ],
  [
    "swapped",
    "error",
    edited(BFS, ["rows, cols =", "cols, rows ="], ["maze[r][c]", "maze[c][r]"], [
      "maze[nr][nc]",
      "maze[nc][nr]",
    ]),
  ],
  [
    "exampleSize",
    "wrong",
    `maze = [[0, 0], [0, 'E']]\nrows = cols = 2\n${
      edited(BFS, ["    rows, cols = len(maze), len(maze[0])\n", ""])
    }`,
  ],
  ["throughWalls", "wrong", "def bfs(maze, start):\n    return True"],
  ["countsCells", "wrong", edited(BFS, ["(start, 0)", "(start, 1)"])],
  ["zeroForNoWay", "wrong", edited(BFS, ["return -1", "return 0"])],
  ["goalAsWall", "wrong", edited(BFS, ["!= 1", "== 0"])],
  ["neverFinds", "wrong", edited(BFS, ["return d", "pass"])],
  ["textWall", "wrong", edited(BFS, ["!= 1", "!= '1'"])],
  [
    "diagonals",
    "wrong",
    edited(BFS, [
      "(r, c + 1))",
      "(r, c + 1), (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1))",
    ]),
  ],
  ["missingDirection", "wrong", edited(BFS, ["(r - 1, c), ", ""])],
  ["ignoresStart", "wrong", edited(BFS, ["    queue =", "    start = (0, 0)\n    queue ="])],
  [
    "countsVisits",
    "wrong",
    edited(BFS, ["    while", "    n = -1\n    while"], [
      "        if maze[r][c]",
      "        n += 1\n        if maze[r][c]",
    ], ["return d", "return n"]),
  ],
  ["startIsGoal", "wrong", edited(BFS, ["return d", "return d or False"])],
  ["stack", "wrong", edited(PATH, ["popleft", "pop"])],
  [
    "backtracking",
    "wrong",
    edited(RECURSIVE, ["return maze[r][c] ==", "found = maze[r][c] =="], [
      "    return visit(*",
      "        seen.remove((r, c))\n        return found\n    return visit(*",
    ]),
  ],
  [
    "keptState",
    "wrong",
    `seen = set()\n${
      edited(BFS, ["seen = {start}", "seen.add(start)"])
    }\nprint(bfs([[0, 0, 'E']], (0, 0)))`,
  ],
];

/** The programs of a table such as mazes.txt, each with its name and the outcome that it must get. */
export function programsIn(table) {
  const text = Deno.readTextFileSync(new URL(`../fixtures/python/${table}.txt`, import.meta.url));
  const unescaped = (code) => code.replaceAll("\\n", "\n").replaceAll("\\t", "\t");
  return text.split(/^## /m).slice(1).flatMap((part) => {
    const [original, ...variants] = part.split(/^~~ /m);
    const [, outcome, name, whole] = original.match(/(.*?): (.*)\n([^]*)/);
    const [source, input] = whole.split("<< input\n");
    return [
      { name, outcome, source, input },
      ...variants.map((variant) => {
        const [, outcome, changes] = variant.match(/(.*?): (.*)/);
        const pairs = changes.split(" ;; ").map((change) => change.split(/ => ?/).map(unescaped));
        return {
          name: `${name}, with ${changes}`,
          outcome,
          input,
          source: edited(source, ...pairs),
        };
      }),
    ];
  });
}
