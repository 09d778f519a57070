/** The typed side of the Python modules in `harness/`. */
import type { PyodideAPI } from "pyodide";
import type { Cell } from "../maze/maze.ts";

/** An answer as JSON. A dict comes as its entries, and anything unknown as `{}`. */
export type Value = null | boolean | number | string | Value[] | { entries?: Value[][] };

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
  /** Whether the reader's own `raise` or `assert` made it. */
  isDeliberate?: boolean;
}

/** Something outside the program: its input, a file, a module, or a window to wait on. */
export interface Need {
  kind: "input" | "file" | "module" | "window";
  name: string;
}

export interface Parameter {
  name: string;
  /** As it is written. */
  default: string | null;
  isKeyword: boolean;
  /** The words that the function tests it against. */
  options: string[];
  /** The methods that it calls on it, and `[]`, `[]=`, `[][]` or `[][]=` as it gets or sets
   * items. `index` says that it is a row or a column of some table, and `number` that it is
   * declared as one or compared by size.
   */
  uses: string[];
}

export interface Definition {
  /** `solve`, or `Solver.solve` for a method. */
  name: string;
  parameters: Parameter[];
  calls: string[];
  loops: boolean;
  /** Whether the functions that are defined inside it recurse. */
  holdsRecursion: boolean;
  /** Whether it is, or holds, a recursion that goes on whatever its calls have found. */
  triesEveryBranch: boolean;
  /** Whether its body is still to be written. */
  isEmpty: boolean;
  /** By place in a returned tuple ("" for the whole), the first expression written there. */
  returns: Record<string, string>;
  /** The names that it takes from outside itself. */
  globals: string[];
  lines: [first: number, last: number];
}

/** An expression that may be part of the program's example, and that a run can replace. */
export interface Slot {
  name: string;
  /** `numbers` is a flat list or a dict, as the leaves of a game tree are written. `made` is
   * a call or a comprehension, which may turn out to give a grid.
   */
  kind: "grid" | "made" | "pair" | "number" | "numbers";
  text: string;
  /** The variable or parameter that it is given to. */
  label: string;
  callee: string;
  /** For an argument of a constructor, the variable that the object is given to. */
  owner?: string;
  /** The function that it is written in. */
  within: string;
  line: number;
  /** Whether the program then changes it at fixed places. */
  isPatched: boolean;
}

export interface Survey {
  functions: Definition[];
  /** The short constants that values are tested against, with repeats. */
  compared: (string | number | boolean | null)[];
  /** Those that a cell of a table is tested against, each once. */
  inCells: (string | number)[];
  /** Short constants that have a name, such as `WALL = "#"`. */
  constants: [name: string, value: string | number][];
  slots: Slot[];
  /** The modules that it imports, and for which it gets a stand-in. */
  absent: string[];
  /** Those of them that do more than draw. */
  missing: string[];
  /** Whether it draws at each step of a loop, which a test leaves out. */
  drawsSteps: boolean;
  /** The names that it uses and never defines. */
  unbound: string[];
}

/** A piece of an example, with the names of its Python types. */
export interface Written {
  value: Value;
  type: string;
  rowType?: string;
}

/** How to run the program on one case. */
export interface Request {
  /** The function whose answer is wanted. Without one, the answer is all that is printed. */
  entry?: string;
  /** Python that calls `entry` and sets `_answer`. Without it, the program runs as a script. */
  driver?: string;
  /** By variable of the driver or by slot, a Python expression. */
  given?: Record<string, string>;
  /** Which of `given` is the maze or the board. */
  subject?: string;
  /** Whether a driver gets that as a table with `shape` and `[row, column]`, as numpy's have. */
  isArray?: boolean;
  input?: string;
  /** Whether the program is defined anew, so that no earlier call has left anything behind. */
  isFresh?: boolean;
  /** The most items of a list that are worth sending back. */
  longest?: number;
  /** Whether to send back arguments, fields and globals as well, or which of them. */
  keeps?: boolean | string[];
  /** Whether those include the function's variables as it returns, each as `local.name`. */
  keepsLocals?: boolean;
  /**
   * The state that `driver` starts from, put back for each run. `watched` is the moment at which the
   * program first calls `entry`, and then each argument is in a variable such as `_self`.
   */
  stage?: "watched" | "defined";
  /**
   * Asks for the game trees that a script calls `entry` on, or puts `values` into one of them.
   * The one that it `deepens` first gets two more levels.
   */
  numbers?: { tree?: number; values?: number[]; deepens?: number };
}

