/** The typed side of the Python modules in `harness/`. */
import type { PyodideAPI } from "pyodide";
import type { Cell } from "../maze/maze.ts";
import type { CallFrame, PythonError } from "./report.ts";

/** An answer as JSON. A dict comes as its entries, and anything unknown as `{}`. */
export type Value = null | boolean | number | string | Value[] | { entries?: Value[][] };

/** Code is stopped once it has both done this much work and taken this long. */
export interface Limit {
  work: number;
  seconds: number;
}

/** How a recording ended: whether it hit its bound, and what was printed after its last step. */
export interface Rest {
  cut: boolean;
  printed: string;
  flooded: boolean;
}

export interface Outcome {
  end: "returned" | "raised" | "overrun";
  work: number;
  value?: Value;
  shown?: string;
  error?: PythonError;
  frames?: CallFrame[];
  /** Whether the function changed the maze or board that it was given. */
  mutated?: boolean;
  rest?: Rest;
}

export interface Loaded extends Outcome {
  /** The functions that could be the answer, the likeliest first. */
  entries: { name: string; isMain: boolean; roles: string[] }[];
  /** The size of the program's own example maze. */
  exampleSize?: [rows: number, cols: number] | null;
}

/** The state just before a line runs, as changes since the step before. */
export interface Step {
  line: number;
  name: string;
  depth: number;
  enters?: true;
  leaves?: true;
  set?: Record<string, string>;
  printed?: string;
  board?: string;
  /** The maze indexes read, negative or out of range as they may be. */
  looks?: Cell[];
  /** By variable or pair of variables, the cell that it now names. */
  at?: Record<string, Cell>;
  /** By collection and way of reading it, the cells that it gained. */
  added?: Record<string, Cell[]>;
  /** Whether a sequence gained a cell that it already held. */
  twice?: true;
  took?: "front" | "back";
}

/** Calls a method of `Session` in session.py. Steps arrive while a recorded request runs. */
export type Harness = <Reply>(request: object, onStep?: (step: string) => void) => Reply;

/** By file name, the text of each module in `harness/`. */
export type HarnessFiles = Record<string, string>;

const FOLDER = "/harness";

export function installHarness(pyodide: PyodideAPI, files: HarnessFiles): void {
  pyodide.FS.mkdirTree(FOLDER);
  for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`${FOLDER}/${name}`, text);
  pyodide.runPython(`import sys; sys.path.append("${FOLDER}"); import session`);
}

export function openHarness(pyodide: PyodideAPI): Harness {
  let listener: ((step: string) => void) | undefined;
  const { handle } = pyodide.pyimport("session").Session((step: string) => listener?.(step));
  return (request, onStep) => {
    listener = onStep;
    return JSON.parse(handle(JSON.stringify(request)));
  };
}
