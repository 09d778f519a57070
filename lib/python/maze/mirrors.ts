/** The rules of a maze are the same in a mirror, so a search that differs there has a slip on one side. */
import { parseGrid } from "../../maze/grid.ts";
import type { Tester, Trial } from "../judge/check.ts";
import { allows, corridorOf, withFloor } from "./frame.ts";
import { crossesAll, scoreOf } from "./evidence.ts";
import type { Experiments } from "./experiments.ts";
import { HAS_WALLS } from "./notation/names.ts";
import { fewestMoves } from "./rules.ts";
import { transposed } from "./shrink.ts";

/** A search that is right less often may have moves of its own, such as only right and down. */
const LEAST_SCORE = 0.5;

/** The images of a grid that have its shape. */
function mirrorsOf(grid: string): string[] {
  const rows = grid.split("-");
  return [
    rows.toReversed(),
    rows.map((row) => [...row].reverse().join("")),
    ...rows.length === rows[0].length ? [transposed(rows)] : [],
  ].map((image) => image.join("-"));
}

/** It is tried where there is no choice to make, since the order of its moves is lopsided in any search. */
export function isLopsided(
  tester: Tester,
  failure: Trial,
  { program, frame, reading }: Experiments,
): boolean {
  // An end that is not where it was taken to be looks lopsided too.
  const isRead = frame.start || frame.goal
    ? crossesAll(reading)
    : scoreOf(reading.fit, reading.observed) >= LEAST_SCORE;
  if (failure.end !== "returned" || !isRead || !HAS_WALLS.test(program.source)) return false;
  const maze = parseGrid(failure.case);
  const grid = fewestMoves(maze) === null ? failure.case : withFloor(maze, corridorOf(maze));
  return tester.try(grid).fault === failure.fault &&
    mirrorsOf(grid).some((image) => allows(frame, image) && tester.passes(image));
}
