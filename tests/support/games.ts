import * as fc from "fast-check";

const TRIPLES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line]);

/** The game as an object per node, written the plain way and sharing nothing with lib/game. */
export function naiveTree(moves = "", maxDepth = 9) {
  const board = Array(9).fill("-");
  [...moves].forEach((cell, index) => board[cell] = "ox"[index % 2]);
  const grow = (moves, parent) => {
    const mover = "xo"[moves.length % 2];
    const won = TRIPLES.some((line) => line.every((cell) => board[cell] === mover));
    const result = won ? mover : moves.length === 9 ? "draw" : null;
    const node = { moves, result, parent, children: [] };
    for (let cell = 0; cell < 9 && !result && moves.length < maxDepth; cell++) {
      if (board[cell] !== "-") continue;
      board[cell] = "ox"[moves.length % 2];
      node.children.push(grow(moves + cell, node));
      board[cell] = "-";
    }
    return node;
  };
  return grow(moves, null);
}

export function naiveLevels(root) {
  const levels = [];
  for (let level = [root]; level.length; level = level.flatMap((node) => node.children)) {
    levels.push(level);
  }
  return levels;
}

export function naiveOrder(root, order) {
  if (order === "bfs") return naiveLevels(root).flat();
  if (order === "bfs-leaves") return naiveLevels(root).reverse().flat();
  const nodes = [];
  const visit = (node) => {
    if (order === "dfs") nodes.push(node);
    node.children.forEach(visit);
    if (order === "dfs-leaves") nodes.push(node);
  };
  visit(root);
  return nodes;
}

/** A legal move list of at least `minDepth` moves, unless the game ends sooner. */
export const anyMoves = (minDepth = 0) =>
  fc.array(fc.nat(8), { minLength: minDepth, maxLength: 9 }).map((picks) =>
    picks.reduce((moves, pick) => {
      const { children } = naiveTree(moves, moves.length + 1);
      return children.length ? children[pick % children.length].moves : moves;
    }, "")
  );

export const NODES_PER_DEPTH = [1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872];
