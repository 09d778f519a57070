import type { TermsByLesson } from "./term.ts";

export const MAZE_TERMS: TermsByLesson = {
  "maze-bfs": {
    "breadth-first-search": {
      en: [
        "Breadth-first search (BFS)",
        "A search that deals with everything one move from the start, then everything two moves away, and so on. The first route it finds is a shortest one.",
      ],
      ja: [
        "幅優先探索（BFS）",
        "スタートから 1 歩の場所、2 歩の場所と、近い順にすべて調べる探索です。最初に見つかる経路が最短になります。",
        "はばゆうせんたんさく",
      ],
    },
    "cell": {
      en: [
        "Cell",
        "One square of a maze or a board. A maze cell's address is (row, column), both counted from 0.",
      ],
      ja: [
        "マス",
        "迷路や盤面の 1 区画です。迷路では、0 から数えた (行, 列) で位置を表します。",
        "ます",
      ],
    },
    "neighbour": {
      en: [
        "Neighbour",
        "A cell one move away: up, down, left or right. It is open if it lies inside the maze and is not a wall.",
      ],
      ja: [
        "隣のマス",
        "上下左右に 1 歩進んだ先のマスです。迷路の中にあり、壁でなければ進めます。",
        "となりのます",
      ],
    },
    "frontier": {
      en: [
        "Frontier",
        "The cells or nodes that a search has found but not yet expanded. Pictures of trees mark them as waiting.",
      ],
      ja: [
        "フロンティア",
        "見つけてはいるものの、まだ展開していないマスやノードの集まりです。木の図では「処理待ち」と表します。",
        "ふろんてぃあ",
      ],
    },
    "expand": {
      en: [
        "Expand",
        "To look at a cell's neighbours, or a node's children, and add the new ones to the frontier.",
      ],
      ja: [
        "展開",
        "マスの隣やノードの子を調べ、新しいものをフロンティアに加えることです。",
        "てんかい",
      ],
    },
    "queue": {
      en: [
        "Queue",
        "A waiting line. Items join at the back and leave from the front: first in, first out.",
      ],
      ja: [
        "キュー",
        "末尾に追加し、先頭から取り出す入れ物です。先に入れたものが先に出ます。待ち行列ともいいます。",
        "きゅー",
      ],
    },
    "deque": {
      en: [
        "Deque",
        "A double-ended queue. Python's `deque` adds or removes at either end in the same short time, however long it is.",
      ],
      ja: [
        "両端キュー（deque）",
        "どちらの端でも出し入れできるキューです。Python の `deque` は、長くなっても出し入れの時間が変わりません。",
        "りょうたんきゅー",
      ],
    },
    "visited-set": {
      en: [
        "Visited set",
        "The record of every cell already found. It stops a search from adding one twice, and so from going round for ever.",
      ],
      ja: [
        "訪問済みの集合（印）",
        "一度見つけたマスの記録です。同じマスを 2 回追加して堂々巡りになるのを防ぎます。",
        "ほうもんずみのしゅうごう",
      ],
    },
    "path": {
      en: [
        "Path",
        "A sequence of cells or nodes, each one step from the last. A search recovers it by following parents back to the start.",
      ],
      ja: [
        "経路",
        "1 歩ずつつながったマスやノードの並びです。親をスタートまでたどると求まります。",
        "けいろ",
      ],
    },
    "shortest-path": {
      en: [
        "Shortest path",
        "A path with the fewest moves between its two ends. There may be several.",
      ],
      ja: [
        "最短経路",
        "2 点を結ぶ経路のうち、歩数が最も少ないものです。複数あることもあります。",
        "さいたんけいろ",
      ],
    },
    "distance": {
      en: [
        "Distance",
        "The fewest moves that reach a cell from the start. The cells at one distance make a ring.",
      ],
      ja: ["距離", "スタートからそのマスまでの最小の歩数です。", "きょり"],
    },
    "unreachable": {
      en: [
        "Unreachable",
        "Said of a goal to which no path leads. A search proves it by running out of frontier.",
      ],
      ja: [
        "到達不能",
        "ゴールへの経路が 1 本もないことです。ゴールを見つけないままフロンティアが空になれば、そう言い切れます。",
        "とうたつふのう",
      ],
    },
    "dijkstra": {
      en: [
        "Dijkstra's algorithm",
        "A search that takes the cheapest cell first. It does the job of breadth-first search when moves have different costs.",
      ],
      ja: [
        "ダイクストラ法",
        "コストの合計が最小のマスから取り出す探索です。1 歩ごとのコストが違うとき、幅優先探索の代わりに使います。",
        "だいくすとらほう",
      ],
    },
  },
  "maze-dfs": {
    "push-and-pop": {
      en: [
        "Push and pop",
        "To push is to put an item on top of a stack, and to pop is to take the top one off.",
      ],
      ja: [
        "積む・降ろす",
        "スタックの上に追加することを「積む」（プッシュ）、いちばん上を取り出すことを「降ろす」（ポップ）といいます。",
        "つむ",
      ],
    },
    "recursion": {
      en: ["Recursion", "A function calling itself on a smaller part of its problem."],
      ja: ["再帰", "関数が、問題の一部を任せるために自分自身を呼び出すことです。", "さいき"],
    },
    "call-stack": {
      en: [
        "Call stack",
        "The calls that have begun and not yet returned, each with its own variables. In a recursive walk it is the path from the root.",
      ],
      ja: [
        "コールスタック",
        "始まったまま、まだ戻っていない関数呼び出しの積み重ねです。再帰で木をたどるときは、根からの経路と一致します。",
        "こーるすたっく",
      ],
    },
    "depth-first-search": {
      en: [
        "Depth-first search (DFS)",
        "A search that follows one route as far as it goes before it tries another. The route it finds need not be the shortest.",
      ],
      ja: [
        "深さ優先探索（DFS）",
        "1 本の道を行けるところまで進んでから、別の道を試す探索です。見つかる経路は最短とは限りません。",
        "ふかさゆうせんたんさく",
      ],
    },
    "stack": {
      en: [
        "Stack",
        "A pile. Items are pushed on to the top and popped off the top: last in, first out.",
      ],
      ja: [
        "スタック",
        "上に積み、上から取り出す入れ物です。あとに入れたものが先に出ます。",
        "すたっく",
      ],
    },
    "backtracking": {
      en: [
        "Backtracking",
        "Going back from a dead end to the most recent place that still has something untried.",
      ],
      ja: [
        "バックトラック",
        "行き止まりから、まだ試していない道が残っている直近の場所まで戻ることです。",
        "ばっくとらっく",
      ],
    },
    "loop": {
      en: [
        "Loop (cycle)",
        "A route that comes back to where it began without retracing a step. A tree has none.",
      ],
      ja: [
        "閉路（ループ）",
        "同じ道を引き返さずに、出発点へ戻ってこられる道です。木にはありません。",
        "へいろ",
      ],
    },
    "search-tree": {
      en: [
        "Search tree",
        "The tree made by joining each cell that a search finds to the cell that found it.",
      ],
      ja: [
        "探索木",
        "探索で見つけた各マスを、見つけた側のマスと結んでできる木です。",
        "たんさくぎ",
      ],
    },
  },
  "mistakes": {
    "shallow-copy": {
      en: [
        "Shallow copy",
        "A new outer list that shares its inner lists with the original, so that changing a cell changes both.",
      ],
      ja: [
        "浅いコピー",
        "外側のリストだけを複製し、内側のリストは元と共有するコピーです。マスを書き換えると両方が変わります。",
        "あさいこぴー",
      ],
    },
  },
};
