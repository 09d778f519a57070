import { formatNumber } from "../../../i18n.ts";
import type { en } from "./en.ts";

/** Latin letters, as in A*, are set off from the Japanese around them. */
const spaced = (name: string): string => /^[!-~]+$/.test(name) ? ` ${name} ` : name;

export const ja: typeof en = {
  search: "探索の方法",
  modes: {
    bfs: "幅優先",
    dfs: "深さ優先",
    dijkstra: "ダイクストラ",
    greedy: "貪欲探索",
    astar: "A*",
    race: "競争",
  },
  rules: {
    lanes: ["1 つ目の探索", "2 つ目の探索"],
    moves: "移動",
    ways: { 4: "4 方向", 8: "8 方向" },
    heuristic: "ヒューリスティック h",
    heuristics: {
      manhattan: "マンハッタン",
      octile: "オクタイル",
      euclidean: "ユークリッド",
      chebyshev: "チェビシェフ",
    },
    weight: (weight) => `f = g + ${weight} × h`,
    weightName: "ヒューリスティックの重み",
  },
  showAnswer: "答えを見る",
  expanded: (cells) => `${formatNumber("ja", cells)} マスを訪問`,
  better: {
    cheaper: (cost) => `最小コストではありません。破線の経路ならコスト ${cost} です。`,
    shorter: (moves) => `最短ではありません。破線の経路なら ${moves}です。`,
    why: {
      anyPath: "この探索は、最初に見つけた経路で終わります。",
      ignoresCosts: "幅優先探索は歩数だけを数え、コストを見ません。",
      weight: "重みが 1 を超えると、A* はコストより速さを優先します。",
      heuristic: "マンハッタン距離は斜めの 1 歩を 2 と数えるので、見積もりが大きすぎます。",
    },
  },
  brush: "塗るコスト",
  keys: {
    walls: "Enter で壁を切り替えます。",
    costs: "Enter でコストを塗ります。",
    start: "Enter でスタートを置きます。",
    goals: "Enter でゴールを増やしたり消したりします。",
    ends: "S と G でスタートとゴールを動かします。",
  },
  toolbar: "ツール",
  tools: {
    walls: "壁",
    costs: "コスト",
    start: "スタート",
    goals: "ゴール",
    look: "見る",
    predict: "予想",
  },
  hints: {
    walls: "ドラッグで壁を描いたり消したりできます。S と G も動かせます。",
    costs: "ドラッグで、マスに入るコストを塗れます。",
    start: "スタートにするマスを選んでください。",
    goals: "マスを選ぶとゴールが増え、ゴールを選ぶと消えます。",
    look: "マスを指すと、距離と到達したステップが分かります。",
    predict: "次に調べるマスを選んでください。",
  },
  pan: "ドラッグで移動、スクロールやピンチで拡大・縮小できます。",
  panels: { new: "新しい迷路", import: "読み込み", export: "書き出し" },
  show: "表示",
  layers: {
    path: "経路",
    distances: "距離",
    scores: "g、h、f",
    arrows: "親への矢印",
    tree: "探索木",
  },
  closeUp: "距離と矢印は、拡大すると表示されます。",
  needsFile: "リンクに入らない大きさです。共有するにはファイルに書き出してください。",
  unsaved: "このブラウザーには保存できません。残すには書き出してください。",
  noLink: "この迷路は大きすぎてリンクにできません。ラボからファイルに保存してください。",
  linkPending: "リンクはまだできていません。",
  lab: "迷路ラボ",
  opening: "迷路を開いています…",
  searching: "探索しています…",
  needsScript: "この大きさの迷路には JavaScript が必要です。",
  startAfresh: "迷路ラボを開く",
  cellStory: {
    wall: "壁",
    unreached: "まだ到達していません",
    never: "到達しませんでした",
    moves: (moves) => `スタートから ${formatNumber("ja", moves)} 歩`,
    reached: (distance, step) => `${distance}、ステップ ${step} で到達`,
    taken: (step: string) => `、ステップ ${step} で取り出し`,
  },
  titles: {
    one: (name, size) =>
      name.endsWith("法")
        ? `${size} の迷路を${name}で探索`
        : `${size} の迷路を${name.replace(/^\w/, " $&")}`,
    race: (first, second, size) => `${size} の迷路で${spaced(first)}と${spaced(second)}の競争`,
  },
  canvasBoard: {
    zoom: { in: "拡大", out: "縮小", whole: "迷路全体を表示" },
    keys: "+ と - で拡大・縮小、0 で全体表示、Shift と矢印キーで表示を動かします。",
  },
};