/** An argument, a field or a global in which a search may find part of its maze. */
export interface Place {
  /** Python that a driver can assign to. */
  source: string;
  /** The variable, and then each field on the way. An item of a list has an empty name. */
  names: string[];
  /** The same where two places hold one object. */
  id: number;
  kind: "table" | "graph" | "cell" | "cells" | "number" | "text" | "unset";
  /** A cell, a number, a text, or how many `cells` there are. */
  value?: Cell | number | string;
  /** The Python type of `cells`, or of a graph's lists of neighbours. */
  type?: string;
  size?: Cell;
  written?: Written | null;
  /** The class of a table's items, if they are members of an enum. `written` then has their names. */
  enumeration?: string;
  /** Whether a table is an array of numpy's. */
  isArray?: boolean;
  /** As Python, the one value that a blank table is filled with. */
  fill?: string;
}

/** What a recording should look for. */
export interface Watch {
  /** The maze's rows and columns. */
  size?: Cell;
  /** The program's own marks for O and for X. */
  marks?: Value[];
}

/** How a recording ended: whether it hit its bound, and what was printed after its last step. */
export interface Rest {
  cut: boolean;
  printed: string;
  flooded: boolean;
}

export interface Outcome {
  end: "returned" | "raised" | "overrun" | "lacking";
  work: number;
  printed: string;
  value?: Value;
  shown?: string;
  kept?: Record<string, Value>;
  /** What a driver left in the dict `_observed`, or what was found for `numbers`. */
  observed?: Record<string, unknown>;
  error?: PythonError;
  /** Where the run was when it was stopped. */
  frames?: CallFrame[];
  lack?: Need;
  /** What the run took `input` for. */
  read?: Need;
  /** Whether a script ended before it came to `entry`. */
  isOutside?: boolean;
  /** Whether a plain class or function has stood in for one from a module that is not here. */
  hasStandIn?: boolean;
  /** Whether the function changed the maze or board that it was given. */
  mutated?: boolean;
  rest?: Rest;
}

/** The program's run as it stands. */
export interface OwnRun extends Outcome {
  slots: Record<string, Written | null>;
  /** By function, the arguments of its first call. */
  calls: Record<string, Record<string, Written | null>>;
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

/** Imports the modules and then forgets their names, which a reader's own import might use. */
const INSTALL = `
import sys
sys.path.insert(0, "${FOLDER}")
import session
sys.path.pop(0)
for name, module in list(sys.modules.items()):
    if (getattr(module, "__file__", None) or "").startswith("${FOLDER}"):
        sys.modules["_tansaku_" + name] = sys.modules.pop(name)
`;

export function installHarness(pyodide: PyodideAPI, files: HarnessFiles): void {
  pyodide.FS.mkdirTree(FOLDER);
  for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`${FOLDER}/${name}`, text);
  pyodide.runPython(INSTALL);
}

/** `onBeat` is called whenever a run has got a little further. */
export function openHarness(pyodide: PyodideAPI, onBeat: () => void = () => {}): Harness {
  let listener: ((step: string) => void) | undefined;
  const { Session } = pyodide.pyimport("_tansaku_session");
  const { handle } = Session((step: string) => listener?.(step), onBeat);
  return (request, onStep) => {
    listener = onStep;
    onBeat();
    return JSON.parse(handle(JSON.stringify(request)));
  };
}
