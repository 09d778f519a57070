class Node {
  moves: number[];
  depth: number;
  children: Node[] = [];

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

function size(node: Node): number {
  return node.children.reduce((sum, child) => sum + size(child), 1);
}

//: begin
function build(node: Node): void { //: enter
  for (const cell of legalMoves(node)) {
    const child = node.addChild(cell); //: make
    build(child); //: back
  }
}
//: end

const root = new Node([0, 1, 2, 3, 5, 4]);
build(root);
console.log(size(root));
