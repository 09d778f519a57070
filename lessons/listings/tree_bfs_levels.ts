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

//: begin
function build(root: Node): Node[][] {
  const levels: Node[][] = []; //: start
  let level = [root]; //: start
  while (level.length > 0) {
    levels.push(level); //: keep
    const nextLevel: Node[] = [];
    for (const node of level) {
      for (const cell of legalMoves(node)) {
        node.addChild(cell);
      }
      nextLevel.push(...node.children);
    }
    level = nextLevel; //: swap
  }
  return levels; //: give
}
//: end

console.log(...build(new Node([0, 1, 2, 3, 5, 4])).map((level) => level.length));
