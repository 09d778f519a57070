import { formatNumber } from "../../../i18n.ts";
import type { en } from "./en.ts";

const number = (value: number): string => formatNumber("ja", value);

export const ja: typeof en = {
  title: (algorithm, size) => `${algorithm}：${size}`,
  tooLarge: "このグラフは大きすぎて、リンクにできません。「保存した作品」には残っています。",
  notDrawn:
    "図にできるのはノード 200 個、辺 2,000 本までです。このグラフの答えと表は下にあります。",
  modes: { watch: "見る", predict: "予想", edit: "編集" },
  fit: "グラフ全体を表示",
  predict: "次に取り出されるノードを選んでください。",
  empty: "ノードがまだありません。「編集」を押してから図をタップすると追加できます。",
  noEstimates:
    "ヒューリスティックの値がないため、h はどのノードでも 0 です。「編集」で入力するか、グラフと一緒に貼り付けてください。",
  result: {
    found: (path, steps, cost, taken) =>
      `${path}：辺 ${number(steps)} 本、コスト ${cost}。${
        number(taken)
      } ステップで見つかりました。`,
    noPath: (taken) =>
      `ゴールに着く経路はありません。探索は ${number(taken)} ステップで終わりました。`,
    noGoal: (nodes) =>
      `ゴールがないため、到達できるノード ${number(nodes)} 個をすべて訪問しました。`,
    stopped: (taken) =>
      `${
        number(taken)
      } ステップで打ち切りました。同じノードを再び訪問する探索は、閉路を回り続けることがあります。`,
    better: (path, cost) => `最小コストの経路は ${path} で、コストは ${cost} です。`,
    notCheapest: "この経路は最小コストではありません。",
    brief: (steps, cost) => `見つかる経路は辺 ${number(steps)} 本、コスト ${cost} です。`,
  },
  rules: {
    title: "授業の流儀に合わせる",
    start: "スタート",
    goal: "ゴール",
    order: "隣接ノードの順",
    ties: "同点のとき",
    test: "ゴール判定",
    repeats: "訪問済みのノード",
    options: {
      written: "書かれた順",
      alphabetical: "名前の順",
      oldest: "先に追加した方",
      newest: "後に追加した方",
      name: "名前の順",
      estimate: "h が小さい方",
      take: "取り出すとき",
      add: "追加するとき",
      cheaper: "グラフ探索（安ければ再訪問）",
      never: "グラフ探索（再訪問しない）",
      offPath: "木探索（閉路は避ける）",
      always: "木探索（確認しない）",
    },
  },
  table: {
    orders: "走査順",
    earlier: "前のステップも表示",
    paths: "経路で書く",
    copy: "コピー",
    cut: (steps) => `コピーされるのは最初の ${number(steps)} ステップです。`,
    treeCut: (entries) => `最初の ${number(entries)} 個のノードを描いています。`,
  },
  check: "ヒューリスティックを調べる",
};
