/**
 * Notations for a search that is called directly, with arguments chosen by their names. Whatever it
 * takes from fields or globals, where a window or a generator would have put it, is set as well.
 */
import { type Cell, cellAt, type Maze } from "../../../maze/maze.ts";
import { parseGrid } from "../../../maze/grid.ts";
import { mazeSpace } from "../../../maze/space.ts";
import { pathNodes, search } from "../../../search/mod.ts";
import type { Request } from "../../harness.ts";
import { argumentList, callOf, parametersOf } from "../../judge/driver.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, literal, sequence, table } from "../../literal.ts";
import { gridSlots } from "./by_example.ts";
import { separatorsFor } from "./layout.ts";
import { spotsFor } from "./spots.ts";
import { ignoresEdges, MAZE, measuresWidth, PLAIN_ALGORITHM } from "./names.ts";
import type { Notation } from "./notation.ts";
import { type Roles, rolesAmong } from "./roles.ts";
import { assignmentsOf, shownOf, type State, stateIn, tellsSidesApart, written } from "./state.ts";
import {
  findMark,
  guessSymbols,
  rowsOf,
  type Sheet,
  sheetIn,
  type Symbols,
  symbolsIn,
} from "./symbols.ts";

/** What an object is built on, to see where it keeps things. */
const SAMPLE = parseGrid("S000000-0111110-0000000-0111110-000000G");
const NO_STATE = stateIn([], false);
const CELL_CLASS =
  /^(?:class |(?=\w+ = (?:\w+\.)?namedtuple))(\w*(?:point|pos|cell|loc|coord|node)\w*)/gim;

/** How the arguments are written, where a name cannot say. */
export interface Style {
  symbols: Symbols;
  isXY?: boolean;
  /** `tuple`, `list`, or a class of the program's. */
  cellType: string;
  marksAs: string;
  /** Whether the goal that it takes is the goal's symbol, and not a cell. */
  isGoalSymbol?: boolean;
  rowType?: string;
  /** What is between the cells of a file. */
  separator?: string;
}

/** A way to call a function. */
export interface Call {
  entry: string;
  roles: Roles;
  /** Where the maze that it takes is an object: the parameter, and the class. */
  holder?: [parameter: string, type: string];
  state?: State;
  /** Where its maze is a table of objects, the Python that makes one. */
  spots?: string[];
  /** The algorithm that it is told to use, if it offers several. */
  option?: string;
}

export function rolesOf(program: Program, entry: string): Roles | undefined {
  return rolesAmong(parametersOf(program, entry));
}

function callFor(program: Program, entry: string): Call | undefined {
  const roles = rolesOf(program, entry);
  const maze = Object.keys(roles ?? {}).find((name) => roles![name] === "maze");
  const owner = program.survey.functions.map(({ name }) => name.split(".")).find(([type, method]) =>
    method === "__init__" && MAZE.test(type) && !entry.startsWith(`${type}.`)
  )?.[0];
  const isObject = new RegExp(`\\b${maze}\\.(?!copy|index|append|split|strip)\\w`);
  if (!maze || !owner || !isObject.test(codeOf(program, entry))) return roles && { entry, roles };
  const joint = rolesAmong([
    ...program.definition(`${owner}.__init__`)!.parameters,
    ...parametersOf(program, entry).filter(({ name }) => name !== maze),
  ]);
  return joint && { entry, roles: joint, holder: [maze, owner] };
}

function codeOf(program: Program, entry: string): string {
  const built = program.constructorOf(entry);
  return program.reachOf(entry) + (built ? `\n${program.reachOf(built.name)}` : "");
}

function nearestGoal(maze: Maze): Cell {
  if (maze.goals.length === 1) return maze.goals[0];
  const last = [...pathNodes(search(mazeSpace(maze), "bfs"))].at(-1);
  return last === undefined ? maze.goals[0] : cellAt(maze, last);
}

export function stylesFor(
  roles: Roles,
  symbols: Symbols,
  source: string = "",
  classes: string[] = [],
): Style[] {
  const takes = Object.values(roles);
  const cellTypes = takes.includes("start") ? [...classes, "tuple", "list"] : ["tuple"];
  const marks = takes.includes("marks") ? ["set", "table", "list"] : ["set"];
  const separators = takes.includes("file") ? separatorsFor(source, symbols) : [""];
  return cellTypes.flatMap((cellType) =>
    marks.flatMap((marksAs) =>
      separators.map((separator) => ({ symbols, cellType, marksAs, separator }))
    )
  );
}

