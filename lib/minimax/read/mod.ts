/** Reads a game tree from text. It gives the tree, asks one question, or says why there is none. */
import { lineFinder } from "../../source/lines.ts";
import { doctestsIn, tidy, withShortRules } from "../../source/mod.ts";
import { deeperThan } from "../../source/nesting.ts";
import { attempt, type Draft, settle, type TreeError } from "../draft.ts";
import type { Turn } from "../search.ts";
import { MAX_DEPTH, MAX_NODES, subtreeOf, withPlayersSwapped } from "../tree.ts";
import { doubtfulPairs, withOutcomes } from "./chances.ts";
import { shapesOf, statedShape } from "./shapes.ts";
import { survey } from "./survey.ts";
import { type Choices, MAX_TEXT, type Reading, type TreeResult } from "./types.ts";

/**
 * Nothing in the text is run. Where it does not say who moves first, MAX does.
 *
 * @example
 * ```ts
 * readTree("root MIN\n((3 12) (2 4))").status; // "read"
 * readTree("3 5 2 9").status; // "ask": two levels of two, or one of four?
 * readTree("3 5 2 9", { shape: [2, 2] }).status; // "read"
 * ```
 */
export function readTree(written: string, choices: Choices = {}): TreeResult {
  const reading: Reading = { trees: [] };
  const refuse = (error: TreeError): TreeResult => ({ status: "refused", error, reading });
  const ask = (code: keyof Choices, line?: number): TreeResult => {
    return { status: "ask", question: { code, line }, reading };
  };
  if (written.length > MAX_TEXT) return refuse({ code: "tooLong" });
  // Nothing is indented this far, and patterns are slow on long runs of blanks.
  const text = withShortRules(tidy(unlinked(written))).replace(/[ \t]{200,}/g, " ");
  if (!text.trim()) return refuse({ code: "empty" });
  // A level takes two brackets at most, as in `{"children": [`.
  const tooDeep = deeperThan(text, 2 * MAX_DEPTH + 10);
  if (tooDeep >= 0) return refuse({ code: "tooDeep", line: lineFinder(text)(tooDeep) });
  if (hasTooManyNumbers(text)) return refuse({ code: "tooMany" });

  const whole = survey(text);
  const { candidates, clues } = whole.candidates.length > 0 || !text.includes(">>> ")
    ? whole
    : survey(doctestsIn(text));
  if (candidates.length === 0) return refuse({ code: "noTree" });
  reading.trees = candidates.map(({ name, line }) => ({ name, line }));
  const [first, second] = candidates;
  const isClear = (first.standing !== "doubtful" && first.standing !== second?.standing) ||
    candidates.every(({ draft }) =>
      !draft.ok || !subtreeOf(draft.value).some(({ value }) => value !== undefined)
    );
  reading.tree = candidates[choices.tree ?? -1] ? choices.tree : isClear ? 0 : undefined;
  if (reading.tree === undefined) return ask("tree");
  const found = candidates[reading.tree];
  reading.spelling = found.spelling;
  if (!found.draft.ok) return refuse(found.draft.error);
  let draft = found.draft.value;
  if (draft.children.length === 0) return refuse({ code: "noTree" });
  if (subtreeOf(draft).length > MAX_NODES) return refuse({ code: "tooMany" });

  if (isRowOfLeaves(draft)) {
    const { length } = draft.children;
    reading.spelling = "flat";
    reading.shapes = shapesOf(length);
    const fits = choices.shape?.every((count) => Number.isInteger(count) && count > 0) &&
      choices.shape.reduce((product, count) => product * count, 1) === length;
    reading.shape = fits ? choices.shape : statedShape(text, reading.shapes);
    if (!reading.shape) return ask("shape", draft.line);
    draft = { ...draft, children: grouped(draft.children, reading.shape) };
  }

  const pairs = doubtfulPairs(draft);
  if (pairs !== undefined && choices.pairsAreChances === undefined) {
    return ask("pairsAreChances", pairs);
  }
  draft = withOutcomes(draft, choices.pairsAreChances);
  const nodes = subtreeOf(draft);
  const hasOdds = nodes.some(({ probability }) => probability !== undefined);
  const hasTurns = hasOdds || nodes.some(({ turn }) => turn);
  if (!hasTurns && !choices.levels && /expecti|期待値/i.test(text)) return ask("levels");
  const hasChance = nodes.some(({ turn }) => turn === "chance") ||
    choices.levels?.includes("chance");
  if (hasChance && !hasOdds && /prob\w*["']?\s*[=:]\s*[[{(]\W*\w/i.test(text)) {
    return refuse({ code: "unreadProbabilities" });
  }

  const said = draft.turn ? [{ turn: draft.turn, line: draft.line }] : clues(found);
  const chosen = choices.rootIsMax === undefined ? undefined : choices.rootIsMax ? "max" : "min";
  const doubt = said.find(({ turn }) => !turn || turn !== said[0].turn);
  reading.innerValues = nodes.some(({ value, children }) => value && children.length > 0);
  const player: Turn = (chosen ?? said[0]?.turn) === "min" ? "min" : "max";
  const tree = attempt(() => settle(draft, player, choices.levels));
  if (!tree.ok) return refuse(tree.error);
  if (doubt && !chosen) return ask("rootIsMax", doubt.line);
  reading.root = { source: chosen ? "choice" : said[0] ? "text" : "usual", line: said[0]?.line };
  const swaps = tree.value.kind !== "chance" && tree.value.kind !== player;
  return { status: "read", tree: swaps ? withPlayersSwapped(tree.value) : tree.value, reading };
}

/** No spelling needs ten numbers for a node, so such a text is refused before it is read. */
function hasTooManyNumbers(text: string): boolean {
  const number = /\d+/g;
  for (let count = 0; number.test(text);) if (++count > 10 * MAX_NODES) return true;
  return false;
}

/** The tree in a pasted link to the lab, or else the text as it is. */
function unlinked(text: string): string {
  const params = new URLSearchParams(/^https?:\S*?\?([^#\n]*)/.exec(text.trim())?.[1]);
  const [tree, root] = [params.get("tree"), params.get("root")];
  return tree ? `${tree}\n${root ? `root ${root}` : ""}` : text;
}

function isRowOfLeaves({ children, turn }: Draft): boolean {
  return !turn &&
    children.every(({ children, name, probability }) =>
      children.length === 0 && name === undefined && probability === undefined
    );
}

/** The root's children, where `shape` gives each level's branching. */
function grouped(leaves: Draft[], [count, ...below]: readonly number[]): Draft[] {
  if (below.length === 0) return leaves;
  const size = leaves.length / count;
  return Array.from({ length: count }, (_, at) => ({
    children: grouped(leaves.slice(at * size, (at + 1) * size), below),
    line: leaves[at * size].line,
  }));
}
