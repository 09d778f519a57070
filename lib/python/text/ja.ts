import { formatNumber } from "../../i18n.ts";
import { MAX_INPUT_LENGTH, MAX_SOURCE_LENGTH } from "../limits.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "自分の Python を動かす",
  figure: "あなたのコード",
  task: "課題",
  editor: "Python のコード",
  keys: "Ctrl+Enter で実行、Esc のあと Tab でエディターの外へ移動します。",
  run: "実行",
  stop: "停止",
  copyLink: "リンクをコピー",
  reset: "最初に戻す",
  undoReset: "自分のコードに戻す",
  anyPath: "最短でなくてもよい（深さ優先）",
  loading: "Python を読み込み中",
  starting: "Python を起動中",
  noScript: "Python の実行には JavaScript が必要です。",
  linked: "リンクから開いたコードです。「実行」を押すまでは動かず、下書きもそのまま残っています。",
  backToDraft: "下書きに戻る",
  keep: "これを下書きにする",
  notSaved: "このブラウザーではコードを保存できません。残すにはリンクをコピーしてください。",
  tooLong: `コードが上限の ${formatNumber("ja", MAX_SOURCE_LENGTH)} 文字を超えているため、` +
    "実行もリンクもできません。",
  damaged: "リンクのコードが途中で切れているか書き換わっているため、開きませんでした。",
  newerVersion: "リンクのコードは、このサイトではまだ読めない新しい形式です。",
  openBlank: "エディターを開く",
  recording: "記録",
  preset: "迷路",
  ownMaze: "迷路を選ぶ…",
  inHand: "処理中の盤面",
  drawnAsNought: (mark) => `コードの \`${mark}\` を〇で描いています。`,
  moveTo: (task) => `「${task}」として判定する`,
  takeBack: "1 手戻す",
  notRecorded: "ここでの実行は記録されていません。",
  looked: "調べたマス",
  queued: "フロンティア",
  window: (rows, cols) => `${rows} 行、${cols} 列を表示しています。`,
  idle: "「実行」を押すと、間違えやすい例で関数を試して、答えを確かめます。",
  waiting: "Python の準備ができ次第、実行します…",
  running: "実行中…",
  description: "書いた探索を好きな迷路で 1 行ずつ再生し、間違いの原因を調べます。",
  tasks: {
    maze: "迷路",
    tree: "ゲーム木",
    islands: "島の数",
    components: "連結成分",
    dijkstra: "ダイクストラ法",
    astar: "A*",
    puzzle: "8 パズル",
    script: "実行のみ",
  },
  moreTasks: "その他…",
  briefs: {
    maze:
      "`bfs(maze, start)` を書きます。`maze` は `0`（通路）、`1`（壁）、`'E'`（ゴール）の行のリストです。" +
      "True か False、歩数、経路のどれかを返してください。手元の迷路探索をそのまま貼ることもできます。",
    tree:
      "`count_nodes(board)` を書きます。`board` は `'o'`、`'x'`、`'-'` が 9 個で、先手は〇です。" +
      "`board` 自身の 1 から順に、深さごとのノード数を返してください。ミニマックス法やアルファベータ法のコードを貼ることもできます。",
    islands: "`count_islands(grid)` を書きます。`grid` は `1`（陸）と `0`（海）の行のリストです。" +
      "上下左右につながった陸を 1 つの島と数えます。",
    components:
      "`count_components(graph)` を書きます。`graph` は各ノードから隣のノードのリストへの辞書で、" +
      "辺はすべて双方向です。",
    dijkstra:
      "`dijkstra(graph, start, goal)` を書きます。`graph[a][b]` は `a` から `b` への辺のコストです。" +
      "最小コストを返し、経路がなければ None を返してください。",
    astar:
      "`astar(costs, start, goal)` を書きます。`costs[row][col]` はそのマスに入るコストで、`0` は壁です。" +
      "上下左右に進み、最小コストか None を返してください。",
    puzzle:
      "`fewest_moves(board)` を書きます。`board` は 9 個のタイルのタプルで、`0` は空きです。" +
      "`(1, 2, 3, 4, 5, 6, 7, 8, 0)` にする最少の手数を返してください。",
    script: "どんなプログラムでも実行し、1 行ずつ再生します。判定はしません。",
  },
  solution: "解答例を見る",
  input: "入力",
  inputHint: "標準入力、またはプログラムが開くファイルの内容",
  expected: "期待する出力",
  optional: "省略できます",
  problem: "問題",
  problems: { auto: "コードから判断する", page: "このページの課題", own: "コード独自の形式の迷路" },
  known: {
    abc007c:
      "壁で囲まれた迷路で、指定された 2 マスの間の最少の歩数を出力します。経路は必ずあります。",
    atc001a: "`s` から `g` に着けるなら `Yes`、着けなければ `No` を出力します。",
    abc088d:
      "左上から右下への経路を残したまま壁にできるマスの数を出力します。経路がなければ -1 です。",
    baekjoon2178: "1 を通路として、左上から右下への最短経路のマス数を出力します。",
    programmers1844:
      "1 を通路として、左上から右下への最短経路のマス数を返します。経路がなければ -1 です。",
    programmers159993:
      "X を壁として、S からレバー L を経て E に着く最少の歩数を返します。着けなければ -1 です。",
    leetcode1091:
      "斜めにも進めるとき、左上から右下への最短経路のマス数を返します。経路がなければ -1 です。",
    leetcode1926: "入口以外の、外周にある通路までの最少の歩数を返します。着けなければ -1 です。",
    leetcode490: "ボールは壁に当たるまで転がります。ゴールで止まれるかどうかを返します。",
    leetcode200: "つながった陸がいくつあるかを返します。",
    leetcode994:
      "腐敗は 1 分に 1 マス広がります。新鮮なオレンジがなくなるまでの分数を返します。残るなら -1 です。",
  },
  failures: {
    download:
      "Python を読み込めませんでした。接続を確かめてから、もう一度「実行」を押してください。" +
      "それでも読み込めないときは、ページを再読み込みしてください。",
    start:
      "Python は読み込めましたが、このブラウザーでは起動できませんでした。ほかのタブを閉じてもう一度" +
      "「実行」を押すか、新しいブラウザーをお使いください。",
    noPolicy:
      "コードをネットワークから隔離するポリシーをこのサイトが配信していないため、実行しません。" +
      "必要なヘッダーは docs/python.md にあります。サイトの管理者にお知らせください。",
  },
  inputTooLong: `入力が上限の ${
    formatNumber("ja", MAX_INPUT_LENGTH)
  } 文字を超えているため、実行できません。`,
  linkTooLong: "コードと入力が長すぎて、リンクにできません。",
  hasCosts: "この迷路にはコストがありますが、この課題にはないため、判定には使いません。",
  toCosts: "コストのある課題にする",
  hasDiagonals: "この迷路は 8 方向に進む設定で開かれたため、判定には使いません。",
  toFourMoves: "4 方向で探索する",
  noListing: (name) => `「${name}」という名前のコードはコースにありません。`,
  noTask: (name, tasks) => `「${name}」という課題はありません。課題は ${tasks} です。`,
  takes: { failing: "失敗例", example: "例", program: "全体" },
  own: { maze: "あなたの迷路", position: "あなたの局面" },
  editHints: {
    maze: "壁を描いたり S と G を動かしたりして「実行」を押すと、ここで探索を再生できます。",
    position: "手を進めたり戻したりして「実行」を押すと、この局面からの動きを再生できます。",
  },
  notUsed: "コードの読み取り方に合わないため、ここでは実行していません。",
  notRunYet: "「実行」を押すと、コードを 1 行ずつ再生できます。",
};
