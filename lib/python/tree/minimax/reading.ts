/** What a search's answers are, from positions that leave it little to get wrong. */
import { boardOf, childrenOf, legalMoves, MAX_DEPTH, type Moves } from "../../../game/rules.ts";
import type { Outcome } from "../../harness.ts";
import type { Mark } from "../../judge/check.ts";
import { numbersIn, partsOf } from "../parts.ts";
import { bestCells, isOpen, resultFor } from "../positions.ts";
import { cellsIn, isLocal, type MoveKey } from "./answers.ts";
import type { Calling } from "./calls.ts";
import { probes } from "./probes.ts";

/** The share of forced results that a search gets right even if it misses a line. */
const LEAST_FORCED = 0.65;
const SURE_FORCED = 0.75;
/** A draw whose score depends on the depth is the same in under half of them. */
const SURE_DRAWS = 0.7;
const LEAST_LEGAL = 0.8;
const QUICK_DEPTH = 6;

/** Whose score a higher number is: by the number of marks on the board, its sign for the first player. */
export const VIEWS = {
  first: () => 1,
  second: () => -1,
  mover: (depth: number) => depth % 2 ? -1 : 1,
};

interface Score {
  key: string;
  view: keyof typeof VIEWS;
  draw: number;
  /** The player that it is for, if it is not for both. */
  side?: number;
  /** Whether the positions that it got right leave no other way to read it. */
  isSure: boolean;
}

interface Move {
  key: MoveKey;
  side?: number;
}

export interface Reading {
  calling: Calling;
  score?: Score;
  move?: Move;
  /** The share of the probes that it gets right. */
  share: number;
  /** The same for those with one right move. A function that does not know the marks gets few. */
  sharpShare: number;
  /** Whether it was read from a version with one edit. */
  isMended?: boolean;
  /** Whether some callings were never tried, one of which may be right. */
  isHurried?: boolean;
}

type Terms = Pick<Reading, "calling" | "score" | "move">;
type Observed = [Moves, Outcome][];

const isFor = (part: { side?: number } | undefined, moves: Moves): boolean =>
  part !== undefined && (part.side ?? moves.length % 2) === moves.length % 2;

/** The result for the first player that an answer claims. */
export function resultIn({ key, view, draw }: Score, moves: Moves, { value }: Outcome): number {
  return Math.sign(numbersIn(value).get(key)! - draw) * VIEWS[view](moves.length);
}

/** Whether the values put wins, draws and losses in order, though a draw's is not the usual one. */
export function isInOrder(score: Score, observed: Observed): boolean {
  const [, drawn] = observed.find(([moves]) => resultFor(moves) === 0) ?? [];
  const draw = numbersIn(drawn?.value).get(score.key);
  return draw !== undefined &&
    observed.every(([moves, outcome]) =>
      resultIn({ ...score, draw }, moves, outcome) === resultFor(moves)
    );
}

/** In a lost position no move is wrong, nor is giving up. A game that ends may clear its board. */
export function hasMove({ move }: Pick<Reading, "move">, moves: Moves): boolean {
  return isFor(move, moves) && isOpen(moves) && resultFor(moves) * VIEWS.mover(moves.length) >= 0 &&
    (!/^kept.* played$/.test(move!.key) || childrenOf(moves).every(isOpen));
}

/** The keys of the parts of what is returned that a reading checks. */
export function partsRead({ score, move }: Reading): string[] {
  return [score?.key ?? [], move?.key.split(" ")[0].split("+") ?? []].flat();
}

export function isAnswered(reading: Terms, moves: Moves): boolean {
  return isFor(reading.score, moves) || hasMove(reading, moves);
}

export function markOf(reading: Terms, moves: Moves, outcome: Outcome): Mark {
  const { calling, score, move } = reading;
  if (isFor(score, moves) && resultIn(score!, moves, outcome) !== resultFor(moves)) {
    return { fault: "wrongValue" };
  }
  if (!hasMove(reading, moves)) return {};
  const cell = cellsIn(outcome, moves, calling.style).get(move!.key)!;
  if (!legalMoves(boardOf(moves)).includes(cell)) return { fault: "illegalMove" };
  return bestCells(moves).includes(cell) ? {} : { fault: "poorMove" };
}

/** A slow search may need more than a probe allows, which shows nothing about its terms. */
function isUnfinished(moves: Moves, { end }: Outcome): boolean {
  return end === "overrun" && moves.length < QUICK_DEPTH;
}

function shareOf(observed: Observed, holds: (moves: Moves, outcome: Outcome) => boolean): number {
  return observed.filter(([moves, outcome]) => outcome.end === "returned" && holds(moves, outcome))
        .length / observed.length || 0;
}

function shareRight(reading: Terms, observed: Observed): number {
  return shareOf(
    observed.filter(([moves]) => isAnswered(reading, moves)),
    (...run) => !markOf(reading, ...run).fault,
  );
}

/** The first of the best, and none if all rate 0. */
function best<Item>(items: Item[], rate: (item: Item) => number): Item | undefined {
  const rates = items.map(rate);
  return items[rates.findIndex((each) => each > 0 && each === Math.max(...rates))];
}

