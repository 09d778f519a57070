/**
 * Notations for a search whose maze is an object, or a table of objects, that no test could build as
 * the program does. It gets objects that answer to the names which it uses.
 */
import type { Maze } from "../../../maze/maze.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, literal, table } from "../../literal.ts";
import { type Call, driverFor, givenFor, type Style } from "./call.ts";
import { type Members, membersOfCell, membersOfMaze, sideNamesIn } from "./members.ts";
import { bareCode, measuresWidth } from "./names.ts";
import type { Notation } from "./notation.ts";
import { rolesAmong } from "./roles.ts";
import { guessSymbols, NO_SYMBOLS, rowsOf, type Symbols } from "./symbols.ts";

/** What the names leave open. */
interface Posing {
  members: Members;
  /** Those of a cell. With none, the table holds symbols. */
  fields: Members;
  isXY: boolean;
  /** Whether the table is a list of columns. */
  isTurned: boolean;
  /** Whether what it calls the rows is the number of columns. */
  swapsSizes: boolean;
  /** How a neighbour is given: as a pair, as its cell, or as a pair beside its move or its cost. */
  nodes: "pairs" | "cells" | "moves" | "costs";
  /** The order of a cell's list of walls, as places in top, right, bottom and left. */
  sideOrder: number[];
}

const BITS: Symbols = { wall: 1, floor: 0 };
const SIDE_ORDERS = [[0, 1, 2, 3], [0, 2, 3, 1], [0, 2, 1, 3], [3, 1, 0, 2], [3, 0, 1, 2]];
const AXES = [[false, false], [true, false], [true, true]];
const MOST_ALPHABETS = 3;

function means(members: Members, meaning: RegExp): boolean {
  return Object.values(members).some(([each]) => meaning.test(each));
}

/** The program's class for a cell, which is the one that sets a field for a wall. */
function cellClassOf(program: Program, entry: string, fields: Members): string | undefined {
  const walls = Object.keys(fields).filter((name) => /\d|sides|^is/.test(fields[name][0]));
  return program.survey.functions.map(({ name }) => name.split(".")).find(([type, method]) =>
    method === "__init__" && !entry.startsWith(`${type}.`) &&
    walls.some((name) => program.textOf(`${type}.__init__`).includes(`self.${name}`))
  )?.[0];
}

