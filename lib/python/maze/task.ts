import { type Cell, cellAt, indexOf, type Maze } from "../../maze/maze.ts";
import { searchMaze } from "../../maze/search.ts";
import type { Value } from "../harness.ts";
import type { Task } from "../judge/task.ts";
import { faultOf, isDetour, readAnswer, type Style, styleOf } from "./answer.ts";
import { LONG_CORRIDOR, PLAIN_NO_WAY, PLAIN_WAY, sampleMazes, TALL_HALL, TRAPS } from "./cases.ts";
import { diagnoseMaze } from "./diagnose.ts";
import { findRunaway, notesOn } from "./habits.ts";
import { editsOf, mazesBelow } from "./shrink.ts";

/** How a function that takes a goal gets it: as a cell holding `'E'` or `0`, or as `'E'` itself. */
const GOAL_FORMS = ["marked", "floor", "symbol"] as const;
type GoalForm = typeof GOAL_FORMS[number];

function given(maze: Maze, goalAs: GoalForm): object {
  const symbols = maze.walls.map((wall) => wall + "0".charCodeAt(0));
  for (const goal of maze.goals) symbols[indexOf(maze, goal)] = "E".charCodeAt(0);
  const cells = new TextDecoder().decode(symbols);
  return { cells, cols: maze.cols, start: maze.start, goal: nearestGoal(maze), goalAs };
}

function nearestGoal(maze: Maze): Cell {
  if (maze.goals.length === 1) return maze.goals[0];
  const { order, taken, steps } = searchMaze(maze, "bfs");
  return steps === null ? maze.goals[0] : cellAt(maze, order[taken - 1]);
}

export function mazeTask(anyPath: boolean): Task<Maze> {
  let style: Style = "distance";
  let goalAs: GoalForm = "marked";
  let noWay: Value | undefined;
  return {
    given: (maze) => given(maze, goalAs),
    expected: (maze) => searchMaze(maze, "bfs").steps,
    faultOf(maze, value) {
      const fault = faultOf(maze, value, style);
      // A message other than the function's own for no way out may well announce the goal.
      const isMessage = typeof value === "string" && value !== "" && value !== noWay;
      if (fault === "missed" && isMessage) return "unreadable";
      return anyPath && fault === "tooLong" && isDetour(maze, value, style) ? undefined : fault;
    },
    pathIn(maze, value) {
      const answer = readAnswer(maze, value, style);
      if (answer.kind !== "path") return;
      return style === "pathWithoutStart" ? [maze.start, ...answer.cells] : answer.cells;
    },
    calibrate(bench) {
      const findsGoal = (form: GoalForm): boolean => {
        goalAs = form;
        const { value = null } = bench.try(PLAIN_WAY, bench.patient);
        style = styleOf(PLAIN_WAY, value);
        return !["no", "unreadable"].includes(readAnswer(PLAIN_WAY, value, style).kind);
      };
      const { roles } = bench.program!.entries.find(({ name }) => name === bench.entry)!;
      const takesGoal = roles.some((role) => role.startsWith("goal"));
      const found = GOAL_FORMS.slice(0, takesGoal ? undefined : 1).find(findsGoal);
      goalAs = found ?? "marked";
      const { passed, value } = bench.try(PLAIN_NO_WAY);
      noWay = value;
      return found !== undefined && passed;
    },
    traps: TRAPS,
    runaway: findRunaway,
    samples: sampleMazes(),
    large: [LONG_CORRIDOR, TALL_HALL],
    edits: editsOf,
    below: mazesBelow,
    diagnose: (bench, failure, steps) => diagnoseMaze(bench, failure, steps, style),
    notes: (bench) => notesOn(bench, style, anyPath),
  };
}
