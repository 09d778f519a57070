/** Everything that the page is told about a run, but for its recordings. */
import type { Cell } from "../maze/maze.ts";
import type { CourseMistake } from "../mistakes/names.ts";
import type { CallFrame, Need, PythonError } from "./harness.ts";
import type { Choices, Subject, TermName } from "./job.ts";

export type Verdict = "correct" | "wrong" | "error" | "timeout" | "unchecked";

/** Why a program was not judged. */
export type Reason =
  | "script"
  | "unwritten"
  | "noFit"
  | "unreadable"
  | "otherRules"
  | "furtherRule"
  | "backwards"
  | "whichPath"
  | "whichCount"
  | "whichOrder"
  | "whichLast"
  | "whichAxes"
  | "whichTrail"
  | "whichWay"
  | "whichWall"
  | "whichBorder"
  | "whichPart"
  | "whichProblem"
  | "somePaths"
  | "shallow"
  | "movingDraw"
  | "callerDenies"
  | "callerMisreports"
  | "whichRoot"
  | "partOnly"
  | "otherTask"
  | "otherGame"
  | "unreadGame"
  | "otherLanguage"
  | "python2"
  | "needsInput"
  | "needsFile"
  | "needsModule"
  | "needsWindow"
  | "shortInput"
  | "sampleOnly"
  | "tooLong"
  | "judgeFailed";

/** How an answer differs from the right one. */
export type Fault =
  | "missed"
  | "phantom"
  | "tooLong"
  | "tooShort"
  | "brokenPath"
  | "reversedPath"
  | "missingPaths"
  | "repeatsCell"
  | "pathCount"
  | "unreadable"
  | "miscounted"
  | "wrongValue"
  | "poorMove"
  | "illegalMove"
  | "different";

/** A cause that an experiment has confirmed. */
export type Mistake =
  | Exclude<CourseMistake, Note>
  | "deepRecursion"
  | "noVisited"
  | "neverTakes"
  | "pastEdge"
  | "exampleSize"
  | "readsGlobal"
  | "firstWay"
  | "estimate"
  | "estimateAlone"
  | "secondWay"
  | "countsCells"
  | "oneShort"
  | "countsVisits"
  | "countsNeighbours"
  | "sharedPath"
  | "testsCurrent"
  | "zeroForNoWay"
  | "neverFinds"
  | "goalAsWall"
  | "earlyReturn"
  | "reversedTest"
  | "bestNotKept"
  | "splitStart"
  | "oneBranch"
  | "keepsSteps"
  | "throughWalls"
  | "oneWallUntested"
  | "wrongSide"
  | "alwaysTrue"
  | "textWall"
  | "diagonals"
  | "missingDirection"
  | "ignoresStart"
  | "ignoresCosts"
  | "fixedGoal"
  | "halfGoal"
  | "strayEquals"
  | "mixedUp"
  | "reversedLink"
  | "wrongCell"
  | "noStep"
  | "dropsResult"
  | "notCopied"
  | "wrongOperator"
  | "offByOne"
  | "unusedStep"
  | "oneAxis"
  | "tightBounds"
  | "stepSize"
  | "sharedRows"
  | "backtracking"
  | "wrongTurn"
  | "missedLine"
  | "emptyLine"
  | "emptyWinner"
  | "stopsShort"
  | "notCompared"
  | "oneWinner"
  | "skipsWins"
  | "missedCell"
  | "otherMarks"
  | "merged"
  | "noRoot"
  | "maxForMin"
  | "badCutoff"
  | "badStart"
  | "cutTie"
  | "badWindow"
  | "drawFirst"
  | "extraOutput"
  | "noUndo"
  | "sameTurn"
  | "wrongScore"
  | "playsToLose"
  | "wrongSign"
  | "memory"
  | "crashed";

