/**
 * Notations for a search that the program calls itself, on a maze that it may have generated or
 * loaded. That very call is made again, with a test in place of the maze.
 */
import type { Cell } from "../../../maze/maze.ts";
import { callOf } from "../../judge/driver.ts";
import type { Program } from "../../judge/program.ts";
import { assignments } from "../../literal.ts";
import type { Notation } from "./notation.ts";
import { ignoresEdges, measuresWidth } from "./signs.ts";
import { assignmentsOf, shownOf, stateIn, tellsSidesApart, written } from "./state.ts";
import { findMark, guessSymbols, NO_SYMBOLS, symbolsIn } from "./symbols.ts";

export function byWatch(program: Program, entry: string): Notation[] {
  if (!(entry in program.own.calls)) return [];
  const state = stateIn(program.places({ entry, stage: "watched", driver: "" }), true);
  if (state.mazes.length === 0) return [];
  const { starts, goals, size } = state;
  const example = state.mazes[0].fill ? undefined : state.sheet;
  const { parameters } = program.definition(entry)!;
  const call = callOf(
    program,
    entry,
    Object.fromEntries(parameters.map(({ name }) => [name, `_${name}`])),
  );
  const code = program.reachOf(entry);
  const isGraph = state.mazes[0].kind === "graph";
  const alphabets = isGraph || state.mazes[0].kind === "cells"
    ? [NO_SYMBOLS]
    : example
    ? symbolsIn(example, program.survey)
    : guessSymbols(program.survey);
  return alphabets.flatMap((symbols) =>
    (!isGraph && (starts[0] || goals[0]) ? [false, true] : [undefined]).map((isXY): Notation => {
      const [start, goal] = [starts, goals].map(([end], at): Cell | undefined =>
        end?.value && !isGraph
          ? isXY ? [end.value[1], end.value[0]] : end.value
          : example && findMark(example, at ? symbols.goal : symbols.start)
      );
      return {
        entry,
        symbols,
        example,
        size,
        start,
        goal,
        isXY,
        gives: {
          start: starts.length > 0 || symbols.start !== undefined,
          goal: goals.length > 0 || symbols.goal !== undefined,
        },
        takesOblongs: isGraph || tellsSidesApart(state) || measuresWidth(code),
        mayNeedWalls: !isGraph && ignoresEdges(code),
        mayBeStale: true,
        request(maze) {
          const { statements, given } = written(assignmentsOf(state, maze, symbols, isXY));
          const driver = [...statements.map(([, statement]) => statement), call].join("\n");
          return { entry, stage: "watched", driver, given, subject: "__0" };
        },
        text: (maze) => assignments(shownOf(state, assignmentsOf(state, maze, symbols, isXY))),
      };
    })
  );
}
