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
function measure(root: Node, maxDepth: number): void {
  const levels = Array.from(Array(root.depth), (): Node[] => []); //: start
  let level = [root]; //: start
  while (level.length > 0) {
    levels.push(level); //: keep
    level = level.flatMap((n) => n.children);
  }
  const deepest = maxDepth; //: deepest
  for (let depth = deepest; depth >= root.depth; depth--) { //: depth
    for (const node of levels[depth]) { //: read
      if (depth === maxDepth || node.children.length === 0) {
        node.height = 4; //: leaf
      } else {
        const heights = node.children.map((c) => c.height); //: sum
        node.height = heights.reduce((a, b) => a + b); //: sum
      }
    }
  }
}
//: end

const root = build(new Node([0, 1, 2, 3, 5, 4]));
measure(root, 9);
console.log(root.height);
