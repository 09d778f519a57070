import type { Subject } from "../search/format.ts";
import { cellAt, formatCell, isOpen } from "./maze.ts";
import type { SearchRecord } from "./record.ts";

/** How the words about any search speak of this maze. */
export function subjectOf({ maze, moves }: SearchRecord): Subject {
  return {
    kind: moves === 8 ? "diagonalMaze" : "maze",
    name: (cell) => formatCell(cellAt(maze, cell)),
    isNeighbour(from, to): boolean {
      const [[row, column], [nextRow, nextColumn]] = [cellAt(maze, from), cellAt(maze, to)];
      const [down, across] = [Math.abs(nextRow - row), Math.abs(nextColumn - column)];
      const isInReach = (moves === 8 ? Math.max(down, across) : down + across) === 1;
      return isInReach &&
        [row, nextRow].every((r) => isOpen(maze, [r, column]) && isOpen(maze, [r, nextColumn]));
    },
  };
}
