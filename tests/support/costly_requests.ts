/** For each file in `routes/`, a usual address and those that ask the most of the server. */
import { generateGraph } from "../../lib/graph/generate.ts";
import { queryOf, writeGraphLink } from "../../lib/graph/link.ts";
import { generateMaze, type Generator } from "../../lib/maze/generate.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { seededRandom } from "../../lib/random.ts";

export interface RouteRequests {
  /** The path below `routes/`, with no extension. */
  route: string;
  usual: string;
  /** By a name to report. */
  costly: Record<string, string>;
}

/** Deno refuses an address of 64 KB. This leaves room for the path and a view. */
const LONGEST = 65_000;

const random = seededRandom(1);
const list = (count: number, item: (n: number) => unknown, between = ","): string =>
  Array.from({ length: count }, (_, n) => item(n)).join(between);
/** Text that gzip cannot shorten. */
const noise = (length: number): string => list(length, () => random(36).toString(36), "");

function maze(generator: Generator, rows: number, cols: number, form = "recipe"): string {
  const recipe = { generator, rows, cols, seed: 1 };
  return `grid=${writeLink(generateMaze(recipe), form === "recipe" ? recipe : undefined).value}`;
}

/** The start is in one corner and a goal in the other. */
function typedMaze(
  rows: number,
  cols: number,
  cell: (row: number, col: number) => unknown,
): string {
  const cells = list(rows, (row) => list(cols, (col) => cell(row, col), ""), "-");
  return `grid=v2-S${cells.slice(1, -1)}G`;
}
const anyCost = (): number => 2 + random(8);

/** Each node has an edge to the next `reach`, and nothing leads to the goal. */
function graph(size: number, reach: number, name = (node: number): string => `${node}`): string {
  const edgesFrom = (from: number): string =>
    list(Math.min(reach, size - 1 - from), (by) => {
      return `${name(from)}-${name(from + by + 1)}:${1 + by ** 2 % 9}`;
    });
  return `goal=G&edges=${list(size - 1, edgesFrom)},G-H:1`;
}
const longName = (node: number): string => `${node}`.padEnd(40, "w");
const inBase36 = (node: number): string => node.toString(36);

const LAYERS = "show=path-distances-scores-arrows-tree";
const MAZES = {
  "128 × 128 open": maze("open", 128, 128),
  "128 × 128 perfect": maze("perfect", 128, 128),
  "128 × 128 noise": maze("random", 128, 128, "packed"),
  "128 × 128 terrain": maze("terrain", 128, 128),
  "128 × 128 packed terrain": maze("terrain", 128, 128, "packed"),
  "128 × 128 typed costs": typedMaze(128, 128, anyCost),
  "128 × 128 goals": typedMaze(128, 128, () => "G"),
  "128 × 128 far goals": typedMaze(128, 128, (row) => row < 96 ? anyCost() : "G"),
  "64 × 64 typed costs": typedMaze(64, 64, anyCost),
  "31 × 41 typed costs": typedMaze(31, 41, anyCost),
  "25 × 25 typed costs": typedMaze(25, 25, anyCost),
  "17 × 17 typed costs": typedMaze(17, 17, anyCost),
  "2048 × 8": maze("perfect", 2048, 8),
  "250 × 250 typed": typedMaze(250, 250, anyCost),
};

interface Lab {
  /** Under each of these, the lab has a route. */
  sections: string[];
  usual: string;
  inputs: Record<string, string>;
  views: Record<string, string>;
}

const EVERY_SECTION = ["", "embed/", "worksheet/", "card/"];

const LABS: Record<string, Lab> = {
  "maze": {
    sections: EVERY_SECTION,
    usual: `${maze("loops", 15, 17, "packed")}&step=40`,
    inputs: MAZES,
    views: {
      "breadth-first": "step=end",
      "race": `algo=race&step=end&${LAYERS}`,
      "race with eight moves":
        `algo=race&race=astar-dijkstra&moves=8&weight=1.1&step=end&${LAYERS}`,
      "A*": `algo=astar&moves=8&heuristic=manhattan&step=end&answers=1&${LAYERS}`,
    },
  },
  "code": {
    sections: [""],
    usual: maze("loops", 15, 17, "packed"),
    inputs: MAZES,
    views: { "a listing": "listing=maze_bfs" },
  },
  "graph": {
    sections: EVERY_SECTION,
    usual: queryOf(writeGraphLink(generateGraph({ seed: 1, size: 10 }))),
    inputs: {
      ...Object.fromEntries([12, 24, 38, 58, 120, 3000].flatMap((size) => [
        [`path of ${size}`, graph(size, 1)],
        [`${size} nodes, 3 edges each`, graph(size, size < 3000 ? 3 : 1)],
        [`${size} nodes, dense`, graph(size, Math.floor(4000 / size))],
      ])),
      "24 long names": graph(24, 2, longName),
      "58 long names": graph(58, 3, longName),
      "path of 6,000": graph(6000, 1, inBase36),
      "16,000 parallel edges": `edges=${list(16_000, () => "A-B")}`,
      "16,000 lone nodes": `edges=${list(16_000, inBase36)}`,
    },
    views: {
      "Dijkstra": "algo=dijkstra&step=end&paths=1&check=1&answers=1",
      "tree search": "algo=astar&repeats=always&show=tree&step=end",
      "depth-first": "algo=dfs&repeats=always&paths=1&step=end",
    },
  },
  "minimax": {
    sections: EVERY_SECTION,
    usual: "tree=[[3,12,8],[2,4,6],[14,5,2]]",
    inputs: {
      "32 leaves": "seed=1&depth=5&branching=2",
      "127 nodes": "seed=1&depth=6&branching=2",
      "129 leaves": `tree=[${list(129, () => random(99))}]`,
      "781 nodes": "seed=1&depth=4&branching=5",
      "12 children each": "seed=1&depth=2&branching=12",
      "4,095 nodes": "seed=1&depth=11&branching=2",
      "4,095 nodes with chance": "seed=1&depth=11&branching=2&levels=max-chance",
      "4,999 leaves": `tree=[${list(4999, () => random(1e9))}]`,
      "160 chains of 29": `tree=[${list(160, () => `${"[".repeat(29)}1${"]".repeat(29)}`)}]`,
      "30 levels of 160": `tree=${"[".repeat(30)}1${`,${list(159, () => 7)}]`.repeat(30)}`,
      "a position": "position=012",
      "too many nodes": "seed=1&depth=999999999&branching=999999999",
      "too deep": `tree=${"[".repeat(LONGEST)}`,
    },
    views: {
      "minimax": "algo=minimax&step=end&answers=1",
      "worst order": "sort=worst&step=end",
      "entries": `mode=try&work=${list(200, (node) => `${node}_1_2_3`, "~")}`,
    },
  },
  "practice": {
    sections: ["", "worksheet/"],
    usual: "seed=1",
    inputs: Object.fromEntries(
      ["", "mistake", "maze-dfs", "astar", "dijkstra-table", "admissible", "cuts"].map((topics) => [
        `50 × 20 of ${topics || "all kinds"}`,
        `seed=1&count=20&students=50&topics=${topics}`,
      ]),
    ),
    views: { "questions": "marks=s", "key": "answers=1&q=end" },
  },
};

