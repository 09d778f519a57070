/** Where a search's tree comes from: the program's own example, or else one made up for it. */
import { CELLS } from "../../../game/rules.ts";
import type { Outcome, Request } from "../../harness.ts";
import { ownName } from "../../judge/entries.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, literal } from "../../literal.ts";
import { boundOf, driverFor, inputsOf, stepOf, type Variable } from "../inputs.ts";
import {
  type FoundTree,
  fullTree,
  heightOf,
  isEven,
  type Shape,
  shapesOf,
  writeShape,
} from "./shapes.ts";

export const PROBE_WORK = 20_000;
const MADE_UP = [3, 12, 8, 2, 4, 6, 14, 5, 9, 1, 7, 11, 15, 10, 13, 16];
const OPTION = /verbose|debug|prun|print|show|trace|log|use/i;
const TURN = /player|turn|colou?r/i;
/** A flat list is a tree only to a search that works out its places or splits it. A board is flat too. */
const HALVES = /[*/]|<<|\[[^\]]*:/;
const HEIGHTS = [3, 2, 4];

/** What `harness/trees.py` says of a run. */
export interface Observed {
  trees?: FoundTree[];
  /** The arguments that are flags, words or signs. */
  given?: Record<string, boolean | string | number>;
  /** The tree as an assignment, if it is plain data. */
  text?: string;
  /** By part of the answer, the child of the root that it names. */
  chosen?: Record<string, number | null>;
}

export const observedIn = ({ observed = {} }: Outcome): Observed => observed;

/** A tree whose numbers can be changed. */
export interface Example {
  numbers: number[];
  /** What it may stand for, the likeliest first. */
  shapes: Shape[][];
  /** Whether the shapes are guesses at a plain list. */
  isFlat?: boolean;
  /** Whether the call is given what seems to say whose turn it is. */
  hasFlag?: boolean;
  /** Whether its nodes stand in for the program's own. */
  hasStandIn?: boolean;
  /** Who moves at the root, if the call or the function's name says. */
  isMax?: boolean;
  /** Whether a flag with no telling name is `True` at the root, as the maximiser's mostly is. */
  seemsMax?: boolean;
  request(numbers: number[]): Request;
  /** The same tree with more levels. */
  deeper?(): Example[];
  text(numbers: number[], outcome?: Outcome): string | undefined;
}

function rootOf(entry: string, given: Observed["given"] = {}): boolean | undefined {
  for (const [name, value] of Object.entries(given)) {
    if (typeof value === "string" && /^(max|min)/i.test(value)) return /^max/i.test(value);
    if (typeof value === "boolean" && /max/i.test(name)) return value;
  }
  const word = entry.match(/(?:^|\.)(max|min)_?(?:val|node|play)/i)?.[1];
  return word ? /max/i.test(word) : undefined;
}

/** How many levels below the root the recursion goes. */
export function heightSearched(program: Program, entry: string, example: Example): number {
  const searches = program.calledBy(entry).filter(({ name }) => program.isRecursive(name))
    .map(({ name }) => ownName(name));
  const steps = program.record(example.request(example.numbers), { steps: 300 });
  const depths = steps.filter(({ name }) => searches.includes(name)).map(({ depth }) => depth);
  return new Set(depths).size - 1;
}

/** The trees that the program's first call of `entry` is given. */
export function ownExamples(program: Program, entry: string, deepens?: number): Example[] {
  const called = Object.keys(program.own.calls);
  // Of `max_value` and `min_value`, the second to be called has only a branch of the tree.
  const isInner = called.slice(0, called.indexOf(entry))
    .some((earlier) => program.calls(earlier, entry) && program.calls(entry, earlier));
  if (!called.includes(entry) || isInner) return [];
  const { input } = program;
  const { trees = [], given } = observedIn(
    program.run({ entry, input, numbers: { deepens } }, PROBE_WORK),
  );
  return trees.flatMap((found, tree) => {
    const example: Example = {
      numbers: found.numbers,
      shapes: shapesOf(found),
      isFlat: found.root.children.every(({ children }) => children.length === 0),
      hasFlag: Object.entries(given ?? {}).some(([name, value]) =>
        typeof value === "boolean" ? !OPTION.test(name) : TURN.test(name)
      ),
      isMax: rootOf(entry, given),
      seemsMax: Object.entries(given ?? {}).some(([name, value]) =>
        value === true && !OPTION.test(name) && !/min/i.test(name)
      ),
      request: (values) => ({ entry, input, numbers: { tree, values, deepens } }),
      deeper: () => ownExamples(program, entry, tree).slice(tree, tree + 1),
      text: (_, outcome) => outcome && observedIn(outcome).text,
    };
    if (!example.isFlat) return example;
    // Nine cells that hold no more than a blank and two marks are a board.
    if (found.numbers.length === CELLS.length && new Set(found.numbers).size <= 3) return [];
    // A player who moves twice would be right on a tree with those two levels made one.
    const height = heightSearched(program, entry, example);
    const fitting = example.shapes.filter((shape) => heightOf(shape) === height);
    // A list may be too short for its search, where the last leaves happen to be pruned.
    const shapes = fitting.some((shape) => isEven(shape))
      ? fitting
      : example.shapes.filter((shape) => heightOf(shape) >= height);
    return { ...example, shapes };
  });
}

