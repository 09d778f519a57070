import { type Cell, cellAt, indexOf, type Maze } from "../../maze/maze.ts";
import { searchMaze } from "../../maze/search.ts";
import type { Limit, Value } from "../harness.ts";
import type { Task } from "../judge/task.ts";
import { faultOf, isDetour, readAnswer, type Style, styleOf } from "./answer.ts";
import {
  CORRIDORS,
  LONG_CORRIDOR,
  PLAIN_NO_WAY,
  PLAIN_WAY,
  sampleMazes,
  TALL_HALL,
  TRAPS,
} from "./cases.ts";
import { diagnoseMaze } from "./diagnose.ts";
import { findRunaway, notesOn } from "./habits.ts";
import { editsOf, mazesBelow } from "./shrink.ts";

/** How a function wants to be called, as arguments.py takes it. */
interface Form {
  /** A goal that it takes is a cell holding `'E'` or `0`, or is `'E'` itself. */
  goalAs: "marked" | "floor" | "symbol";
  marksAs: "set" | "table" | "list";
  raisesForNoWay?: boolean;
}

/** The forms that differ for a function with these parameters, the usual one first. */
function formsFor(roles: string[]): Form[] {
  const takes = (role: string): boolean => roles.some((taken) => taken.startsWith(role));
  const goals: Form["goalAs"][] = takes("goal") ? ["marked", "floor", "symbol"] : ["marked"];
  const marks: Form["marksAs"][] = takes("marks") ? ["set", "table", "list"] : ["set"];
  return goals.flatMap((goalAs) => marks.map((marksAs) => ({ goalAs, marksAs })));
}

function given(maze: Maze, form: Form): object {
  const symbols = maze.walls.map((wall) => wall + "0".charCodeAt(0));
  for (const goal of maze.goals) symbols[indexOf(maze, goal)] = "E".charCodeAt(0);
  const cells = new TextDecoder().decode(symbols);
  return { cells, cols: maze.cols, start: maze.start, goal: nearestGoal(maze), ...form };
}

function nearestGoal(maze: Maze): Cell {
  if (maze.goals.length === 1) return maze.goals[0];
  const { order, taken, steps } = searchMaze(maze, "bfs");
  return steps === null ? maze.goals[0] : cellAt(maze, order[taken - 1]);
}

export function mazeTask(anyPath: boolean): Task<Maze> {
  let style: Style = "distance";
  let [form] = formsFor([]);
  let isStyleKnown = false;
  let noWay: Value | undefined;
  return {
    given: (maze) => given(maze, form),
    expected: (maze) => searchMaze(maze, "bfs").steps,
    faultOf(maze, value) {
      const fault = faultOf(maze, value, value === true && !isStyleKnown ? "boolean" : style);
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
      const { roles } = bench.program!.entries.find(({ name }) => name === bench.entry)!;
      const forms = formsFor(roles);
      let returning: Form | undefined;
      const showsStyle = (maze: Maze, limit?: Limit): boolean => {
        const { end, value = null } = bench.try(maze, limit);
        if (end !== "raised") returning ??= form;
        style = styleOf(maze, value);
        return !["no", "unreadable"].includes(readAnswer(maze, value, style).kind);
      };
      const found = forms.find((tried) => {
        form = tried;
        return showsStyle(PLAIN_WAY, bench.patient);
      });
      form = found ?? returning ?? forms[0];
      // A function that misses this goal may still show how it answers where the way is straight.
      isStyleKnown = found !== undefined || CORRIDORS.some((corridor) => showsStyle(corridor));
      if (found && bench.try(PLAIN_NO_WAY).end === "raised") form.raisesForNoWay = true;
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
