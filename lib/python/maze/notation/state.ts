/** Which of the places around a search hold its maze, and the Python that puts a test there. */
import { type Cell, cellAt, type Maze, sameCell } from "../../../maze/maze.ts";
import type { Place } from "../../harness.ts";
import { blankTable, sequence, table } from "../../literal.ts";
import { graphOf } from "./graph.ts";
import { COLS, GOAL, isAxis, MARKS, MAZE, ROWS, SCREEN, START, WALLS } from "./names.ts";
import { NO_SYMBOLS, rowsOf, type Sheet, sheetIn, sheetOf, type Symbols } from "./symbols.ts";

/** A cell that is in one place, or in two numbers side by side. */
interface End {
  places: Place[];
  value?: Cell;
}

export interface State {
  /** Every place that holds the maze: as a table, or as the cells that are walls. */
  mazes: Place[];
  sheet?: Sheet;
  size?: Cell;
  /** Empty tables of the maze's size, for marks or distances. */
  blanks: Place[];
  /** Globals for a window that was never opened. */
  screens: Place[];
  rows: Place[];
  cols: Place[];
  starts: End[];
  goals: End[];
}

/** A value of the test, and where it goes. */
export interface Assignment {
  place: Place;
  /** Python that needs nothing of the program's. */
  value: string;
}

const NO_END = /time|colou?r|button|btn|set|mode|flag|found|label|img|dir|delta|size/i;
const NO_SIDE = /cell_|tile|pixel|speed|fps|delay|margin|block|font|count|step/i;
/** A larger number named `WIDTH` is a window's. */
const LONGEST_SIDE = 100;

export function nameOf({ names }: Place): string {
  return names.filter(Boolean).join(".").replace(/^_/, "");
}

const lastName = (place: Place): string => nameOf(place).split(".").at(-1)!.replace(/^_+/, "");
const isArgument = ({ source }: Place): boolean => /^_\w+$/.test(source);

function likeness(place: Place): number {
  const name = lastName(place);
  if (place.kind === "graph") return 3;
  if (place.kind === "cells") return WALLS.test(name) ? 1 : 0;
  if (MARKS.test(name) || place.kind !== "table" && place.kind !== "unset") return 0;
  const isDrawn = sheetIn(place.written)?.common.length === 2;
  const isNamed = MAZE.test(name) && (place.kind === "table" || !/size|row|col|file/i.test(name));
  return 2 * Number(isDrawn) + 2 * Number(isNamed) +
    Number((isDrawn || isNamed) && isArgument(place));
}

function sideOf(place: Place, size?: Cell): "rows" | "cols" | undefined {
  const [name, { kind, value }] = [lastName(place), place];
  const named = ROWS.test(name) ? "rows" : COLS.test(name) ? "cols" : undefined;
  if (kind === "unset") return named;
  if (kind !== "number" || NO_SIDE.test(name)) return;
  if (!size) return (value as number) > 1 && (value as number) <= LONGEST_SIDE ? named : undefined;
  if (!size.includes(value as number) || !named && (isAxis(name) || (value as number) < 4)) return;
  return size[0] === size[1] ? named ?? "rows" : value === size[0] ? "rows" : "cols";
}

/** In a graph, a name or a number may be a node. */
function endsIn(places: Place[], isGraph: boolean): End[] {
  const ends: End[] = [];
  for (let at = 0; at < places.length; at++) {
    const [place, next] = places.slice(at);
    const isHalf = (each?: Place): boolean =>
      each?.kind === place.kind && each.kind !== "cell" && isAxis(lastName(each));
    if (NO_END.test(lastName(place)) || /table|cells|graph/.test(place.kind)) continue;
    if (isGraph && place.kind !== "unset") {
      ends.push({ places: [place], value: place.value as Cell });
      continue;
    }
    if (place.kind === "text") continue;
    if (isHalf(place) && isHalf(next)) {
      const value = place.kind === "number" ? [place.value, next.value] as Cell : undefined;
      ends.push({ places: [place, places[++at]], value });
    } else if (place.kind === "cell" || place.kind === "unset" && lastName(place).length > 2) {
      ends.push({ places: [place], value: place.value as Cell });
    }
  }
  return ends;
}

