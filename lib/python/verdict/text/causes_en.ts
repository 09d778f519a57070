import { MAX_MEMORY_BYTES } from "../../limits.ts";
import type { Mistake } from "../../report.ts";

const MEGABYTES = MAX_MEMORY_BYTES / 2 ** 20;

/** Each is what went wrong, then what to do about it. */
export const causes: Record<Mistake, string> = {
  keptState: "Something is kept from the last call, such as visited marks in a global or in a " +
    "default like `visited=set()`. Make it afresh for each call.",
  noVisited: "It keeps coming back to the same cells. Mark each cell as visited, and never " +
    "enter a marked one.",
  deepRecursion: "Python allows about 1,000 nested calls, and a long corridor needs one for " +
    "each cell. Use a loop with a queue or a stack, or call `sys.setrecursionlimit`.",
  wrap: "There is no lower bound, and Python reads index -1 as the last row or column, so the " +
    "search wraps round the edge. Check `0 <= row` and `0 <= col`.",
  pastEdge: "It reads past the last row or column. Check `row < len(maze)` and " +
    "`col < len(maze[0])` before reading the cell.",
  swapped: "Rows and columns are swapped, which a square maze hides. A cell is " +
    "`maze[row][col]`, `len(maze)` counts rows, and `start` is `(row, col)`.",
  exampleSize: "It only suits mazes the size of your example. Take the size from the `maze` " +
    "that is passed in, inside the function.",
  startIsGoal: "It misses a start that is already the goal. Test the start too, not only new " +
    "neighbours, and remember that a distance of `0` counts as false.",
  countsCells: "Every distance is one too many: it counts cells, not moves. The start is 0 " +
    "moves away.",
  oneShort: "Every distance is one too few. A neighbour is one move further than the cell " +
    "that it is reached from.",
  countsVisits: "It counts every cell that it takes, not the moves to the goal. Keep a " +
    "distance for each cell: its parent's plus one.",
  zeroForNoWay: "It returns `0` for no way out, but 0 moves means that the start is the goal. " +
    "Return `-1` or `None`.",
  earlyReturn: "It gives up after the first cell. Move the last `return` out of the loop, so " +
    "that it runs only once the queue is empty.",
  reversedTest: "One of its tests is the wrong way round, and holds just where it should not.",
  mixedUp: "Two names are mixed up, such as a row and a column, or this cell and the next.",
  reversedLink:
    "The link between two cells is stored the wrong way round. Under the new cell, store the cell that it was reached from.",
  wrongCell: "One line uses the wrong cell, such as the start in place of the current cell.",
  noStep: "The distance does not grow with a move. Add one to that of the current cell.",
  dropsResult: "The recursive call finds the goal, but what it returns is thrown away. Test the " +
    "result, and return it if it is a success.",
  notCopied: "It keeps the list that it goes on changing, and not a copy, so the path is lost.",
  wrongOperator: "One operator or one value is the opposite of what it should be.",
  oneAxis: "One test is made of only the row or only the column. It needs both.",
  offByOne: "One index or one step is off by one.",
  unusedStep:
    "It adds the step to only one of the row and the column, so it never moves the other way.",
  bestNotKept:
    "It finds a better value but does not keep it, so later moves are compared with an old one.",
  splitStart: "`deque(start)` holds two numbers, the row and the column. Write " +
    "`deque([start])` to hold one cell.",
  oneBranch: "At a fork it tries only the first open way. Look for an `elif`, a `break` or a " +
    "`return` that keeps it from the other neighbours.",
  keepsSteps: "A step that it tries is never taken back. When the recursive call returns, remove " +
    "the cell from the path, and free it again if every path is wanted.",
  diagonals: "It moves diagonally. A move goes up, down, left or right.",
  ignoresStart: "It always begins at (0, 0). Begin at `start`.",
  fixedGoal: "It always heads for the bottom-right corner. The goal is the cell that holds `'E'`.",
  halfGoal: "It stops in the goal's row or in its column. Both must match: use `and`, not `or`.",
  strayEquals: "A line compares with `==` and so changes nothing. To store a value, use `=`.",
  tightBounds: "It never enters the first or the last row or column. A row is inside when " +
    "`0 <= row < len(maze)`, and likewise a column.",
  stepSize: "Each move adds two to the distance. Add one.",
  sharedRows: "It never moves up or down. If the marks are `[[False] * cols] * rows`, every " +
    "row is the same list: write `[[False] * cols for _ in range(rows)]`.",
  lateMarking: "Cells are marked visited when taken, not when queued, so the same cell is " +
    "queued again and again, once for every way to it. Mark it as you queue it.",
  backtracking: "It tries every route, not every cell, as happens when marks are removed on " +
    "the way back or kept for one path only. Keep one set of marks for the whole search.",
  playsOn: "It plays on after a win. A position with a completed line has no children.",
  sharedBoard: "A move changes the parent's board, because both are the same list. Copy the " +
    "board before the move, or undo the move afterwards.",
  wrongTurn: "The wrong player moves. O plays when both have as many marks, and X otherwise.",
  missedLine: "It misses a winning line. There are eight: three rows, three columns and two " +
    "diagonals.",
  emptyLine: "It takes three empty cells in a line for a win. Check that they are not `'-'`.",
  emptyWinner: "Its test for a winner stops at a line of three empty cells, and so misses a win " +
    "on a later line. Check that the three equal cells are not empty.",
  notCompared:
    "It does not compare each move's value with the best so far, so it can keep a worse one.",
  stopsShort: "It stops one level above the leaves, so it never sees most of the numbers.",
  oneWinner: "It sees only one player's wins. The game ends when either completes a line.",
  skipsWins: "It leaves out the positions that are won. Count a position first, then test " +
    "whether the game is over.",
  missedCell: "There is a cell that it never plays. Try all nine, from 0 to 8.",
  otherMarks: "It seems to expect other marks. A cell is `'o'` or `'x'`, in lower case, or " +
    "`'-'` if it is empty.",
  merged: "It merges equal positions. In the tree, each order of moves is a node of its own.",
  noRoot: "It leaves out the position itself. The first count is always 1.",
  memory: `It used up the ${MEGABYTES} MB that a run may have. Look for something that grows ` +
    "without end.",
  crashed: "Python itself stopped, as very deep recursion or changes to its built-ins can make " +
    "it do. The next run starts afresh.",
  neverFinds: "It never reports the goal. Check that it goes on to each open neighbour, that it " +
    "knows the goal when it gets there, and that it returns its answer.",
  goalAsWall:
    "A test for the floor treats the goal as a wall. Test for the wall, or let in the goal's mark too.",
  throughWalls: "It answers as if the maze had no walls. Look at the test of a cell.",
  oneWallUntested:
    "In one direction it gets past walls. Look at that move, and at its test for a wall.",
  wrongSide: "One of its moves tests the wall on another side of the cell.",
  textWall: "A cell holds the number `1` or `0`, not the text `'1'` or `'0'`.",
  alwaysTrue:
    "`a == b or c` is always true, because `c` is tested by itself, so it walks through " +
    "walls. Write `a in (b, c)`.",
  stack:
    "It takes the newest cell first, which is depth-first and finds a way but not the shortest. " +
    "Add at one end and take from the other.",
  firstWay:
    "It is right where there is only one way, but its recursion keeps the first way that it " +
    "finds. Use a queue.",
  estimate:
    "Its heuristic overestimates: with a far smaller estimate it is right. An estimate must never be " +
    "more than the true cost that remains.",
  estimateAlone: "It goes by its estimate alone, as a greedy search does. Order the frontier by " +
    "the cost so far plus the estimate.",
  secondWay: "It mishandles a second way to a cell that it has already found. Keep the shorter " +
    "way, and queue the cell again at its new priority. The heuristic is not at fault.",
  neverTakes: "It looks at a waiting cell but never takes it, so the queue never empties.",
  testsCurrent:
    "It asks whether the current cell was visited, which it always was. Ask it of the neighbour.",
  countsNeighbours:
    "The distance grows with each neighbour of one cell. Leave it as it is, and give " +
    "every neighbour that distance plus one.",
  sharedPath:
    "Every entry holds the same list, which `append` changes for all of them. Give each " +
    "neighbour a new list: `path + [cell]`.",
  readsGlobal:
    "Part of it reads the program's own example and not the maze that is passed in. Pass the " +
    "maze to every helper.",
  missingDirection:
    "One of its moves is never tried. Look for a direction that is missing, mistyped or written twice.",
  ignoresCosts: "It counts moves, not costs. Add the cost of each step.",
  maxForMin:
    "One player chooses the wrong way. One takes the largest value and the other the smallest, " +
    "and alpha only rises while beta only falls.",
  badStart: "The best value so far starts at a score that a move may fail to beat. Start below " +
    "every score when maximising, and above every score when minimising.",
  wrongScore: "A finished game gets the wrong score. One player's win must score above " +
    "a draw, and the other's below it.",
  playsToLose: "Both players play to lose. The player who takes the largest value must be the " +
    "one whose win has the highest score, so swap either the scores or the players.",
  badWindow: "Alpha and beta are mixed up. Alpha starts lowest and only the maximiser raises " +
    "it; beta starts highest and only the minimiser lowers it.",
  extraOutput: "Its last line is right, but a contest compares all that is printed. Remove the " +
    "other prints, or give them `file=sys.stderr`.",
  drawFirst: "It calls a full board a draw before it looks for a line, so it misses a win on " +
    "the last move. Test for a win first.",
  noUndo: "A move that it tries stays on the board. Take it back after the recursive call, " +
    "before the next move or any cutoff.",
  sameTurn: "The turn does not pass. After a move, the search must go on as the other player.",
  wrongSign: "A sign is wrong. What is good for one player is bad for the other, and a best " +
    "value so far must start as the worst possible.",
  cutTie: "A later move that only ties replaces the best. After a cutoff a value is just a " +
    "bound, and that move may be worse. Take a move only if it is strictly better.",
  badCutoff:
    "It cuts off moves that matter: with no cutoff it is right. Stop only when `alpha >= beta`, " +
    "and update both from the values that the moves return.",
};
