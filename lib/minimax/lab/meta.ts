/** What the lab's pages say of a link: its title and its summary. */
import type { Lang } from "../../i18n.ts";
import type { ResultAttributes } from "../../lab/stand_in/stand_in.ts";
import { algorithmName, describeResult } from "../narration.ts";
import { MINIMAX_TEXT } from "../text/mod.ts";
import type { Solution } from "../tree.ts";
import type { LabView } from "./query.ts";
import { MINIMAX_PAGE_TEXT } from "./page/text/mod.ts";
import { MINIMAX_LAB_TEXT } from "./text/mod.ts";

/** "Alpha-beta: 13 nodes, 9 leaves" */
export function titleOf(lang: Lang, { algorithm, nodes, leaves }: Solution): string {
  const size = MINIMAX_TEXT[lang].size(nodes.length, leaves);
  return MINIMAX_LAB_TEXT[lang].title(algorithmName(lang, algorithm, nodes), size);
}

/** A link to a task does not give its answer away. */
export function summaryOf(lang: Lang, solution: Solution, { mode }: LabView): string {
  return mode === "try" ? MINIMAX_PAGE_TEXT[lang].task : describeResult(lang, solution);
}

export const resultAttributes = ({ value, leavesVisited }: Solution): ResultAttributes => ({
  "data-testid": "minimax-result",
  "data-value": value,
  "data-leaves": leavesVisited,
});
