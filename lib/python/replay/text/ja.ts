import { formatNumber } from "../../../i18n.ts";
import type { en } from "./en.ts";

/** A name is set off by spaces unless it is Japanese too. */
const JOINED = /(?<=\p{Lo}) (?=\p{Lo})/gu;

export const ja: typeof en = {
  variables: "変数",
  printed: "出力",
  programPrinted: "全体を実行したときの出力",
  flooded: "これ以降の出力は省略しました。",
  cut: (steps) =>
    `最初の ${formatNumber("ja", steps)} ステップだけを記録しました。判定には影響しません。`,
  topLevel: "トップレベル",
  moreCalls: (count) => `ほか ${formatNumber("ja", count)} 個`,
  did: {
    enters: (name) => `${name} に入りました。`.replace(JOINED, ""),
    visits: (cell) => `${cell} を訪問しました。`,
    looked: (cells) => `${cells} を調べました。`,
    queued: (cells) => `${cells} をフロンティアに加えました。`,
    again: (cell) => `すでにフロンティアにある ${cell} を、もう一度加えました。`,
    set: (names) => `${names} が変わりました。`,
    printed: (text) => `「${text}」と出力しました。`,
    ends: (line) => `${line} 行目で実行が終わります。`,
    next: (line) => `次は ${line} 行目です。`,
    leaves: (name, line) => `${line} 行目で ${name} を抜けます。`.replace(JOINED, ""),
    cells: (count) => `${formatNumber("ja", count)} マス`,
  },
  code: "コード",
  rightValues: "各ノードの正しい値と、最善の手順を示しています。",
};