/** Nodes that stand in must not speak for a search that gives no value on a tree of its own. */
export function fallbackExamples(program: Program, entry: string): Example[] {
  const hasOwn = ownExamples(program, entry).some(({ isFlat, shapes }) => !isFlat && shapes[0]);
  return hasOwn ? [] : madeUpExamples(program, entry);
}

/** What a variable other than the tree must be, for a search of the whole of one this high. */
function settingOf(
  program: Program,
  entry: string,
  variable: Variable,
  height: number,
): string | undefined {
  const { name, given, compared } = variable;
  const word = [...compared, ...given].find(({ value }) => /^max/i.test(`${value}`));
  const step = stepOf(variable);
  if (given.some(({ text }) => /^(\w+ \* \w+|2 \* \w+)/.test(text))) return "0";
  if (step) return step > 0 ? "0" : `${height}`;
  if (/height|^h$|depth|levels/i.test(name)) return `${height}`;
  if (/branch|width/i.test(name)) return "2";
  if (given.some(({ text }) => text === `-${name}`) && /colou?r|sign|player/i.test(name)) {
    return "1";
  }
  const isFlag = given.some(({ text, value }) =>
    typeof value === "boolean" || text.startsWith("not ")
  );
  return boundOf(variable, inputsOf(program, entry)) ?? (isFlag ? "True" : word?.text);
}

function writeNodes(shape: Shape, numbers: number[]): string {
  return `_trees.Node(${writeShape(shape, numbers)})`;
}

/** For a search with no example that runs: a list of leaves, nested lists, or nodes. */
export function madeUpExamples(program: Program, entry: string): Example[] {
  const { variables, objects } = inputsOf(program, entry);
  const wanted = variables.filter((variable) =>
    !("value" in variable) || variable.kind === "parameter" && stepOf(variable)
  );
  const unknown = wanted.filter((variable) => !settingOf(program, entry, variable, 0));
  const [tree, ...others] = [
    ...objects,
    ...unknown.filter(({ kind }) => kind !== "constructor" || objects.length === 0),
  ];
  if (!tree || others.length > 0) return [];
  const flag = wanted.find((variable) =>
    /^(True|['"]max)/i.test(settingOf(program, entry, variable, 0) ?? "")
  );
  const forms: [height: number, write: (shape: Shape, numbers: number[]) => string][] = [
    [3, writeNodes],
    [3, writeShape],
    ...(HALVES.test(program.reachOf(entry)) ? HEIGHTS : []).map((
      height,
    ): typeof forms[0] => [height, (_, numbers) => literal(numbers)]),
  ];
  return forms.map(([height, write]) => {
    const shape = fullTree(height);
    const filled = (numbers: number[]): [Variable, string | undefined][] => [
      [tree, write(shape, numbers)],
      ...variables.filter((each) => each !== tree).map((
        variable,
      ): [Variable, string | undefined] => [
        variable,
        wanted.includes(variable)
          ? settingOf(program, entry, variable, height) ?? "None"
          : undefined,
      ]),
    ];
    return {
      numbers: MADE_UP.slice(0, 2 ** height),
      shapes: [shape],
      hasStandIn: write === writeNodes,
      isMax: rootOf(entry, flag && { [flag.name]: true }),
      request: (numbers) => ({
        entry,
        driver: driverFor(program, entry, filled(numbers)),
        isFresh: true,
      }),
      text: (numbers) =>
        assignments(
          filled(numbers).flatMap(([{ name }, text]) =>
            text && text !== "None" ? [[name, text.replace(/^_trees\.Node\((.*)\)$/, "$1")]] : []
          ),
        ),
    };
  });
}
