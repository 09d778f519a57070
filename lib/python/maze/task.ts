import { indexOf, type Maze } from "../../maze/maze.ts";
import { searchMaze } from "../../maze/search.ts";
import type { Task } from "../judge/task.ts";
import { faultOf, isDetour, readAnswer, type Style, styleOf } from "./answer.ts";
import { LONG_CORRIDOR, PLAIN_NO_WAY, PLAIN_WAY, sampleMazes, TRAPS } from "./cases.ts";
import { diagnoseMaze } from "./diagnose.ts";
import { findRunaway, notesOn } from "./habits.ts";
import { editsOf, mazesBelow } from "./shrink.ts";

function given(maze: Maze): object {
  const symbols = maze.walls.map((wall) => wall + "0".charCodeAt(0));
  for (const goal of maze.goals) symbols[indexOf(maze, goal)] = "E".charCodeAt(0);
  const cells = new TextDecoder().decode(symbols);
  return { cells, cols: maze.cols, start: maze.start, goal: maze.goals[0] };
}

export function mazeTask(anyPath: boolean): Task<Maze> {
  let style: Style = "distance";
  return {
    given,
    expected: (maze) => searchMaze(maze, "bfs").steps,
    faultOf(maze, value) {
      const fault = faultOf(maze, value, style);
      return anyPath && fault === "tooLong" && isDetour(maze, value, style) ? undefined : fault;
    },
    pathIn(maze, value) {
      const answer = readAnswer(maze, value, style);
      if (answer.kind !== "path") return;
      return style === "pathWithoutStart" ? [maze.start, ...answer.cells] : answer.cells;
    },
    calibrate(bench) {
      const { value = null } = bench.try(PLAIN_WAY, bench.patient);
      style = styleOf(PLAIN_WAY, value);
      const { kind } = readAnswer(PLAIN_WAY, value, style);
      return kind !== "no" && kind !== "unreadable" && bench.passes(PLAIN_NO_WAY);
    },
    traps: TRAPS,
    runaway: findRunaway,
    samples: sampleMazes(),
    large: [LONG_CORRIDOR],
    edits: editsOf,
    below: mazesBelow,
    diagnose: (bench, failure, steps) => diagnoseMaze(bench, failure, steps, style),
    notes: (bench) => notesOn(bench, style, anyPath),
  };
}
