import type { en } from "./en.ts";

const TIES = "同点ならアルファベット順です。";

export const ja: typeof en = {
  searches: {
    bfs: "幅優先探索",
    dfs: "深さ優先探索",
    dijkstra: "ダイクストラ法",
    greedy: "貪欲最良優先探索",
    astar: "A* 探索",
  },
  order: (search, start, goal) =>
    `${search}で ${start} から ${goal} を探します。ノードを調べる順に答えてください。`,
  from: (start) => `スタートは ${start} です。`,
  rules: {
    bfs: "隣はアルファベット順に、どのノードも 1 回だけキューに入れます。",
    dfs: "再帰で進み、隣はアルファベット順に試します。同じノードは 1 回だけ調べます。",
    dijkstra: `同じノードは 1 回だけ取り出します。${TIES}`,
    greedy: `h が最小のノードから取り出し、同じノードは 1 回だけ追加します。${TIES}`,
    astar: `f = g + h が最小のノードから、1 回ずつ取り出します。${TIES}`,
  },
  ending: "スタートから書き始め、ゴールを取り出したら終わりです。",
  edge: (from, to, cost) =>
    `${from} と ${to} は${cost ? `コスト ${cost} の` : ""}辺でつながっています。`,
  estimate: (name, h) => `${name} の h は ${h} です。`,
  table: {
    ask: (start, steps) =>
      `${start} からダイクストラ法を ${steps} ステップ進めた後の表を埋めてください。`,
    rules:
      "1 ステップでノードを 1 つ取り出し、その隣を更新します。ステップ 1 はスタートです。未到達のノードは空欄にします。",
    cost: "コスト",
    previous: "直前",
    needsCost: (name) => `${name} のコストを数で入力するか、2 つの欄を両方とも空にしてください。`,
    needsPrevious: (name) => `${name} の直前のノードを、アルファベットで入力してください。`,
    through: (name, from, sum) => `${from} から進むと、${name} のコストは ${sum} です。`,
    unreached: (name, taken) =>
      `${name} はまだ ∞ です。ここまでに取り出した ${taken} のどれからも辺がありません。`,
    reached: (name) => `${name} にはもう到達しています。`,
    noEdge: (name, from) => `${from} から ${name} への辺はありません。`,
    notTaken: (name, from, taken) =>
      `取り出したのは ${taken} だけなので、${name} の直前は ${from} になりません。`,
    keepLower: "表には小さいほうを残します。",
    edgeOnly: (cost) => `${cost} は最後の辺だけのコストです。スタートからの合計を書きます。`,
    notCost: (name, cost) => `${name} のコストは ${cost} ではありません。`,
  },
  admissible: {
    ask:
      "ヒューリスティック h は許容的ですか。そうでなければ、h が大きすぎるノードをすべて答えてください。",
    rules: (goal) => `ゴールは ${goal} です。辺はどちら向きにも通れます。`,
    none: { label: "はい、許容的です", answer: "はい" },
    no: (names) => `いいえ、${names} で大きすぎます`,
    nameThem: "許容的でないなら、h が大きすぎるノードを答えてください。",
    sound: (name) => `${name} の h は大きすぎません。最小コスト以下ならよいからです。`,
    missed: (name) => `${name} を見落としています。h が最小コストを超えています。`,
    compare: (name, h, route, cost) =>
      `${name} は h = ${h} で、最も安い経路 ${route} のコストは ${cost} です。`,
  },
};
