/** What a program means by one part of its answer, and whether that part is right. */
import {
  type Cell,
  indexOf,
  isGoal,
  isOpen,
  type Maze,
  neighbours,
  sameCell,
} from "../../../maze/maze.ts";
import type { Fault } from "../../report.ts";
import { fewestMoves, isMove, leastLength, MOVE_SETS, type MoveSet } from "../rules.ts";
import { pathCounts } from "../paths.ts";
import type { Claim, Parts } from "./claim.ts";

export interface Form {
  key: string;
  kind: "flag" | "number" | "count" | "path" | "drawing";
  /** For a flag: whether it is there only when there is no way. */
  isDenial?: boolean;
  /** For a flag: whether the answer's true form is unknown, so that anything but a no is a yes. */
  isLoose?: boolean;
  /** For a number: how many more it is than the moves. */
  extra?: number;
  isXY?: boolean;
  /** What a path calls the first row and column. */
  base?: number;
  isBackwards?: boolean;
  /** Whether a path of cells must begin with the start. Otherwise it may. */
  needsStart?: boolean;
  /** Whether a path of cells stops short of the goal. */
  omitsGoal?: boolean;
  /** Whether a path or a drawing has every cell that was entered, dead ends too. */
  isTrail?: boolean;
}

export interface Standard {
  moves: MoveSet;
  anyPath: boolean;
  /** Whether the answer must list every path, or every shortest one. */
  allPaths?: boolean;
  /** Under the page's own task, 0 is a distance and not a way to say no. */
  isStrict?: boolean;
}

/** An answer, understood: so many moves (`null` for no way), a bare yes, or something amiss. */
export type Answer = number | null | "yes" | "broken" | "unreadable";

/** By what a length counts: moves, all the cells of the path, or those between its ends. */
export const EXTRAS: Record<string, number> = { moves: 0, cells: 1, between: -1 };
/** From here up, a number larger than the maze stands for infinity. */
const LEAST_INFINITY = 999;
/** Enough for 1.4 in place of √2. */
const ROUNDING = 0.011;

export function countsOf({ extra }: Form): string {
  return Object.keys(EXTRAS).find((counts) => EXTRAS[counts] === extra)!;
}

export function isNo(claim: Claim | undefined, maze: Maze): boolean {
  if (claim?.kind !== "number") return claim === undefined || claim.kind === "no";
  return claim.value < 0 || claim.value >= LEAST_INFINITY && claim.value > maze.walls.length;
}

export function claimFor({ key, isLoose }: Form, parts: Parts): Claim | undefined {
  return (parts.get(key) ?? (isLoose ? parts.get(`${key}.0`) : undefined))?.claim;
}

/** A path from the start, whichever of its ends the program leaves out. */
export function pathOf(form: Form, claim: Claim | undefined, maze: Maze): Cell[] | undefined {
  if (claim?.kind !== "cells" && claim?.kind !== "steps") return;
  const base = claim.kind === "cells" ? form.base ?? 0 : 0;
  const turned = claim.cells.map(([a, b]): Cell =>
    form.isXY ? [b - base, a - base] : [a - base, b - base]
  );
  if (form.isBackwards) turned.reverse();
  let here = maze.start;
  const cells = claim.kind === "cells"
    ? turned
    : turned.map(([down, right]) => here = [here[0] + down, here[1] + right]);
  const start = sameCell(cells[0], maze.start) ? [] : [maze.start];
  return [...start, ...cells, ...form.omitsGoal ? [maze.goals[0]] : []];
}

function walks(maze: Maze, moves: MoveSet, path: Cell[]): boolean {
  return isGoal(maze, path.at(-1)!) &&
    path.slice(1).every((cell, at) => isMove(maze, moves, path[at], cell));
}

/** The moves along a drawn path, which is all of its marks and both ends. */
function drawnMoves(marks: Cell[], maze: Maze, moves: MoveSet, isTrail?: boolean): Answer {
  if (!marks.every((cell) => isOpen(maze, cell))) return "broken";
  const rules = MOVE_SETS[moves.startsWith("eight") ? "eight" : "four"];
  if (marks.length + 1 < (fewestMoves(maze, rules) ?? Infinity)) return null;
  const drawn = new Set([...marks, maze.start, maze.goals[0]].map((cell) => indexOf(maze, cell)));
  const walls = maze.walls.map((_, at) => Number(!drawn.has(at)));
  // Marks that lead nowhere are what a failed search leaves behind.
  if (fewestMoves({ ...maze, walls }, rules) === null) return null;
  if (isTrail) return "yes";
  const hasDeadEnd = !moves.startsWith("eight") &&
    marks.some((cell) =>
      !sameCell(cell, maze.start) && !isGoal(maze, cell) &&
      neighbours(cell).filter((next) => isOpen({ ...maze, walls }, next)).length < 2
    );
  return hasDeadEnd ? "broken" : drawn.size - 1;
}

