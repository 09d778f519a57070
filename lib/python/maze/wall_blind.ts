/**
 * A search that heeds no wall answers no probe rightly, and so fits no reading. It is known by
 * answering every probe as if it were an open room.
 */
import type { Maze } from "../../maze/maze.ts";
import type { Program } from "../judge/program.ts";
import { type Fit, fitParts } from "./answer/fit.ts";
import type { Observation } from "./answer/fit_part.ts";
import { SUCCESS } from "./answer/labels.ts";
import { bareCode, MARKS, MAZE } from "./notation/names.ts";
import type { Notation } from "./notation/notation.ts";
import type { Symbols } from "./notation/symbols.ts";

/** Without these, a grid may hold dirt, costs or anything else that blocks nothing. */
const HAS_WALLS = /maze|wall|obstac|block|lab[ey]ri|迷路|迷宫|미로|壁/i;
const TESTS_MARK = /\w+\[[^\]]+\]\[[^\]]+\] *[=!]= *["']?(\w)\b["']?/g;

/** Looking at the start or the goal keeps a search out of no other wall. */
const TESTS_END =
  /\w+ *== *[^=\n]+ and \w+ *==.*|\w+\[(?:start|src|goal|end|dest|[sgte]_?[rcxyij]\b)[^ ]*/g;

function opened({ walls, ...maze }: Maze): Maze {
  return { ...maze, walls: walls.map(() => 0) };
}

/** Whether the code has no test that could be for a wall, whatever a wall's symbol is. */
function testsNoCell(code: string, { wall, floor, goal }: Symbols): boolean {
  const rest = code.replace(
    TESTS_MARK,
    (test, mark) => /[A-VYZ]/.test(mark) || mark === `${goal}` ? "" : test,
  );
  const conditions = rest.replace(TESTS_END, "").split("\n").map(bareCode)
    .filter((line) => /\b(if|elif|and|or|return|not)\b/.test(line)).join("\n");
  const isBlank = (name: string): boolean =>
    MARKS.test(name) ||
    new RegExp(`\\b${name} *= *\\[ *\\[[^[\\]()]*(\\] *\\*|\\bfor\\b|float)`).test(code);
  const reads = [...conditions.matchAll(/(\w+)\[(?!\d\])((?:[^[\]]|\[[^[\]]*\])*\]\[)?/g)];
  const namesSymbol = [wall, floor].some((symbol) =>
    typeof symbol === "string" &&
    [`"${symbol}"`, `'${symbol}'`].some((text) => conditions.includes(text))
  );
  return !reads.some(([, name, twice]) => MAZE.test(name) || twice && !isBlank(name)) &&
    !namesSymbol &&
    !HAS_WALLS.test(conditions.replace(/maze/gi, ""));
}

export function mayBeWallBlind(program: Program, { entry, example, symbols }: Notation): boolean {
  const code = program.reachOf(entry);
  const searches = /\bwhile\b[^]*\b(for|if)\b/.test(code) || program.recurses(entry);
  const hasWalls = HAS_WALLS.test(program.source) || MAZE.test(bareCode(code));
  return searches && hasWalls && example?.isPlain !== false &&
    testsNoCell(code, symbols);
}

export function fitWallBlind(observed: Observation[]): Fit | undefined {
  const rooms = observed.map((probe) => ({ ...probe, maze: opened(probe.maze) }));
  // A yes that costs the same on every maze was not found by searching it.
  const isSearched = new Set(observed.map(({ outcome }) => outcome.work)).size > 2;
  for (const moves of ["four", "eight"] as const) {
    const main = fitParts(rooms, moves).find(({ form, right, label, isDeclared }) =>
      right.length === rooms.length &&
      (form.kind !== "flag" ||
        isSearched &&
          (SUCCESS.test(label) || isDeclared && Number(observed[0].outcome.value) === 1))
    );
    if (main) return { moves, checked: [main], others: [], unchecked: [] };
  }
}
