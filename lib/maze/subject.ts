import type { Subject } from "../search/format.ts";
import { cellAt, formatCell } from "./maze.ts";
import type { SearchRecord } from "./search.ts";
import { mazeSpace } from "./space.ts";

/** How the words about any search speak of this maze. */
export function subjectOf({ maze, moves }: SearchRecord): Subject {
  return {
    kind: moves === 8 ? "diagonalMaze" : "maze",
    name: (cell) => formatCell(cellAt(maze, cell)),
    isNeighbour(from, to): boolean {
      const cells = new Int32Array(moves).fill(-1);
      mazeSpace(maze, { moves }).neighbours(from, cells, new Float64Array(moves));
      return cells.includes(to);
    },
  };
}
