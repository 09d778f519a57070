import type { Answers } from "../../minimax/answers.ts";
import { checkAnswers } from "../../minimax/by_hand/check.ts";
import { describeMistake } from "../../minimax/by_hand/describe_mistake.ts";
import { describeStep } from "../../minimax/narration.ts";
import { formatTree } from "../../minimax/notation.ts";
import { stepsOf } from "../../minimax/replay.ts";
import type { Call } from "../../minimax/search.ts";
import {
  type GameTree,
  leaf,
  type Solution,
  solveTree,
  subtreeOf,
  type TreeNode,
} from "../../minimax/tree.ts";
import { formatValue, parseValue } from "../../minimax/values.ts";
import { type Random, shuffled } from "../../random.ts";
import { drawUntil } from "../draw.ts";
import type { KindOf } from "../kinds.ts";
import { letterNames, listAnswer } from "../lists.ts";
import { type Maker, RIGHT, unclear, type Verdict, wrong } from "../question.ts";
import { GAME_QUESTION_TEXT } from "./text/mod.ts";

/** The children of a node on each level. These fit a phone. */
const SHAPES = [[3, 3], [2, 2, 2], [2, 2, 2], [4, 2], [2, 4]];
const VALUES = Array.from({ length: 25 }, (_, place) => place - 9);

/** No two leaves are equal, so it does not matter whether a book cuts on a tie. */
function randomTree(random: Random): GameTree {
  const shape = SHAPES[random(SHAPES.length)];
  const values = shuffled(random, VALUES);
  const grow = (depth: number): GameTree =>
    depth === shape.length ? leaf(values.pop()!) : {
      kind: depth % 2 ? "min" : "max",
      children: Array.from({ length: shape[depth] }, () => grow(depth + 1)),
    };
  return grow(0);
}

const isLeaf = ({ kind }: { kind: string }): boolean => kind === "leaf";
const labOf = ({ nodes, algorithm }: Solution): string =>
  `/minimax?tree=${formatTree(nodes[0])}&algo=${algorithm}`;

const rootValue: Maker<Solution> = (random, lang) => {
  const text = GAME_QUESTION_TEXT[lang].value;
  const solution = solveTree(randomTree(random), "minimax");
  const { nodes, calls } = solution;
  const read = (answer: string): number | undefined =>
    parseValue(answer.normalize("NFKC").replace(/^\D*[=:]|です|。/g, ""));
  const leafWorth = (worth?: number): Call<TreeNode> | undefined =>
    calls.find((call) => isLeaf(call) && call.value === worth);
  const choice = ({ node, kind, calls, value }: Call<TreeNode>): string =>
    text.choice(
      node.label,
      kind === "max",
      calls.map((child) => formatValue(child.value)).join(", "),
      formatValue(value),
    );

  /** Follows the reader's number up from its leaf, to the node that turns it down. */
  function judge(answer: string): Verdict {
    const given = read(answer);
    if (given === undefined) return unclear(text.useNumber);
    const source = leafWorth(given);
    if (!source) return wrong(text.noLeaf(formatValue(given)));
    let call = source.parent;
    while (call?.value === given) call = call.parent;
    if (!call) return RIGHT;
    const lost = text.lost(formatValue(given), source.node.label, call.node.label);
    return wrong(lost + choice(call), call.node.id);
  }

  return {
    ask: text.ask,
    rules: text.rules,
    shown: solution,
    form: {
      type: "line",
      placeholder: text.placeholder,
      picks: (answer) => [leafWorth(read(answer))?.node.id ?? []].flat(),
      press: (answer, id) => isLeaf(nodes[id]) ? formatValue(nodes[id].value!) : answer,
    },
    key: formatValue(solution.value),
    working: () => calls.filter((call) => !isLeaf(call)).map(choice),
    judge,
    lab: labOf(solution),
  };
};

const leavesCut: Maker<Solution> = (random, lang) => {
  const text = GAME_QUESTION_TEXT[lang].cuts;
  const solution = drawUntil(() => {
    const drawn = solveTree(randomTree(random), "alphabeta");
    return drawn.leaves - drawn.leavesVisited >= 2 && drawn;
  });
  const { nodes, calls, value } = solution;
  const skipped = calls.flatMap((call) => call.skipped.flatMap(subtreeOf)).filter(isLeaf);

  /** The name of an inner node stands for all the leaves below it. */
  function judge(given: number[]): Verdict {
    // With the root's value filled in, a cut that is left out is a mistake and not unfinished work.
    const answers: Record<number, Answers[number]> = { 0: { value: `${value}` } };
    for (const { id } of given.flatMap((id) => subtreeOf(nodes[id])).filter(isLeaf)) {
      answers[id] = { cut: true };
    }
    const verdict = checkAnswers(solution, answers);
    if (verdict.status !== "wrong") return RIGHT;
    return wrong(describeMistake(lang, solution, verdict.mistake), verdict.mistake.node.id);
  }

  const names = letterNames(lang, nodes.map(({ label }) => label));
  return {
    ask: text.ask,
    rules: text.rules,
    shown: solution,
    ...listAnswer(names, skipped.map(({ id }) => id).sort((a, b) => a - b), judge),
    working: () =>
      stepsOf(solution).filter(({ type, call }) => type === "cut" && call.skipped.length > 0)
        .map((step) => describeStep(lang, solution, step)),
    lab: labOf(solution),
  };
};

export const GAME_QUESTIONS: Record<KindOf<"game">, Maker<Solution>> = {
  minimax: rootValue,
  cuts: leavesCut,
};
