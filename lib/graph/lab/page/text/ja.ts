import type { en } from "./en.ts";

export const ja: typeof en = {
  heading: "グラフラボ",
  intro: "自分のグラフを貼り付けるか描いて、1 ステップずつ探索し、トレース表をコピーできます。",
  open: "グラフラボを開く",
  mend: "ラボで直す",
  task: "次に取り出されるノードはどれでしょうか。",
};
