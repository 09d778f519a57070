import type { TermsByLesson } from "./term.ts";

export const TREE_TERMS: TermsByLesson = {
  "trees": {
    "base-case": {
      en: [
        "Base case",
        "The case that a recursive function answers without calling itself. It is what makes the recursion end.",
      ],
      ja: [
        "終了条件（再帰の）",
        "再帰する関数が、自分を呼ばずに戻る場合のことです。これがあるので再帰は終わります。",
        "しゅうりょうじょうけん",
      ],
    },
    "tree": {
      en: [
        "Tree",
        "Nodes joined so that there is one root, every other node has one parent, and there is no loop.",
      ],
      ja: [
        "木（木構造）",
        "根が 1 つで、ほかのノードには親がちょうど 1 つあり、閉路のない構造です。",
        "き",
      ],
    },
    "node": {
      en: ["Node", "One item in a tree or a network: a pupil, a cell, a position."],
      ja: [
        "ノード",
        "木やネットワークを作る 1 つ 1 つの要素です。節点、頂点ともいいます。",
        "のーど",
      ],
    },
    "edge": {
      en: ["Edge", "A link between two nodes. In a tree it runs from a parent to a child."],
      ja: ["辺", "ノードどうしのつながりです。木では親から子へ向かい、枝ともいいます。", "へん"],
    },
    "root": {
      en: ["Root", "The one node of a tree that has no parent."],
      ja: ["根", "木の中でただ 1 つ、親を持たないノードです。ルートともいいます。", "ね"],
    },
    "parent": {
      en: [
        "Parent",
        "The node one edge nearer the root. In a maze search, it is the cell from which this one was found.",
      ],
      ja: [
        "親",
        "辺を 1 本、根の側へ戻った先のノードです。迷路の探索では、そのマスを見つけた側のマスを指します。",
        "おや",
      ],
    },
    "child": {
      en: [
        "Child",
        "A node one edge farther from the root than its parent. A node may have any number.",
      ],
      ja: ["子", "親から辺を 1 本進んだ先のノードです。いくつあってもかまいません。", "こ"],
    },
    "sibling": {
      en: ["Sibling", "Another child of the same parent."],
      ja: ["兄弟", "同じ親を持つノードどうしのことです。", "きょうだい"],
    },
    "leaf": {
      en: ["Leaf", "A node with no children. In a game tree, it is a finished game."],
      ja: ["葉", "子を持たないノードです。ゲーム木では、決着のついた局面に当たります。", "は"],
    },
    "depth": {
      en: ["Depth", "The number of edges from the root to a node. The root's depth is 0."],
      ja: ["深さ", "根からそのノードまでの辺の数です。根の深さは 0 です。", "ふかさ"],
    },
    "level": {
      en: ["Level", "All the nodes at one depth."],
      ja: ["段（レベル）", "同じ深さにあるノード全体のことです。", "だん"],
    },
    "subtree": {
      en: ["Subtree", "A node with everything below it. It is a tree in its own right."],
      ja: [
        "部分木",
        "あるノードと、その先にあるノードすべてです。それ自体が 1 つの木になります。",
        "ぶぶんぎ",
      ],
    },
    "hierarchy": {
      en: [
        "Hierarchy",
        "Groups divided into smaller groups, such as a school into years and classes. Every hierarchy is a tree.",
      ],
      ja: [
        "階層構造",
        "学校を学年に、学年をクラスに分けるように、大きなまとまりを順に細かく分けた構造です。木で表せます。",
        "かいそうこうぞう",
      ],
    },
    "network": {
      en: [
        "Network (graph)",
        "Any nodes joined by edges. Loops and several routes to one node are allowed.",
      ],
      ja: [
        "ネットワーク（グラフ）",
        "ノードを辺で自由につないだ構造です。閉路があっても、同じノードへの道が複数あってもかまいません。",
        "ねっとわーく",
      ],
    },
    "traversal": {
      en: ["Traversal (walk)", "Visiting every node of a tree once, in some order."],
      ja: ["走査", "木のすべてのノードを、決まった順で 1 回ずつ訪れることです。", "そうさ"],
    },
    "nested-loops": {
      en: [
        "Nested loops",
        "A loop inside a loop. They walk a tree depth-first, with one loop for each level below the root.",
      ],
      ja: [
        "多重ループ",
        "ループの中にループを書いたものです。1 段につきループ 1 つで、木を深さ優先でたどります。",
        "たじゅうるーぷ",
      ],
    },
  },
  "tree-bfs": {
    "game-tree": {
      en: [
        "Game tree",
        "The tree of every way a game can go. The root is the start, and a node's children are the results of its legal moves.",
      ],
      ja: [
        "ゲーム木",
        "ゲームの進み方をすべて表した木です。根は最初の局面で、子はそこから 1 手進めた局面です。",
        "げーむぎ",
      ],
    },
    "position": {
      en: [
        "Position",
        "The marks on the board, and whose turn it is. Several nodes of a game tree can hold the same position.",
      ],
      ja: [
        "局面",
        "盤面の状態と、どちらの番かを合わせたものです。ゲーム木の別々のノードが同じ局面になることもあります。",
        "きょくめん",
      ],
    },
    "legal-move": {
      en: ["Legal move", "A move that the rules allow: any empty cell, until the game is over."],
      ja: [
        "合法手（打てる手）",
        "ルール上打てる手です。〇×ゲームでは、決着がつくまでの空きマスすべてです。",
        "ごうほうしゅ",
      ],
    },
    "move-list": {
      en: [
        "Move list",
        "The cells played so far, numbered 0 to 8 in reading order. `40` is O in the centre, then X top left.",
      ],
      ja: [
        "手順",
        "打ったマスの番号（左上から 0〜8）を順に並べたものです。`40` は、中央に〇、左上に×を表します。",
        "てじゅん",
      ],
    },
    "level-list": {
      en: [
        "Level list",
        "A list of the nodes at one depth. Breadth-first building makes each from the one before.",
      ],
      ja: [
        "深さごとのリスト",
        "同じ深さのノードを並べたリストです。幅優先では、このリストから次の深さのリストを作ります。",
        "ふかさごとのりすと",
      ],
    },
  },
  "tree-dfs": {
    "multiple-recursion": {
      en: [
        "Multiple recursion",
        "Recursion in which one call makes several more, such as one for each child. The calls run in depth-first order.",
      ],
      ja: [
        "多重再帰",
        "1 回の呼び出しの中で、自分を複数回呼び出す再帰です。呼び出しは深さ優先の順に進みます。",
        "たじゅうさいき",
      ],
    },
    "parent-link": {
      en: [
        "Parent link",
        "A node's reference to its parent, which lets a loop climb back up without a stack.",
      ],
      ja: [
        "親へのリンク",
        "ノードが持つ、親への参照です。これがあれば、スタックなしのループでも親へ戻れます。",
        "おやへのりんく",
      ],
    },
    "fibonacci": {
      en: [
        "Fibonacci numbers",
        "0, 1, 1, 2, 3, 5 and so on, each the sum of the two before. Working one out recursively makes a tree of calls.",
      ],
      ja: [
        "フィボナッチ数",
        "0, 1, 1, 2, 3, 5 と、直前の 2 つを足して続く数です。再帰で求めると、呼び出しが木の形になります。",
        "ふぃぼなっちすう",
      ],
    },
  },
  "leaves-first": {
    "index-error": {
      en: [
        "IndexError",
        "Python's error for an index past the end of a list. An index of -1 does not raise it, but reads the last item.",
      ],
      ja: [
        "インデックスエラー（IndexError）",
        "リストの範囲外を読んだときに Python が出すエラーです。添字が -1 のときはエラーにならず、最後の要素が返ります。",
        "いんでっくすえらー",
      ],
    },
    "root-first": {
      en: [
        "Root-first (pre-order)",
        "Working on a node before its children. In a depth-first walk this is pre-order: the work comes before the recursive calls.",
      ],
      ja: [
        "行きがけ順（根から）",
        "子より先に親を処理する順序です。深さ優先の再帰では、呼び出しの前に処理を書きます。",
        "いきがけじゅん",
      ],
    },
    "leaves-first": {
      en: [
        "Leaves-first (post-order)",
        "Working on a node after its children, so that it can use their results. In a depth-first walk this is post-order.",
      ],
      ja: [
        "帰りがけ順（葉から）",
        "子をすべて処理してから親を処理する順序です。親は子の結果を使えます。",
        "かえりがけじゅん",
      ],
    },
    "drawing-height": {
      en: [
        "Drawing height",
        "The room that a subtree takes in a picture: 4 for a leaf or a cut-off node, and otherwise the sum of its children's heights.",
      ],
      ja: [
        "高さ（描画の）",
        "部分木を描くのに必要な縦の幅です。葉と打ち切ったノードは 4、それ以外は子の高さの合計です。",
        "たかさ",
      ],
    },
    "cut-off": {
      en: [
        "Cut-off",
        "A depth below which nothing is searched or drawn. Nodes at that depth are treated as leaves.",
      ],
      ja: [
        "打ち切り",
        "決めた深さより先を調べたり描いたりしないことです。その深さのノードは葉として扱います。",
        "うちきり",
      ],
    },
  },
};
