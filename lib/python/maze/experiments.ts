import type { Check } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import type { Aside } from "./answer/aside.ts";
import type { Form, Standard } from "./answer/form.ts";
import type { Printout } from "./caller.ts";
import type { Reading } from "./evidence.ts";
import type { Frame } from "./frame.ts";
import type { Marking } from "./marking.ts";

/** What else the program holds, beside the search that is checked. */
export interface Company extends Required<Pick<Check, "skipped" | "callers">> {
  /** The functions that the reader may have checked instead. */
  entries: string[];
  /** The reading of each search that is checked. */
  readings: Reading[];
  /** The searches that the program never runs, and that could not be read. */
  idle: string[];
}

/** What an experiment on a maze search needs to know of how it is read. */
export interface Experiments {
  program: Program;
  reading: Reading;
  frame: Frame;
  standard: Standard;
  marking: Marking;
  main: Form;
  aside: Aside;
  company: Company;
  /** Found when first wanted, since only a search that passes needs it. */
  printout(): Printout;
  /** Whether nothing says if the path must be the shortest. */
  isPathOpen: boolean;
  /** A maze in a form that the program can be given, if it has one. */
  adapt(grid: string): string | undefined;
}
