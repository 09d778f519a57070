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

function build(node: Node): Node {
  for (const cell of legalMoves(node)) build(node.addChild(cell));
  return node;
}

//: begin
function walk(node: Node, before: Node[], after: Node[]): void {
  before.push(node); //: before
  for (const child of node.children) {
    walk(child, before, after);
  }
  after.push(node); //: after
}
//: end

const before: Node[] = [];
const after: Node[] = [];
walk(build(new Node([0, 1, 2, 3, 5, 4])), before, after);
for (const nodes of [before, after]) {
  console.log(...nodes.map((node) => node.moves.join("")));
}
