/** Every task of the code page. One that is a `Problem` is a single row here. */
import type { TaskName } from "./job.ts";
import type { Check } from "./judge/check.ts";
import type { Program } from "./judge/program.ts";
import { readMazeTask } from "./maze/task.ts";
import { COMPONENTS, DIJKSTRA } from "./problems/graphs.ts";
import { KNOWN_PROBLEMS } from "./problems/known.ts";
import type { Problem } from "./problems/problem.ts";
import { PUZZLE } from "./problems/puzzle.ts";
import { readProblem } from "./problems/recognise.ts";
import { TERRAIN } from "./problems/terrain.ts";
import type { Reason } from "./report.ts";
import { readTreeTask } from "./tree/task.ts";

export interface Task {
  /** The checks that the program is to pass, or why it cannot be given any. */
  read(program: Program): Check[] | Reason;
  /** Whether a right program's own run is often far longer than is worth waiting for. */
  hasLongExamples?: boolean;
}

const solving = (problem: Problem): Task => ({ read: (program) => readProblem(program, problem) });

const { leetcode200: ISLANDS } = KNOWN_PROBLEMS;

export const TASKS: Record<TaskName, Task> = {
  maze: { read: readMazeTask },
  tree: { read: readTreeTask, hasLongExamples: true },
  islands: solving({ ...ISLANDS, forms: [1, 0, 2].map((at) => ISLANDS.forms![at]) }),
  components: solving(COMPONENTS),
  dijkstra: solving(DIJKSTRA),
  astar: solving(TERRAIN),
  puzzle: { ...solving(PUZZLE), hasLongExamples: true },
  script: { read: () => "script" },
};
