/** The signs of a search that is right for some other exercise on a grid. */
import { DIRECTIONS } from "../../maze/maze.ts";
import type { MoveRules } from "../../maze/space.ts";
import type { Trial } from "../judge/check.ts";
import { isMixUp } from "../judge/mix_ups.ts";
import { canRoll } from "../problems/solvers.ts";
import type { Mistake } from "../report.ts";
import { type Answer, answerOf, claimFor } from "./answer/form.ts";
import type { Probe } from "./cases.ts";
import type { Experiments } from "./experiments.ts";
import { bareCode } from "./notation/names.ts";
import { isAllowance } from "./notation/roles.ts";
import { goesToAndFro, keepsInside } from "./notation/signs.ts";
import { proberOf } from "./probing.ts";
import { fewestMoves, MOVE_SETS } from "./rules.ts";
import { forbidsMove, namesWalk } from "./variants.ts";

/** What the experiments on a failure have found. */
export interface Cause {
  mistake?: Mistake;
  /** Whether the program passes after one edit, which confirms the whole reading. */
  isRepaired?: boolean;
}

const ITEM = String.raw`(?:\w+|\([^()]+\))`;
const MARKS = String.raw`\b\w*(?:vis|seen|dist|closed)\w*`;
const STATE = String.raw`\((?:(?:${ITEM}, *){2}\w|\([^()]+\), *\w)`;
/** A mark that holds more than the cell, such as a heading or the walls that are left to break. */
const MARKS_STATE = new RegExp(
  [
    String.raw`(?:\.add\(|${MARKS}\[)${STATE}`,
    String.raw`(?:${MARKS}(?:\[[^[\]]+\]){3}|\w(?:\[[a-z][^[\]]*\]){3}) *=[^=]`,
    String.raw`^ *\w+, *\w+, *\w+ *= *(\w+)$[^]*\.add\(\1\)`,
  ].join("|"),
  "m",
);
/** A loop that goes on in one direction until the next cell is a wall, as falling and sliding do. */
const SLIDES = /\bwhile .*\[(\w+) *[-+] *\w+\].*:\s+\1 *[-+]=/;
/** A list of steps with both one and two in it, as a knight has. */
const JUMPS = /=(?=[-\d\s,()[\]]*-1\b)(?=[-\d\s,()[\]]*-2\b)/;
const GOES_ROUND =
  /\(\w+(?:\[[01]\])? *[-+] *\w+(?:\[\w+\])*\) *% *(?![48]\b|len\(\w*(?:dir|move))/i;
const STEP = /[([] *-?[01] *, *-?[01] *[)\]]/g;
const ONWARDS: MoveRules[] = [MOVE_SETS.rightDown, { directions: [[1, 0], [0, 1], [1, 1]] }];
const HEXAGON = [...DIRECTIONS, [1, -1], [-1, 1]];

/** What the program as it stands answers. The reading's own runs may be of a mended version. */
export function answersOf(
  { reading: { unedited, observed }, main, standard }: Experiments,
): (Probe & { answer: Answer })[] {
  return (unedited ?? observed).filter(({ kind }) => kind !== "loop").map((probe) => ({
    ...probe,
    answer: answerOf(main, claimFor(main, probe.parts), probe.maze, standard),
  }));
}

/** A ball that rolls, and a robot that never goes up or left, are exercises of their own. */
function isOtherExercise(experiments: Experiments): boolean {
  const { program, reading, standard } = experiments;
  const answers = answersOf(experiments);
  const follows = (hasWay: (probe: Probe) => boolean): boolean =>
    answers.every((probe) => hasWay(probe) === (probe.answer !== null)) &&
    answers.some((probe) => !hasWay(probe) && fewestMoves(probe.maze) !== null);
  return follows(({ grid }) => canRoll(grid)) ||
    standard.moves !== "rightDown" && !goesToAndFro(program.reachOf(reading.notation.entry)) &&
      ONWARDS.some((rules) => follows(({ maze }) => fewestMoves(maze, rules) !== null));
}

/** Whether its code takes an allowance, joins opposite edges, slides, or lists jumps or a hexagon's sides. */
function showsOtherRules({ program, reading: { notation: { entry } } }: Experiments): boolean {
  const code = bareCode(program.reachOf(entry));
  const steps = new Set(program.source.match(STEP)?.map((step) => step.replace(/[^-\d,]/g, "")));
  const isHexagonal = HEXAGON.every((step) => steps.has(`${step}`)) && !steps.has("1,1") &&
    !steps.has("-1,-1");
  return GOES_ROUND.test(code) || SLIDES.test(code) || isHexagonal ||
    Boolean(program.definition(entry)?.parameters.some(isAllowance)) ||
    JUMPS.test(bareCode(program.source));
}

/** The same for one probe, where a path through walls has a length too. */
export function answerIn(probe: Probe, { program, reading, marking }: Experiments): Answer {
  const { outcome } = proberOf(program, reading.notation)(probe);
  return marking.answerTo({ ...outcome, case: probe.grid, passed: false });
}

function isWay(answer: Answer): boolean {
  return answer === "yes" || typeof answer === "number";
}

/** Whether it is right along a corridor, and also gets through where one is cut. */
function crossesWalls(experiments: Experiments): boolean {
  const [blocked, near] = ["blocked", "near"].map((wanted) =>
    experiments.reading.observed.filter(({ kind }) => kind === wanted)
  );
  return blocked.some((probe) => isWay(answerIn(probe, experiments))) &&
    near.every((probe) => ["yes", fewestMoves(probe.maze)].includes(answerIn(probe, experiments)));
}

/** Whether a failure may be no mistake, whatever edit has made a plain search of the program. */
export function mayHaveOtherRules(
  failure: Trial,
  { mistake, isRepaired }: Cause,
  experiments: Experiments,
): boolean {
  const { program, reading } = experiments;
  const { mending: [mendedBy] = [], isWreck, isDoubtful, notation: { entry } } = reading;
  if (isDoubtful) return true;
  // Such an edit shows the terms only if it leaves nothing else wrong, or if no rules would excuse the search.
  if (isMixUp(mendedBy) && !isRepaired && !isWreck) return true;
  if (!isRepaired && failure.end !== "raised" && namesWalk(program, entry)) return true;
  if (failure.end !== "returned") return false;
  if ((mistake ?? "missingDirection") === "missingDirection" && forbidsMove(program)) return true;
  const code = bareCode(program.reachOf(entry));
  if (MARKS_STATE.test(code) || !mistake && failure.fault === "missed" && keepsInside(code)) {
    return true;
  }
  if (!isRepaired) return showsOtherRules(experiments) || isOtherExercise(experiments);
  // An edit that makes a search find less may only have taken some of its moves away.
  const isGenerous = failure.fault === "tooShort" || failure.fault === "phantom";
  return isMixUp(mistake) || mistake === "reversedTest"
    ? showsOtherRules(experiments) || crossesWalls(experiments)
    : isGenerous && showsOtherRules(experiments);
}
