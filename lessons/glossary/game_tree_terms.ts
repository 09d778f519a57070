import type { TermsByLesson } from "./term.ts";

export const GAME_TREE_TERMS: TermsByLesson = {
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
    "pre-order": {
      en: [
        "Pre-order",
        "The root-first order of a depth-first walk: each node's work comes before its recursive calls.",
      ],
      ja: [
        "行きがけ順",
        "深さ優先でたどりながら、子へ下りる前にノードを処理する順序です。再帰では、呼び出しの前に処理を書きます。",
        "いきがけじゅん",
      ],
    },
    "post-order": {
      en: [
        "Post-order",
        "The leaves-first order of a depth-first walk: each node's work comes after its recursive calls.",
      ],
      ja: [
        "帰りがけ順",
        "深さ優先でたどりながら、すべての子から戻ったあとでノードを処理する順序です。再帰では、呼び出しの後に処理を書きます。",
        "かえりがけじゅん",
      ],
    },
    "top-down": {
      en: [
        "Top-down and bottom-up",
        "Other names for root-first and leaves-first work. Some writers use them the other way round.",
      ],
      ja: [
        "トップダウン・ボトムアップ",
        "根からの処理と葉からの処理の別名です。逆の意味で使う資料もあります。",
        "とっぷだうん",
      ],
    },
    "drawing-height": {
      en: [
        "Height (in a drawing)",
        "The room that a subtree takes in a picture: 4 for a leaf or a cut-off node, and otherwise the sum of its children's heights.",
      ],
      ja: [
        "高さ（描画の）",
        "部分木を描くのに必要な縦の長さです。葉と打ち切ったノードは 4、それ以外は子の高さの合計です。",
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
