import { formatNumber } from "../../i18n.ts";
import type { en } from "./en.ts";

export type Player = "max" | "min";
export const other = (player: Player): string => player === "max" ? "MIN" : "MAX";
export const own = (player: Player): string => player === "max" ? "α" : "β";
const count = (value: number): string => formatNumber("ja", value);

export const ja: typeof en = {
  turns: { max: "MAX", min: "MIN", chance: "偶然" },
  algorithms: { minimax: "ミニマックス", alphabeta: "アルファベータ", expectimax: "期待値探索" },
  fields: { alpha: "α", beta: "β", value: "値" },
  conventions: {
    best: "調べた中で最善の値（fail-soft）",
    bound: "越えた境界の値（fail-hard）",
    own: "自分の α か β（レッスンと同じ）",
  },
  size: (nodes, leaves) => `ノード ${count(nodes)} 個、葉 ${count(leaves)} 個`,
  work: (size) => `ゲーム木（${size}）`,
  more: (more) => `ほか ${count(more)} 個`,
  picture: {
    label: "ゲーム木。上キーで親、下キーで最初の子、左右キーで兄弟へ移動します",
    name: "ゲーム木",
    leaf: "葉",
    folded: "省略した子があります",
    states: {
      frontier: "フロンティア",
      current: "処理中",
      visited: "訪問済み",
      path: "最善の手順",
      cut: "枝刈り",
      wrong: "最初の誤り",
    },
  },
  result: (value, read, leaves) =>
    `根の値は ${value} です。葉 ${count(leaves)} 個のうち ${count(read)} 個を調べました。`,
  bestMove: (child) => `最善手は ${child} です。`,
  steps: {
    enter: (node, player) => `${node} は ${player.toUpperCase()} の番です。先に子の値を求めます。`,
    enterWithin: (node, player, alpha, beta) =>
      `${node} は ${player.toUpperCase()} の番です。α = ${alpha}、β = ${beta} で始めます。`,
    enterChance: (node) => `${node} は偶然ノードです。平均には、すべての子の正確な値が必要です。`,
    leaf: (node, value) => `${node} は葉で、値は ${value} です。`,
    best: (child, value, player, node) =>
      `${child} は ${value} で、${node} の ${player.toUpperCase()} にとってここまでの最善です。`,
    narrowed: (child, value, player, node) =>
      `${child} は ${value} なので、${node} の ${own(player)} を ${value} に${
        player === "max" ? "上げ" : "下げ"
      }ます。`,
    noBetter: (child, value, player, held) =>
      `${child} は ${value} で、${player.toUpperCase()} が確保済みの ${held} よりよくありません。`,
    outcome: (child, value, probability) => `${child} は ${value} で、確率は ${probability} です。`,
    refuted: (node, player, value, sure, above) =>
      `${other(player)} は ${above} で ${sure} を確保済みで、${node} は ${value} ${
        player === "min" ? "以下" : "以上"
      }です。`,
    unbeatable: (node, value) => `${node} に ${value} よりよい手はありません。`,
    cut: (test, skipped) => `${test} なので、${skipped} を枝刈りします。`,
    cutNothing: (test, node) =>
      `${test} になりましたが、${node} にはもう枝刈りする子がありません。`,
    returns: (node, value, bound) =>
      `${node} は ${value} を返します。` +
      (bound === "exact"
        ? ""
        : `本当の値は ${value} ${bound === "atMost" ? "以下" : "以上"}としかわかりません。`),
    average: (node, sum) => `${node} は ${sum} を返します。`,
  },
};
