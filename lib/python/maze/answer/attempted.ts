/** Whether a part is an attempt at the path, though it may never be a right one. */
import { type Cell, isGoal, isOpen } from "../../../maze/maze.ts";
import { fewestMoves, MOVE_SETS, type MoveSet } from "../rules.ts";
import type { Claim } from "./claim.ts";
import { faultOf, type Form, isNo, pathOf } from "./form.ts";
import type { Observation } from "./observation.ts";

const SHORT_WAY = 4;
/** What a step may mean where y runs upwards, or where x is the row. */
const TURNS = [1, -1].flatMap((down) => [
  ([row, column]: Cell): Cell => [row * down, column],
  ([row, column]: Cell): Cell => [column, row * down],
]);

function reachesGoal(form: Form, { parts, maze }: Observation): boolean {
  const claim = parts.get(form.key)?.claim;
  if (claim?.kind === "steps") return true;
  if (claim?.kind === "marks") return claim.cells.some((cell) => isGoal(maze, cell));
  const path = pathOf({ ...form, omitsGoal: false }, claim, maze) ?? [];
  const open = new Set(path.filter((cell) => isOpen(maze, cell)).map(String));
  return path.some((cell) => isGoal(maze, cell)) || open.size >= fewestMoves(maze)! - 1;
}

/** Whether it may list only the places where the way turns, or be a row of a drawing, all `S` or `>`. */
function mayBeOtherList({ key }: Form, { parts, maze }: Observation): boolean {
  const claim = parts.get(key)?.claim;
  if (claim?.kind !== "steps" && claim?.kind !== "cells") return false;
  const { cells } = claim;
  const isInLine = ([row, column]: Cell, from: Cell): boolean =>
    row === from[0] || column === from[1];
  const isShort = cells.length < fewestMoves(maze)! / 2;
  return claim.kind === "steps"
    ? isShort || new Set(cells.map(String)).size === 1
    : isShort && cells.length > 1 &&
      cells.slice(1).every((cell, at) => isInLine(cell, cells[at])) &&
      cells.some(([a, b]) => isInLine([a, b], maze.start) || isInLine([b, a], maze.start));
}

/** Whether its moves are right under some other meaning of their words. */
export function isTurned(form: Form, ways: Observation[], moves: MoveSet): boolean {
  const turned = (turn: (step: Cell) => Cell, claim?: Claim): Claim | undefined =>
    claim?.kind === "steps" ? { ...claim, cells: claim.cells.map(turn) } : undefined;
  return TURNS.some((turn) =>
    [false, true].some((isBackwards) =>
      ways.every(({ parts, maze }) => {
        const claim = turned(turn, parts.get(form.key)?.claim);
        return !faultOf({ ...form, isXY: false, isBackwards }, claim, maze, {
          moves,
          anyPath: true,
        });
      })
    )
  );
}

/**
 * A list that comes just where there is a way, and leads to the goal's own cell or is spelt in
 * directions, shows that the walls, the ends and the moves have all been read rightly.
 */
export function attemptsPath(form: Form, observed: Observation[], moves: MoveSet): boolean {
  if (form.kind !== "path" && form.kind !== "drawing" || form.isTrail) return false;
  const hasWay = ({ maze }: Observation): boolean => fewestMoves(maze, MOVE_SETS[moves]) !== null;
  const ended = observed.filter(({ outcome }) => outcome.end !== "overrun");
  const ways = ended.filter(hasWay);
  const saysNo = ({ parts, maze }: Observation): boolean => isNo(parts.get(form.key)?.claim, maze);
  const far = ways.filter(({ kind, maze }) => kind === "far" && fewestMoves(maze)! > SHORT_WAY);
  // A list that is the same in every maze is a table of directions.
  const lists = new Set(ways.map(({ parts }) => JSON.stringify(parts.get(form.key)?.claim)));
  return lists.size > 1 && far.length > 0 && ways.length < ended.length &&
    ended.every((probe) => hasWay(probe) ? reachesGoal(form, probe) : saysNo(probe)) &&
    !far.every((probe) => mayBeOtherList(form, probe)) && !isTurned(form, ways, moves);
}
