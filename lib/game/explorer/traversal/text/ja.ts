import { formatNumber } from "../../../../i18n.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  steps: {
    expanded: (node, children, depth) =>
      `${node}を取り出し、${children} 個の子を深さ ${depth} のリストに加えました。`,
    took: (node) => `${node}を取り出しました。`,
    started: (node) => `${node}から始めます。`,
    entered: (node) => `${node}を作り、そこへ進みました。`,
    returned: (node, parent) => `${parent}まで戻り、${node}を作りました。`,
    ended: (result) => `${result}なので、子はありません。`,
    cutOff: "打ち切る深さなので、子は作りません。",
    leaf: (node) => `${node}は葉なので、高さは 4 です。`,
    summed: (node, height, children) =>
      `${node}の高さは、${children} 個の子の合計で ${height} です。`,
    finished: "これが最後のノードです。",
  },
  callStack: {
    title: "コールスタック",
    hint: "下ほど新しい",
    order: "古い → 新しい",
    value: (value) => `値 ${value}`,
    child: (place, count) => `子 ${place}/${count}`,
    sum: (height) => `小計 ${height}`,
    height: (height) => `高さ ${height}`,
  },
  levelLists: {
    title: "深さごとのリスト",
    depth: "深さ",
    done: "訪問済み / リスト内",
    waiting: (depth) => `深さ ${depth} のフロンティア`,
  },
  search: {
    leaf: (node, result, value) => `${node}は葉です。${result}なので、値は ${value} です。`,
    chosen: (node, mover, isMax, value, bound) =>
      `${node}では${mover}が子の値の${isMax ? "最大" : "最小"}を選び、値は ${value} ${
        { exact: "", atMost: "以下", atLeast: "以上" }[bound]
      }です。`,
    refuted: (node, mover, value, other, sure) =>
      `${node}では${mover}が ${value} にでき、${other}は別の手で ${sure} を確保済みです。`,
    cut: (moves, nodes) =>
      `残りの ${moves} 手（${formatNumber("ja", nodes)} ノード）を枝刈りします。`,
    finished: (nodes) => `調べたのは ${formatNumber("ja", nodes)} ノードです。`,
  },
  counts: {
    visited: "訪問したノード",
    outOf: (part, whole) => `${part} / ${whole}`,
    cuts: "枝刈り",
    skipped: "省いたノード",
    scores: (max, min) => `+1 は${max}の勝ち、0 は引き分け、−1 は${min}の勝ちです。`,
  },
};
