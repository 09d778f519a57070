/** Minimax and alpha-beta on tic-tac-toe, in the program's own board, marks and scores. */
import {
  boardOf,
  childrenOf,
  legalMoves,
  MAX_DEPTH,
  type Moves,
  resultOf,
} from "../../game/rules.ts";
import type { Outcome } from "../harness.ts";
import type { Choices } from "../job.ts";
import type { Check, Mark } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import { agrees, termsOf, usableChoices } from "../judge/terms.ts";
import { literal } from "../literal.ts";
import { type Calling, callingsOf } from "./calls.ts";
import { bestCells, cellsIn, isForced, nameCell, resultFor, scoresIn } from "./play.ts";
import { repairsFor } from "./repairs.ts";
import { levels, onPositions, samplePositions, wins } from "./positions.ts";

const PROBE_WORK = 10_000;
const READING_WORK = 400_000;
const SURE_MERIT = 0.8;
const SAMPLES_AT = [0, 0, 0, 4, 16, 30, 30, 16, 6];
/** A player that is meant to be beatable is not wrong to lose. */
const FALLIBLE = /random\.(random|randint)\(|difficult|depth *(>=?|==) *([2-8]\b|\w*(max|limit))/i;

/** Whose score a higher number is: by the number of marks on the board, its sign for the first player. */
const VIEWS = { first: () => 1, second: () => -1, mover: (depth: number) => depth % 2 ? -1 : 1 };

interface Reading {
  calling: Calling;
  /** The player that it is for, if it is not for both. */
  side?: number;
  score?: { key: string; view: keyof typeof VIEWS; draw: number };
  move?: string;
  merit: number;
}

type Observed = [Moves, Outcome][];

let drawn: Moves[] | undefined;

/** Positions with no choice to get wrong, a win for each side first; then some with one right move. */
function probes(): Moves[] {
  const isOpen = (moves: Moves): boolean => childrenOf(moves).length > 0;
  return drawn ??= [
    ...[1, -1, 0].flatMap((result) =>
      samplePositions(
        [0, 0, 0, 0, 0, 0, 2, 3, 2],
        (moves) => isOpen(moves) && isForced(moves) && resultFor(moves) === result,
      )
    ),
    ...samplePositions([0, 0, 0, 0, 0, 5, 6, 4], (moves) => bestCells(moves).length === 1),
  ].sort((a, b) => b.length % 2 - a.length % 2);
}

function scoreIn({ value }: Outcome, key: string): number | undefined {
  return scoresIn(value).find(([found]) => found === key)?.[1];
}

function markOf({ calling, score, move }: Reading, moves: Moves, outcome: Outcome): Mark {
  const isBoth = score && move;
  if (score) {
    const said = Math.sign(scoreIn(outcome, score.key)! - score.draw) *
      VIEWS[score.view](moves.length);
    if (said !== resultFor(moves)) return { fault: "wrongValue" };
  }
  if (!move || isBoth && resultOf(boardOf(moves))) return {};
  const cell = cellsIn(outcome, moves, calling.style).find(([key]) => key === move)?.[1];
  if (!legalMoves(boardOf(moves)).includes(cell!)) return { fault: "illegalMove" };
  return bestCells(moves).includes(cell!) ? {} : { fault: "poorMove" };
}

function shareRight(reading: Reading, observed: Observed): number {
  const right = observed.filter(([moves, outcome]) =>
    outcome.end === "returned" && !markOf(reading, moves, outcome).fault
  );
  return right.length / observed.length;
}

/** What a function's answers are, if they are right wherever it has no choice to get wrong. */
function fit(calling: Calling, all: Observed, ended: Observed, side?: number): Reading | undefined {
  const observed = all.filter(([moves]) => side === undefined || moves.length % 2 === side);
  const forced = observed.filter(([moves]) => isForced(moves));
  const blank = { calling, side, merit: 0 };
  const best = <Part>(
    parts: Part[],
    rate: (part: Part) => number,
    least: number,
  ): Part | undefined =>
    parts.map((part) => ({ part, rate: rate(part) })).filter(({ rate }) => rate >= least).sort((
      a,
      b,
    ) => b.rate - a.rate)[0]?.part;
  // With the wrong symbol for an empty cell, a search finds no move and does no more than at the end.
  const mostWork = (runs: Observed): number =>
    Math.max(...runs.map(([, { end, work }]) => end === "returned" ? work : 0));
  const playsOn = mostWork(observed) > 3 * mostWork(ended);
  const drawnGame = forced.find(([moves]) => resultFor(moves) === 0)![1];
  const scores = scoresIn(drawnGame.value).flatMap(([key, draw]) =>
    (Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((view) => ({ key, view, draw }))
  );
  const score = best(
    scores,
    (score) => shareRight({ ...blank, score }, forced),
    side === undefined ? 0.8 : 1,
  ) ??
    // Finished games show the board and the marks to be right, and a flag for maximising gives the turn.
    scoresIn(ended[0]?.[1].value).map(([key, draw]) => ({
      key,
      draw,
      view: (["first", "second"] as const)[calling.maximiser!],
    }))
      .find((score) => playsOn && shareRight({ ...blank, score }, ended) === 1);
  const cells = observed.flatMap(([moves, outcome]) =>
    cellsIn(outcome, moves, calling.style).filter(([, cell]) =>
      legalMoves(boardOf(moves)).includes(cell)
    ).map(([key]) => key)
  );
  const legal = [...new Set(cells)].filter((key) =>
    cells.filter((other) => other === key).length >= 0.8 * observed.length
  );
  const move = best(legal, (move) => shareRight({ ...blank, move }, observed), 0);
  if (!score && !move) return;
  const reading = { ...blank, score, move };
  return {
    ...reading,
    merit: shareRight(reading, observed) + (score && move ? 0.2 : 0) -
      (side === undefined ? 0 : 0.01),
  };
}

/** A draw, and then two wins for each player. */
function observeEnded(program: Program, calling: Calling): Observed {
  const won = wins().filter((moves) => childrenOf(moves).length === 0);
  const ended = [
    levels()[MAX_DEPTH].find((moves) => resultFor(moves) === 0)!,
    ...won.slice(0, 2),
    ...won.slice(-2),
  ];
  return calling.maximiser === undefined
    ? []
    : ended.map((moves) => [moves, program.run(calling.request(moves), PROBE_WORK)]);
}

function observe(program: Program, calling: Calling): Observed | undefined {
  const observed: Observed = [];
  for (const moves of probes()) {
    observed.push([moves, program.run(calling.request(moves), PROBE_WORK)]);
    const saysNothing = ([tried, outcome]: Observed[0]): boolean =>
      outcome.end !== "returned" ||
      calling.maximiser === undefined && Math.abs(Number(outcome.value)) > 1e8 ||
      cellsIn(outcome, tried, calling.style).length === 0;
    if (observed.length === 3 && observed.every(saysNothing)) return;
  }
  return observed;
}

function termsFor({ style: { shape, empty, marks } }: Calling): Choices {
  return {
    board: `${shape} ${Array.isArray(empty) ? "1–9" : literal(empty)}`,
    marks: marks.map(literal).join(" "),
  };
}

function checkOf(
  program: Program,
  entry: string,
  reading: Reading,
  alternatives: Choices[],
): Check {
  const { calling, side, score, move } = reading;
  const isAllowed = (moves: Moves): boolean =>
    (side === undefined || moves.length % 2 === side) && childrenOf(moves).length > 0;
  const { subject } = program.job;
  const answer = score && move ? "both" : score ? "value" : "move";
  const view = score &&
    (score.view === "mover"
      ? "mover"
      : literal(calling.style.marks[Number(score.view === "second")]));
  return {
    entry,
    terms: termsOf({
      entry,
      ...termsFor(calling),
      answer: `returned ${answer}`,
      ...view && { score: view },
    }, alternatives),
    isAssumed: true,
    cases: [...new Set([...probes(), ...wins(), ...samplePositions(SAMPLES_AT, isAllowed)])].filter(
      isAllowed,
    ),
    // From nearer the root, a right search takes longer than is worth the wait.
    own: typeof subject !== "string"
      ? undefined
      : [subject, ...childrenOf(subject)].find(isAllowed),
    ...onPositions(isAllowed),
    request: calling.request,
    mark: (moves, outcome) =>
      outcome.end === "returned" ? markOf(reading, moves, outcome) : undefined,
    example(moves, outcome) {
      const result =
        (["loss", "draw", "win"] as const)[resultFor(moves) * VIEWS.mover(moves.length) + 1];
      const played = outcome && move?.startsWith("kept") &&
        cellsIn(outcome, moves, calling.style).find(([key]) => key === move);
      return {
        subject: moves,
        input: calling.text(moves),
        expected: {
          result,
          moves: move ? bestCells(moves).map((cell) => nameCell(cell, move)) : undefined,
        },
        actual: played ? nameCell(played[1], move!) : outcome?.shown,
      };
    },
    watch: () => ({ marks: calling.style.marks }),
    repairs: repairsFor(program, entry),
    doubt(_, mistake) {
      // Any function that names an empty cell has legal moves, so they alone do not show the reading to be right.
      const isSure = score || reading.merit >= SURE_MERIT;
      return mistake || isSure && !FALLIBLE.test(program.reachOf(entry)) ? undefined : "otherRules";
    },
  };
}

export function readMinimax(program: Program, entry: string): Check | undefined {
  const all = callingsOf(program, entry);
  const alternatives = all.map(termsFor);
  const choices = usableChoices(program.choices, alternatives);
  const budget = program.spent + READING_WORK;
  let best: Reading | undefined;
  for (const calling of all.filter((each) => agrees(termsFor(each), choices))) {
    const observed = program.spent < budget && observe(program, calling);
    const ended = observed ? observeEnded(program, calling) : [];
    for (const side of observed ? [undefined, 1, 0] : []) {
      const reading = fit(calling, observed as Observed, ended, side);
      // A function that is told the turn has a value for both players, or else it is wrong.
      const isFair = side === undefined || !(calling.takesTurn && reading?.score);
      if (reading && isFair && reading.merit > (best?.merit ?? 0)) best = reading;
    }
    if (best && best.merit >= (best.score && best.move ? 1.2 : 1)) break;
  }
  return best && checkOf(program, entry, best, alternatives);
}
