/** Minimax and alpha-beta on tic-tac-toe, in the program's own board, marks and scores. */
import { childrenOf, MAX_DEPTH, type Moves } from "../../../game/rules.ts";
import type { Outcome } from "../../harness.ts";
import type { Choices } from "../../job.ts";
import type { Check } from "../../judge/check.ts";
import { ownName } from "../../judge/entries.ts";
import { isMixUp } from "../../judge/mix_ups.ts";
import type { Program } from "../../judge/program.ts";
import { agrees, termsOf, usableChoices } from "../../judge/terms.ts";
import { AMPLE_WORK } from "../../limits.ts";
import { literal, type Scalar } from "../../literal.ts";
import type { BoardStyle } from "../board.ts";
import { unreadParts } from "../parts.ts";
import {
  bestCells,
  HIDDEN_WINS,
  isOpen,
  onPositions,
  resultFor,
  samplePositions,
  wins,
} from "../positions.ts";
import { repairsFor } from "../repairs.ts";
import { mayBeVariant, showsFurtherRule } from "../variants.ts";
import { cellsIn, isLocal, nameCell } from "./answers.ts";
import { callingsOf } from "./calls.ts";
import { diagnoseValues } from "./diagnose.ts";
import { findReading } from "./find.ts";
import { horizonAsCalled, horizonOf } from "./horizon.ts";
import { probes } from "./probes.ts";
import {
  hasMove,
  isAnswered,
  isInOrder,
  markOf,
  partsRead,
  type Reading,
  VIEWS,
} from "./reading.ts";
import { rulesOf, takesScores } from "./stand_in.ts";
import { stylesOf } from "./styles.ts";
import { textbookReading } from "./textbook.ts";

