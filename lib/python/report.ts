/** What a run is asked to do, and everything that the page is told about it. */
import type { Moves } from "../game/rules.ts";
import type { Cell, Maze } from "../maze/maze.ts";
import type { Playback } from "./playback.ts";

export type TaskName = "maze" | "tree";

/** What the reader's function is called on. */
export type Subject = Maze | Moves;

export function taskOf(subject: Subject): TaskName {
  return typeof subject === "string" ? "tree" : "maze";
}

export interface Job {
  source: string;
  subject: Subject;
  /** Whether any way to the goal will do, as for a depth-first search. */
  anyPath: boolean;
}

export type Verdict = "correct" | "wrong" | "error" | "timeout";

/** One of the reader's own frames. `times` counts a recursion's repeats. */
export interface CallFrame {
  line: number;
  name: string;
  times: number;
}

export interface PythonError {
  type: string;
  message: string;
  frames: CallFrame[];
}

/** How an answer differs from the right one. */
export type Fault =
  | "missed"
  | "phantom"
  | "tooLong"
  | "tooShort"
  | "brokenPath"
  | "reversedPath"
  | "unreadable"
  | "miscounted";

/** The likely cause, named only where behaviour shows one. */
export type Mistake =
  | "keptState"
  | "noVisited"
  | "deepRecursion"
  | "wrap"
  | "pastEdge"
  | "swapped"
  | "exampleSize"
  | "startIsGoal"
  | "stack"
  | "countsCells"
  | "oneShort"
  | "countsVisits"
  | "zeroForNoWay"
  | "neverFinds"
  | "earlyReturn"
  | "splitStart"
  | "oneBranch"
  | "throughWalls"
  | "diagonals"
  | "missingDirection"
  | "ignoresStart"
  | "fixedGoal"
  | "tightBounds"
  | "sharedRows"
  | "lateMarking"
  | "backtracking"
  | "playsOn"
  | "sharedBoard"
  | "wrongTurn"
  | "missedLine"
  | "emptyLine"
  | "oneWinner"
  | "skipsWins"
  | "missedCell"
  | "otherMarks"
  | "merged"
  | "noRoot"
  | "noFunction"
  | "programTooLong"
  | "noInput"
  | "noModule"
  | "memory"
  | "crashed";

/** Worth knowing, but no reason to call the function wrong. */
export type Note =
  | "startInWall"
  | "depthFirst"
  | "notTrueDfs"
  | "mutates"
  | "deepRecursion"
  | "unfinished"
  | "longExample"
  | "noInput";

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

/** One call of the function, beside the right answer. */
export interface Example {
  subject: Subject;
  /** Moves to the goal, `null` for no way out, or the nodes per depth. */
  expected: number | null | number[];
  /** The answer as Python writes it; absent if none came. */
  actual?: string;
  /** The answer, if it is a path. */
  path?: Cell[];
}

export interface Report {
  verdict: Verdict;
  /** The function that was checked. */
  entry?: string;
  /** On how many mazes or positions it was right. */
  passed: number;
  notes: Note[];
  /** The call on the reader's own maze or position. */
  own?: Example;
  /** A call that goes wrong. */
  failing?: Example;
  /** Whether there was time to make `failing` as small as it would go. */
  isShrunk?: boolean;
  /** A call that must come first for `failing` to go wrong. */
  before?: Subject;
  fault?: Fault;
  mistake?: Mistake;
  error?: PythonError;
  /** Where the code was when it was stopped. */
  stoppedIn?: CallFrame[];
  growth?: Growth;
  /** Whether the reader ended the run. */
  isStopped?: boolean;
}

/** The program's top level, the call on the reader's subject, and the call that goes wrong. */
export type Slot = "program" | "own" | "failing";

export interface RunResult extends Report {
  playbacks: Partial<Record<Slot, Playback>>;
}
