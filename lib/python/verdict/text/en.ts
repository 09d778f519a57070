import { counted, formatNumber } from "../../../i18n.ts";
import type { Fault, Growth, Note, Reason } from "../../report.ts";
import { inProportion, square } from "../growth.ts";
import { causes } from "./causes_en.ts";
import { terms } from "./terms_en.ts";

const reasons: Record<Reason, (name: string) => string> = {
  judgeFailed: () =>
    "The judge broke down on this program, which says nothing against the program. " +
    "Try its search alone, with a small example.",
  script: () => "The program ran, and can be replayed. To have it judged, choose a task.",
  unwritten: () => "The function has no body yet. Write it, or press “Show a solution”.",
  noFit: () =>
    "No way to call this program was found on which it answers like a search. That says " +
    "nothing against it. Add a small example that calls it, choose its problem, or write it as the task asks.",
  unreadable: () =>
    "Its answer is in a form that cannot be read here. Return True or False, the number " +
    "of moves, or a list of cells.",
  otherRules: () =>
    "Not all of its answers fit this reading, so it may have rules of its own. " +
    "If the reading is what you meant, confirm it to see where it fails.",
  furtherRule: () =>
    "It knows the winning lines, but some games end differently for it, as if it had a further " +
    "rule. If you meant ordinary tic-tac-toe, confirm the reading to see where it fails.",
  backwards: () => "Its path runs from the goal to the start. Which way should it run?",
  whichPath: () =>
    "Its path is always a real one, but not always the shortest. Must it be the shortest?",
  whichCount: () =>
    "A length can count moves or cells, which differ by one. Its answer is right for one of " +
    "these, and wrong for the other. Which should it count?",
  whichOrder: () =>
    "Its yes or no is right, but it is named as a breadth-first search and takes the newest cell " +
    "first, as a stack does. Take the oldest, with `popleft()`, or say that depth-first is meant.",
  whichLast: () => "Its path always stops one cell short of the goal. Where should it end?",
  whichAxes: () =>
    "Its path is right only if rows and columns are swapped in it, so that a move down is given " +
    "as a move right. Is that what you meant?",
  whichTrail: () =>
    "Its answer has the dead ends that it tried as well as the path. What should it show?",
  whichWay: () =>
    "It is right wherever the goal can be reached, but fails where it cannot. Can your mazes " +
    "have no way out?",
  whichWall: () =>
    "Each of its searches is right by itself, but they take different symbols for a wall. " +
    "Which is a wall?",
  whichBorder: () =>
    "It is right in mazes with walls all round, but fails in some that are open at the edge. " +
    "Which kind is it for?",
  whichPart: () =>
    "One part of its answer is right, but the path that it also lists or draws does not always " +
    "lead from the start to the goal. Which part is the answer?",
  whichProblem: () =>
    "It has the name and the parameters of a known problem. It is wrong for that problem, and " +
    "right as a plain search of a maze. Which is it for?",
  somePaths: () =>
    "It gives a list of paths, but the list lacks some where there are several. Must it have " +
    "them all?",
  shallow: () =>
    "It is right where it can see to the end of the game, but the program limits its depth, so " +
    "it can miss a win or lose. Raise the limit to 9, or have the search checked alone.",
  movingDraw: () =>
    "Its score for a draw changes with the depth, so a value does not say who wins. " +
    "Score every draw as 0, and adjust only wins and losses by the depth.",
  partOnly: () =>
    "The part that could be read is right, but the program does more, and a mistake could be " +
    "in the rest.",
  callerDenies: () =>
    "The search answers rightly, but the program then prints that there is no way even where " +
    "there is one. Look at the code that calls the search, or have the search checked alone.",
  callerMisreports: () =>
    "The search answers rightly, but the length that the program then prints is one less than " +
    "the moves. Look at the code that prints it, or have the search checked alone.",
  whichRoot: () =>
    "It is right if the root takes the smallest value, but it is called with `True`, which " +
    "mostly means the largest. Who moves at the root?",
  otherTask: () => "This looks like a program for another task, and can be checked there.",
  otherGame: () =>
    "It seems to search a game other than tic-tac-toe, whose right answers are not known here. " +
    "To have its minimax checked, call it on a small tree of numbers.",
  unreadGame: () =>
    "No way was found to give its search a position, which says nothing against it. To have it " +
    "checked, pass the board to it as a plain list, with the player to move.",
  otherLanguage: () => "This does not look like Python, which is the only language that runs here.",
  python2: () =>
    "This is Python 2, and Python 3 runs here. Change `print x` to `print(x)`, `xrange` to " +
    "`range` and `raw_input` to `input`.",
  needsInput: () => "It reads standard input. Paste a sample into Input below, and press Run.",
  needsFile: (name) =>
    `It opens \`${name}\`. Paste the text of that file into Input below, and press Run.`,
  needsModule: (name) =>
    name === "numpy"
      ? "It uses a part of `numpy` that is not here. Write that part with plain lists."
      : `It needs \`${name}\`, and only Python's standard library is here. If that is ` +
        "your own file, paste its code above this. Otherwise give the search plain lists.",
  needsWindow: () =>
    "It waits for events from a window, and there is none here. Add a line that calls " +
    "the search on a small example.",
  shortInput: () => "It asked for more lines than Input has. Paste the whole sample.",
  sampleOnly: () =>
    "It printed the expected output, but its problem is not one that is known here, so no " +
    "other input was tried.",
  tooLong: () =>
    "Its own run takes longer than is allowed here, and no function in it could be tried " +
    "alone. Give it a smaller input.",
};

