/**
 * Notations for a search that is called directly, with arguments chosen by their names. Whatever it
 * takes from fields or globals, where a window or a generator would have put it, is set as well.
 */
import { parseGrid } from "../../../maze/grid.ts";
import type { Place } from "../../harness.ts";
import { parametersOf } from "../../judge/driver.ts";
import type { Program } from "../../judge/program.ts";
import { gridSlots } from "./by_example.ts";
import {
  type Call,
  callNotation,
  codeOf,
  driverFor,
  givenFor,
  NO_STATE,
  rolesOf,
  type Style,
  stylesFor,
  takenBy,
  usesArrays,
} from "./call.ts";
import { GRAPH_TYPES } from "./graph.ts";
import { GRAPH, MAZE, PLAIN_ALGORITHM } from "./names.ts";
import type { Notation } from "./notation.ts";
import { type Roles, rolesAmong } from "./roles.ts";
import { spotsFor } from "./spots.ts";
import { type State, stateIn } from "./state.ts";
import {
  findMark,
  guessSymbols,
  NO_SYMBOLS,
  type Sheet,
  sheetIn,
  type Symbols,
  symbolsIn,
} from "./symbols.ts";

/** What an object is built on, to see where it keeps things. */
const SAMPLE = parseGrid("S000000-0111110-0000000-0111110-000000G");
const CELL_CLASS =
  /^(?:class |(?=\w+ = (?:\w+\.)?namedtuple))(\w*(?:point|pos|cell|loc|coord|node)\w*)/gim;

