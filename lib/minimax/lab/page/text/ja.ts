import type { en } from "./en.ts";

export const ja: typeof en = {
  heading: "ミニマックスラボ",
  intro: "自分のゲーム木を貼り付けて、枝刈りを見たり、手で解いて答え合わせをしたりできます。",
  task: "このゲーム木の値と枝刈りを求めて、答え合わせをしましょう。",
  open: "ミニマックスラボを開く",
  mend: "この木をラボで直す",
};
