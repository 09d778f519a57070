/** Mistakes that few inputs show, each of which once passed. */
import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";
import { edited } from "../support/python_programs.ts";

const UNION_FIND = `
def count_components(graph):
    parent = {node: node for node in graph}
    size = dict.fromkeys(graph, 1)
    def root(node):
        return node if parent[node] == node else root(parent[node])
    for a in graph:
        for b in filter(lambda b: a < b, graph[a]):
            small, large = sorted((root(a), root(b)), key=size.get)
            if small != large:
                parent[small] = large
                size[large] += size[small]
    return len({root(node) for node in graph})
`;
const PASSES = `
def dijkstra(graph, start, goal):
    far = 10 ** 9
    cost = {node: far for node in graph}
    cost[start] = 0
    for _ in range(len(graph)):
        for a in graph:
            for b, step in graph[a].items():
                cost[b] = min(cost[b], cost[a] + step)
    return cost[goal] if cost[goal] < far else None
`;
const PUZZLE = `
from heapq import heappop, heappush
def fewest_moves(board):
    def away(board):
        return sum(abs(at // 3 - (t - 1) // 3) + abs(at % 3 - (t - 1) % 3) for at, t in enumerate(board) if t)
    frontier, best = [(0, 0, board)], {board: 0}
    while True:
        _, moves, board = heappop(frontier)
        if away(board) == 0:
            return moves
        gap = board.index(0)
        for at in gap - 3, gap + 3, gap - 1 if gap % 3 else -1, gap + 1 if gap % 3 < 2 else -1:
            if 0 <= at < 9:
                after = list(board)
                after[gap], after[at] = after[at], 0
                after = tuple(after)
                if moves + 1 < best.get(after, 99):
                    best[after] = moves + 1
                    heappush(frontier, (moves + 1 + away(after), moves + 1, after))
`;
const LEVELS = `
from collections import Counter
LINES = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)
def winner(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != "-":
            return board[a]
    return "-"
def count_nodes(board):
    level, counts = Counter(["".join(board)]), []
    while level:
        counts.append(sum(level.values()))
        above, level = level, Counter()
        for board, ways in above.items():
            for at in range(9) if winner(board) == "-" else ():
                if board[at] == "-":
                    level[board[:at] + "xo"[board.count("-") % 2] + board[at + 1:]] += ways
    return counts
`;
const ROTTING = `
class Solution:
    def orangesRotting(self, grid):
        cells = {(r, c): state for r, row in enumerate(grid) for c, state in enumerate(row)}
        fresh = {cell for cell in cells if cells[cell] == 1}
        rotten = {cell for cell in cells if cells[cell] == 2}
        for minutes in range(len(cells)):
            if not fresh:
                return minutes
            rotten = {n for r, c in rotten for n in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))} & fresh
            fresh -= rotten
        return -1
`;
const UNSET = `
def minimax(node, is_max):
    if not isinstance(node, list):
        return node
    best = None
    for child in node:
        value = minimax(child, not is_max)
        if is_max and (best is None or value > best) or not is_max and (best is None or value < best):
            best = value
    return best
print(minimax([[[4, 7], [2, 8]], [[6, 1], [9, 3]]], True))
`;

const FAULTS = [
  ["components", UNION_FIND, ["{root(node) for", "{parent[parent[node]] for"]],
  ["dijkstra", PASSES, ["range(len(graph))", "range(5)"], ["10 ** 9", "999"]],
  [
    "puzzle",
    PUZZLE,
    ...[2, 1.5, 1.2].map((weight) => ["+ away(after)", `+ ${weight} * away(after)`]),
  ],
  ["tree", LEVELS, [' != "-":', ":"], ["return counts", "return counts[:8]"]],
  ["maze", ROTTING, ["range(len(cells))", "range(len(grid) + len(grid[0]) + 9)"]],
  ["tree", UNSET, ["best is None or value > best", "not best or value > best"]],
];

for (const [task, source, ...slips] of FAULTS) {
  for (const slip of slips) {
    Deno.test(`a fault that few inputs show is caught: ${slip.join(" to ")}`, () => {
      assert.equal(runProgram(source, { task }).verdict, "correct");
      const { failing, repair } = runProgram(edited(source, slip), { task });
      assert.notEqual(failing, undefined);
      // No edit that is known here undoes these, so any advice would have passed by luck.
      assert.equal(repair, undefined);
    });
  }
}

Deno.test("a search that goes wrong only when its ends are one cell is told so", () => {
  const source = `
def fewest(maze, start, goal):
    queue, far = [start], {start: 0}
    for r, c in queue:
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= near[0] < len(maze) and 0 <= near[1] < len(maze[0]) and maze[near[0]][near[1]] == 0:
                if near not in far:
                    far[near] = far[r, c] + 1
                    queue.append(near)
    return far.get(goal, -1)
`;
  const slips = [["goal, -1)", "goal) or -1"], ["near not in far", "not far.get(near)"]];
  const notes = [source, ...slips.map((slip) => edited(source, slip))].map((each) =>
    runProgram(each).notes
  );
  assert.deepEqual(notes, [[], ["sameEnds"], ["sameEnds"]]);
});