const COUNTS_FROM_ONE = /\b(1 *<=|0 *<) *[\w.[\]]+ *<= *[a-z]/i;
const USES_TEXT_ROWS = /\[:\w+\] *\+ *["']|\.(find|replace)\(/;

/** The function that turns a maze into the graph which a search takes, if the search does not call it. */
function builderFor(program: Program, entry: string, roles: Roles): string | undefined {
  if (!Object.keys(roles).some((name) => roles[name] === "maze" && GRAPH.test(name))) return;
  return program.survey.functions.find(({ name, parameters, loops }) =>
    GRAPH.test(name) && !name.includes(".") && loops && !program.calls(entry, name) &&
    parameters.length === 1 && MAZE.test(parameters[0].name) && !GRAPH.test(parameters[0].name)
  )?.name;
}

function callFor(program: Program, entry: string): Call | undefined {
  const roles = rolesOf(program, entry);
  const maze = Object.keys(roles ?? {}).find((name) => roles![name] === "maze");
  const owner = program.survey.functions.find(({ name, parameters }) => {
    const [type, method] = name.split(".");
    const holdsMaze = MAZE.test(type) ||
      parameters.some((each) => MAZE.test(each.name) && each.name[1]);
    return method === "__init__" && holdsMaze && !entry.startsWith(`${type}.`);
  })?.name.split(".")[0];
  const isObject = new RegExp(`\\b${maze}\\.(?!copy|index|append|split|strip|shape)\\w`);
  if (!maze || !owner || !isObject.test(codeOf(program, entry))) {
    return roles && { entry, roles, builder: builderFor(program, entry, roles) };
  }
  const joint = rolesAmong([
    ...program.definition(`${owner}.__init__`)!.parameters,
    ...parametersOf(program, entry).filter(({ name }) => name !== maze),
  ]);
  return joint && { entry, roles: joint, holder: [maze, owner] };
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
    subject: takenBy(call).includes("maze") ? "_maze" : undefined,
    isArray: usesArrays(program),
  });
  // Beside a maze that is passed, a global must be one too, and not a name that nothing sets.
  const isStray = ({ names: [name], kind, written, fill }: Place): boolean =>
    takenBy(call).includes("maze") && MAZE.test(name) &&
    (kind === "unset"
      ? program.source.split(new RegExp(`\\b${name}\\b(?![[).])`)).length === 1
      : kind === "table" && !fill && sheetIn(written)?.common.length !== 2);
  return stateIn(
    places.filter((place) =>
      place.kind !== "graph" &&
      (place.source.startsWith("globals")
        ? !isStray(place)
        : /^_(self|holder)\./.test(place.source) && (!isHanded || place.kind === "unset"))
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

/** For a search that takes a dict of neighbours, or a function that gives them. */
export function byGraph(program: Program, entry: string, option?: string): Notation[] {
  const roles = entry ? rolesOf(program, entry) : undefined;
  if (!roles || builderFor(program, entry, roles)) return [];
  const call = { entry, roles, option: option ?? optionsOf(program, entry)[0], state: NO_STATE };
  const isGraph = Object.entries(roles).some(([name, role]) =>
    role === "successors" || role === "maze" && GRAPH.test(name)
  );
  if (!isGraph || !takenBy(call).includes("start") || !takenBy(call).includes("goal")) return [];
  return GRAPH_TYPES.map((graphType) => {
    const style = { symbols: NO_SYMBOLS, cellType: "tuple", marksAs: "set", graphType };
    return { ...callNotation(program, call, style), isMadeUp: true };
  });
}

/** For a search that takes the size of its maze, and the cells that are walls. */
function amongWalls(program: Program, found: Call): Notation[] {
  const { source } = program;
  const [style] = stylesFor(found.roles, NO_SYMBOLS);
  const isSized = takenBy(found).includes("rows");
  const state = isSized ? NO_STATE : { ...stateFor(program, found, style), mazes: [] };
  // With no size to go by, a search among listed walls could step outside the maze.
  if (!isSized && state.rows.length === 0) return [];
  const isPair = (name: string): boolean =>
    new RegExp(`\\b${name}\\[1\\]|, *[\\w.]+ *= *(\\w+\\.)?${name} *$`, "m").test(source);
  const roles = Object.fromEntries(
    Object.entries(found.roles).map((
      [name, role],
    ) => [name, role === "rows" && isPair(name) ? "sides" : role]),
  );
  return (COUNTS_FROM_ONE.test(source) ? [1, 0] : [0]).flatMap((base) =>
    [false, true].flatMap((isXY) =>
      stylesFor(roles, NO_SYMBOLS).map((style) => ({
        ...callNotation(program, { ...found, roles, state }, { ...style, base, isXY }),
        isMadeUp: true,
      }))
    )
  );
}

export function byCall(program: Program, entry: string, option?: string): Notation[] {
  const found = entry && callFor(program, entry);
  if (!found) return [];
  const bare = { ...found, option: option ?? optionsOf(program, entry)[0] };
  const { survey, source } = program;
  const takes = Object.values(bare.roles);
  if (takes.includes("walls")) return amongWalls(program, bare);
  const { sheet, rowType: seenType } = exampleOf(program, entry);
  const maze = Object.keys(bare.roles).find((name) => bare.roles[name] === "maze");
  const isText = new RegExp(`\\b${maze}(\\.strip\\(\\))?\\.split`).test(program.textOf(entry));
  const rowTypesFor = ({ wall }: Symbols): (string | undefined)[] =>
    isText || seenType || typeof wall !== "string" || !USES_TEXT_ROWS.test(codeOf(program, entry))
      ? [isText ? "text" : seenType]
      : ["str", "list"];
  const start = Object.keys(bare.roles).find((name) => bare.roles[name] === "start");
  const isObject = new RegExp(`\\b${start}\\.\\w|\\[\\w+\\.(x|row)\\]`).test(
    codeOf(program, entry),
  );
  const classes = isObject ? [...source.matchAll(CELL_CLASS)].map(([, name]) => name) : [];
  // A small number that is tested for is seldom the goal's mark, if the goal is given as well.
  const isNeedless = ({ goal }: Symbols): number =>
    Number(typeof goal === "number" && takes.includes("goal"));
  const alphabetsOf = (seen?: Sheet): Symbols[] =>
    seen
      ? symbolsIn(seen, survey)
      : guessSymbols(survey).sort((a, b) => isNeedless(a) - isNeedless(b));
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
      stylesFor(bare.roles, symbols, source, classes).flatMap((style) =>
        rowTypesFor(symbols).map((rowType) => ({ ...style, isXY, rowType }))
      ).map((style) => {
        const notation = callNotation(program, { ...bare, state }, style);
        const [start, goal] = [symbols.start, symbols.goal].map((mark) =>
          example && findMark(example, mark)
        );
        return {
          ...notation,
          example,
          start,
          goal,
          size: state.size,
          isMadeUp: true,
          mayBeStale,
        };
      })
    )
  );
}
