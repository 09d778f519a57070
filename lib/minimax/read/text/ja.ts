import { formatNumber } from "../../../i18n.ts";
import type { en } from "./en.ts";

const spellings = {
  nested: "入れ子のリスト",
  flat: "葉の並び",
  table: "子の一覧表",
  objects: "ノードのオブジェクト",
  outline: "字下げした一覧",
  drawing: "図の記述",
};

export const ja: typeof en = {
  title: "ゲーム木を読み込む",
  label: "木のテキストまたはコード",
  placeholder: "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
  hint:
    "リスト、かっこ、字下げ、表、プログラム全体のどれでも貼り付けられます。実行も送信もしません。",
  questions: {
    tree: "どれが木ですか。",
    shape: "葉だけが並んでいます。各深さの子の数はいくつですか。",
    rootIsMax: "テキストからは先手が決まりません。どちらが先手ですか。",
    levels: "期待値探索について書かれています。各深さは誰の手番ですか。",
    pairsAreChances: "合計が 1 になる数を含む組があります。これは何ですか。",
  },
  onlyTree: "木かもしれないものが 1 つあります。これを読み込みますか。",
  read: (size, spelling) => `${spellings[spelling]}として読みました（${size}）。`,
  use: "この木を使う",
  done: "完了",
  names: { tree: "木", shape: "分岐数", rootIsMax: "先手", levels: "手番", pairsAreChances: "組" },
  candidate: (name, line) => name ? `${name}（${line} 行目）` : `${line} 行目`,
  oneLevel: (leaves) => `${formatNumber("ja", leaves)}（1 段）`,
  pairs: { chances: "確率と結果", leaves: "葉 2 個ずつ" },
  usualRoot: "テキストに指定がないので、MAX を先手にしました。",
  statedRoot: (line) => line ? `${line} 行目のとおりです。` : "テキストのとおりです。",
  innerValues: "葉以外のノードの値は、探索で求めるので使いません。",
};
