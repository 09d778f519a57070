/** Names a mistake by experiment: each has mazes that it gets right and a way of being wrong. */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, isInside } from "../../maze/maze.ts";
import type { Request } from "../harness.ts";
import type { Tester, Trial } from "../judge/check.ts";
import { AMPLE_WORK } from "../limits.ts";
import type { Mistake } from "../report.ts";
import {
  casesFor,
  CORRIDORS,
  isWide,
  nearMissesFor,
  PLAIN_NO_WAY,
  PLAIN_WAY,
  probesFor,
  room,
  SYMMETRIC,
} from "./cases.ts";
import type { Experiments } from "./experiments.ts";
import { padded, withFloor } from "./frame.ts";
import { MODELS, SHORTFALLS } from "./models.ts";
import { exampleOf } from "./notation/by_call.ts";
import { gridSlots } from "./notation/by_example.ts";
import { revisits } from "./revisits.ts";
import { fewestMoves, hasFewCycles } from "./rules.ts";

/** A recursion that overflows on no more cells than this is going round in circles. */
const FEW_CELLS = 600;
const MODEL_CASES = 40;
const MODEL_WORK = 20_000;
/** A corner is cut off from both ends, so a search that assumes an end is there shows it. */
const CUT_CORNERS = ["01S0G", "S0G10"];
const ABOUT_NUMBERS: Mistake[] = ["zeroForNoWay", "countsCells", "oneShort"];
/** Open only at the bottom, and only at the right. */
const OPEN_SIDES = ["11111-1S1G1-10111-10111-10111", "11111-1S000-11111-1G111-11111"];
const FORKS = ["0SG", "GS0", "0-S-G", "G-S-0"];

/** The same maze inside a square of walls, where no edge is near and the sides are equal. */
function walledIn(grid: string): string {
  return padded(grid, 1, "square");
}

/** The mistaken rule, if any, that predicts every answer. */
function modelOf(
  tester: Tester,
  failing: string,
  { frame, adapt, marking, main, standard }: Experiments,
): Mistake | undefined {
  const extra = [...CUT_CORNERS, ...CORRIDORS.map(walledIn)].flatMap((grid) => adapt(grid) ?? []);
  // Only a search that ignores walls gets through this, and not one that may break a few.
  const solid = withFloor(
    (probesFor(frame).findLast(({ kind }) => kind === "far") ?? probesFor(frame)[0]).maze,
    [],
  );
  const answers = [
    failing,
    solid,
    ...casesFor(frame).slice(0, MODEL_CASES),
    ...extra,
    ...nearMissesFor(frame),
  ]
    .map((grid) => tester.try(grid, MODEL_WORK))
    .filter(({ end }) => end !== "overrun").map((trial) =>
      [parseGrid(trial.case), marking.answerTo(trial)] as const
    );
  if (answers.length < MODEL_CASES / 2) return;
  return MODELS.find(([mistake, model]) =>
    // A rule that gives the right answer on the failing maze is not what went wrong there.
    model(answers[0][0]) !== fewestMoves(answers[0][0]) &&
    (main.kind === "number" && !standard.anyPath || !ABOUT_NUMBERS.includes(mistake)) &&
    answers.every(([maze, answer]) => {
      const moves = model(maze);
      const isAnyWay = answer === "yes" ||
        standard.anyPath && typeof answer === "number" && answer > moves!;
      // An empty path and no path look alike.
      const isEmpty = main.kind === "path" && answer === 0 && moves === null;
      return answer === moves || isEmpty || isAnyWay && moves !== null;
    })
  )?.[0];
}

/** The rule that says where a search finds a way, whatever else is wrong with its answer there. */
function shortfallOf(tester: Tester, { frame, marking }: Experiments): Mistake | undefined {
  const trials = casesFor(frame).filter((grid) => isWide(grid) && hasFewCycles(parseGrid(grid)))
    .slice(0, MODEL_CASES).map((grid) => tester.try(grid));
  const finds = (trial: Trial): boolean =>
    trial.end === "returned" && marking.answerTo(trial) !== null;
  return SHORTFALLS.find(([, model]) =>
    trials.every((trial) => finds(trial) === (model(parseGrid(trial.case)) !== null))
  )?.[0];
}

/** Whether the answer grows with the length of a dead end that is no part of the way. */
function countsVisits(tester: Tester, { adapt, marking }: Experiments): boolean {
  const grids = ["S00000G", "0000S00000G", "G00000S", "G00000S0000"].map(adapt);
  if (!grids.every(Boolean)) return false;
  const [plain, branched, back, backBranched] = grids.map((grid) =>
    Number(marking.answerTo(tester.try(grid!)))
  );
  return Math.abs(plain - 6) <= 1 && plain === back &&
    Math.max(branched, backBranched) >= plain + 4;
}

