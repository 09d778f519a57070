import type { en } from "./en.ts";

export const ja: typeof en = {
  worksheet: "ワークシート",
  key: "解答",
  about: "印刷して書き込める 1 ページの問題です。解答は別のページにあります。",
  back: "ラボに戻る",
  name: "名前",
  date: "日付",
  refused: "ワークシートを作れません",
  tooLong: "このリンクの内容は、ワークシートに収まりません。",
  notSecret:
    "ワークシートのアドレスがあれば、誰でもこの解答を開いたり、ラボで答えを見たりできます。テストでは紙で配ってください。",
};