/** `isLive` says that the search is about to use these very values, so that equal ones go together. */
export function stateIn(found: Place[], isLive: boolean): State {
  const places = found.map((place): Place =>
    place.kind === "cells" && place.value === 0 && /^(maze|grid)$/i.test(lastName(place))
      ? { ...place, kind: "unset" }
      : place
  );
  const likely = places.filter(likeness).sort((a, b) => likeness(b) - likeness(a));
  // Two sets of walls are the upright ones and the level ones, between cells.
  const wallSets = new Set(likely.filter(({ kind }) => kind === "cells").map(({ id }) => id));
  const [best] = likely.filter(({ kind }) => kind !== "cells" || wallSets.size === 1);
  const { size } = best ?? {};
  const isCopy = ({ id, written }: Place): boolean =>
    best.kind !== "unset" && id === best.id ||
    !best.fill && Boolean(written) && `${written!.value}` === `${best.written?.value}`;
  const mazes = best ? places.filter((place) => place === best || isCopy(place)) : [];
  const blanks = places.filter((place) =>
    !mazes.includes(place) &&
    (place.fill && size && sameCell(place.size!, size) ||
      place.kind === "unset" && MARKS.test(lastName(place)))
  );
  const screens = places.filter((place) =>
    place.kind === "unset" && place.names.length === 1 && SCREEN.test(lastName(place))
  );
  const [rows, cols] = ["rows", "cols"].map((side) =>
    places.filter((place) => best?.kind !== "graph" && sideOf(place, size) === side)
  );
  const ends = endsIn(
    places.filter((place) => ![...mazes, ...rows, ...cols].includes(place)),
    best?.kind === "graph",
  );
  const roleOf = ({ places: [place] }: End): RegExp | undefined =>
    nameOf(place).split(".").reverse().flatMap((name) =>
      [START, GOAL].filter((role) => role.test(name))
    )[0];
  const unnamed = ends.filter((end) => isLive && end.value !== undefined && !roleOf(end));
  const passed = unnamed.filter(({ places: [{ source }] }) => source.startsWith("_"));
  const [starts, goals] = [START, GOAL].map((role) => {
    const named = ends.filter((end) => roleOf(end) === role);
    const [first] = named.length > 0 ? named : passed.splice(0, 1);
    const isSame = (end: End): boolean => `${end.value}` === `${first?.value}`;
    return isLive ? [...named, ...unnamed].filter(isSame) : named;
  });
  const drawn = sheetIn(best?.written);
  const sheet = drawn && best.kind === "cells"
    ? sheetOf(drawn.rows.map((row) => row.map((isWall) => isWall ? NO_SYMBOLS.wall : 0)))
    : drawn;
  return { mazes, sheet, size, blanks, screens, rows, cols, starts, goals };
}

/** Whether it is known which number is the height and which the width. */
export function tellsSidesApart({ rows, cols, size }: State): boolean {
  return rows.length > 0 && cols.length > 0 &&
    (size !== undefined && size[0] !== size[1] ||
      rows.some((place) => /row/i.test(lastName(place))));
}

/** The cells that are walls, as a Python list. */
export function wallsOf(maze: Maze, numbers: (cell: Cell) => string[]): string {
  const cells = [...maze.walls.keys()].filter((at) => maze.walls[at]);
  return sequence(cells.map((at) => sequence(numbers(cellAt(maze, at)), "tuple")));
}

export function assignmentsOf(
  state: State,
  maze: Maze,
  symbols: Symbols,
  isXY?: boolean,
): Assignment[] {
  const numbers = (cell: Cell): string[] => (isXY ? cell.toReversed() : cell).map(String);
  const all = (places: Place[], value: (place: Place, at: number) => string): Assignment[] =>
    places.map((place, at) => ({ place, value: value(place, at) }));
  const walls = (type?: string): string =>
    type === "list" ? wallsOf(maze, numbers) : `${type}(${wallsOf(maze, numbers)})`;
  const end = (cell: Cell) => ({ places }: End): Assignment[] =>
    all(
      places,
      (_, at) => places.length > 1 ? numbers(cell)[at] : sequence(numbers(cell), "tuple"),
    );
  return [
    ...all(
      state.mazes,
      ({ kind, type, written }) =>
        kind === "graph"
          ? graphOf(maze, type)
          : kind === "cells"
          ? walls(type)
          : table(rowsOf(maze, symbols), written?.rowType, written?.type),
    ),
    ...all(state.rows, () => `${maze.rows}`),
    ...all(state.cols, () => `${maze.cols}`),
    ...state.starts.flatMap(end(maze.start)),
    ...state.goals.flatMap(end(maze.goals[0])),
    ...all(
      state.blanks,
      ({ fill = "False" }) => blankTable(fill, maze),
    ),
  ];
}

/** The statements of a driver, and its variables. Places that shared an object still do. */
export function written(
  assignments: Assignment[],
): { statements: [Place, string][]; given: Record<string, string> } {
  const given: Record<string, string> = {};
  const statements = assignments.map(({ place, value }, at): [Place, string] => {
    const shared = assignments.findIndex((other) => other.place.id === place.id);
    const variable = `__${/table|graph/.test(place.kind) ? shared : at}`;
    given[variable] = value;
    const source = place.kind === "cell"
      ? `moved(${place.source}, *${variable})`
      : place.enumeration
      ? `members(${place.enumeration}, ${variable})`
      : place.isArray
      ? `as_array(${variable})`
      : variable;
    return [place, `${place.source} = ${source}`];
  });
  return { statements, given };
}

/** What the reader would have to set, to see the same. */
export function shownOf(state: State, assignments: Assignment[]): [string, string][] {
  const firsts = [state.starts, state.goals].flatMap(([end]) => end?.places ?? []);
  const shown = [state.mazes[0], ...state.rows, ...state.cols, ...firsts];
  return assignments.filter(({ place }) => shown.includes(place))
    .map(({ place, value }) => [nameOf(place), value]);
}