/** Whether it queues the start's neighbours and returns without ever taking one. */
function returnsEarly(tester: Tester): boolean {
  const steps = tester.record(room(4));
  const stored = steps.flatMap(({ added = {} }) => Object.values(added).flat());
  const looks = steps.flatMap(({ looks = [] }) => looks);
  const farthest = (cells: Cell[]): number =>
    Math.max(...cells.map(([row, column]) => row + column));
  return farthest(stored) === 1 && farthest(looks) <= 1;
}

/** Whether it passes once the program's own example is made the same maze as its argument. */
function readsGlobal(tester: Tester, failing: string, { program, frame }: Experiments): boolean {
  const name = gridSlots(program)[0]?.slot.label;
  const sharing = (request: Request): Request => ({
    ...request,
    driver: `globals()["${name}"] = _maze\n${request.driver}`,
  });
  return Boolean(name) && [failing, ...casesFor(frame).slice(0, MODEL_CASES)]
    .every((grid) => tester.try(grid, undefined, sharing).passed);
}

/** Whether it crosses an open maze the size of the program's example, but not a larger one. */
function assumesExampleSize(tester: Tester, { program, reading }: Experiments): boolean {
  const { rows = [[]] } = exampleOf(program, reading.notation.entry).sheet ?? {};
  const crosses = (more: number): boolean =>
    tester.passes(room(rows.length + more, rows[0].length + more));
  return rows.flat().length > 1 && rows.flat().length <= FEW_CELLS && crosses(0) && !crosses(1);
}

export function diagnoseMaze(
  tester: Tester,
  failure: Trial,
  experiments: Experiments,
): Mistake | undefined {
  const { case: grid, end, error, fault } = failure;
  const { adapt, standard: { isStrict, moves }, reading, program, frame } = experiments;
  if (reading.isWallBlind) return "throughWalls";
  const shortfall = !isStrict && reading.fit.checked[0].fallsShort &&
    shortfallOf(tester, experiments);
  if (shortfall) return shortfall;
  const maze = parseGrid(grid);
  const steps = tester.record(grid);
  const overflows = error?.type === "RecursionError";
  if (overflows && maze.walls.filter((wall) => !wall).length > FEW_CELLS) return "deepRecursion";
  if (overflows || end === "overrun") return revisits(steps) ? "noVisited" : undefined;
  if (fault === "unreadable" || fault === "reversedPath" || moves !== "four") return;

  const modelled = (end === "returned" || error?.isDeliberate) &&
    modelOf(tester, grid, experiments);
  if (modelled === "neverFinds" && isStrict && returnsEarly(tester)) return "earlyReturn";
  if (modelled) return modelled;
  if (isStrict && readsGlobal(tester, grid, experiments)) return "readsGlobal";
  if (isStrict && assumesExampleSize(tester, experiments)) return "exampleSize";

  /** Undefined where the program cannot be given all of these mazes. */
  const passesAll = (grids: string[]): boolean | undefined =>
    grids.every(adapt) ? grids.every((each) => tester.passes(adapt(each)!)) : undefined;
  const looks = steps.flatMap((step) => step.looks ?? []);
  const edgesMatter = passesAll([walledIn(grid)]);
  // With no example to say otherwise, a search that tests for no edge is for mazes with walls all round.
  const needsWalls = !isStrict && !reading.notation.example && edgesMatter &&
    OPEN_SIDES.every((open) => adapt(open) && tester.try(open).error?.type === "IndexError");
  if (needsWalls) return;
  const stored = steps.flatMap(({ added = {} }) => Object.values(added).flat());
  const isNegative = ([row, column]: Cell): boolean => row < 0 || column < 0;
  if (edgesMatter !== false && looks.some(isNegative) && (edgesMatter || stored.some(isNegative))) {
    return "wrap";
  }
  // A search may suit only squares, and take a long way for quite another reason.
  const mayBeSwapped = fault !== "tooLong" && passesAll([PLAIN_WAY, PLAIN_NO_WAY, ...SYMMETRIC]);
  if (mayBeSwapped && passesAll(CORRIDORS) === false) return "swapped";
  if (edgesMatter && error && looks.some((cell) => !isInside(maze, cell))) return "pastEdge";
  if (isStrict && edgesMatter && fault === "missed") return "tightBounds";
  if (fewestMoves(maze) === 0 && passesAll([PLAIN_WAY])) return "startIsGoal";
  if (fault === "missed" && passesAll(CORRIDORS) && passesAll(FORKS) === false) return "oneBranch";
  if (fault !== "tooLong" && fault !== "tooShort") return;

  if (experiments.main.kind === "number" && countsVisits(tester, experiments)) {
    return "countsVisits";
  }
  const recurses = program.recurses(reading.notation.entry);
  const isRightWithOneWay = fault === "tooLong" &&
    probesFor(frame).every((probe) =>
      probe.kind === "loop" || tester.try(probe.grid, AMPLE_WORK).passed
    );
  return recurses && isRightWithOneWay && !/\bwhile\b/.test(program.reachOf(reading.notation.entry))
    ? "firstWay"
    : undefined;
}