/** The ways to read a value that the forced positions leave. */
function fitScores(calling: Calling, forced: Observed, ended: () => Observed): Score[] {
  const draws = forced.filter(([moves]) => resultFor(moves) === 0);
  // With a line mistyped, any one of them may be taken for a win.
  const drawsFor = (side?: number): [string, number][] => {
    const parts = draws.filter(([moves]) => isFor({ side }, moves)).slice(-2).reverse()
      .flatMap(([, { value }]) => [...numbersIn(value)]);
    return [...new Map(parts.map((part) => [`${part}`, part])).values()];
  };
  const scores = (calling.valuesBoth ? [undefined] : [undefined, 1, 0]).flatMap((side) =>
    drawsFor(side).flatMap((
      [key, draw],
    ) =>
      (Object.keys(VIEWS) as Score["view"][]).map((view) => ({
        key,
        view,
        draw,
        side,
        isSure: true,
      }))
    )
  );
  const rate = (score: Score, observed: Observed): number =>
    shareRight({ calling, score }, observed);
  const exact = scores.filter((score) => rate(score, forced) === 1);
  if (exact.length > 0) return exact;
  const whole = scores.filter(({ side }) => side === undefined);
  const near = best(whole, (score) => rate(score, forced));
  const isSure = calling.isExplained && calling.valuesBoth;
  if (near && rate(near, forced) >= LEAST_FORCED) {
    const isNearly = rate(near, draws) >= SURE_DRAWS && rate(near, forced) >= SURE_FORCED;
    return [{ ...near, isSure: isSure && isNearly }];
  }
  // Finished games and last moves show the board, the marks and the turn to be right, whatever the recursion does.
  const lastMoves = forced.filter(([moves]) => moves.length === MAX_DEPTH - 1);
  return whole.filter((score) => rate(score, lastMoves) === 1 && rate(score, ended()) === 1)
    .map((score) => ({ ...score, isSure: isSure && calling.isPlain }));
}

function fitMove(calling: Calling, observed: Observed): Move | undefined {
  const cells = new Map(
    observed.map(([moves, outcome]) => [moves, cellsIn(outcome, moves, calling.style)]),
  );
  const keys = [...new Set([...cells.values()].flatMap((found) => [...found.keys()]))]
    .filter((key) => !(calling.isRowFirst && key.endsWith("columnFirst")));
  const { sides = [] } = calling;
  const wanted = sides.length === 0
    ? [undefined, 1, 0]
    : sides.length === 1
    ? [undefined, sides[0]]
    : [undefined];
  const isLegal = (move: Move): boolean =>
    shareOf(
      observed.filter(([moves]) => hasMove({ move }, moves)),
      (moves) => legalMoves(boardOf(moves)).includes(cells.get(moves)!.get(move.key)!),
    ) >= LEAST_LEGAL;
  const legal = wanted.flatMap((side) => keys.map((key) => ({ key, side }))).filter(isLegal);
  const rate = (move: Move): number => shareRight({ calling, move }, observed);
  // A move that is made on the board is the answer, whatever the variables hold.
  const made = legal.filter(({ key }) => !isLocal(key));
  const shown = made.length > 0 ? made : legal;
  // With a mistake in it, a function may happen to do better for its opponent.
  const own = shown.filter(({ side }) => side === calling.maker);
  const move = shown.find((move) => rate(move) === 1) ??
    best(own.length > 0 && sides.length === 0 ? own : shown, (move) => 1 + rate(move));
  // One that is never asked for the other player's move may be right about it only by chance.
  return move && sides.length === 1 ? { ...move, side: sides[0] } : move;
}

/** A part that is called a move, and is the same in every position, was never given one. */
function unsetMove(calling: Calling, observed: Observed): Move | undefined {
  const answers = observed.map(([, { value }]) => new Map(partsOf(value)));
  const part = calling.moveParts(observed[0][1].value).find((key) =>
    new Set(answers.map((parts) => JSON.stringify(parts.get(key)))).size === 1
  );
  return part
    ? { key: `${part} ${calling.style.shape === "rows" ? "pair" : "fromZero"}` }
    : undefined;
}

/** All that can be read from a calling's answers, if anything can. */
export function readingOf(
  calling: Calling,
  run: (moves: Moves) => Outcome,
  isInReach: (moves: Moves) => boolean,
): Reading | undefined {
  const observe = (positions: Moves[]): Observed =>
    positions.filter((moves) => isInReach(moves) && !isUnfinished(moves, run(moves)))
      .map((moves) => [moves, run(moves)]);
  const { forced, sharp, more, ended } = probes();
  const settled = observe(forced);
  const scores = fitScores(calling, settled, () => observe(ended));
  const names = ([moves, outcome]: Observed[0]): boolean =>
    [...cellsIn(outcome, moves, calling.style).values()].some((cell) =>
      legalMoves(boardOf(moves)).includes(cell)
    );
  if (scores.length === 0 && settled.filter(names).length < settled.length / 8) return;
  const observed = [...settled, ...observe(sharp)];
  const score = best(scores, (score) => 1 + shareRight({ calling, score }, observed));
  const move = fitMove(calling, observed) ?? (score && unsetMove(calling, observed));
  const reading = { calling, score, move };
  if (!score && !reading.move) return;
  // The cell that blocks one player often wins for the other, so moves alone can be right by chance.
  if (!score && shareRight(reading, observed) === 1) {
    observed.push(...observe(more));
    reading.move = fitMove(calling, observed) ?? reading.move;
  }
  const sharpShare = shareRight(reading, observe(sharp));
  return { ...reading, share: shareRight(reading, observed), sharpShare };
}
