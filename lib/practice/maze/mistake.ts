import { formatGrid } from "../../maze/grid.ts";
import { type Cell, formatCell, indexOf } from "../../maze/maze.ts";
import { searchPlainMaze } from "../../maze/grid_loops.ts";
import { searcher, wrapped } from "../../mistakes/search.ts";
import { drawUntil } from "../draw.ts";
import { type Maker, RIGHT, unclear, wrong } from "../question.ts";
import { PRACTICE_TEXT } from "../text/mod.ts";
import { randomMaze } from "./random_maze.ts";
import type { ShownMaze } from "./shown.ts";
import { MAZE_QUESTION_TEXT } from "./text/mod.ts";
import { mazeLabPath } from "../../maze/lab_path.ts";

/** The mistakes that show in the order of one run. */
const SUSPECTS = ["swapped", "wrap", "stack", "lateMarking", "none"] as const;

/** Square, so that swapping the row and the column stays inside the maze. */
const SIDE = 5;
const STEPS = 8;

/** The first place at which two runs differ, or -1. */
function parting(run: Cell[], other: Cell[]): number {
  return run.findIndex((cell, place) => `${cell}` !== `${other[place]}`);
}

/** Every suspect is run on the maze, and only the culprit takes the cells shown. */
export const whichMistake: Maker<ShownMaze> = (random, lang) => {
  const { order, mistake: text } = MAZE_QUESTION_TEXT[lang];
  const culprit = SUSPECTS[random(SUSPECTS.length)];
  const { maze, runs } = drawUntil(() => {
    const maze = randomMaze(random, SIDE, SIDE);
    const { outcome, taken } = searchPlainMaze(maze, "bfs");
    if (outcome !== "found" || taken <= STEPS) return false;
    const runs = new Map<string, Cell[]>();
    for (const suspect of new Set([culprit, ...SUSPECTS.toReversed()])) {
      const { taken } = searcher(suspect === "none" ? undefined : suspect)(maze);
      const run = taken.slice(0, STEPS).map(({ cell }) => cell);
      const isUsable = suspect === culprit
        ? run.length === STEPS
        : parting(runs.get(culprit)!, run) in run;
      if (!isUsable) return false;
      runs.set(suspect, run);
    }
    return { maze, runs };
  });
  const run = runs.get(culprit)!;
  const labels: string[] = [];
  run.forEach((cell, place) => {
    if (place === 0) return;
    const index = indexOf(maze, wrapped(maze, cell));
    labels[index] = labels[index] ? `${labels[index]},${place + 1}` : `${place + 1}`;
  });
  function contrast(suspect: string): string {
    const other = runs.get(suspect)!;
    const place = parting(run, other);
    const program = suspect === "none" ? text.sound : text.faulty;
    return text.parts(program, place + 1, formatCell(other[place]), formatCell(run[place]));
  }
  return {
    ask: text.ask,
    rules: order + text.rules,
    shown: { maze, labels, stepsDone: 0, run },
    form: { type: "choice", options: SUSPECTS.map((suspect) => [suspect, text.options[suspect]]) },
    key: culprit,
    keyText: text.options[culprit],
    working: () => [...culprit === "none" ? [] : [contrast("none")], text.signs[culprit]],
    judge(answer) {
      if (!runs.has(answer)) return unclear(PRACTICE_TEXT[lang].card.blank);
      return answer === culprit ? RIGHT : wrong(contrast(answer));
    },
    lab: mazeLabPath(formatGrid(maze), { algo: "bfs" }),
  };
};
