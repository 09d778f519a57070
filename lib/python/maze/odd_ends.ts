/** Ends that no test of an inferred reading has, since many programs are never meant to meet them. */
import { formatGrid } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import type { Request } from "../harness.ts";
import type { Tester } from "../judge/check.ts";
import { answerOf, channelOf, claimFor } from "./answer/form.ts";
import { partsOf } from "./answer/parts.ts";
import type { Experiments } from "./experiments.ts";
import { withSameEnds } from "./intent.ts";
import { NO_SYMBOLS } from "./notation/symbols.ts";

/** Whether a goal that has no mark of its own is still reached once it is a wall. */
export function entersWalledGoal(
  tester: Tester,
  { reading: { notation, observed }, marking }: Experiments,
): boolean {
  const { grid, maze } = observed[0];
  if (notation.symbols === NO_SYMBOLS || notation.symbols.goal !== undefined) return false;
  const walls = maze.walls.with(indexOf(maze, maze.goals[0]), 1);
  const walled = (request: Request): Request => ({
    ...request,
    ...notation.request({ ...maze, walls }),
  });
  return marking.fewestIn(grid) !== null && tester.try(grid, undefined, walled).passed;
}

/** Whether a function that is given both ends fails, or returns a wrong answer, when they are one cell. */
export function missesSameEnds(tester: Tester, { reading, main, standard }: Experiments): boolean {
  const maze = withSameEnds(reading);
  if (!maze || channelOf(main) !== "returned" || main.isTrail) return false;
  const trial = tester.try(formatGrid(maze));
  if (trial.end !== "returned") return trial.end === "raised" && !trial.error!.isDeliberate;
  const claim = claimFor(main, partsOf(trial, maze));
  const answer = answerOf(main, claim, maze, { ...standard, isStrict: true });
  return answer === null || typeof answer === "number" && answer > 0;
}
