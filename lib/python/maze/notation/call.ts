/** A call that is put together from the names of a function's parameters, as Python. */
import { type Cell, cellAt, type Maze } from "../../../maze/maze.ts";
import { mazeSpace } from "../../../maze/space.ts";
import { pathNodes, search } from "../../../search/mod.ts";
import type { Request } from "../../harness.ts";
import { argumentList, callOf, parametersOf } from "../../judge/driver.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, blankTable, literal, sequence, table } from "../../literal.ts";
import { graphOf } from "./graph.ts";
import { separatorsFor } from "./layout.ts";
import type { Notation } from "./notation.ts";
import { type Roles, rolesAmong } from "./roles.ts";
import { ignoresEdges, measuresWidth } from "./signs.ts";
import {
  assignmentsOf,
  shownOf,
  type State,
  stateIn,
  tellsSidesApart,
  wallsOf,
  written,
} from "./state.ts";
import { rowsOf, type Symbols } from "./symbols.ts";

const MAKES_ARRAY = /\.(shape|(nd|as)?array|zeros|ones|full|load\w*|random|(arg)?where)\b/;

/** Only an array takes both `maze[r][c]` and `maze[r, c]`. */
const INDEXED_BOTH_WAYS = /^(?=[^]*?\b(maze|grid)\[\w+, *\w+\])[^]*?\b\1\[\w+\]\[/;

/** A search may be handed functions that answer for the maze and the goal. */
const ASKED_ABOUT: Record<string, string> = { successors: "maze", isGoal: "goal" };

const MANHATTAN =
  "lambda a, b=_goal: abs(a[0] - b[0]) + abs(a[1] - b[1]) if type(a) is type(b) is tuple else 0";

export const NO_STATE = stateIn([], false);

/** How the arguments are written, where a name cannot say. */
export interface Style {
  symbols: Symbols;
  isXY?: boolean;
  /** `tuple`, `list`, or a class of the program's. */
  cellType: string;
  marksAs: string;
  /** Whether the goal that it takes is the goal's symbol, and not a cell. */
  isGoalSymbol?: boolean;
  /** The Python type of a row, or `text` if the maze is one string. */
  rowType?: string;
  /** One of `GRAPH_TYPES`, if the maze is given as a graph. */
  graphType?: string;
  /** What the first row and column are called, in a maze that is a list of its walls. */
  base?: number;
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
  /** Where it takes a graph, the program's function that makes one from a maze. */
  builder?: string;
  /** The algorithm that it is told to use, if it offers several. */
  option?: string;
}

export function rolesOf(program: Program, entry: string): Roles | undefined {
  return rolesAmong(parametersOf(program, entry));
}

export function codeOf(program: Program, entry: string): string {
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

/** Enough depth for any way. Where there is none, deepening goes as far as it is told. */
export function deepestIn({ walls }: Maze): string {
  return `${walls.filter((wall) => !wall).length}`;
}

/** The Python for one role on a maze. */
function valueOf(role: string, maze: Maze, style: Style): string {
  const { symbols, isXY, cellType, marksAs, base = 0 } = style;
  const turned = (pair: Cell): number[] => isXY ? pair.toReversed() : [...pair];
  const numbersOf = (cell: Cell): string[] => turned(cell).map((number) => `${number + base}`);
  const [, end, axis] = role.match(/^(start|goal)(\d)?$/) ?? [];
  if (role === "goal" && style.isGoalSymbol) return literal(symbols.goal!);
  if (end) {
    const cell = end === "start" ? maze.start : nearestGoal(maze);
    const numbers = numbersOf(cell);
    return axis ? numbers[Number(axis)] : sequence(numbers, cellType === "list" ? "list" : "tuple");
  }
  if (role === "walls") return wallsOf(maze, numbersOf);
  if (role === "maze" && style.graphType) return graphOf(maze, style.graphType);
  if (role === "maze" && style.rowType === "text") return literal(fileOf(maze, style));
  if (role === "maze") return table(rowsOf(maze, symbols), style.rowType);
  return {
    rows: `${maze.rows}`,
    cols: `${maze.cols}`,
    sides: sequence(turned([maze.rows, maze.cols]).map(String), "tuple"),
    marks: { set: "set()", list: "[]" }[marksAs] ?? blankTable("False", maze),
    blank: blankTable("0", maze),
    path: "[]",
    spelling: '""',
    notes: "{}",
    zero: "0",
    deepest: deepestIn(maze),
    limit: "1000",
    off: "False",
    pixels: "10",
    file: '"maze.txt"',
  }[role] ?? "None";
}

/** Python that makes the objects, and then Python that calls the function. */
export function driverFor(program: Program, call: Call, { cellType }: Style): [string[], string] {
  const { entry, roles, holder, spots, builder, option } = call;
  const estimate = program.survey.functions.find(({ name, returns }) =>
    /^\w*(heur|manhattan)/i.test(name) && /[-+]/.test(returns[""] ?? "")
  );
  const passed = Object.fromEntries(
    Object.entries(roles).map(([name, role]) => {
      const isObject = /^(start|goal)$/.test(role) && !/^(tuple|list)$/.test(cellType);
      const own = {
        screen: "anything",
        estimate: estimate?.name ??
          (takenBy(call).includes("goal") && !spots ? MANHATTAN : "lambda *cells: 0"),
        option: literal(option ?? null),
        maze: spots ? "_spots" : builder && `${builder}(_maze)`,
        successors: "_maze.get",
        isGoal: "_goal.__eq__",
      }[role];
      const value = own ?? (isObject ? `${cellType}(*_${role})` : `_${role}`);
      return [name, role === "goal" && /[^so]s$/.test(name) ? `[${value}]` : value];
    }),
  );
  const isGiven = Object.values(roles).some((role) => /^(maze|file|walls)$/.test(role));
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

export function takenBy({ roles, spots }: Call): string[] {
  const takes = Object.values(roles).map((role) => ASKED_ABOUT[role] ?? role);
  return [...takes, ...spots ? ["maze", "start", "goal"] : []];
}

export function givenFor(call: Call, maze: Maze, style: Style): Request & { entry: string } {
  const [{ entry }, takes] = [call, takenBy(call)];
  const given = Object.fromEntries(takes.map((role) => [`_${role}`, valueOf(role, maze, style)]));
  return { entry, given, input: takes.includes("file") ? fileOf(maze, style) : undefined };
}

export function usesArrays({ survey, source }: Program): boolean {
  return survey.missing.includes("numpy") && MAKES_ARRAY.test(source) ||
    INDEXED_BOTH_WAYS.test(source);
}

export function callNotation(program: Program, call: Call, style: Style): Notation {
  const { entry, roles, state = NO_STATE } = call;
  const { symbols, isXY } = style;
  const takes = takenBy(call);
  const [setUp, last] = driverFor(program, call, style);
  const code = codeOf(program, entry) + (call.builder ? program.reachOf(call.builder) : "");
  const screens = state.screens.map(({ source }) => `${source} = anything`);
  const isGraph = style.graphType !== undefined;
  const isArray = !isGraph && usesArrays(program);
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
    takesOblongs: !call.spots &&
      (isGraph || has("cols") || has("sides") || tellsSidesApart(state) || measuresWidth(code)),
    mayNeedWalls: !call.spots && !isGraph && !has("walls") && ignoresEdges(code),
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
        isArray,
      };
    },
    text(maze): string {
      if (has("file")) return fileOf(maze, style);
      const named = call.spots ? { walls: "maze", start: "start", goal: "goal" } : roles;
      const shown = Object.entries(named).filter(([, role]) => !/screen|estimate/.test(role))
        .map(([name, role]) =>
          role in ASKED_ABOUT ? Array(2).fill(ASKED_ABOUT[role]) : [name, role]
        )
        .map(([name, role]): [string, string] => [
          role === "maze" && call.builder ? role : name,
          role === "option" ? literal(call.option ?? null) : valueOf(role, maze, style),
        ]);
      const kept = shownOf(state, assignmentsOf(state, maze, symbols, isXY));
      return assignments([...new Map([...kept, ...shown])]);
    },
  };
}
