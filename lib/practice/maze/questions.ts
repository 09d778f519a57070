import type { Lang } from "../../i18n.ts";
import { formatGrid } from "../../maze/grid.ts";
import { cellAt, formatCell, indexOf, type Maze } from "../../maze/maze.ts";
import { subjectOf } from "../../maze/subject.ts";
import { cellStates, frameAt, type Replay, replayOf } from "../../maze/replay.ts";
import { searchPlainMaze } from "../../maze/grid_loops.ts";
import { MAZE_TEXT } from "../../maze/text/mod.ts";
import type { Random } from "../../random.ts";
import { drawUntil } from "../draw.ts";
import {
  judgeQueue,
  judgeTaken,
  narrateSteps,
  nodesTaken,
  queuedNodes,
} from "../frontier/questions.ts";
import { FRONTIER_QUESTION_TEXT } from "../frontier/text/mod.ts";
import type { KindOf } from "../kinds.ts";
import { listAnswer, sameList } from "../lists.ts";
import { type Maker, type Question, type Verdict, wrong } from "../question.ts";
import { cellNames } from "./cell_names.ts";
import { whichMistake } from "./mistake.ts";
import { randomMaze } from "./random_maze.ts";
import type { ShownMaze } from "./shown.ts";
import { MAZE_QUESTION_TEXT } from "./text/mod.ts";
import { mazeLabPath } from "../../maze/lab_path.ts";

const [ROWS, COLS] = [5, 6];
const NEXT_CELLS = 5;

/** A search that goes on well past `steps`, so that testing for the goal on adding changes nothing. */
function drawSearch(
  random: Random,
  algorithm: "bfs" | "dfs",
  steps: number,
  isGood: (replay: Replay) => boolean,
): Replay {
  return drawUntil(() => {
    const record = searchPlainMaze(randomMaze(random, ROWS, COLS), algorithm);
    if (record.outcome !== "found" || record.parent[record.found] < steps) return false;
    const replay = replayOf(record);
    return isGood(replay) && replay;
  });
}

/** Adds the two faults that only a maze has: a wall, and the column written before the row. */
function cellsAnswer(
  lang: Lang,
  maze: Maze,
  key: number[],
  judge: (given: number[]) => Verdict,
): Pick<Question, "form" | "key" | "judge"> {
  return listAnswer(cellNames(lang, maze), key, (given) => {
    const verdict = judge(given);
    if (verdict.kind !== "wrong") return verdict;
    const swapped = given.map((cell) => cellAt(maze, cell))
      .map(([row, column]) => row < maze.cols ? indexOf(maze, [column, row]) : -1);
    if (sameList(swapped, key)) return wrong(MAZE_QUESTION_TEXT[lang].cells.swapped);
    const { at } = verdict;
    if (at === undefined || !maze.walls[at]) return verdict;
    return wrong(MAZE_TEXT[lang].pickedWall(formatCell(cellAt(maze, at))), at);
  });
}

function nextCells(
  algorithm: "bfs" | "dfs",
  isGood: (replay: Replay, from: number, to: number) => boolean,
): Maker<ShownMaze> {
  return (random, lang, narrator) => {
    const text = MAZE_QUESTION_TEXT[lang];
    const from = 3 + random(3);
    const to = from + NEXT_CELLS;
    const replay = drawSearch(random, algorithm, to, (drawn) => isGood(drawn, from, to));
    const { maze } = replay;
    const asked = { lang, replay, subject: subjectOf(replay), narrator };
    const labels: number[] = [];
    nodesTaken(replay, 0, from).forEach((cell, place) => labels[cell] = place + 1);
    return {
      ask: text.next[algorithm](from, NEXT_CELLS),
      rules: text.order + text.rules[algorithm],
      shown: { maze, states: cellStates(frameAt(replay, from)), labels, stepsDone: from },
      ...cellsAnswer(
        lang,
        maze,
        nodesTaken(replay, from, to),
        (given) => judgeTaken(asked, from, to, given),
      ),
      working: () => narrateSteps(asked, from, to),
      lab: mazeLabPath(formatGrid(maze), { algo: algorithm, step: from }),
    };
  };
}

const queueAfter: Maker<ShownMaze> = (random, lang, narrator) => {
  const [text, queueText] = [MAZE_QUESTION_TEXT[lang], FRONTIER_QUESTION_TEXT[lang]];
  const step = 4 + random(3);
  const queueOf = (replay: Replay): number[] => queuedNodes(frameAt(replay, step));
  const replay = drawSearch(
    random,
    "bfs",
    step,
    (drawn) => [3, 4, 5].includes(queueOf(drawn).length),
  );
  const { maze } = replay;
  const asked = { lang, replay, subject: subjectOf(replay), narrator };
  return {
    ask: queueText.ask(step),
    rules: queueText.step + text.order + text.rules.bfs,
    shown: { maze, stepsDone: 0 },
    ...cellsAnswer(lang, maze, queueOf(replay), (given) => judgeQueue(asked, step, given)),
    working: () => narrateSteps(asked, 0, step),
    lab: mazeLabPath(formatGrid(maze), { algo: "bfs" }),
  };
};

export const MAZE_QUESTIONS: Record<KindOf<"maze">, Maker<ShownMaze>> = {
  // Some of the cells asked for are in the queue already, and some are not.
  "maze-bfs": nextCells("bfs", (replay, from) => {
    const waiting = queuedNodes(frameAt(replay, from)).length;
    return waiting > 1 && waiting < NEXT_CELLS;
  }),
  "maze-queue": queueAfter,
  // The search has to back out of a dead end.
  "maze-dfs": nextCells(
    "dfs",
    ({ parent }, from, to) => parent.subarray(from, to).some((above, n) => above < from + n - 1),
  ),
  "mistake": whichMistake,
};
