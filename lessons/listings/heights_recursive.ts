class Node {
  moves: number[];
  depth: number;
  children: Node[] = [];
  height = 0;

  constructor(moves: number[]) {
    this.moves = moves;
    this.depth = moves.length;
  }

  addChild(cell: number): Node {
    const child = new Node([...this.moves, cell]);
    this.children.push(child);
    return child;
  }
}

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

function legalMoves({ moves }: Node): number[] {
  const lastPlayer = moves.filter((_, n) => (moves.length - n) % 2);
  const owned = (cell: string) => lastPlayer.includes(Number(cell));
  if (LINES.some((line) => [...line].every(owned))) return [];
  return [...Array(9).keys()].filter((cell) => !moves.includes(cell));
}

function build(node: Node): Node {
  for (const cell of legalMoves(node)) build(node.addChild(cell));
  return node;
}

//: begin
function measure(node: Node, maxDepth: number): number {
  if (node.depth === maxDepth || node.children.length === 0) {
    node.height = 4; //: leaf
    return 4; //: leaf
  }
  let height = 0; //: enter
  for (const child of node.children) {
    height += measure(child, maxDepth); //: add
  }
  node.height = height; //: give
  return height; //: give
}
//: end

console.log(measure(build(new Node([0, 1, 2, 3, 5, 4])), 9));
