import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "グラフを読み込む",
  label: "グラフのテキスト",
  placeholder: "S -> A 2\nS -> B 5\nA -> G 4\nh(A) = 3\nスタート: S\nゴール: G",
  hint:
    "辞書、辺のリスト、add_edge の呼び出し、隣接行列、競技プログラミングの入力、CSV、JSON、DOT、Mermaid、手入力の行を、ヒューリスティックの表と一緒に貼り付けられます。コードは実行せず、端末の外にも送りません。",
  read: (size) => `${size}を読み込みました。`,
  found: (size) => `${size}が見つかりました。`,
  unknown: (name) => `「${name}」というノードはありません。`,
  questions: {
    candidate: "読み方が複数あります。どれが目的のグラフですか。",
    direction: "辺は双方向ですか。",
    heuristic: "この表はヒューリスティックですか。",
    doubts: "答えを変えるかもしれない箇所があります。",
    start: "スタートはどのノードですか。",
    goal: "ゴールはどのノードですか。",
  },
  doubts: {
    line: () => "は読み取れなかったため、使っていません。",
    changed: (name) =>
      `は ${name} を書き換えるかもしれません。コードは実行しないため、反映していません。`,
    otherData: (name) => `のデータ${name && `（${name}）`}は使っていません。`,
    column: (name) => `の項目 ${name} は使っていません。`,
    missingCost: (name) => `の ${name} はコストを読み取れないため、1 としています。`,
    repeated: (name) => `で ${name} に別のコストが付いています。安い方を使っています。`,
    count: () => "はノードと辺の数のようですが、続く行の数と合いません。",
    header: () => "は見出しかもしれません。辺として読んでいます。",
    spelling: (name) =>
      `の ${name} は、ほかの名前と大文字・小文字だけが違います。別のノードとしています。`,
    number: (name) => `の ${name} はコストかもしれません。ノードとして読んでいます。`,
    separator: (name) =>
      `の ${name} は、桁区切りとも小数とも読めます。桁区切りとして読んでいます。`,
    estimates: (name) => `に ${name} の見積もりがありますが、そのようなノードはありません。`,
    badEstimate: (name) => `の ${name} の見積もりは、負の値か数値以外です。0 として扱います。`,
    unlikely: () => "のデータは、グラフではないかもしれません。",
  },
  accept: "このまま使う",
  labels: { candidate: "読み方", directed: "向き", heuristic: "ヒューリスティック" },
  place: (name, line, how) => `${line} 行目${name && `の ${name}`}：${how}`,
  manners: {
    edges: "辺のリスト",
    neighbours: "隣接リスト",
    costFirst: "コストが先",
    costLast: "コストが後",
    chain: "ノードをたどる経路",
  },
  matrix: (none) => `隣接行列${none && `（${none} は辺なし）`}`,
  costColumn: (name) => `列 ${name} がコスト`,
  twoWay: "すべて双方向",
  oneWay: "書かれた向きだけ",
  table: (name, line) => `${line} 行目${name && `の ${name} `}が見積もり`,
  noTable: "使わない",
  start: "スタート",
  goal: "ゴール",
  use: "このグラフを使う",
  done: "探索する",
};