function labRoutes([name, { sections, usual, inputs, views }]: [string, Lab]): RouteRequests[] {
  return sections.map((section) => {
    const path = `/ja/${section}${name}`;
    const costly = Object.entries(inputs).flatMap(([input, given]) =>
      Object.entries(views).map(([view, seen]) => [`${input}, ${view}`, `${path}?${seen}&${given}`])
    ).filter(([, address]) => address.length < LONGEST + 400);
    return {
      route: `[lang]/${section}${name}`,
      usual: `${path}?${usual}`,
      costly: Object.fromEntries(costly),
    };
  });
}

const EXPLORER_VIEWS = [
  "?plies=9",
  "/0123?plies=9",
  "/01234?plies=9&order=minimax&step=end",
  "?plies=9&order=bfs&step=549000&depth=9&from=100000",
  "?plies=9&order=dfs-leaves&step=end",
  "?plies=9&order=minimax&step=end",
  "?plies=9&order=alphabeta&step=end",
  "?depth=9&from=127000",
  "?board=oxooxxxoo",
];

/** A route, the rest of its usual address, and the rest of its costly ones. */
const OTHERS: [route: string, usual: string, ...costly: string[]][] = [
  ["[lang]/tree/[[moves]]", "/40", ...EXPLORER_VIEWS],
  ["[lang]/embed/tree/[[moves]]", "/40", ...EXPLORER_VIEWS],
  ["[lang]/worksheet/tree/[[moves]]", "/40268", "?answers=1", "/4?answers=1", "/012345?answers=1"],
  ["[lang]/card/tree/[[moves]]", "/40", "", "/01243576"],
  ["[lang]/card/[...page]", "/learn/maze-bfs", "/learn/puzzles", "/learn/minimax", "/nothing"],
  ["[lang]/card/index", ""],
  ["[lang]/learn/[slug]", "/maze-bfs", "/graphs", "/astar", "/mistakes", "/minimax"],
  ["[lang]/practice-set", "?seed=1", "?seed=1&count=20&students=50&topics=maze-bfs,astar,cuts"],
  ...["index", "glossary", "offline", "search", "sources", "teachers", "work"]
    .map((page): [string, string] => [`[lang]/${page}`, ""]),
  ["api/tree/[[moves]]", "/40?plies=2", "?plies=4", "/40?plies=5", "/012?plies=6", "?plies=999999"],
  ["api/nodes/[[moves]]", "/40", "?limit=1000", "?depth=8&offset=199000&limit=1000"],
  ["api/[...path]", "/nothing"],
  ...["api/index", "api/openapi.json", "index", "robots.txt", "sitemap.xml"]
    .map((route): [string, string] => [route, ""]),
];

function otherRoute([route, usual, ...costly]: typeof OTHERS[number]): RouteRequests {
  const path = `/${route}`.replace("[lang]", "ja").replace(/\/(\[.*|index)$/, "");
  const addresses = costly.map((rest) => [path + rest, path + rest]);
  return { route, usual: path + usual || "/", costly: Object.fromEntries(addresses) };
}

export const withParameter = (address: string, parameter: string): string =>
  `${address}${address.includes("?") ? "&" : "?"}${parameter}`;

/** Any route can also be given the longest address, or the longest that a page repeats in its head. */
function padded({ route, usual, costly }: RouteRequests): RouteRequests {
  const room = LONGEST - usual.length;
  const long = {
    "a 64 KB parameter": withParameter(usual, `x=${noise(room)}`),
    "150 parameters in 8 KB": withParameter(
      usual,
      list(150, () => `${noise(2)}=${noise(48)}`, "&"),
    ),
  };
  return { route, usual, costly: { ...costly, ...long } };
}

export const ROUTE_REQUESTS: RouteRequests[] = [
  ...Object.entries(LABS).flatMap(labRoutes),
  ...OTHERS.map(otherRoute),
].map(padded);
