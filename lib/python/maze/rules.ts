/** The right answers, under each set of moves that a program may mean. */
import { type Cell, DIRECTIONS, isOpen, type Maze } from "../../maze/maze.ts";
import { mazeSpace, type MoveRules } from "../../maze/space.ts";
import { search } from "../../search/mod.ts";

export const DIAGONALS: readonly Cell[] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

export const MOVE_SETS = {
  four: {},
  /** A diagonal may pass between two walls. */
  eight: { directions: [...DIRECTIONS, ...DIAGONALS] },
  eightClear: { moves: 8 },
  rightDown: { directions: [[1, 0], [0, 1]] },
} satisfies Record<string, MoveRules>;
export type MoveSet = keyof typeof MOVE_SETS;

type Measure = (maze: Maze, rules?: MoveRules) => number | null;

/** Every part of an answer, in every form, is held up to the same few mazes. */
export function remembered(measure: Measure): Measure {
  const known = new WeakMap<Maze, Map<MoveRules, number | null>>();
  return (maze, rules = MOVE_SETS.four) => {
    if (!known.has(maze)) known.set(maze, new Map());
    const answers = known.get(maze)!;
    if (!answers.has(rules)) answers.set(rules, measure(maze, rules));
    return answers.get(rules)!;
  };
}

/** The moves on a shortest way to a goal, or `null` if there is none. */
export const fewestMoves: Measure = remembered((maze, rules) =>
  search(mazeSpace(maze, rules), "bfs").steps
);

/** The length of the shortest way when a diagonal counts √2. */
export const leastLength: Measure = remembered((maze, rules) =>
  search(mazeSpace(maze, rules), "dijkstra").cost
);

export function isMove(maze: Maze, moves: MoveSet, [row, column]: Cell, to: Cell): boolean {
  const [down, right] = [to[0] - row, to[1] - column];
  const steps = moves === "rightDown"
    ? MOVE_SETS.rightDown.directions
    : moves === "four"
    ? DIRECTIONS
    : MOVE_SETS.eight.directions;
  const isClear = isOpen(maze, [row, to[1]]) && isOpen(maze, [to[0], column]);
  return steps.some((step) => step[0] === down && step[1] === right) && isOpen(maze, to) &&
    (moves !== "eightClear" || isClear);
}

/**
 * Whether a maze has so few ways round that even trying every route is quick. The count is of
 * independent cycles, were all the floor joined up.
 */
export function hasFewCycles(
  { rows, cols, walls }: Pick<Maze, "rows" | "cols" | "walls">,
): boolean {
  let [cells, links] = [0, 0];
  for (let at = 0; at < rows * cols; at++) {
    if (walls[at]) continue;
    cells++;
    if (at % cols > 0 && !walls[at - 1]) links++;
    if (at >= cols && !walls[at - cols]) links++;
  }
  return cells <= 60 && links - cells < (cells <= 12 ? 6 : 2);
}
