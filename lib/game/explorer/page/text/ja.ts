import type { en } from "./en.ts";

export const ja: typeof en = {
  page: {
    heading: "ゲーム木エクスプローラー",
    intro:
      "ここから勝つのはどちらで、それはなぜでしょう。〇×ゲームの好きな手を打って確かめられます。",
    build: "ゲーム木全体をブラウザーで作る",
    nearest: (moves) => moves ? `局面 ${moves} を開く` : "最初の局面を開く",
  },
  plainSteps: { back: "前のステップ", forward: "次のステップ", last: "最後のステップ" },
};
