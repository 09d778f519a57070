import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "新しいグラフ",
  empty: "自分で描く",
  examples: {
    opening: "小さな地図",
    romania: "ルーマニア",
    overestimate: "許容的でない見積もり",
    inconsistent: "許容的でも無矛盾でない見積もり",
    plain: "コストなし",
  },
  random: "自動でも作れます。同じシードからは同じグラフができます。",
  size: "ノード数",
  seed: "シード",
  costs: "コスト",
  directed: "一方通行",
  outside: (min, max) => `${min} から ${max} までの整数を入力してください。`,
  generate: "作る",
};
