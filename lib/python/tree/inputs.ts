/** What a search depends on, as `harness/games.py` finds it. */
import type { Value } from "../harness.ts";
import { callOf } from "../judge/driver.ts";
import type { Program } from "../judge/program.ts";
import { literal, type Scalar } from "../literal.ts";

export interface Expression {
  text: string;
  /** The function that it is written in. */
  within: string;
  /** Absent if it means nothing away from its place. */
  value?: Value;
}

export interface Variable {
  /** `state` is a global or a field. `constructor` is a parameter of an object that has to be built. */
  kind: "parameter" | "constructor" | "state";
  /** Python that can be assigned to. */
  path: string;
  name: string;
  /** What it holds, or its default, before anything is assigned. */
  value?: Value;
  /** What the program passes for it, or assigns to it. */
  given: Expression[];
  compared: Expression[];
  /** Whether it is state that the search both adds to and consults, as a list of the moves made. */
  isTracked?: boolean;
}

/** A name that a search takes for one of the game's rules. */
export interface Member {
  meaning: string;
  /** A call is `done` if its result is dropped or only tested. */
  uses: ("read" | "set" | "done" | "called" | "unpacked")[];
  /** The constants that its result is tested against. */
  compared: Scalar[];
}

/** The rules that a search takes from another file, as `harness/game_words.py` finds them. */
export interface Rules {
  members: Record<string, Member>;
  /** The functions and constants that it imports by name, and the modules that it imports whole. */
  lent: string[];
  modules: string[];
  /** The variables in which it expects a game. */
  holders: string[];
}

export interface Inputs {
  /** Statements that build `_self`, and each argument that is an object. */
  setUp: string[];
  variables: Variable[];
  /** The parameters that `setUp` gives objects to. */
  objects: Variable[];
  /** The lists and dicts that the program writes out. */
  tables: Value[];
  /** What the function itself puts into a list or a dict, or passes to another function. */
  placed: Value[];
  rules: Rules | null;
}

/** A parameter that turns pruning on, and says nothing of whose turn it is. */
export const PRUNING = /^(use_?|with_?|do_?)?(prun(e|ing)|ab|alpha_?beta)(_?(on|enabled))?$/i;

const found = new WeakMap<Program, Map<string, Inputs>>();

export function inputsOf(program: Program, entry: string): Inputs {
  const byEntry = found.get(program) ?? new Map<string, Inputs>();
  found.set(program, byEntry);
  if (!byEntry.has(entry)) byEntry.set(entry, program.inputs<Inputs>(entry));
  return byEntry.get(entry)!;
}

/** Those with a value that is a constant or a named object, each value once. */
export function constantsIn(expressions: Expression[]): Expression[] {
  const constants = expressions.filter(({ text, value }) =>
    value !== undefined &&
    (typeof value !== "object" || /^\w+$/.test(text) && value && "entries" in value)
  );
  return [
    ...new Map(constants.toReversed().map((each) => [JSON.stringify(each.value), each])).values(),
  ]
    .sort((a, b) => constants.indexOf(a) - constants.indexOf(b));
}

/** Whether a call is one of the search's own, and not one that starts it. */
export function isInner(program: Program, entry: string, { within }: Expression): boolean {
  return within === entry || program.calls(entry, within);
}

/** 1 for a depth that counts up, and -1 for one that counts down. */
export function stepOf({ given }: Variable): number | undefined {
  const sign = given.map(({ text }) => text.match(/^\w+ ([+-]) 1$/)?.[1]).find(Boolean);
  return sign ? Number(`${sign}1`) : undefined;
}

/** For alpha or beta, the value that cuts nothing off. */
export function boundOf(variable: Variable, { variables }: Inputs): string | undefined {
  const names = variables.map(({ name }) => name);
  const short = names.includes("a") && names.includes("b") ? "?" : "";
  if (new RegExp(`^(a(lpha|lfa)${short}|α)$`, "i").test(variable.name)) return "-inf";
  if (new RegExp(`^(b(eta)${short}|β)$`, "i").test(variable.name)) return "inf";
  const far = variable.given.find(({ value }) =>
    typeof value === "number" && Math.abs(value) >= 999
  );
  return far && !stepOf(variable) && !/depth/i.test(variable.name)
    ? (far.value as number) < 0 ? "-inf" : "inf"
    : undefined;
}

/** Python for what a variable of the state holds, or None if it is not set. */
function heldAt(path: string): string {
  return path.replace(/^(.*)\.(\w+)$/, 'getattr($1, "$2", None)').replace(
    /^globals\(\)\[('\w+')\]$/,
    "globals().get($1)",
  );
}

/** The statements that set each variable, leaving alone those with no text, and then call `entry`. With a `standIn` for the rules, `_game` is the board as a game. */
export function driverFor(
  program: Program,
  entry: string,
  filled: [Variable, string | undefined][],
  standIn?: object,
): string {
  const set = (kind: Variable["kind"], otherwise?: string): string[] =>
    filled.flatMap(([variable, text = otherwise]) =>
      variable.kind === kind && text
        ? `${variable.path} = ${text.replace(/\bself\b/g, "_self")}`
        : []
    );
  const [kept] = filled.find(([{ kind }, text]) => kind === "state" && text === "_board") ?? [];
  const passed = program.definition(entry)!.parameters
    .filter(({ name }) => !filled.some(([{ path }, text]) => path === `_given_${name}` && !text))
    .map(({ name }) => [name, `_given_${name}`]);
  return [
    "import _tansaku_games as _games, _tansaku_trees as _trees",
    ...standIn
      ? [`_game = _games.lend(globals(), _board, ${literal(JSON.stringify(standIn))})`]
      : [],
    ...set("constructor", "..."),
    ...inputsOf(program, entry).setUp,
    ...kept ? [`_board = _games.refilled(${heldAt(kept.path)}, _board)`] : [],
    ...kept && standIn ? ["_game._table = _board"] : [],
    ...set("state"),
    ...set("parameter"),
    "_answer = None",
    `with _games.one_turn(): ${callOf(program, entry, Object.fromEntries(passed))}`,
  ].join("\n");
}
