/**
 * The signs of a game with rules of its own. One in which a line loses has the code of one with its
 * scores swapped, so for such variants only the program's words can tell.
 */
import { MAX_DEPTH, type Moves } from "../../game/rules.ts";
import { imagesOf } from "../../game/symmetry.ts";
import type { Program } from "../judge/program.ts";
import { samplePositions, wins } from "./positions.ts";

/** A further rule changes the result of few games that are won by a line. */
const MOST_MISSED = 0.2;
/** By depth, how many positions are tried from every side. */
const LATE = [0, 0, 0, 0, 0, 0, 0, 10, 20];

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const LOSES = /loses?\b|pierde|perd|verliert|負け|[输輸]|진다|패배|проигр/;
const LINE =
  /three in a row|3 in a row|\ba line|l[ií]nea|ligne|alline|linha|reihe|並べ|揃え|そろえ|[连連]成/;
const NAMED = anyOf(
  /mis[eè]re|notakto|avoidance|suicide|anti.?tic|(reverse|inverse|inverted).?tic|find_?loser/,
  /house rule|\bvariant\b|\bwild\b|gravit|schwerkraft|connect.?(3|three)|重力|変則/,
  /(tr(y|ies)|plays?|wants?) to (lose|draw)|los(es?|ing) on purpose|lets? \w+( \w+)? win|わざと負け/,
  /only (the )?(rows|horizontal)|(no|without|ignores?) diagonals|diagonals (do ?n.t|do not|are not)|斜め.{0,6}(なし|無し|ない|除)/,
  /(draw|tie|cat's game) (counts as|is) a (win|loss)|(draw|cat's game) goes to/,
  /co-?operat|same team|協力|(three|3).players?|\bmax_?n\b/,
  new RegExp(
    `(${LINE.source}).{0,30}(${LOSES.source})|(${LOSES.source}) (quien|quem|celui|wer).*(${LINE.source})`,
  ),
);
/** An opponent who plays at random, or a guess at a subtree, gives a mean. */
const AVERAGES = /\bsum\(.*\) *\/|\/=? *len\(|\bf?mean\(/;

export function mayBeVariant(program: Program, entry: string): boolean {
  return NAMED.test(program.source) || AVERAGES.test(program.reachOf(entry));
}

/**
 * With one cell left there is nothing to choose, so a search that knows the lines fails there by its
 * rules. A mistyped line shows on one side of the board, and a rule that is meant shows on all.
 */
export function showsFurtherRule(
  failing: Moves,
  isAllowed: (moves: Moves) => boolean,
  isMissed: (moves: Moves) => boolean,
): boolean {
  const won = wins().filter(isAllowed);
  const isEven = (moves: Moves): boolean => new Set(imagesOf(moves).map(isMissed)).size === 1;
  return failing.length >= MAX_DEPTH - 1 && isEven(failing) &&
    won.filter(isMissed).length < MOST_MISSED * won.length &&
    [...samplePositions(LATE, isAllowed), ...won].every(isEven);
}
