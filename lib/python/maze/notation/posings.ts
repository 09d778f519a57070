/** The ways in which stand-in objects could answer to the names that a search uses. */
import { ownName } from "../../judge/entries.ts";
import type { Program } from "../../judge/program.ts";
import { means, type Members, membersOfCell, membersOfMaze, SIDED } from "./members.ts";
import { bareCode, MAZE } from "./names.ts";

export interface Posing {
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

const SIDE_ORDERS = [[0, 1, 2, 3], [0, 2, 3, 1], [0, 2, 1, 3], [3, 1, 0, 2], [3, 0, 1, 2]];
const AXES = [
  { isXY: false, isTurned: false },
  { isXY: true, isTurned: false },
  { isXY: true, isTurned: true },
];
const TAKES_CELL = /\] ?\[|\.get_?cell/i;
const LISTS_NEIGHBOURS = /\bin (?!self\b)\w+\.neighbou?rs *:/i;
/** What is asked with arguments is asked of the maze, and not of a cell. */
const QUESTION = /\.\w*(is|can)_?\w+\((?!\))/gi;

/** The program's class for a cell, which is the one that sets a field for a wall. */
export function cellClassOf(program: Program, entry: string, fields: Members): string | undefined {
  const walls = Object.keys(fields).filter((name) =>
    SIDED.test(fields[name][0]) || fields[name][0].startsWith("is")
  );
  return program.survey.functions.map(({ name }) => name.split(".")).find(([type, method]) =>
    method === "__init__" && !entry.startsWith(`${type}.`) &&
    walls.some((name) => program.textOf(`${type}.__init__`).includes(`self.${name}`))
  )?.[0];
}

function constructorParameters(program: Program, type?: string): string[] {
  return program.definition(`${type}.__init__`)?.parameters.map(({ name }) => name) ?? [];
}

/** The fields of a cell under each meaning that their names allow. With no cells, one empty set. */
function fieldsOfCells(program: Program, entry: string, code: string): Members[] {
  // A side that the search leaves out is needed once a repair puts it in.
  const walls = code.includes("_wall") && program.source.match(/\.\w*_wall\b/g) || [];
  const uses = [code.replace(QUESTION, ""), ...walls].join(" ");
  const named = membersOfCell(uses, [], "walled");
  const hasCells = LISTS_NEIGHBOURS.test(code) ||
    TAKES_CELL.test(code) && (means(named, SIDED) || means(named, /^is|symbol/));
  if (!hasCells) return [{}];
  const parameters = constructorParameters(program, cellClassOf(program, entry, named));
  const [walled, open] = (["walled", "open"] as const).map((bare) =>
    membersOfCell(uses, parameters, bare)
  );
  return JSON.stringify(walled) === JSON.stringify(open) ? [walled] : [walled, open];
}

/** Whether a stand-in would take the place of a method that is in the program, and may be wrong. */
function hidesOwnMethod(
  program: Program,
  entry: string,
  members: Members,
  fields: Members,
): boolean {
  const kept = [entry.split(".")[0], cellClassOf(program, entry, fields)];
  return program.calledBy(entry).some(({ name }) => {
    const [meaning = "shows"] = members[ownName(name)] ?? fields[ownName(name)] ?? [];
    return name.includes(".") && !kept.includes(name.split(".")[0]) && meaning !== "shows";
  });
}

/** `holder` is the parameter that the maze comes in. With no sign of an object, there are none. */
export function posingsFor(program: Program, entry: string, holder?: string): Posing[] {
  const code = bareCode(program.reachOf(entry));
  const members = membersOfMaze(code, constructorParameters(program, entry.split(".")[0]));
  const isAsked = [...code.matchAll(/(\w+)(?=\.(\w+))/g)].some(([, owner, name]) =>
    (owner === holder || MAZE.test(owner)) && (members[name]?.[0] ?? "shows") !== "shows"
  );
  return fieldsOfCells(program, entry, code).flatMap((fields) => {
    const [hasCells, hasSides] = [means(fields, /./), means(fields, SIDED)];
    if (!hasCells && !isAsked || hidesOwnMethod(program, entry, members, fields)) return [];
    const kinds: Posing["nodes"][] = [
      ...LISTS_NEIGHBOURS.test(code) ? [] : ["pairs" as const],
      ...hasCells && (!hasSides || means(members, /start/)) ? ["cells" as const] : [],
      ...means(members, /neighbours/) ? ["moves" as const, "costs" as const] : [],
    ];
    const orders = /walls?\[[^"']/.test(code) ? SIDE_ORDERS : [SIDE_ORDERS[0]];
    const swaps = hasSides && means(members, /cols/) ? [false, true] : [false];
    return kinds.flatMap((nodes) =>
      orders.flatMap((sideOrder) =>
        swaps.flatMap((swapsSizes) =>
          AXES.map((axes) => ({ members, fields, nodes, sideOrder, swapsSizes, ...axes }))
        )
      )
    );
  });
}
