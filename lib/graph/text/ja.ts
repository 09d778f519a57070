import { formatNumber } from "../../i18n.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  size: (nodes, edges) =>
    `ノード ${formatNumber("ja", nodes)} 個、辺 ${formatNumber("ja", edges)} 本`,
  picture: (size) => `グラフ：${size}`,
  start: "スタート",
  goal: "ゴール",
  states: { frontier: "フロンティア", current: "現在のノード", visited: "訪問済み", path: "経路" },
  tree: "探索木",
  noGoal: "なし",
  choose: "選択…",
  noSuchNode: "この名前のノードはありません。",
  work: (size) => `グラフ（${size}）`,
  table: {
    title: "トレース表",
    step: "ステップ",
    taken: "取り出し",
    frontier: "フロンティア",
    visited: "訪問済み",
  },
};
