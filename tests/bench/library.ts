import PF from "pathfinding";
import { buildTree } from "../../lib/game/mod.ts";
import { generateMaze, type Generator } from "../../lib/maze/generate.ts";
import { type Maze, searchMaze } from "../../lib/maze/mod.ts";
import { bestTime, geometricMean, ms, report, round, SEED } from "./measure.ts";
import { buildObjectTree } from "./object_tree.ts";

/** The first maze from the seed on that has a way out, so that no search ends early. */
export function solvableMaze(generator: Generator, side: number): Maze {
  for (let seed = SEED;; seed++) {
    const maze = generateMaze({ generator, rows: side, cols: side, seed });
    if (searchMaze(maze, "bfs").steps !== null) return maze;
  }
}

function peerSearch(maze: Maze): () => unknown[] {
  const grid = new PF.Grid(Array.from(
    { length: maze.rows },
    (_, row) => [...maze.walls.subarray(row * maze.cols, (row + 1) * maze.cols)],
  ));
  const [[row, column], [goalRow, goalColumn]] = [maze.start, maze.goals[0]];
  const finder = new PF.BreadthFirstFinder();
  return () => finder.findPath(column, row, goalColumn, goalRow, grid.clone());
}

export function mazeSearch(): void {
  for (const [side, atLeast] of [[31, 8], [255, 20], [1023, 30]]) {
    const times = (["perfect", "open", "random"] as const).map((generator) => {
      const maze = solvableMaze(generator, side);
      const peer = peerSearch(maze);
      if (peer().length - 1 !== searchMaze(maze, "bfs").steps) {
        throw new Error("The peers disagree");
      }
      return [bestTime(() => searchMaze(maze, "bfs")), bestTime(peer)];
    });
    const [ours, theirs] = [0, 1].map((side) => geometricMean(times.map((pair) => pair[side])));
    report({
      what: `\`searchMaze\` BFS, ${side}×${side}`,
      measured: ms(ours),
      baseline: `\`pathfinding\` ${ms(theirs)}`,
      goal: { value: theirs / ours, unit: "×", atLeast },
    });
  }
}

export function gameTree(): void {
  for (const [order, atLeast] of [["bfs", 35], ["dfs", 20]] as const) {
    const { size, bytes } = buildTree("", order);
    if (buildObjectTree(order) !== size) throw new Error("The trees disagree");
    const ours = bestTime(() => buildTree("", order), 1500);
    const theirs = bestTime(() => buildObjectTree(order), 3000);
    report({
      what: `\`buildTree\` ${order.toUpperCase()}, whole game`,
      measured: `${ms(ours)}, ${round(bytes / 1e6)} MB`,
      baseline: `an object a node ${ms(theirs)}`,
      goal: { value: theirs / ours, unit: "×", atLeast },
    });
  }
}
