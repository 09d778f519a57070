/** The 5,478 distinct positions and the moves between them, numbered a depth at a time. */
import { LINES, MAX_DEPTH, type Moves } from "./rules.ts";

export const POSITION_COUNT = 5478;
const EDGE_COUNT = 16167;
const FULL = 0b111_111_111;

export interface Positions {
  readonly depth: Uint8Array;
  /** 1 where the last move completed a line. */
  readonly won: Uint8Array;
  /** A position's moves are the edges from `firstEdge[id]` up to `firstEdge[id + 1]`. */
  readonly firstEdge: Uint16Array;
  /** By edge, the cell played and the position reached. */
  readonly cell: Uint8Array;
  readonly child: Uint16Array;
}

let listed: Positions | undefined;

export function positions(): Positions {
  return listed ??= listPositions();
}

/** The id of the position that legal `moves` reach. The empty board is 0. */
export function positionId(moves: Moves): number {
  const { firstEdge, cell, child } = positions();
  let id = 0;
  for (const move of moves) {
    let edge = firstEdge[id];
    while (edge < firstEdge[id + 1] && cell[edge] !== parseInt(move)) edge++;
    if (edge === firstEdge[id + 1]) throw new RangeError(`Expected legal moves, got "${moves}"`);
    id = child[edge];
  }
  return id;
}

function listPositions(): Positions {
  const depth = new Uint8Array(POSITION_COUNT);
  const won = new Uint8Array(POSITION_COUNT);
  const firstEdge = new Uint16Array(POSITION_COUNT + 1);
  const cell = new Uint8Array(EDGE_COUNT);
  const child = new Uint16Array(EDGE_COUNT);
  // A key is two bitboards: the player who has just moved, above the player to move.
  const keys = new Uint32Array(POSITION_COUNT);
  const idOfKey = new Uint16Array(1 << 2 * MAX_DEPTH);
  const hasLine = bitboardsWithALine();
  let count = 1;
  let edge = 0;
  for (let id = 0; id < count; id++) {
    const moved = keys[id] >> MAX_DEPTH;
    const toMove = keys[id] & FULL;
    won[id] = hasLine[moved];
    for (let free = won[id] ? 0 : FULL ^ moved ^ toMove; free; free &= free - 1) {
      const bit = free & -free;
      const key = (toMove | bit) << MAX_DEPTH | moved;
      if (!idOfKey[key]) {
        keys[count] = key;
        depth[count] = depth[id] + 1;
        idOfKey[key] = count++;
      }
      cell[edge] = 31 - Math.clz32(bit);
      child[edge++] = idOfKey[key];
    }
    firstEdge[id + 1] = edge;
  }
  return { depth, won, firstEdge, cell, child };
}

function bitboardsWithALine(): Uint8Array {
  const hasLine = new Uint8Array(FULL + 1);
  for (const [a, b, c] of LINES) {
    const line = 1 << a | 1 << b | 1 << c;
    for (let marks = line; marks <= FULL; marks = (marks + 1) | line) hasLine[marks] = 1;
  }
  return hasLine;
}