export function answerOf(
  form: Form,
  claim: Claim | undefined,
  maze: Maze,
  standard: Standard,
): Answer {
  const { moves, isStrict } = standard;
  const fewest = fewestMoves(maze, MOVE_SETS[moves]);
  if (form.isLoose) {
    return isNo(claim, maze) ? null : claim!.kind === "other" ? "unreadable" : "yes";
  }
  if (form.kind === "count") {
    if (claim && claim.kind !== "number" && claim.kind !== "no") return "unreadable";
    return claim?.kind === "number" && claim.value > 0 ? "yes" : null;
  }
  if (form.kind === "flag") {
    const isOff = isNo(claim, maze) || claim?.kind === "number" && claim.value === 0;
    if (claim?.kind === "number" && !isOff && claim.value !== 1) return "unreadable";
    return isOff === Boolean(form.isDenial) ? "yes" : null;
  }
  if (isNo(claim, maze)) {
    // With its ends left out, the shortest paths are empty.
    const mayBeEmpty = form.kind === "drawing" || form.omitsGoal
      ? 1
      : form.kind === "path"
      ? 0
      : -1;
    const isEmpty = fewest !== null && fewest <= mayBeEmpty && claim?.kind !== "number";
    return isEmpty ? fewest : null;
  }
  if (claim!.kind === "number") {
    const { value } = claim as { value: number };
    // Only the page's own task has a start that is the goal, so elsewhere no moves at all means no way.
    const isNothing = !isStrict &&
      (value <= (form.extra ?? 0) || value === 0 && fewest === null);
    const isSentinel = form.kind === "number"
      ? !isStrict && value >= maze.walls.length
      : value === 0 || !isStrict;
    if (isNothing || fewest === null && isSentinel) return null;
    return form.kind === "number" ? value - (form.extra ?? 0) : "unreadable";
  }
  if (claim?.kind === "marks") {
    return form.kind === "drawing"
      ? drawnMoves(claim.cells, maze, moves, form.isTrail)
      : "unreadable";
  }
  const path = form.kind === "path" && pathOf(form, claim, maze);
  if (!path) return "unreadable";
  if (form.isTrail) {
    const isEntered = (cell: Cell, at: number): boolean =>
      at === 0 ||
      path.findLastIndex((from, before) =>
          before < at && (sameCell(from, cell) || isMove(maze, moves, from, cell))
        ) >= 0;
    return !path.every(isEntered)
      ? "broken"
      : path.some((cell) => isGoal(maze, cell))
      ? "yes"
      : null;
  }
  const lacksStart = form.needsStart && claim?.kind === "cells" &&
    path.length - Number(form.omitsGoal ?? 0) > claim.cells.length;
  if (walks(maze, moves, path) && !lacksStart) return path.length - 1;
  // Following parents back from a goal that has none gives the goal alone, and a search that fails
  // leaves its last path in a variable.
  const isLeftOver = path.length <= 2 || channelOf(form) === "kept" && !isGoal(maze, path.at(-1)!);
  return fewest === null && !isStrict && isLeftOver ? null : "broken";
}

function lengthOf(path: Cell[]): number {
  return path.slice(1).reduce(
    (sum, [row, column], at) => sum + Math.hypot(row - path[at][0], column - path[at][1]),
    0,
  );
}

export function faultOf(
  form: Form,
  claim: Claim | undefined,
  maze: Maze,
  standard: Standard,
): Fault | undefined {
  const { moves, anyPath, isStrict } = standard;
  const fewest = fewestMoves(maze, MOVE_SETS[moves]);
  const answer = answerOf(form, claim, maze, standard);
  if (answer === "unreadable") return answer;
  if (fewest === null) return answer === null ? undefined : "phantom";
  if (answer === null) return "missed";
  if (answer === "broken") {
    const reversed = answerOf({ ...form, isBackwards: !form.isBackwards }, claim, maze, standard);
    return typeof reversed === "number" ? "reversedPath" : "brokenPath";
  }
  if (form.kind === "count" && claim?.kind === "number") {
    const counts = pathCounts(maze, moves);
    return counts && !counts.includes(claim.value) ? "pathCount" : undefined;
  }
  if (answer === "yes" || answer === fewest) return;
  // With diagonals, the shortest path by length may have more moves than the fewest.
  const path = pathOf(form, claim, maze);
  const length = path ? lengthOf(path) : answer;
  const least = moves.startsWith("eight") && leastLength(maze, MOVE_SETS[moves]);
  if (least && Math.abs(length / least - 1) < ROUNDING) return;
  if (answer < fewest) return "tooShort";
  // On a grid, detours come in twos.
  if (anyPath && (!isStrict || (answer - fewest) % 2 === 0)) return;
  return "tooLong";
}

export function channelOf({ key }: Form): string {
  return key.match(/^\w+/)![0];
}

export function answerTerm(form: Form): string {
  return `${channelOf(form)} ${form.isTrail ? "trail" : form.kind}`;
}

/** The variable or field that a part is kept in, if it is kept. */
export function keptName({ key }: Form): string | undefined {
  return key.match(/^kept ((?:self\.|local\.)?[^. ]+)/)?.[1];
}