const faults: Record<Fault, string> = {
  missed: "It finds no way out where there is one.",
  phantom: "It finds a way out where there is none.",
  tooLong: "Its answer is longer than the shortest way.",
  tooShort: "Its answer is shorter than any real way.",
  brokenPath: "Its path does not lead from the start to the goal one open cell at a time.",
  reversedPath: "Its path runs backwards, from the goal to the start. Reverse it.",
  pathCount: "It gives neither the number of paths nor the number of shortest paths.",
  repeatsCell: "One of the paths that it lists enters a cell twice.",
  missingPaths: "It lists only some of the paths.",
  unreadable: "Its answer is not in a form that the task asks for.",
  miscounted: "Its counts differ from the game tree's.",
  wrongValue: "Its value for this position is not the result of best play.",
  poorMove: "Its move throws away a better result.",
  illegalMove: "It does not name an empty cell.",
  different: "Its answer is not the right one for this input.",
};

const notes: Record<Note, string> = {
  startInWall: "Given a start inside a wall, it searches anyway. That is not counted against " +
    "it, but refusing would be safer.",
  depthFirst: "It takes the newest cell first, so it is a depth-first search: right about " +
    "whether there is a way, but not about the shortest.",
  notTrueDfs: "It uses a stack but marks cells when they are pushed, so its order is neither " +
    "breadth-first nor truly depth-first. Mark cells when they are popped to get the latter.",
  mutates: "It changes the maze that it is given, so a second search of the same list would " +
    "go wrong. Each test here had its own copy.",
  longExample: "The program's own call takes too long to run here, so it was stopped. The " +
    "function was checked on its own.",
  unfinished: "It did not finish the largest input within the limit, so that one was left out.",
  deepRecursion: "A corridor of 1,200 cells ends it with a RecursionError, because Python allows " +
    "only about 1,000 calls at once. A loop with a stack or a queue has no such limit.",
  slow: "Some inputs took it too long, and were left out.",
  unanswered: "On some inputs it stopped before it had an answer, or needed a module or a " +
    "window that is not here. Those were left out.",
  onlySquares: "It fails in some mazes that are not square, so every test was square. For other " +
    "shapes, bound the rows and the columns separately.",
  onlyWalled:
    "It fails in some mazes that are open at the edge, so every test had walls all round.",
  printout: "What the program prints outside its search was not checked.",
  printsCells: "The number of steps that it prints counts the start too, so it is one more than " +
    "the moves.",
  spareNumbers:
    "It does not take every number of its tree for a leaf. Those that it leaves out were not changed.",
  horizon: "It looks only a few moves ahead, so it was checked where that reaches the end of the " +
    "game. Earlier in a game it may still choose badly.",
  exampleSize:
    "It could not be checked at other sizes, so every test had the size of its own example.",
  sameEnds: "It goes wrong when the start is already the goal. Every test kept them apart, so " +
    "look at the start first if yours may be the same cell.",
  goalInWall:
    "It reports a way even to a goal that is itself a wall. Every test had floor there, " +
    "so look for the wall before the goal if your mazes may block it.",
  otherSymbols: "Its example has symbols besides wall, floor and ends. Those were not tested.",
  alwaysWay: "It does not answer when there is no way out, so only mazes with a way were tried.",
  drawing: "The drawing that it prints was not checked.",
  window: "What it draws in its window was not checked.",
  printedCells: "It also prints a list of cells or moves, which was not checked.",
  bareNumber: "The number that it prints by itself was not checked.",
  severalPaths: "It lists several paths. Only one was checked on each input.",
  python2: "This is Python 2. It was checked as Python 3, with `print` and `xrange` rewritten.",
  failedExample: "The program's own run ended in the error shown, apart from what was checked.",
  sampleMatches: "It printed the expected output for your sample.",
};

