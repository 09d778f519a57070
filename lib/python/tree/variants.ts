/**
 * A game in which a line loses has the code of one with its scores swapped, and so it is with other
 * variants and other slips. Only what the program says of itself tells them apart.
 */
import type { Program } from "../judge/program.ts";

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const LOSES = /loses?\b|pierde|perde|perd\b|verliert|負け|[输輸]|진다|패배|проигр/;
const LINE =
  /three in a row|3 in a row|\ba line|l[ií]nea|ligne|linha|reihe|並べ|揃え|そろえ|[连連]成/;
const NAMED = anyOf(
  /mis[eè]re|notakto|avoidance|suicide|anti.?tic|(reverse|inverse|inverted).?tic|find_?loser/,
  /house rule|\bvariant\b|\bwild\b|gravity|connect.?(3|three)|重力|変則/,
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
