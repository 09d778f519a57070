/** What an answer holds beside the parts that are checked, which must not pass unseen. */
import { type Cell, isOpen, type Maze, sameCell } from "../../../maze/maze.ts";
import type { Program } from "../../judge/program.ts";
import type { Note } from "../../report.ts";
import type { Reading } from "../evidence.ts";
import { fewestMoves, MOVE_SETS, type MoveSet } from "../rules.ts";
import type { Parts } from "./claim.ts";
import { countWays, picksOut, TELLING_MOVES } from "./established.ts";
import { fitParts } from "./fit.ts";
import type { Fitted } from "./fit_part.ts";
import { answerOf, answerTerm, channelOf, faultOf, type Form, isNo, pathOf } from "./form.ts";
import { isStatistic, PATH } from "./labels.ts";
import { pathsListed } from "./listing.ts";
import type { Observation } from "./observation.ts";

export interface Aside {
  /** Paths and drawings that come only with a way, and so look like answers. */
  likeAnswers: Fitted[];
  /** One of those that is wrong on the probes. */
  stray?: Fitted;
  /** Whether it prints what may be a fuller answer, and not only a trace of its search. */
  showsMore: boolean;
  /** Whether what should be its path is an empty list, however long the way. */
  losesPath: boolean;
  notes: Note[];
}