const SAMPLES_AT = [0, 0, 0, 2, 12, 30, 30, 16, 6];
/** A table of values that is misused shows only where a position can be reached twice. */
const FURTHER_AT = [0, 0, 0, 40, 80, 60];
const OPENING_STEPS = 600;
const SURE_SHARE = 0.8;
const SURE_SHARP_SHARE = 0.5;
/** With less, there is next to no search to check. */
const SHORTEST_HORIZON = 3;
/** After one move, which a caller may have made, every win that can be forced is within so many. */
const FULL_HORIZON = 5;
/** A player that is meant to be beatable, or to lose, is not wrong to lose. */
const FALLIBLE = /\b(random|uniform)\(|\brand\w+\(.*\) *[<>=]|difficult|easy/i;
const LOTS = /\b(randint|randrange|choices?)\(/;
const LOSES = /def \w*worst/i;
/** What a call can meet through no fault of the program, if its objects or modules were stood in for. */
const OURS = ["NameError", "AttributeError", "TypeError", "KeyError"];

export interface MinimaxCheck extends Check {
  /** Whether it gets some probe wrong, as it may be meant to. */
  isFallible: boolean;
  /** Whether it gets every probe right. */
  isExact: boolean;
  style: BoardStyle;
  /** The mark for which a higher value is better. */
  favoured?: Scalar;
}

function termsFor({ shape, empty, marks }: BoardStyle): Choices {
  return {
    board: `${shape} ${Array.isArray(empty) ? `${empty[0]}–${empty[8]}` : literal(empty)}`,
    marks: marks.map(literal).join(" "),
  };
}

function termsOfReading({ calling: { style }, score, move }: Reading): Choices {
  const mark = (side: number): string => literal(style.marks[side]);
  const side = score?.side ?? move?.side;
  return {
    ...termsFor(style),
    answer: score ? `returned ${move ? "both" : "value"}` : `${move!.key.split(/[ .]/)[0]} move`,
    ...move?.key.endsWith("columnFirst") && { order: "columnFirst" },
    ...move && side !== undefined && { plays: mark(side) },
    ...score && { score: score.view === "mover" ? "mover" : mark(Number(score.view === "second")) },
  };
}

/** `called` is a search that this one calls, if that has been read. */
export function readMinimax(
  program: Program,
  entry: string,
  called?: MinimaxCheck,
): MinimaxCheck | undefined {
  if (LOSES.test(program.reachOf(entry))) return;
  const horizon = horizonOf(program, entry);
  if (horizon < SHORTEST_HORIZON) return;
  const isInReach = (moves: Moves): boolean => !(MAX_DEPTH - moves.length >= horizon);
  const alternatives = stylesOf(program, entry).map(termsFor);
  const choices = usableChoices(program.choices, alternatives);
  const callings = callingsOf(
    program,
    entry,
    (style) =>
      agrees(termsFor(style), choices) &&
      (!called || style.marks.every((mark) => called.style.marks.includes(mark))),
    called?.favoured,
  );
  const reach = program.reachOf(entry);
  const hasStandIn = rulesOf(program, entry) !== undefined;
  // One changed operator can lift a limit or switch off a handicap.
  const seeksMixUps = horizon === Infinity && !FALLIBLE.test(reach) && !LOTS.test(reach) &&
    !hasStandIn;
  const found = findReading(program, entry, callings, isInReach, seeksMixUps);
  const isSettled = found?.share === 1 || found?.isMended || found?.score?.isSure;
  const reading = !isSettled && !choices.marks && textbookReading(program, entry) || found;
  if (!reading) return;

  const { calling, score, move, share } = reading;
  const { style } = calling;
  const isAllowed = (moves: Moves): boolean =>
    isOpen(moves) && isInReach(moves) && isAnswered(reading, moves);
  const { subject } = program.job;
  const traps = [...new Set([...probes().forced, ...probes().sharp, ...wins(), ...HIDDEN_WINS])]
    .filter(isAllowed);
  const others = [...samplePositions(SAMPLES_AT, isAllowed), ...probes().forks.filter(isAllowed)];
  const cases = [...new Set([...traps, ...others.sort((a, b) => b.length - a.length)])];
  // A set move, such as taking the centre, is made with no search and suits the games that it plays.
  const enters = (search: string, moves: Moves): boolean =>
    program.record(calling.request(moves), { steps: OPENING_STEPS }).some(({ name }) =>
      name === ownName(search)
    );
  const run = (moves: Moves): Outcome => program.run(calling.request(moves), AMPLE_WORK);
  const isMissed = (moves: Moves): boolean =>
    markOf(reading, moves, run(moves)).fault !== undefined;
  // Only values at one depth are ever compared, so a draw's may change with the depth.
  const isRightAtItsDepth = (failing: Moves): boolean => {
    const alike = [failing, ...cases.filter(({ length }) => length === failing.length)];
    return isInOrder(score!, alike.map((moves) => [moves, run(moves)]));
  };
  // Lots that only break a tie, or open the game, excuse nothing.
  const drawsLots = (): boolean =>
    LOTS.test(reach) &&
    (!called ||
      traps.some((moves) => share < 1 && isMissed(moves) && !enters(called.entry, moves)));
  const mayErr = Number.isNaN(horizon) || !score && (FALLIBLE.test(reach) || drawsLots());
  return {
    entry,
    terms: termsOf(
      {
        entry,
        rules: "ordinary",
        ...termsOfReading(reading),
        ...hasStandIn && { objects: "game" },
      },
      [...alternatives, { order: "rowFirst" }],
    ),
    isAssumed: true,
    isFallible: share < 1 && !score &&
      (mayErr || !calling.isExplained || isLocal(move!.key)),
    isExact: share === 1,
    style,
    favoured: score && score.view !== "mover"
      ? style.marks[Number(score.view === "second")]
      : undefined,
    cases,
    // From nearer the root, a right search takes longer than is worth the wait.
    own: typeof subject === "string" && [subject, ...childrenOf(subject)].find(isAllowed) ||
      cases.find((moves) => moves.length <= 6) || cases[0],
    further: () => samplePositions(FURTHER_AT, isAllowed),
    ...onPositions(isAllowed),
    request: calling.request,
    mark: (moves, outcome) =>
      outcome.end === "returned" ? markOf(reading, moves, outcome) : undefined,
    example(moves, outcome) {
      const result = resultFor(moves);
      const name = (cell: number): string => nameCell(cell, move!.key, style);
      const kept = outcome && move?.key.startsWith("kept")
        ? cellsIn(outcome, moves, style).get(move.key)
        : undefined;
      return {
        subject: moves,
        input: calling.text(moves),
        expected: {
          winner: result ? literal(style.marks[Number(result < 0)]) : undefined,
          value: score &&
            `${["< ", "", "> "][1 + result * VIEWS[score.view](moves.length)]}${score.draw}`,
          moves: hasMove(reading, moves) ? bestCells(moves).map(name) : undefined,
        },
        isKept: kept !== undefined && !score,
        actual: kept === undefined
          ? outcome?.shown
          : score
          ? `${outcome!.shown}, ${name(kept)}`
          : name(kept),
      };
    },
    watch: () => ({ marks: style.marks }),
    repairs: repairsFor(program, entry, style),
    seeksMixUps,
    diagnose: (tester, failure) =>
      diagnoseValues(reading, [
        failure,
        ...cases.filter(onPositions().isTiny).map((moves) => tester.try(moves)),
      ]),
    question: () =>
      horizonAsCalled(program, entry) < FULL_HORIZON && !program.choices.entry
        ? { reason: "shallow", answers: [{ entry }] }
        : undefined,
    review: (tester) => ({
      notes: horizon < MAX_DEPTH ? ["horizon"] : [],
      uncheckedParts: unreadParts(
        program.definition(entry)!,
        partsRead(reading),
        tester.try(cases[0]).value,
      ),
    }),
    doubt({ error, fault, case: failing }, mistake) {
      if (fault === "wrongValue" && !mistake && isRightAtItsDepth(failing)) return "movingDraw";
      if (fault && !choices.marks) {
        if (mayBeVariant(program, entry)) return "otherRules";
        const isNamed = mistake && !isMixUp(mistake);
        if (!isNamed && showsFurtherRule(failing, isAllowed, isMissed)) return "furtherRule";
      }
      // What a copy shares, what a rule raises and whom a score is for are up to the file that is not here.
      const mayDiffer = mistake
        ? mistake === "sharedBoard"
        : error || (called ? !called.isExact : takesScores(program, entry));
      if (hasStandIn && mayDiffer) return "otherRules";
      // Numbers for marks are a guess, which only a right search confirms.
      const knowsMarks = called && (called.isExact || typeof style.marks[0] === "string");
      // Any function that names an empty cell has legal moves, so they alone do not show the reading to be right.
      const isSure = reading.isMended ||
        (score ? score.isSure : knowsMarks && (move!.side === calling.maker || calling.sides) ||
          calling.isPlain && !reading.isHurried && share >= SURE_SHARE &&
            reading.sharpShare >= SURE_SHARP_SHARE);
      const mayBeOurs = OURS.includes(error?.type ?? "") &&
        (!calling.isPlain || program.survey.absent.length > 0);
      const isConfirmed = choices.marks !== undefined && !mayBeOurs;
      const mayBeUnmet = fault === "poorMove" && called && !enters(called.entry, failing);
      return mistake || isConfirmed ||
          isSure && calling.isExplained && !mayErr && !mayBeOurs && !mayBeUnmet
        ? undefined
        : "otherRules";
    },
  };
}
