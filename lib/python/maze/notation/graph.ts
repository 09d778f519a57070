/** A maze as the graph of its floor, for a search that knows nothing of grids. */
import { type Cell, cellAt, isOpen, type Maze, neighbours } from "../../../maze/maze.ts";
import { dict, sequence } from "../../literal.ts";

/** What holds a node's neighbours: the last two give each a cost of 1. */
export const GRAPH_TYPES = ["list", "set", "dict", "pairs"];

export function graphOf(maze: Maze, type: string = "list"): string {
  const node = (cell: Cell): string => sequence(cell.map(String), "tuple");
  const beside = (cell: Cell): string => {
    const nodes = neighbours(cell).filter((next) => isOpen(maze, next)).map(node);
    if (type === "dict") return dict(nodes.map((next) => [next, "1"]));
    if (type === "pairs") return sequence(nodes.map((next) => `(${next}, 1)`));
    return type === "list" ? sequence(nodes) : `${type}(${sequence(nodes)})`;
  };
  const floor = [...maze.walls.keys()].filter((at) => !maze.walls[at]).map((at) =>
    cellAt(maze, at)
  );
  return dict(floor.map((cell) => [node(cell), beside(cell)]), "\n ");
}
