import type { en } from "./en.ts";

export const ja: typeof en = {
  tooLarge:
    "ワークシートにできるのは、ノード 1〜26 個、辺 60 本までのグラフと、26 ステップまでの探索です。",
  trace: (algorithm, start, goal) =>
    `${algorithm}：${start} から${
      goal && ` ${goal} まで`
    }探索し、ノードを取り出すごとに 1 行を埋めてください。行は余ることがあります。`,
  path: "見つかる経路：",
  cost: "そのコスト：",
  none: "なし",
};
