import { formatNumber } from "../../i18n.ts";
import type { en } from "./en.ts";

const number = (value: number): string => formatNumber("ja", value);
const cells = (count: number): string => `${number(count)} マス`;
const moves = (count: number): string => `${number(count)} 歩`;

function about(
  node: string,
  nodes: (count: number) => string,
  edges: (count: number) => string,
  order: string,
): typeof en.maze {
  const noPath = "ゴールへの道はありません。";
  return {
    backedUp: (count, to, name) =>
      `行き止まりです。${nodes(count)}戻り、${to} から ${name} へ進みました。`,
    found: (name, steps, cost) =>
      `${name} はゴールです。スタートから ${edges(steps)}${
        cost ? `、コスト ${cost} ` : ""
      }で着きました。`,
    none: {
      queue: `キューが空になったので、${noPath}`,
      stack: `戻るとスタックが空になるので、${noPath}`,
      priority: `優先度付きキューが空になったので、${noPath}`,
    },
    taken: (name) => `${name} はもう調べました。同じ${node}を 2 回調べることはありません。`,
    notQueued: (name) =>
      `${name} はキューに入っていません。取り出せるのはキューの中の${node}だけです。`,
    behind: (name, ahead) =>
      `${name} はキューの中ですが、前に ${
        nodes(ahead)
      }並んでいます。先に入った${node}から取り出します。`,
    later: (name, from) =>
      `${name} は ${from} の隣ですが、先に試す未訪問の${node}があります。${order}`,
    elsewhere: (name, from) =>
      `次は、未訪問の隣がある${node}のうちスタックで一番上の ${from} から進みます。${name} はその隣ではありません。`,
  };
}

export const ja: typeof en = {
  names: {
    bfs: "幅優先探索",
    dfs: "深さ優先探索",
    dijkstra: "ダイクストラ法",
    greedy: "貪欲探索",
    astar: "A*",
  },
  fullNames: {
    bfs: "幅優先探索",
    dfs: "深さ優先探索",
    dijkstra: "ダイクストラ法",
    greedy: "貪欲最良優先探索",
    astar: "A* 探索",
  },
  frontier: { queue: "キュー", stack: "スタック", priority: "優先度付きキュー" },
  ends: { queue: "先頭 → 末尾", stack: "底 → 一番上", priority: "小さい順" },
  reveal: { queue: "キューを見る", stack: "スタックを見る", priority: "優先度付きキューを見る" },
  table: {
    node: "フロンティア",
    g: "ここまで",
    h: "見積もり",
    f: "優先度",
    empty: "空",
    more: (count) => `ほか ${count}`,
    least: (score) => `${score} の小さい順`,
  },
  begin: (frontier, starts) => `${frontier}にはスタート ${starts} だけが入っています。`,
  others: (count) => `ほか ${number(count)} 個`,
  took: (name, added) =>
    `キューから ${name} を取り出し${
      added ? `、${added} を追加しました` : "ました。新しい行き先はありません"
    }。`,
  tookLeast: (name, score, added, improved) =>
    `${score} で最小の ${name} を取り出し${
      added ? `、${added} を追加しました` : improved ? "ました" : "ました。新しい行き先はありません"
    }。`,
  improved: (routes) => `より安い道が見つかりました：${routes}。`,
  route: (name, now, before) => `${name} は ${before} → ${now}`,
  reopened: (names) => `訪問済みの ${names} は、より安く着けたので入れ直しました。`,
  visitedStart: (name) => `スタート ${name} を調べました。`,
  wentOn: (from, name) => `${from} から ${name} へ進み、スタックに積みました。`,
  foundOnAdding: (name) => `${name} を取り出しました。`,
  allVisited: "到達できるところは、すべて訪問しました。",
  cutoff: "深さの上限までには、もう調べる先がありません。",
  stopped: "探索が上限に達したので、答えが出ないままここで止めます。",
  startFirst: (name) => `次に調べるのは、スタート ${name} です。`,
  startOnly: "最初に調べるのはスタートです。",
  higher: (name, score, least) =>
    `${name} は ${score} ですが、${least} の候補があります。小さいほうから取り出します。`,
  tied: (name, score, rule) => `${name} は ${score} で同点です。同点のときは、${rule}。`,
  tieRules: {
    oldest: "先に追加したほうを取り出します",
    newest: "後から追加したほうを取り出します",
    name: "名前の順に取り出します",
    estimate: "h の小さいほうを取り出します",
  },
  maze: about("マス", cells, moves, "順番は上、下、左、右です。"),
  diagonalMaze: about("マス", cells, moves, "順番は上、下、左、右、その後に斜めです。"),
  graph: about(
    "ノード",
    (count) => `${number(count)} ノード`,
    (count) => `${number(count)} 本の辺`,
    "",
  ),
};
