/** The course's task on the 8-puzzle. A case is its nine tiles in reading order, with 0 for the gap. */
import { type Board, nextBoards, puzzleSpace, scrambled, SOLVED } from "../../puzzle/board.ts";
import { seededRandom } from "../../random.ts";
import { search } from "../../search/mod.ts";
import { sequence } from "../literal.ts";
import type { Problem } from "./problem.ts";

/** Near enough for breadth-first search to finish. */
const MOST_MOVES = 12;
const CASES_PER_DISTANCE = 4;
/** Few boards this near mislead an estimate that is twice the Manhattan distance, or half as much again. */
const MISLEADING = ["135408762", "713246580"];
/** From 13 to 17 moves away, these mislead one that is a third, a quarter or a fifth too high. */
const SLIGHTLY_MISLEADING = ["572013846", "701542863", "135078642", "704812563", "471082563"];
const FURTHER_MOVES = [14, 16, 18, 20, 22, 24, 26, 28];

const distances = new Map<Board, number>();

function distanceOf(board: Board): number {
  if (!distances.has(board)) {
    distances.set(board, search(puzzleSpace(board, SOLVED), "astar").steps!);
  }
  return distances.get(board)!;
}

function scrambledBy(counts: number[]): Board[] {
  const random = seededRandom(1);
  return counts.flatMap((moves) =>
    Array.from({ length: CASES_PER_DISTANCE }, () => scrambled(SOLVED, moves, random))
  );
}

export const PUZZLE: Problem = {
  entry: /fewest_?moves|puzzle|^solve$/i,
  forms: ["tuple", "list"].map((type) => (board) => [["board", sequence([...board], type)]]),
  cases: () => [
    ...new Set(["123405786", ...scrambledBy([...Array(MOST_MOVES + 1).keys()]), ...MISLEADING]),
  ],
  further: () => [...SLIGHTLY_MISLEADING, ...scrambledBy(FURTHER_MOVES)],
  solve: distanceOf,
  edits: (board) => nextBoards(board).filter((next) => distanceOf(next) < distanceOf(board)),
  isTiny: (board) => distanceOf(board) <= 4,
  models: [["countsCells", (board) => distanceOf(board) + 1]],
};
