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

//: begin
function grow(node: Node): number {
  let height = 0; //: enter
  for (const cell of legalMoves(node)) {
    const child = node.addChild(cell); //: make
    height += grow(child); //: add
  }
  node.height = Math.max(height, 4); //: give
  return node.height; //: give
}
//: end

console.log(grow(new Node([0, 1, 2, 3, 5, 4])));
