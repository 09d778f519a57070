class Node {
  moves: number[];
  depth: number;
  parent: Node | null;
  children: Node[] = [];

  constructor(moves: number[], parent: Node | null = null) {
    this.moves = moves;
    this.depth = moves.length;
    this.parent = parent;
  }

  addChild(cell: number): Node {
    const child = new Node([...this.moves, cell], this);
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
function build(root: Node): void {
  let node: Node | null = root; //: start
  while (node !== null) {
    const cells = legalMoves(node); //: look
    const made: number = node.children.length; //: look
    if (made < cells.length) {
      node = node.addChild(cells[made]); //: down
    } else {
      node = node.parent; //: up
    }
  }
}
//: end

const root = new Node([0, 1, 2, 3, 5, 4]);
build(root);
console.log(size(root));
