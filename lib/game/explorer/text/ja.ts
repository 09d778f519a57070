import type { en } from "./en.ts";

export const ja: typeof en = {
  neighbourhood: {
    label: "ゲーム木。左キーで親、右キーで最初の子、上下キーで兄弟へ移動します",
    lines:
      "それぞれの手と、そこから最善を尽くした手順です。手に差があるときは、最善手の手順が緑になります。",
  },
  nodeLists: {
    title: "深さごとのノード一覧",
    depths: "深さの選択",
    json: "このページの JSON",
    offline: "API が応答しないため、このページはブラウザーで計算しました。",
  },
  pager: {
    first: "先頭",
    previous: "前へ",
    next: "次へ",
    last: "末尾",
    shown: (from, to, total) => `${total} 個中 ${from}〜${to} 番目`,
    jump: "何番目",
    go: "移動",
    outside: (total) => `1〜${total} の整数を入力してください。`,
  },
  title: (position, walk) => `${position}：${walk}`,
  walks: {
    "minimax": "ミニマックス",
    "alphabeta": "アルファベータ",
    "bfs": "幅優先",
    "dfs": "深さ優先",
    "bfs-leaves": "深さごとのリストで高さを求める",
    "dfs-leaves": "再帰で高さを求める",
  },
  positionPanel: {
    withBestPlay: (status) => `${status}。最善を尽くすと`,
    over: "終局です。",
    outcomes: { win: "勝ち", draw: "引き分け", loss: "負け" },
    restart: "最初へ",
    undo: "戻す",
    perfect: "最善手",
    opponent: "相手が最善手で応じる",
    youAre: (mark) => `（自分は${mark}）`,
  },
  why: {
    cells: (list) => `マス ${list} `,
    won: (mark) => `${mark}が 3 つ並びました。`,
    full: "盤面が埋まり、どちらも 3 つ並びませんでした。",
    completes: (mover, cell) => `${mover}は${cell}に打てば 3 つ並びます。`,
    forks: (mover, other, cell, threats) =>
      `${mover}が${cell}に打つと${threats}を同時に狙えて、${other}は 1 つしか防げません。`,
    forces: (mover, other, cell, threat) =>
      `${mover}が${cell}に打つと${other}は${threat}を防ぐしかなく、${mover}は次に 2 か所を同時に狙えます。`,
    quiet: (mover, other, cell) => `${mover}が${cell}に打つと、${other}はどう応じても負けます。`,
    forked: (mover, other, threats) =>
      `${other}が${threats}を同時に狙っていて、${mover}は 1 つしか防げません。`,
    forced: (mover, other, threat) =>
      `${mover}は${threat}を防ぐしかなく、${other}は次に 2 か所を同時に狙えます。`,
    lost: (mover, other) => `${mover}がどこに打っても、${other}に勝つ手があります。`,
    lastCell: "最後のマスに打っても、3 つは並びません。",
    blocks: (mover, other, threat) =>
      `${other}が${threat}を狙っています。${mover}がそこを防げば引き分けです。`,
    allDraw: "どの手でも引き分けです。お互いに、相手の狙いをすべて防げます。",
    holds: (other, cells) => `引き分けにできるのは${cells}だけで、ほかの手では${other}が勝ちます。`,
  },
  toolbar: {
    mode: "木に表示するもの",
    lines: "最善の手順",
    heights: "高さ",
    byRecursion: "再帰で",
    byLevels: "深さごとのリストで",
    lists: "ノード一覧",
    plies: "描く深さ",
    auto: "自動",
    board: "好きな盤面",
    open: "開く",
    otherFirst: (mark) => `${mark}の番にする`,
    lab: "ミニマックスラボでコードと一緒に見る",
  },
};
