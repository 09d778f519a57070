/** The fast path for four moves and no costs. A property test holds it to the general loops. */
import { type Algorithm, depthOf, type Run } from "../search/record.ts";
import { indexOf, isOpen, type Maze } from "./maze.ts";
import { type MazeOptions, recordOf, type SearchRecord } from "./record.ts";

// A wall counts as already seen, so one bit answers "may the search enter?".
const SEEN = 1;
const GOAL = 2;
// Marked in advance, because finding a cell's column takes a division.
const FIRST_COLUMN = 4;
const LAST_COLUMN = 8;

interface Progress {
  reached: number;
  taken: number;
}

const LOOPS: Partial<Record<Algorithm, typeof breadthFirst>> = {
  bfs: breadthFirst,
  dfs: depthFirst,
};

/** Whether {@link searchPlainMaze} can run this search. */
export function isPlainSearch(
  { costs }: Pick<Maze, "costs">,
  algorithm: Algorithm,
  { moves = 4 }: MazeOptions,
): boolean {
  return Object.hasOwn(LOOPS, algorithm) && moves === 4 && !costs;
}

/** `searchMaze`, for BFS or DFS with four moves and no costs. */
export function searchPlainMaze(
  maze: Maze,
  algorithm: Algorithm,
  options: MazeOptions = {},
): SearchRecord {
  return recordOf(searchGrid(maze, LOOPS[algorithm]!), maze, algorithm, options);
}

function searchGrid(maze: Maze, loop: typeof breadthFirst): Run {
  const size = maze.walls.length;
  // One allocation, because on small mazes allocating costs as much as searching.
  const buffer = new ArrayBuffer(size * 9);
  const order = new Int32Array(buffer, 0, size);
  const parent = new Int32Array(buffer, size * 4, size);
  const marks = new Uint8Array(buffer, size * 8, size);
  marks.set(maze.walls);
  for (const goal of maze.goals) if (isOpen(maze, goal)) marks[indexOf(maze, goal)] = GOAL;
  for (let first = 0; first < size; first += maze.cols) {
    marks[first] |= FIRST_COLUMN;
    marks[first + maze.cols - 1] |= LAST_COLUMN;
  }
  order[0] = indexOf(maze, maze.start);
  parent[0] = -1;
  marks[order[0]] |= SEEN;

  const { reached, taken } = loop(marks, maze.cols, order, parent);
  const found = marks[order[taken - 1]] & GOAL ? taken - 1 : -1;
  const steps = found < 0 ? null : depthOf(parent, found);
  return {
    order: order.subarray(0, reached),
    parent: parent.subarray(0, reached),
    taken,
    outcome: found < 0 ? "exhausted" : "found",
    found,
    steps,
    cost: steps,
  };
}

function breadthFirst(
  marks: Uint8Array,
  cols: number,
  order: Int32Array,
  parent: Int32Array,
): Progress {
  const lastRow = marks.length - cols;
  let head = 0;
  let tail = 1;
  // Written out four times: a loop over the directions, or a closure, is markedly slower.
  for (; head < tail; head++) {
    const cell = order[head];
    const mark = marks[cell];
    if (mark & GOAL) return { reached: tail, taken: head + 1 };
    if (cell >= cols && !(marks[cell - cols] & SEEN)) {
      marks[cell - cols] |= SEEN;
      parent[tail] = head;
      order[tail++] = cell - cols;
    }
    if (cell < lastRow && !(marks[cell + cols] & SEEN)) {
      marks[cell + cols] |= SEEN;
      parent[tail] = head;
      order[tail++] = cell + cols;
    }
    if (!(mark & FIRST_COLUMN) && !(marks[cell - 1] & SEEN)) {
      marks[cell - 1] |= SEEN;
      parent[tail] = head;
      order[tail++] = cell - 1;
    }
    if (!(mark & LAST_COLUMN) && !(marks[cell + 1] & SEEN)) {
      marks[cell + 1] |= SEEN;
      parent[tail] = head;
      order[tail++] = cell + 1;
    }
  }
  return { reached: tail, taken: head };
}

/** The parent links are the stack, so no corridor is too long. */
function depthFirst(
  marks: Uint8Array,
  cols: number,
  order: Int32Array,
  parent: Int32Array,
): Progress {
  const lastRow = marks.length - cols;
  let reached = 1;
  let top = 0;
  while (top >= 0) {
    const cell = order[top];
    const mark = marks[cell];
    if (mark & GOAL) break;
    let next: number;
    if (cell >= cols && !(marks[cell - cols] & SEEN)) next = cell - cols;
    else if (cell < lastRow && !(marks[cell + cols] & SEEN)) next = cell + cols;
    else if (!(mark & FIRST_COLUMN) && !(marks[cell - 1] & SEEN)) next = cell - 1;
    else if (!(mark & LAST_COLUMN) && !(marks[cell + 1] & SEEN)) next = cell + 1;
    else {
      top = parent[top];
      continue;
    }
    marks[next] |= SEEN;
    order[reached] = next;
    parent[reached] = top;
    top = reached++;
  }
  return { reached, taken: reached };
}
