/** Prints a Markdown table. Name sections to run only those: `deno task bench mazeSearch soak`. */
import { cpus } from "node:os";
import { costliestRequests } from "./costliest.ts";
import { graphText, oddGraphText } from "./graph_text.ts";
import { explorer, graphLab, minimaxLab } from "./labs.ts";
import { gameTree, mazeSearch } from "./library.ts";
import { linkText } from "./link_text.ts";
import { mazeText } from "./maze_text.ts";
import { refusals } from "./refusals.ts";
import { SEED } from "./measure.ts";
import { phoneLoads, pythonVerdicts } from "./pages.ts";
import { largeMaze, largeMazeEdits, wholeTree } from "./playback.ts";
import { puzzlePage, puzzleStates } from "./puzzle.ts";
import { treeText } from "./tree_text.ts";
import { graphDijkstra, mazeAStar, movingAi } from "./priority_search.ts";
import { againstBareServer, soak, uncachedRequests } from "./server.ts";

const SECTIONS: Record<string, () => unknown> = {
  mazeSearch,
  mazeAStar,
  movingAi,
  graphDijkstra,
  gameTree,
  puzzleStates,
  puzzlePage,
  mazeText,
  graphText,
  oddGraphText,
  treeText,
  linkText,
  refusals,
  againstBareServer,
  uncachedRequests,
  costliestRequests,
  largeMaze,
  largeMazeEdits,
  wholeTree,
  explorer,
  graphLab,
  minimaxLab,
  pythonVerdicts,
  phoneLoads,
  soak,
};

const unknown = Deno.args.find((name) => !(name in SECTIONS));
if (unknown) throw new Error(`Expected one of ${Object.keys(SECTIONS).join(", ")}, got ${unknown}`);

console.log(`Deno ${Deno.version.deno}, ${cpus().length} × ${Deno.build.arch}, SEED=${SEED}\n`);
console.log("| What | Measured | Baseline | Against the goal |\n| --- | --- | --- | --- |");
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(SECTIONS)) await SECTIONS[name]();
