/** A tree as a text spells it, before it is checked and before its turns are filled in. */
import type { Turn } from "./search.ts";
import { type GameTree, MAX_DEPTH, MAX_NODES, opponentOf } from "./tree.ts";

export interface Draft {
  children: Draft[];
  line: number;
  turn?: Turn;
  value?: number;
  name?: string;
  probability?: number;
}

export type FaultCode =
  | "empty"
  | "tooLong"
  | "tooMany"
  | "tooDeep"
  | "noTree"
  | "unexpected"
  | "unclosed"
  | "separators"
  | "noValue"
  | "twice"
  | "cycle"
  | "weighted"
  | "computed"
  | "probabilities"
  | "strayProbability"
  | "unreadProbabilities"
  | "infiniteChance";

/** Why a text is not a tree. `text` is the word or the name at fault. */
export interface TreeError {
  code: FaultCode;
  line?: number;
  text?: string;
}

const MAX_NAME = 40;
/** Three thirds written as 0.33 still add up. */
const PROBABILITY_SLACK = 0.0101;

/** Thrown from deep in a reader, and caught by {@link attempt}. */
class Fault extends Error {
  constructor(readonly error: TreeError) {
    super(error.code);
  }
}

export function fail(code: FaultCode, line?: number, text?: string): never {
  throw new Fault({ code, line, text: text && shortened(text) });
}

export type Attempt<Result> = { ok: true; value: Result } | { ok: false; error: TreeError };

export function attempt<Result>(read: () => Result): Attempt<Result> {
  try {
    return { ok: true, value: read() };
  } catch (thrown) {
    if (thrown instanceof Fault) return { ok: false, error: thrown.error };
    throw thrown;
  }
}

/** A name on one line, and short enough to draw. */
export function shortened(name: string): string {
  return [...name.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()].slice(0, MAX_NAME).join("").trim();
}

const TURN_WORDS: [Turn, RegExp][] = [
  ["max", /^(max(imi[sz](er|ing))?|[△▲])$/],
  ["min", /^(min(imi[sz](er|ing))?|[▽▼])$/],
  ["chance", /^(chance|exp(ect(ed|ation)?)?|random|avg|average|チャンス|偶然)$/],
];

/** The turn that a word such as `MAX`, `MinNode` or `NodeType.CHANCE` names, if it names one. */
export function turnOf(word: string): Turn | undefined {
  const plain = word.toLowerCase().replace(/^.*\.|[_ -]?(node|player|ノード)$/g, "");
  return TURN_WORDS.find(([, words]) => words.test(plain))?.[0];
}

/** Gives a draft a word that stands before its children: a turn, or else its name. */
export function labelled(draft: Draft, word: string): Draft {
  const turn = turnOf(word);
  if (/^(leaf|terminal)$/i.test(word)) return draft;
  if (draft[turn ? "turn" : "name"] !== undefined) fail("unexpected", draft.line, word);
  return turn ? { ...draft, turn } : { ...draft, name: word };
}

/**
 * Checks a draft and fills in its turns. Players alternate from `first`, and a chance node is
 * nobody's turn. `levels` instead names the turn at each depth, repeated downwards.
 */
export function settle(root: Draft, first: Turn, levels?: readonly Turn[]): GameTree {
  let count = 0;

  function build(draft: Draft, next: Turn, depth: number, underChance: boolean): GameTree {
    const { children, line, value, probability } = draft;
    if (++count > MAX_NODES) fail("tooMany");
    if (depth > MAX_DEPTH) fail("tooDeep", line);
    const name = draft.name ? shortened(draft.name) : "";
    const own: GameTree = { kind: "leaf", children: [] };
    if (name) own.name = name;
    if (probability !== undefined) own.probability = probability;
    if (children.length === 0) {
      if (value === undefined) fail("noValue", line, name);
      if (underChance && !Number.isFinite(value)) fail("infiniteChance", line);
      own.value = value;
      return own;
    }
    const hasOdds = children.some((child) => child.probability !== undefined);
    const kind = draft.turn ?? (hasOdds ? "chance" : levels?.[depth % levels.length] ?? next);
    if (hasOdds) checkProbabilities(draft, kind);
    const isChance = kind === "chance";
    const below = (child: Draft): GameTree =>
      build(child, isChance ? next : opponentOf(kind), depth + 1, underChance || isChance);
    own.kind = kind;
    own.children = children.map(below);
    return own;
  }

  if (root.probability !== undefined) fail("strayProbability", root.line);
  return build(root, first, 0, false);
}

function checkProbabilities({ children, line, name }: Draft, kind: Turn): void {
  if (kind !== "chance") fail("strayProbability", line);
  if (!areProbabilities(children.map(({ probability }) => probability))) {
    fail("probabilities", line, name);
  }
}

export function areProbabilities(shares: (number | undefined)[]): boolean {
  const total = shares.reduce<number>((sum, share = NaN) => sum + (share < 0 ? NaN : share), 0);
  return Math.abs(total - 1) < PROBABILITY_SLACK;
}
