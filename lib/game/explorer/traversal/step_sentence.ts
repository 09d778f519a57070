import { formatNumber, type Lang, type Translated } from "../../../i18n.ts";
import type { TreeFrame } from "../../frame.ts";
import { heightOf } from "../../height.ts";
import { isLeavesFirst } from "../../order.ts";
import { boardOf, type Moves, parentOf, type Player, playerAt, resultOf } from "../../rules.ts";
import { signed } from "../../signed.ts";
import { subtreeSize } from "../../table.ts";
import type { SearchFrame } from "./search_frame.ts";
import { nodeAt } from "../../traversal.ts";
import { GAME_TEXT } from "../../text/mod.ts";
import { TRAVERSAL_TEXT } from "./text/mod.ts";

const NAMES: Translated<(moves: Moves) => string> = {
  en: (moves) => moves || "the empty board",
  ja: (moves) => moves ? `「${moves}」` : "最初の局面",
};

/** What a step of a traversal did, in plain words. */
export function describeTreeStep(lang: Lang, frame: TreeFrame, first?: Player): string {
  const { order, size } = frame.traversal;
  const action = isLeavesFirst(order) ? measuring(lang, frame) : building(lang, frame, first);
  return frame.step === size - 1 ? action + TRAVERSAL_TEXT[lang].steps.finished : action;
}

function measuring(lang: Lang, { traversal, current, children }: TreeFrame): string {
  const node = NAMES[lang](current);
  const height = formatNumber(lang, heightOf(current, traversal.maxDepth));
  return children.length
    ? TRAVERSAL_TEXT[lang].steps.summed(node, height, children.length)
    : TRAVERSAL_TEXT[lang].steps.leaf(node);
}

function building(
  lang: Lang,
  { traversal, step, current, children }: TreeFrame,
  first?: Player,
): string {
  const text = TRAVERSAL_TEXT[lang].steps;
  const node = NAMES[lang](current);
  const result = resultOf(boardOf(current, first));
  const whyLeaf = result ? text.ended(GAME_TEXT[lang].result[result]) : text.cutOff;
  if (traversal.order === "bfs") {
    return children.length
      ? text.expanded(node, children.length, current.length + 1)
      : text.took(node) + whyLeaf;
  }
  const parent = parentOf(current);
  const arrival = step === 0
    ? text.started(node)
    : nodeAt(traversal, step - 1) === parent
    ? text.entered(node)
    : text.returned(node, NAMES[lang](parent));
  return children.length ? arrival : arrival + whyLeaf;
}

/** How a node got its value from minimax or alpha-beta. */
export function describeSearchStep(lang: Lang, frame: SearchFrame, first?: Player): string {
  const [text, { mark, result: results }] = [TRAVERSAL_TEXT[lang].search, GAME_TEXT[lang]];
  const { current, cut, step, last } = frame;
  const { value, bound } = frame.foundAt(current);
  const [node, worth] = [NAMES[lang](current), signed(value!)];
  const result = resultOf(boardOf(current, first));
  if (result) return text.leaf(node, results[result], worth);
  const isMax = current.length % 2 === 0;
  const [mover, other] = [0, 1].map((ahead) => mark[playerAt(current.length + ahead, first)]);
  if (cut.length > 0) {
    const { alpha, beta } = frame.windowAt(current)!;
    const skipped = cut.reduce((sum, child) => sum + subtreeSize(child), 0);
    return text.refuted(node, mover, worth, other, signed(isMax ? beta : alpha)) +
      text.cut(cut.length, skipped);
  }
  const chosen = text.chosen(node, mover, isMax, worth, bound!);
  return step === last ? chosen + text.finished(step + 1) : chosen;
}
