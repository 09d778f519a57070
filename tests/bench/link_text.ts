import { readGraphLink } from "../../lib/graph/link.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { writeRecipe } from "../../lib/maze/link/compact.ts";
import { readLink, writeLink } from "../../lib/maze/link/mod.ts";
import { formatGrid } from "../../lib/maze/mod.ts";
import { attempt, settle } from "../../lib/minimax/draft.ts";
import { parseNotation } from "../../lib/minimax/notation.ts";
import { packCode, unpackCode } from "../../lib/python/packed_code.ts";
import { randomEdges } from "./graph_text.ts";
import { bestTime, ms, report, SEED } from "./measure.ts";
import { oddShapes, repeated, reportGrowth } from "./scaling.ts";

function recipeAt(share: number, generator: "loops" | "terrain" = "loops") {
  const side = Math.round(1023 * Math.sqrt(share)) | 1;
  return { generator, rows: side, cols: side, seed: SEED };
}

/** The shapes of which a link can be made: it has one line. */
const ODD = Object.fromEntries(
  Object.entries(oddShapes(400_000, "")).filter(([name]) =>
    /word|number$|spaces|quotes|nest|never/.test(name)
  ),
);

export async function linkText(): Promise<void> {
  await reportGrowth("Open a 1023×1023 maze's link,", {
    "typed": (share) => formatGrid(generateMaze(recipeAt(share))),
    "packed": (share) => writeLink(generateMaze(recipeAt(share))).value,
    "packed with costs": (share) => writeLink(generateMaze(recipeAt(share, "terrain"))).value,
    "a recipe": (share) => writeRecipe(recipeAt(share)),
  }, (text) => {
    if (!readLink(text, Infinity).ok) throw new Error(`Expected a maze from ${text.slice(0, 40)}`);
  });
  const maze = generateMaze(recipeAt(1));
  report({ what: "Make a 1023×1023 maze's link", measured: ms(bestTime(() => writeLink(maze))) });
  await reportGrowth("Maze link of 400 KB:", ODD, (text) => readLink(text, Infinity));
  await reportGrowth("Graph link:", {
    "100,000 edges": (share) =>
      randomEdges(100_000 * share).map(([from, to, cost]) => `${from}>${to}:${cost}`).join(),
    "a cost with no end": repeated(400_000, () => "1", ["A-B:", "x"]),
    ...ODD,
  }, (edges) => readGraphLink({ edges }));
  await reportGrowth("Code link:", {
    "2,000 lines": (share) => packCode(repeated(2000, (at) => `x${at} = f(${at * at})\n`)(share)),
    ...ODD,
  }, unpackCode);
  await reportGrowth("Tree link:", {
    "4,000 leaves": repeated(400, () => "[1,2,3,4,5,6,7,8,9,10],", ["[", "]"]),
    ...ODD,
  }, (text) => attempt(() => settle(parseNotation(text), "max")));
}