const FEWEST_MARKS = 3;
/** A table by this name is meant to show the path, even if nothing is ever marked in it. */
const FILLS_SOLUTION = /\bsol(ution|n)?\[.+\]\[/;
const PRINTS_EMPTY = /(^|(path|route)\W*)\[\]\s*$/i;
const LATER_ITEM = /^kept \S+\.[1-9]/;
const PRINTS_ROWS = /\bfor .*:\s*print\(/;

function tableOf(key: string): string {
  return key.split(" drawn ")[0];
}

/** The cells of one symbol of a drawing, unless it is that of the floor or of the walls. */
function marksIn({ parts, maze }: Observation, key: string, floor: string): Cell[] {
  const claim = parts.get(key)?.claim;
  if (claim?.kind !== "marks") return [];
  const { cells } = claim;
  const hasEnds = [maze.start, maze.goals[0]].every((end) =>
    cells.some((cell) => sameCell(cell, end))
  );
  const spare = maze.walls.filter((wall) => !wall).length - cells.length;
  const isMarks = key.endsWith(` drawn ${floor}`)
    ? hasEnds && spare > 0
    : hasEnds && spare >= 0 || cells.every((cell) => isOpen(maze, cell));
  return isMarks ? cells : [];
}

/** What is printed at every step, and is not called a path, only shows the search at work. */
function isTrace({ form, label }: Fitted, observed: Observation[]): boolean {
  return !PATH.test(label) &&
    observed.some(({ parts }) => (parts.get(form.key)?.others?.length ?? 0) > TELLING_MOVES);
}

function comesWithWay({ form }: Fitted, observed: Observation[]): boolean {
  const blocked = observed.filter(({ kind, outcome }) =>
    kind === "blocked" && outcome.end === "returned"
  );
  return blocked.length > 0 &&
    blocked.every(({ parts, maze }) => isNo(parts.get(form.key)?.claim, maze));
}

/** Whether a drawing marks a corridor, and leaves a gap in one that no other symbol fills. */
function hasGaps(form: Form, corridors: Observation[], moves: MoveSet, floor: string): boolean {
  return corridors.some((probe) => marksIn(probe, form.key, floor).length >= FEWEST_MARKS) &&
    corridors.some((probe) => {
      const cells = [...probe.parts.keys()].filter((key) => tableOf(key) === tableOf(form.key))
        .flatMap((key) => marksIn(probe, key, floor));
      return answerOf(form, { kind: "marks", cells }, probe.maze, { moves, anyPath: true }) ===
        null;
    });
}

/** Whether moves that are spelt out do not lead to the goal. A few may be there by chance. */
export function leadsAstray(form: Form, parts: Parts, maze: Maze, moves: MoveSet): boolean {
  const claim = parts.get(form.key)?.claim;
  return claim?.kind === "steps" && pathOf(form, claim, maze)!.length > TELLING_MOVES &&
    faultOf(form, claim, maze, { moves, anyPath: true }) === "brokenPath";
}

function hasEmptyPath({ outcome: { value, printed }, parts }: Observation): boolean {
  const isEmpty = [...parts].some(([key, { claim, label }]) =>
    key.startsWith("returned") && claim.kind === "no" && !isStatistic(key, label) && label
  );
  return isEmpty && JSON.stringify(value).includes("[]") || PRINTS_EMPTY.test(printed);
}

export function asideOf({ source }: Program, { fit, observed, notation }: Reading): Aside {
  const { moves, checked } = fit;
  const floor = `${notation.symbols.floor}`;
  const isDerived = ({ key }: Form): boolean =>
    observed.some(({ parts }) => parts.get(key)?.isDerived);
  const rest = fitParts(observed, moves).filter(({ form, label }) =>
    !isStatistic(form.key, label) && (form.kind === "drawing" || !isDerived(form)) &&
    !checked.some((part) => tableOf(part.form.key) === tableOf(form.key))
  );
  const withWay = (kinds: RegExp): Observation[] =>
    observed.filter(({ kind, maze, outcome }) =>
      kinds.test(kind) && outcome.end === "returned" && fewestMoves(maze, MOVE_SETS[moves]) !== null
    );
  const likeAnswers = rest.filter((part) =>
    (part.form.kind === "drawing" || part.isAttempt ||
      part.form.kind === "path" && countWays(part, moves)[0] > 1) &&
    !part.form.isTrail && !isTrace(part, observed) && comesWithWay(part, observed) &&
    !checked.some(({ form }) => answerTerm(form) === answerTerm(part.form))
  );
  // A corridor has no dead ends, so there even a record of every cell entered is the path.
  const stray = likeAnswers.find(({ form, right }) =>
    form.kind === "drawing"
      ? hasGaps(form, withWay(/far/), moves, floor)
      // A list's second path is missing from a corridor, which has only one.
      : withWay(/far/).some((probe) => !right.includes(probe)) && !LATER_ITEM.test(form.key)
  );

  const trees = withWay(/tree/);
  const isRight = ({ isSound, form }: Fitted): boolean => isSound && !form.isTrail;
  // Beside a bare yes, the marks that a search leaves in its maze are what its script shows.
  const showsMarks = checked[0].form.kind === "flag" && PRINTS_ROWS.test(source);
  const printed = rest.filter(({ form }) =>
    (channelOf(form) === "printed" || showsMarks && form.kind === "drawing") &&
    !rest.some((part) => isRight(part) && tableOf(part.form.key) === tableOf(form.key))
  );
  const isLong = ({ key }: Form, { parts }: Observation): boolean => {
    const claim = parts.get(key)?.claim;
    return claim !== undefined && "cells" in claim && claim.cells.length > TELLING_MOVES;
  };
  const shows = (test: (part: Fitted, probe: Observation) => boolean): boolean =>
    printed.some((part) => trees.some((probe) => test(part, probe)));
  const notes: (Note | false)[] = [
    shows(({ form }, probe) =>
      picksOut(form, probe) && marksIn(probe, form.key, floor).length > 0
    ) && "drawing",
    shows(({ form }, probe) => form.kind === "path" && isLong(form, probe)) && "printedCells",
    shows(({ form: { key } }, { parts }) => key === "printed number #" && parts.has(key)) &&
    "bareNumber",
    withWay(/loop/).some(({ parts, maze }) =>
      pathsListed(checked[0].form, parts, maze, moves) > 1
    ) && "severalPaths",
  ];
  const showsMore = notes.includes("drawing") || notes.includes("bareNumber") ||
    FILLS_SOLUTION.test(source) && !rest.some(isRight) ||
    shows((part, probe) =>
      part.form.kind === "path" && !part.form.key.startsWith("printed lines") &&
      isLong(part.form, probe) && comesWithWay(part, observed)
    );
  const losesPath =
    !checked.some(({ form, isDeclared }) => form.kind === "path" && !form.isTrail && isDeclared) &&
    trees.length > 0 && trees.every(hasEmptyPath);
  return {
    likeAnswers,
    stray,
    showsMore,
    losesPath,
    notes: notes.filter((note) => note !== false),
  };
}