function posingsFor(program: Program, entry: string, code: string): Posing[] {
  const parametersOf = (owner: string): string[] =>
    program.constructorOf(owner)?.parameters.map(({ name }) => name) ?? [];
  const members = membersOfMaze(code, parametersOf(entry));
  // What is asked with arguments is asked of the maze.
  const ofCells = code.replace(/\.\w*(is|can)_?\w+\((?!\))/gi, "");
  // A search that has lost its test of the walls still shares a file with the code that builds them.
  const walls = code.includes(".visited") && program.source.match(/\.\w*_wall\b/g) || [];
  const named = membersOfCell([ofCells, ...walls].join(" "), [], "walled");
  const hasSides = means(named, /\d|sides/) && /\] ?\[/.test(code);
  const hasCells = hasSides || means(named, /^is|symbol/) && /\] ?\[|\.get_?cell/i.test(code);
  const isAsked = Object.entries(members).some(([name, [meaning]]) =>
    meaning !== "shows" && new RegExp(`\\b(?!self\\b)\\w+\\.${name}\\b`).test(code)
  );
  if (!hasCells && !isAsked) return [];
  const parameters = parametersOf(`${cellClassOf(program, entry, named)}.`);
  const cells = (["walled", "open"] as const).map((bare) =>
    hasCells ? membersOfCell([code, ...walls].join(" "), parameters, bare) : {}
  );
  const kinds: Posing["nodes"][] = [
    "pairs",
    ...hasCells && !hasSides || means(members, /start/) && hasCells ? ["cells" as const] : [],
    ...means(members, /neighbours/) ? ["moves" as const, "costs" as const] : [],
  ];
  const isListed = /walls?\[[^"']/.test(code);
  return [...new Map(cells.map((fields) => [JSON.stringify(fields), fields])).values()].flatMap((
    fields,
  ) =>
    kinds.flatMap((nodes) =>
      SIDE_ORDERS.slice(0, isListed ? undefined : 1).flatMap((sideOrder) =>
        (hasSides && means(members, /cols/) ? [false, true] : [false]).flatMap((swapsSizes) =>
          AXES.map(([isXY, isTurned]) => ({
            members,
            fields,
            isXY,
            isTurned,
            swapsSizes,
            nodes,
            sideOrder,
          }))
        )
      )
    )
  );
}

function notationOf(program: Program, call: Call, posing: Posing, symbols: Symbols): Notation {
  const { entry, roles } = call;
  const { members, fields, isXY } = posing;
  const code = program.reachOf(entry);
  const written = symbols === NO_SYMBOLS ? BITS : symbols;
  const style: Style = { symbols: written, isXY, cellType: "tuple", marksAs: "set" };
  const takes = Object.values(roles);
  const has = (role: string): boolean =>
    takes.some((each) => each.startsWith(role)) ||
    Object.entries(members).some(([name, [meaning]]) =>
      meaning.toLowerCase().endsWith(role) && code.includes(`.${name}`)
    );
  const globals = [program.definition(entry)!, ...program.calledBy(entry)].flatMap((each) =>
    each.globals
  );
  const shared = Object.entries(membersOfMaze("", globals)).filter(([name]) =>
    !program.definition(name)
  );
  const settings = { ...posing, wall: written.wall, sideNames: sideNamesIn(program.source) };
  const driver = [
    `_maze = posing_maze(_maze, *_ends, _posing, ${cellClassOf(program, entry, fields) ?? "None"})`,
    `_start, _goal = _maze.node(*_ends[0]), _maze.node(*_ends[1])`,
    ...shared.map(([name, [meaning]]) => `globals()["${name}"] = _maze._member("${meaning}")`),
    ...entry.includes(".") ? [`_self = holding(${entry.split(".")[0]}, _maze)`] : [],
    driverFor(program, call, style)[1],
  ].join("\n");
  const _posing = JSON.stringify(settings).replace(
    /"[^"]*"|true|false/g,
    (word) => word[0] === '"' ? word : literal(word === "true"),
  );
  const mazeOf = (maze: Maze): string => table(rowsOf(maze, written));
  const gives = {
    start: has("start") || written.start !== undefined ||
      shared.some(([, [role]]) => role === "start"),
    goal: has("goal") || written.goal !== undefined || shared.some(([, [role]]) => role === "goal"),
  };
  return {
    entry,
    symbols,
    option: call.option,
    isXY,
    gives,
    isMadeUp: true,
    terms: { objects: means(fields, /\d|sides/) ? "sides" : "plain" },
    takesOblongs: has("cols") || has("shape") || measuresWidth(code) ||
      means(members, /neighbours|isFloor|isInside/) && !has("side"),
    request(maze) {
      const _ends = `(${maze.start}), (${maze.goals[0]})`;
      const given = { ...givenFor(call, maze, style).given, _maze: mazeOf(maze), _ends, _posing };
      return { entry, given, driver, stage: "defined" };
    },
    text: (maze) =>
      assignments([
        [symbols === NO_SYMBOLS ? "walls" : "maze", mazeOf(maze)],
        ...[maze.start, maze.goals[0]].map((cell, end): [string, string] => [
          end ? "goal" : "start",
          `(${(isXY ? cell.toReversed() : cell).join(", ")})`,
        ]),
      ]),
  };
}

export function byObject(program: Program, entry: string, option?: string): Notation[] {
  const roles = entry && rolesAmong(program.definition(entry)!.parameters);
  // That library's mazes have a numbering and ends of their own.
  if (!roles || program.survey.missing.includes("pyamaze")) return [];
  const code = bareCode(program.reachOf(entry));
  const comparesCells = /(\]|\.val\w*) *([=!]=|in\b) *[-\d"'([A-Z]/.test(code);
  const alphabets = comparesCells ? guessSymbols(program.survey).slice(0, MOST_ALPHABETS) : [];
  return posingsFor(program, entry, code).flatMap((posing) =>
    (alphabets.length > 0 && !means(posing.fields, /\d|sides/) ? alphabets : [NO_SYMBOLS])
      .map((symbols) => notationOf(program, { entry, roles, option }, posing, symbols))
  );
}
