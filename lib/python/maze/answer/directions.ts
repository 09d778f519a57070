/** A path that is given as its moves, in words that are known here or in words of its own. */
import { type Cell, DIRECTIONS, isGoal, isOpen, type Maze } from "../../../maze/maze.ts";
import type { Claim } from "./claim.ts";

const STEPS: [RegExp, Cell][] = [
  [/^(up?|n(orth)?|[↑^]|上)$/i, [-1, 0]],
  [/^(d(own)?|s(outh)?|[↓v]|下)$/i, [1, 0]],
  [/^(l(eft)?|w(est)?|[←<]|左)$/i, [0, -1]],
  [/^(r(ight)?|e(ast)?|[→>]|右)$/i, [0, 1]],
];

/** Words or letters for directions, as steps. */
export function stepsIn(words: string[]): Claim | undefined {
  const cells = words.map((word) => STEPS.find(([pattern]) => pattern.test(word))?.[1]);
  return cells.length > 0 && cells.every(Boolean)
    ? { kind: "steps", cells: cells as Cell[] }
    : undefined;
}

function* orders<Item>(items: readonly Item[], count: number): Iterable<Item[]> {
  if (count === 0) return yield [];
  for (const [at, item] of items.entries()) {
    for (const rest of orders(items.toSpliced(at, 1), count - 1)) yield [item, ...rest];
  }
}

function leadsToGoal(maze: Maze, steps: Cell[]): boolean {
  let here = maze.start;
  return steps.every(([down, right]) => isOpen(maze, here = [here[0] + down, here[1] + right])) &&
    isGoal(maze, here);
}

/** Moves in any language or code: each word is given the direction with which they reach the goal. */
export function decodedSteps(words: string[], maze: Maze): Claim | undefined {
  const distinct = [...new Set(words)];
  if (words.length === 0 || distinct.length > DIRECTIONS.length) return;
  const meanings = [...orders(DIRECTIONS, distinct.length)].map((directions) =>
    words.map((word) => directions[distinct.indexOf(word)])
  );
  return {
    kind: "steps",
    cells: meanings.find((steps) => leadsToGoal(maze, steps)) ?? meanings[0],
  };
}
