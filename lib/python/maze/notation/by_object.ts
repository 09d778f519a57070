/**
 * Notations for a search whose maze is an object, or a table of objects, that no test could build as
 * the program does. It gets objects that answer to the names which it uses.
 */
import type { Maze } from "../../../maze/maze.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, literal, table } from "../../literal.ts";
import { type Call, driverFor, givenFor, type Style } from "./call.ts";
import { means, type Members, membersOfMaze, SIDED, sideNamesIn } from "./members.ts";
import type { Notation } from "./notation.ts";
import { cellClassOf, type Posing, posingsFor } from "./posings.ts";
import { rolesAmong } from "./roles.ts";
import { measuresWidth } from "./signs.ts";
import { guessSymbols, NO_SYMBOLS, rowsOf, type Symbols } from "./symbols.ts";

const BITS: Symbols = { wall: 1, floor: 0 };
const COMPARES_CELLS = /(\]|\.val\w*|value\(\w+\)) *([=!]=|in\b) *[-\d"'([A-Z]/;
const MOST_ALPHABETS = 3;

/** The globals in which the search expects its maze, its size or its ends. */
function globalsOf(program: Program, entry: string): Members {
  const names = [program.definition(entry)!, ...program.calledBy(entry)].flatMap((each) =>
    each.globals
  );
  return membersOfMaze("", names.filter((name) => !program.definition(name)));
}

function notationOf(program: Program, call: Call, posing: Posing, symbols: Symbols): Notation {
  const [{ entry, roles, option }, { members, fields, isXY }] = [call, posing];
  const [code, globals] = [program.reachOf(entry), globalsOf(program, entry)];
  const written = symbols === NO_SYMBOLS ? BITS : symbols;
  const isListed = program.definition(entry)!.parameters.some(({ name, uses }) =>
    roles[name] === "marks" && uses.includes("append")
  );
  const marksAs = isListed ? "list" : "set";
  const style: Style = { symbols: written, isXY, cellType: "tuple", marksAs };
  const used = [
    ...Object.values(roles),
    ...Object.keys(members).filter((name) => code.includes(`.${name}`)).map((name) =>
      members[name][0]
    ),
    ...Object.values(globals).map(([meaning]) => meaning),
  ].join(" ");
  const driver = [
    `_maze = posing_maze(_maze, *_ends, _posing, ${cellClassOf(program, entry, fields) ?? "None"})`,
    `_start, _goal = _maze.member("start"), _maze.member("goal")`,
    ...Object.entries(globals).map(([name, [meaning]]) =>
      `globals()["${name}"] = _maze.member("${meaning}")`
    ),
    ...entry.includes(".") ? [`_self = holding(${entry.split(".")[0]}, _maze)`] : [],
    driverFor(program, call, style)[1],
  ].join("\n");
  const _posing = literal(
    JSON.stringify({ ...posing, wall: written.wall, sideNames: sideNamesIn(program.source) }),
  );
  const mazeOf = (maze: Maze): string => table(rowsOf(maze, written));
  return {
    entry,
    symbols,
    option,
    isXY,
    gives: {
      start: /start/.test(used) || written.start !== undefined,
      goal: /goal/i.test(used) || written.goal !== undefined,
    },
    isMadeUp: true,
    terms: { objects: means(fields, SIDED) ? "sides" : "plain" },
    takesOblongs: /cols|shape/.test(used) || measuresWidth(code) ||
      /neighbours|isFloor|isInside/.test(used) && !/\bside\b/.test(used),
    request(maze) {
      const _ends = `(${maze.start}), (${maze.goals[0]})`;
      const given = { ...givenFor(call, maze, style).given, _maze: mazeOf(maze), _ends, _posing };
      return { entry, given, driver, stage: "defined" };
    },
    text(maze) {
      const [start, goal] = [maze.start, maze.goals[0]].map((cell) =>
        `(${(isXY ? cell.toReversed() : cell).join(", ")})`
      );
      return assignments([[symbols === NO_SYMBOLS ? "walls" : "maze", mazeOf(maze)], [
        "start",
        start,
      ], ["goal", goal]]);
    },
  };
}

export function byObject(program: Program, entry: string, option?: string): Notation[] {
  const roles = entry && rolesAmong(program.definition(entry)!.parameters);
  // That library's mazes have a numbering and ends of their own.
  if (!roles || program.survey.missing.includes("pyamaze")) return [];
  const holder = Object.keys(roles).find((name) => roles[name] === "maze");
  const alphabets = COMPARES_CELLS.test(program.reachOf(entry))
    ? guessSymbols(program.survey).slice(0, MOST_ALPHABETS)
    : [];
  return posingsFor(program, entry, holder).flatMap((posing) =>
    (alphabets.length > 0 && !means(posing.fields, SIDED) ? alphabets : [NO_SYMBOLS])
      .map((symbols) => notationOf(program, { entry, roles, option }, posing, symbols))
  );
}
