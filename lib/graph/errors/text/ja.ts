import type { en } from "./en.ts";

export const ja: typeof en = {
  whyNotNegative:
    "コストは 0 以上にしてください。ダイクストラ法と A* は、より安い候補がなくなった時点でノードを確定しますが、負の辺があると後からもっと安くなることがあります。このようなグラフにはベルマン–フォード法を使います。",
  negative: (line, edge, cost) => `${line} 行目で、${edge} のコストが ${cost} です。`,
  link: {
    syntax: (parameter, text) =>
      `${parameter}= の「${text}」を読めません。edges=A-B:4,B>C:1、start=A、goal=C、h=A:3,B:1 のように書いてください。`,
    negative: (_, text) => `「${text}」のコストが負です。`,
    unknownNode: (parameter, text) =>
      `${parameter}= の「${text}」は、このグラフのノードではありません。`,
    tooLarge: () => "ノードか辺の数が 250,000 を超えています。",
    option: (parameter, text) => `${parameter}= に「${text}」は指定できません。`,
  },
  refusals: {
    empty: "読み込むテキストがありません。",
    tooMuchText: "テキストが 1,600 万文字を超えています。",
    tooMuchYaml:
      "YAML は 100 万文字まで読み取れます。それより大きいグラフは JSON か CSV で保存してください。",
    notText: "テキストではないようです。UTF-8 のテキストか CSV として保存し直してください。",
    noGraph:
      "グラフが見つかりません。コードは実行しないので、辺が直接書かれている必要があります。A B 4 のように 1 行に 1 本ずつ書いてみてください。",
    tooLarge: "ノードか辺の数が 250,000 を超えています。",
  },
  onLine: {
    syntax: (line) =>
      `${line} 行目に構文エラーがあります。その行か直前で、カンマ、引用符、括弧が抜けていないか確かめてください。`,
    longName: (line) => `${line} 行目の名前が 80 文字を超えています。`,
    hugeCost: (line) => `${line} 行目のコストが 1 兆を超えていて、正確に足せません。`,
  },
};
