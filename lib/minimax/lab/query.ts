/** The lab's address. Saved work is the same query, so these names must be read for ever. */
import { typedParam } from "../../page/typed.ts";
import { type Answers, readAnswers, writeAnswers } from "../answers.ts";
import { attempt, fail, settle, type TreeError } from "../draft.ts";
import { generateTree, isWithinLimits, type Recipe } from "../generate.ts";
import { formatTree, parseNotation, treeOf } from "../notation.ts";
import type { Ordering } from "../reorder.ts";
import {
  type Algorithm,
  ALGORITHMS,
  CONVENTIONS,
  type Rules,
  type Turn,
  USUAL_RULES,
} from "../search.ts";
import { type GameTree, withPlayersSwapped } from "../tree.ts";

export const MODES = ["watch", "try", "edit"] as const;
export type Mode = typeof MODES[number];

/** The turns that a generated tree's levels can take, by their name in a link. */
export const LEVELS: Record<string, readonly Turn[]> = Object.fromEntries(
  ["max-min", "min-max", "max-chance", "max-chance-min-chance"]
    .map((name) => [name, name.split("-") as Turn[]]),
);

/** What undo goes back over. */
export interface LabInput {
  tree: GameTree;
  /** Set only while the tree is exactly what one of these gave. */
  position?: string;
  recipe?: Recipe;
  answers: Answers;
}

export interface LabView extends Rules {
  algo: Algorithm;
  mode: Mode;
  /** Shows the tree in this order, without changing it. */
  sort?: Ordering;
}

/** The tree below a position of a real game, or `undefined` if it has none that fits the lab. */
export type PositionTree = (position: string) => GameTree | undefined;

export type LinkError =
  | { code: "tree"; error: TreeError }
  | { code: "position" | "recipe" }
  | { code: "option"; name: string; text: string; options: readonly string[] };

export type LabQuery =
  | { ok: true; input?: LabInput; view: LabView; step: number }
  | { ok: false; error: LinkError };

export const OPENING_INPUT: LabInput = { tree: treeOf("[[3,12,8],[2,4,6],[14,5,2]]"), answers: {} };
export const OPENING_VIEW: LabView = { ...USUAL_RULES, algo: "alphabeta", mode: "watch" };
export const MAX_SEED = 999_999_999;

/**
 * @example
 * ```ts
 * readLabQuery(new URLSearchParams("tree=[[3,12],[2,4]]&tie=0")).ok; // true
 * ```
 */
export function readLabQuery(params: URLSearchParams, treeAt?: PositionTree): LabQuery {
  let error: LinkError | undefined;
  const textOf = (name: string): string => typedParam(params, name);
  function option<const Option extends string>(
    name: string,
    options: readonly Option[],
  ): Option | undefined {
    const text = textOf(name);
    const found = options.find((option) => option === text || option === text.replace(/[-_ ]/, ""));
    if (text && !found) error ??= { code: "option", name, text: text.slice(0, 24), options };
    return found;
  }

  function source(): Omit<LabInput, "answers"> | undefined {
    const position = textOf("position");
    if (position) {
      const tree = treeAt?.(position);
      return tree ? { tree, position } : void (error ??= { code: "position" });
    }
    if (textOf("tree")) {
      const read = attempt(() => settle(parseNotation(params.get("tree")!), "max"));
      const tree = read.ok && read.value.kind === "leaf" ? attempt(() => fail("noTree")) : read;
      if (tree.ok) return { tree: tree.value };
      return void (error ??= { code: "tree", error: { ...tree.error, line: undefined } });
    }
    if (!textOf("seed")) return;
    const [seed, depth, branching] = [["seed", ""], ["depth", "3"], ["branching", "2"]]
      .map(([name, usual]) =>
        /^\d{1,9}$/.test(textOf(name) || usual) ? +(textOf(name) || usual) : NaN
      );
    const levels = LEVELS[option("levels", Object.keys(LEVELS)) ?? "max-min"];
    const recipe = { seed, depth, branching, levels, uneven: option("uneven", ["0", "1"]) === "1" };
    if (seed >= 0 && isWithinLimits(recipe)) return { tree: generateTree(recipe), recipe };
    error ??= { code: "recipe" };
  }

  const found = source();
  const root = option("root", ["max", "min"]);
  const swaps = found && root && found.tree.kind !== root && found.tree.kind !== "chance";
  const given = swaps ? { tree: withPlayersSwapped(found.tree) } : found;
  const algo = option("algo", [...ALGORITHMS, "expectimax"]) ?? OPENING_VIEW.algo;
  const view: LabView = {
    algo: algo === "expectimax" ? "minimax" : algo,
    mode: option("mode", MODES) ?? "watch",
    sort: option("sort", ["best", "worst"]),
    rightToLeft: option("order", ["ltr", "rtl"]) === "rtl",
    cutOnTie: option("tie", ["0", "1"]) !== "0",
    returns: option("returns", CONVENTIONS) ?? USUAL_RULES.returns,
  };
  const step = /^\d+$/.test(textOf("step"))
    ? Number(textOf("step"))
    : option("step", ["0", "1", "…", "end"]) === "end"
    ? Infinity
    : 0;
  if (error) return { ok: false, error };
  const input = given && { ...given, answers: readAnswers(params.get("work") ?? "") };
  return { ok: true, input, view, step };
}

type Params = Record<string, string | number | false | undefined>;

/** Brackets and commas are left as they are, so that a person can read the link and change it. */
function queryOf(params: Params): string {
  const encode = (text: string): string => text.replace(/[^\w.[\],:=/-]+/g, encodeURIComponent);
  return Object.entries(params).filter(([, value]) => value || value === 0)
    .map(([name, value]) => `${name}=${encode(`${value}`)}`).join("&");
}

const brackets = new WeakMap<GameTree, string>();

/** The address is written at every step, and the tree seldom changes. */
function bracketsOf(tree: GameTree): string {
  if (!brackets.has(tree)) brackets.set(tree, formatTree(tree));
  return brackets.get(tree)!;
}

function rulesParams({ algo, rightToLeft, cutOnTie, returns }: LabView): Params {
  return {
    algo,
    order: rightToLeft && "rtl",
    tie: !cutOnTie && "0",
    returns: returns !== USUAL_RULES.returns && returns,
  };
}

function sourceParams({ tree, position, recipe }: LabInput): Params {
  if (!recipe) return position ? { position } : { tree: bracketsOf(tree) };
  const { seed, depth, branching, uneven } = recipe;
  const levels = recipe.levels?.join("-");
  return { seed, depth, branching, uneven: uneven && "1", levels: levels !== "max-min" && levels };
}

/** Without `input`, the query says only how the reader's saved tree is seen. */
export function writeLabQuery(
  input: LabInput | undefined,
  view: LabView,
  step: number = 0,
): string {
  return queryOf({
    ...input && sourceParams(input),
    ...rulesParams(view),
    sort: view.sort,
    mode: view.mode !== "watch" && view.mode,
    step: step === Infinity ? "end" : step > 0 && step,
    work: input && writeAnswers(input.answers),
  });
}

/** Entries are saved with the rules under which they were made. */
export function contentOf({ tree, position, answers }: LabInput, view: LabView): string {
  const work = writeAnswers(answers);
  const entries = work ? { ...rulesParams(view), mode: "try", work } : {};
  return queryOf({ tree: bracketsOf(tree), position, ...entries });
}