/** The Python for one role on a maze. */
function valueOf(role: string, maze: Maze, style: Style): string {
  const { symbols, isXY, cellType, marksAs } = style;
  const [, end, axis] = role.match(/^(start|goal)(\d)?$/) ?? [];
  if (role === "goal" && style.isGoalSymbol) return literal(symbols.goal!);
  if (end) {
    const cell = end === "start" ? maze.start : nearestGoal(maze);
    const numbers = (isXY ? cell.toReversed() : cell).map(String);
    return axis ? numbers[Number(axis)] : sequence(numbers, cellType === "list" ? "list" : "tuple");
  }
  if (role === "maze") return table(rowsOf(maze, symbols), style.rowType);
  const filled = (fill: string): string =>
    `[[${fill}] * ${maze.cols} for _ in range(${maze.rows})]`;
  return {
    rows: `${maze.rows}`,
    cols: `${maze.cols}`,
    marks: { set: "set()", list: "[]" }[marksAs] ?? filled("False"),
    blank: filled("0"),
    path: "[]",
    zero: "0",
    limit: "1000",
    off: "False",
    pixels: "10",
    file: '"maze.txt"',
  }[role] ?? "None";
}

/** Python that makes the objects, and then Python that calls the function. */
function driverFor(program: Program, call: Call, { cellType }: Style): [string[], string] {
  const { entry, roles, holder, spots, option } = call;
  const estimate = program.survey.functions.find(({ name }) => /^\w*(heur|manhattan)/i.test(name));
  const passed = Object.fromEntries(
    Object.entries(roles).map(([name, role]) => {
      const isObject = /^(start|goal)$/.test(role) && !/^(tuple|list)$/.test(cellType);
      const own = {
        screen: "anything",
        estimate: estimate?.name ?? "lambda *cells: 0",
        option: literal(option ?? null),
        maze: spots && "_spots",
      }[role];
      const value = own ?? (isObject ? `${cellType}(*_${role})` : `_${role}`);
      return [name, role === "goal" && /[^so]s$/.test(name) ? `[${value}]` : value];
    }),
  );
  const isGiven = Object.values(roles).some((role) => role === "maze" || role === "file");
  const build = (variable: string, type: string, given: Record<string, string>): string[] => {
    const list = argumentList(program.definition(`${type}.__init__`)?.parameters ?? [], given);
    // An object that makes its own maze or window may fail to, and still hold the search.
    return isGiven ? [`${variable} = ${type}(${list})`] : [
      `${variable} = ${type}.__new__(${type})`,
      `try: ${variable}.__init__(${list})`,
      "except Exception: pass",
    ];
  };
  const given = holder ? { ...passed, [holder[0]]: "_holder" } : passed;
  return [[
    ...spots ?? [],
    ...holder ? build("_holder", holder[1], passed) : [],
    ...entry.includes(".") ? build("_self", entry.split(".")[0], given) : [],
  ], callOf(program, entry, given)];
}

function fileOf(maze: Maze, { symbols, separator }: Style): string {
  return rowsOf(maze, symbols).map((row) => row.join(separator)).join("\n");
}

function takenBy({ roles, spots }: Call): string[] {
  return [...Object.values(roles), ...spots ? ["maze", "start", "goal"] : []];
}

function givenFor(call: Call, maze: Maze, style: Style): Request & { entry: string } {
  const [{ entry }, takes] = [call, takenBy(call)];
  const given = Object.fromEntries(takes.map((role) => [`_${role}`, valueOf(role, maze, style)]));
  return { entry, given, input: takes.includes("file") ? fileOf(maze, style) : undefined };
}

export function callNotation(program: Program, call: Call, style: Style): Notation {
  const { entry, roles, state = NO_STATE } = call;
  const { symbols, isXY } = style;
  const takes = takenBy(call);
  const [setUp, last] = driverFor(program, call, style);
  const code = codeOf(program, entry);
  const screens = state.screens.map(({ source }) => `${source} = anything`);
  const has = (end: string): boolean => takes.some((role) => role.startsWith(end));
  return {
    entry,
    symbols,
    isXY,
    gives: {
      start: symbols.start !== undefined || has("start") || state.starts.length > 0,
      goal: symbols.goal !== undefined || has("goal") || state.goals.length > 0,
    },
    option: call.option,
    takesOblongs: !call.spots && (has("cols") || tellsSidesApart(state) || measuresWidth(code)),
    mayNeedWalls: !call.spots && ignoresEdges(code),
    request(maze) {
      const request = givenFor(call, maze, style);
      const { statements, given } = written(assignmentsOf(state, maze, symbols, isXY));
      const [globals, fields] = [true, false].map((isGlobal) =>
        statements.filter(([{ source }]) => source.startsWith("globals") === isGlobal)
          .map(([, statement]) => statement)
      );
      return {
        ...request,
        given: { ...request.given, ...given },
        driver: [...screens, ...globals, ...setUp, ...fields, last].join("\n"),
        subject: call.spots ? undefined : has("maze") ? "_maze" : state.mazes[0] && "__0",
        stage: call.state && "defined",
      };
    },
    text(maze): string {
      if (has("file")) return fileOf(maze, style);
      const named = call.spots ? { walls: "maze", start: "start", goal: "goal" } : roles;
      const shown = Object.entries(named).filter(([, role]) => !/screen|estimate/.test(role))
        .map(([name, role]): [string, string] => [
          name,
          role === "option" ? literal(call.option ?? null) : valueOf(role, maze, style),
        ]);
      const kept = shownOf(state, assignmentsOf(state, maze, symbols, isXY));
      return assignments([...new Map([...kept, ...shown])]);
    },
  };
}