/** Backticks mark code. */
export const en = {
  stale: "The code has changed since this run.",
  runaway: "Right answers, but runaway work",
  stopped: "Stopped",
  growth: ({ from, to, wasStopped }: Growth) =>
    `An open ${square(from.side)} room took ${formatNumber("en", from.work)} loop turns and ` +
    `calls. At ${square(to.side)}, about ${formatNumber("en", inProportion(from, to))} should ` +
    `do, but it ${wasStopped ? "was stopped at" : "took"} ${formatNumber("en", to.work)}.`,
  endless: "The run was ended at its limit. What it did until then can be replayed.",
  stoppedByReader: "What it did until then can be replayed.",
  expected: "Expected",
  actual: "Returned",
  kept: "Stored",
  noWay: "no way out",
  way: (moves: number) => `a way out in ${counted(moves, "move")}`,
  anyWay: "a way out, of any length",
  everyWay: (count?: number) => count ? counted(count, "path") : "every path",
  wayInCells: (cells: number) => `a way out of ${counted(cells, "cell")}, with the start`,
  line: (line: number) => `Line ${line}`,
  times: (count: number) => `${formatNumber("en", count)} times`,
  headlines: {
    correct: "Correct",
    wrong: "Wrong answer",
    error: "Error",
    timeout: "It did not finish",
    unchecked: "Not checked",
  },
  partlyChecked: "Correct as far as checked",
  ran: "Finished",
  cause: "Cause",
  inLesson: "See it in the lesson",
  mayBeAnyPath: "If it need not be the shortest, tick “Any path will do”.",
  repair: (line: number) => `It passes with line ${line} changed to`,
  passed: (name: string, count: number) =>
    `${name || "The program"} gave the right answer on ${counted(count, "input")}.`,
  others: (names: string) => `So did ${names}.`,
  skipped: (names: string) => `Not checked, because no reading fits: ${names}.`,
  callers: (names: string) => `The code that calls it was not checked: ${names}.`,
  untried: (lines: string) =>
    `No test reaches ${lines.toLowerCase()}, so that code was not checked.`,
  uncheckedParts: (names: string) => `Not checked in its answer: ${names}.`,
  faultyPart: (name: string) => `The fault is in \`${name}\`.`,
  lacks: {
    input: () => "With no sample given, the form of its input was worked out from the code.",
    file: (name: string) =>
      `It opens \`${name}\`. Paste that file into Input to have it run on your own maze.`,
    module: (name: string) => `Its own run stopped where it needs \`${name}\`, which is not here.`,
    window: () => "",
  },
  input: "Input",
  smallest: "Smallest failing input",
  yours: "Run on",
  size: (rows: number, cols: number) => `${rows} × ${cols}`,
  secondCall: ", on the second call",
  printed: "Printed",
  nothing: "nothing",
  wins: (mark: string) => `a win for \`${mark}\``,
  draw: "a draw",
  withValue: (result: string, value: string) => `\`${value}\` (${result})`,
  byPlaying: (result: string, moves: string) => `${result} by playing \`${moves}\``,
  byBranch: (value: number, branches: string) => `${value}, by branch ${branches} from the left`,
  inLab: "Step through this tree in the minimax lab",
  waitsForMove: "Its own run stopped where it waits for a move, so its search was checked alone.",
  pruning: "How much it prunes, and whether it takes the quickest win, were not checked.",
  checkedAs: "Checked as",
  assumed: "This was inferred from the code's own runs.",
  change: "Change",
  checkOnly: (name: string) => `Check only ${name}`,
  checkPart: "Check only this part",
  confirm: "That is what I meant",
  forget: "Infer it again",
  reasons,
  faults,
  notes,
  causes,
  terms,
};
