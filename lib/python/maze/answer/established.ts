/** Whether a part of an answer is about the way through the maze, and not right by chance. */
import { fewestMoves, MOVE_SETS, type MoveSet } from "../rules.ts";
import type { Fitted } from "./fit_part.ts";
import { channelOf, type Form } from "./form.ts";
import type { Observation } from "./observation.ts";

/** A shorter way can be right by accident, as a list of neighbours is. */
export const TELLING_MOVES = 4;
/** So can fewer such ways than this. */
export const TELLING_WAYS = 3;

export function countWays({ right }: Fitted, moves: MoveSet): [found: number, denied: number] {
  const fewest = right.map(({ maze }) => fewestMoves(maze, MOVE_SETS[moves]));
  const count = (isCounted: (moves: number | null) => boolean): number =>
    fewest.filter(isCounted).length;
  return [count((steps) => steps! >= TELLING_MOVES), count((steps) => steps === null)];
}

/** Whether a drawing marks some of the floor and not all, as a mere copy of the maze would. */
export function picksOut({ key }: Form, { parts, maze }: Observation): boolean {
  const claim = parts.get(key)?.claim;
  const floor = maze.walls.filter((wall) => !wall).length;
  return claim?.kind === "marks" && claim.cells.length > 2 && claim.cells.length < floor - 2;
}

/** Whether a part is right often enough that it can hardly be about anything else. */
export function isEstablished(fitted: Fitted, moves: MoveSet, observed: Observation[]): boolean {
  const [found, denied] = countWays(fitted, moves);
  const isRightIfItEnds = fitted.form.kind === "path" &&
    observed.every((probe) => fitted.right.includes(probe) || probe.outcome.end === "overrun");
  const isTelling = Boolean(
    fitted.isDeclared || fitted.isSound ||
      (fitted.fallsShort || isRightIfItEnds) && channelOf(fitted.form) !== "kept",
  );
  if (fitted.isAttempt) return true;
  if (fitted.form.kind === "flag") {
    return found >= TELLING_WAYS && denied >= 2 &&
      (isTelling || fitted.form.key.includes(" says "));
  }
  if (
    fitted.form.kind === "drawing" && !fitted.right.some((probe) => picksOut(fitted.form, probe))
  ) {
    return false;
  }
  // Any number at all is the length of some ways.
  const lengths = new Set(fitted.right.flatMap(({ maze }) => fewestMoves(maze) ?? []));
  if (
    fitted.form.kind === "number" && !fitted.isSound && lengths.size < (fitted.isDeclared ? 2 : 3)
  ) return false;
  // Listing all the floor is a path too, in a corridor.
  const searches = denied > 0 ||
    observed.some(({ kind, outcome }) => kind === "blocked" && outcome.end === "overrun") ||
    fitted.right.some(({ kind }) => kind === "tree");
  return found >= TELLING_WAYS && searches && isTelling;
}