/** The grid that the function was given in the program's own run, or else one written out. */
export function exampleOf(program: Program, entry: string): { sheet?: Sheet; rowType?: string } {
  const { calls } = program.own;
  const seen = [calls[entry], calls[`${entry.split(".")[0]}.__init__`]].flatMap((call) =>
    Object.values(call ?? {})
  );
  const written = seen.find(sheetIn);
  return written
    ? { sheet: sheetIn(written), rowType: written.rowType }
    : { sheet: gridSlots(program)[0]?.sheet };
}

/** The globals and fields to set. An object that is handed its maze fills in its own fields. */
function stateFor(program: Program, call: Call, style: Style): State {
  const [setUp] = driverFor(program, call, style);
  const isHanded = setUp.length > 0 && !setUp.includes("except Exception: pass");
  const places = program.places({
    ...givenFor(call, SAMPLE, style),
    driver: setUp.join("\n"),
    stage: "defined",
  });
  return stateIn(
    places.filter(({ source, kind }) =>
      kind !== "graph" && (source.startsWith("globals") ||
        /^_(self|holder)\./.test(source) && (!isHanded || kind === "unset"))
    ),
    false,
  );
}

/** The algorithms that a function lets its caller choose between. */
export function optionsOf(program: Program, entry: string): string[] {
  return parametersOf(program, entry).flatMap(({ options }) => options)
    .filter((option) => PLAIN_ALGORITHM.test(option));
}

export function bySpots(program: Program, entry: string, option?: string): Notation[] {
  const [roles, spots] = [rolesOf(program, entry), spotsFor(program, entry)];
  if (!roles || !spots) return [];
  const style = { symbols: { wall: 1, floor: 0 }, cellType: "tuple", marksAs: "set" };
  const call = { entry, roles, spots, option, state: NO_STATE };
  return [{ ...callNotation(program, call, style), isMadeUp: true }];
}

export function byCall(program: Program, entry: string, option?: string): Notation[] {
  const found = entry && callFor(program, entry);
  if (!found) return [];
  const bare = { ...found, option: option ?? optionsOf(program, entry)[0] };
  const { survey, source } = program;
  const takes = Object.values(bare.roles);
  const { sheet, rowType } = exampleOf(program, entry);
  const start = Object.keys(bare.roles).find((name) => bare.roles[name] === "start");
  const isObject = new RegExp(`\\b${start}\\.\\w`).test(codeOf(program, entry));
  const classes = isObject ? [...source.matchAll(CELL_CLASS)].map(([, name]) => name) : [];
  const alphabetsOf = (seen?: Sheet): Symbols[] =>
    seen ? symbolsIn(seen, survey) : guessSymbols(survey);
  const isDrawn = (seen?: Sheet): boolean => seen?.common.length === 2;
  const [likeliest] = alphabetsOf([sheet].find(isDrawn));
  const state = stateFor(program, bare, stylesFor(bare.roles, likeliest, source, classes)[0]);
  const example = [sheet, state.sheet].find(isDrawn);
  if (!takes.includes("maze") && !takes.includes("file") && state.mazes.length === 0) return [];
  const mayBeStale = state.starts.length + state.goals.length > 0;
  const takesCell = takes.some((role) => /^(start|goal)/.test(role)) ||
    mayBeStale;
  return (takesCell ? [false, true] : [undefined]).flatMap((isXY) =>
    alphabetsOf(example).flatMap((symbols) =>
      stylesFor(bare.roles, symbols, source, classes).map((style) => {
        const notation = callNotation(program, { ...bare, state }, { ...style, isXY, rowType });
        const [start, goal] = [symbols.start, symbols.goal].map((mark) =>
          example && findMark(example, mark)
        );
        return { ...notation, example, start, goal, size: state.size, isMadeUp: true, mayBeStale };
      })
    )
  );
}
