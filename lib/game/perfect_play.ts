import { describeNode } from "./node.ts";
import type { Moves } from "./rules.ts";

/**
 * The position after a best move, or the same one if the game is over. Among equally good moves it
 * takes the one whose games it wins most often, which leaves the opponent most room to go wrong.
 */
export function afterPerfectMove(moves: Moves): Moves {
  const { turn, bestMoves } = describeNode(moves);
  if (!turn) return moves;
  const shareWon = (child: Moves): number => {
    const { games } = describeNode(child);
    return games[turn] / (games.o + games.x + games.draw);
  };
  return bestMoves
    .map((cell) => moves + cell)
    .reduce((best, child) => shareWon(child) > shareWon(best) ? child : best);
}