/** Worth knowing, but no reason to call the function wrong. */
export type Note =
  | "startInWall"
  | "goalInWall"
  | "sameEnds"
  | "depthFirst"
  | "notTrueDfs"
  | "mutates"
  | "deepRecursion"
  | "unfinished"
  | "slow"
  | "unanswered"
  | "onlySquares"
  | "onlyWalled"
  | "printsCells"
  | "printout"
  | "horizon"
  | "spareNumbers"
  | "exampleSize"
  | "otherSymbols"
  | "alwaysWay"
  | "drawing"
  | "window"
  | "printedCells"
  | "bareNumber"
  | "severalPaths"
  | "python2"
  | "longExample"
  | "failedExample"
  | "sampleMatches";

/** One part of a reading, with what else it could be. */
export interface Term {
  name: TermName;
  value: string;
  options: string[];
}

/** The work done in a square room with no walls inside. */
export interface RoomWork {
  side: number;
  work: number;
}

/** Work that grew out of all proportion. If `wasStopped`, the larger room needed more still. */
export interface Growth {
  from: RoomWork;
  to: RoomWork;
  wasStopped: boolean;
}

/** How a game ends with best play, and the moves that keep to that. */
export interface Prospect {
  /** The winner's mark as the program writes it. Absent for a draw. */
  winner?: string;
  /** What the program's value must then be, such as `> 0`. */
  value?: string;
  moves?: string[];
}

/** The value of a tree, and the branches of its root that have it, counted from 1. */
export interface TreeValue {
  value: number;
  branches: number[];
}

/** One case, beside its right answer. */
export interface Example {
  subject?: Subject;
  /** The case as the program was given it, ready to copy. */
  input: string;
  /** Moves to the goal, `null` for no way out, the nodes per depth, or the answer as text. */
  expected: number | null | number[] | Prospect | TreeValue | string;
  /** How many paths there are, where the answer is to list or count them. */
  paths?: number;
  /** The answer as Python writes it; absent if none came. */
  actual?: string;
  isPrinted?: boolean;
  /** Whether the answer was left in a variable. */
  isKept?: boolean;
  /** A tree of numbers, as the minimax lab writes it. */
  tree?: string;
  /** What each cell holds, where that is more than a wall or a floor. */
  labels?: string[];
  /** The answer, if it is a path. */
  path?: Cell[];
}

export interface Report {
  verdict: Verdict;
  reason?: Reason;
  /** The readings to choose from, where the reason is a question. */
  answers?: Choices[];
  /** What the program's own run wanted and did not get. */
  lack?: Need;
  /** The function that was checked, or "" for the program as a whole. */
  entry?: string;
  /** Other searches in the program, which are right as well. */
  others?: string[];
  /** Those that could not be read. */
  skipped?: string[];
  /** Functions that call the one which was checked, and may yet spoil its answer. */
  callers?: string[];
  /** The lines of a search that store something, and that no test came to. */
  untried?: number[];
  /** How the program was read. */
  terms?: Term[];
  /** Whether the terms were inferred, and not fixed by the task or the reader. */
  isAssumed?: boolean;
  /** On how many cases it was right. */
  passed: number;
  notes: Note[];
  /** The parts of the answer that were not checked. */
  uncheckedParts?: string[];
  /** The call on the reader's own maze or position, or on their example. */
  own?: Example;
  /** A call that goes wrong. */
  failing?: Example;
  /** Whether `failing` was made as small as it would go. */
  isShrunk?: boolean;
  /** Whether `failing` goes wrong only after another call. */
  isSecondCall?: boolean;
  fault?: Fault;
  /** Which part of an answer with several has the fault. */
  faultyPart?: string;
  mistake?: Mistake;
  /** A change to one line, with which the program passes. */
  repair?: { line: number; text: string };
  error?: PythonError;
  /** Where the code was when it was stopped. */
  stoppedIn?: CallFrame[];
  growth?: Growth;
  /** Whether the reader ended the run. */
  isStopped?: boolean;
}
