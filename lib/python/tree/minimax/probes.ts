/** The positions from which a search's terms are learnt. */
import { childrenOf, MAX_DEPTH, type Moves } from "../../../game/rules.ts";
import {
  bestCells,
  isForced,
  isOpen,
  levels,
  resultFor,
  samplePositions,
  wins,
} from "../positions.ts";

interface Probes {
  /** Positions with no choice to get wrong. */
  forced: Moves[];
  /** Positions with one right move, and more of them for when there is no value to go by. */
  sharp: Moves[];
  more: Moves[];
  /** Positions that can be won, but not at once. */
  forks: Moves[];
  /** A draw, and two wins for each player. */
  ended: Moves[];
}

/** Whether a search that takes a win for a draw goes wrong, whichever way it breaks ties. */
function tempts(moves: Moves): boolean {
  const loss = moves.length % 2 ? 1 : -1;
  const safe = childrenOf(moves).filter((child) => resultFor(child) !== loss);
  return resultFor(moves) === -loss && [safe[0], safe.at(-1)!].every((child) => !resultFor(child));
}

let drawn: Probes | undefined;

export function probes(): Probes {
  if (drawn) return drawn;
  const isSharp = (moves: Moves): boolean => bestCells(moves).length === 1;
  const goesOn = (moves: Moves): boolean => childrenOf(moves).every(isOpen);
  const won = wins().filter((moves) => !isOpen(moves));
  return drawn = {
    forced: [0, 1, -1].flatMap((result) =>
      samplePositions(
        [0, 0, 0, 0, 0, 0, 2, 3, 2],
        (moves) => isOpen(moves) && resultFor(moves) === result && isForced(moves),
      )
    ),
    sharp: [
      ...samplePositions([0, 0, 0, 0, 2, 4, 4, 3], (moves) => isSharp(moves) && goesOn(moves)),
      ...samplePositions([0, 0, 0, 0, 0, 2, 3, 3], (moves) => isSharp(moves) && !goesOn(moves)),
    ],
    forks: samplePositions([0, 0, 0, 3, 8, 12], (moves) => goesOn(moves) && tempts(moves)),
    more: samplePositions([0, 0, 0, 0, 6, 20, 16], isSharp),
    ended: [
      levels()[MAX_DEPTH].find((moves) => resultFor(moves) === 0)!,
      ...won.slice(0, 2),
      ...won.slice(-2),
    ],
  };
}
