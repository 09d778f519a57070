import type { Trial } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import type { Aside } from "./answer/aside.ts";
import type { Answer, Form, Standard } from "./answer/form.ts";
import type { Reading } from "./evidence.ts";
import type { Frame } from "./frame.ts";

/** What an experiment on a maze search needs to know of how it is read. */
export interface Experiments {
  program: Program;
  reading: Reading;
  frame: Frame;
  standard: Standard;
  main: Form;
  aside: Aside;
  /** Whether nothing says if the path must be the shortest. */
  isPathOpen: boolean;
  /** Whether a path begins with the start itself. */
  listsStart: boolean;
  answerTo(trial: Trial): Answer;
  /** A maze in a form that the program can be given, if it has one. */
  adapt(grid: string): string | undefined;
}
