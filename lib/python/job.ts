/** What a run is asked to do. */
import type { Moves } from "../game/rules.ts";
import type { Maze } from "../maze/maze.ts";

/** `script` has no right answer: the program is only run and replayed. */
export const TASK_NAMES = [
  "maze",
  "tree",
  "islands",
  "components",
  "dijkstra",
  "astar",
  "puzzle",
  "script",
] as const;
export type TaskName = typeof TASK_NAMES[number];

export function isTaskName(text: unknown): text is TaskName {
  return TASK_NAMES.includes(text as TaskName);
}

/** What a task's editor opens on, and what “Show a solution” puts there. */
export interface Starter {
  skeleton: string;
  solution: string;
}

/** What a run can be pictured on. */
export type Subject = Maze | Moves;

/** One part of the way that a program is read. docs/python.md lists the values of each. */
export type TermName =
  | "problem"
  | "entry"
  | "wall"
  | "size"
  | "border"
  | "ends"
  | "order"
  | "moves"
  | "answer"
  | "counts"
  | "direction"
  | "path"
  | "first"
  | "last"
  | "axes"
  | "origin"
  | "way"
  | "imports"
  | "objects"
  | "rules"
  | "board"
  | "marks"
  | "plays"
  | "score";

/** The terms that the reader has set, in place of what would be inferred. */
export type Choices = Partial<Record<TermName, string>>;

/** All that the reader has written or chosen. */
export interface Submission {
  source: string;
  /** Standard input, and the text of any file that the program opens. */
  input?: string;
  /** What the program should print for `input`. */
  expected?: string;
  choices?: Choices;
}

export interface Job extends Submission {
  task: TaskName;
  /** The reader's own maze or position. */
  subject?: Subject;
}
