/** Slips in the moves of a search: one that is left out, written twice or mistyped. */
import type { Repair } from "../judge/check.ts";

const WORD = String.raw`["']\w+["']`;
const STEP = String.raw`[(\[] *(?:${WORD}, *)?-?[01] *, *-?[01] *(?:, *${WORD})?[)\]]`;
const BESIDE = String.raw`\( *\w+(?: *[-+] *1)? *, *\w+(?: *[-+] *1)? *\)`;
const MOVE = new RegExp(String.raw`(?<=[(\[](?:${WORD}, *)?)([^,"'([]+),([^,)\]]+)`, "g");
const CALL = String.raw`(?<![\w.])[\w.]+\([^()\n]*[-+] *1\b[^()\n]*\)`;
const THEN = String.raw`(?:[\s\\]+or[\s\\]+|\n\s+|:\s*return True\s+(?:el)?if )`;
const SIGNS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const FOUR_STEPS = String.raw`-?[01](?: *, *-?[01]){3}(?= *[)\]])`;
const EIGHT_STEPS = /= *[[(] *-?[01](?: *, *-?[01]){7} *[)\]]/;

function reversed(move: string): string {
  return move.replace(/[-+](?= *1)/, (sign) => sign === "+" ? "-" : "+");
}

/** A list of steps or of neighbours that has three of the four, written out with all four. */
function withEveryMove([list]: RegExpMatchArray): string[] {
  const moves = [...list.matchAll(MOVE)];
  const signOf = (term: string): number =>
    /1 *$/.test(term.replace(/[a-z_]\w*/gi, "")) ? term.includes("-") ? -1 : 1 : 0;
  const has = moves.map(([, row, column]) => `${signOf(row)},${signOf(column)}`);
  const missing = SIGNS.filter((signs) => !has.includes(`${signs}`));
  if (missing.length !== 1) return [];
  const move = moves[0].slice(1).map((term, axis) => {
    const [name] = term.match(/[a-z_]\w*/i) ?? [];
    const sign = missing[0][axis];
    return !name ? sign : sign ? `${name} ${sign < 0 ? "-" : "+"} 1` : name;
  }).join(", ");
  const odd = moves.filter((_, at) =>
    has.indexOf(has[at]) < has.lastIndexOf(has[at]) ||
    !SIGNS.some((signs) => `${signs}` === has[at])
  );
  return odd.length === 0
    ? [`${list}, ${list[0]}${move}${list.at(-1)}`]
    : odd.toReversed().map(({ 0: old, index }) =>
      list.slice(0, index) + move + list.slice(index + old.length)
    );
}

/** Three calls for the cells round one, with the fourth after them. */
function withEveryCall([calls]: RegExpMatchArray): string[] {
  const each = calls.match(new RegExp(CALL, "g"))!;
  const moved = each.map((call) => call.match(/\w+(?= *[-+] *1\b)/)?.[0]);
  const lone = each.filter((_, at) => moved.indexOf(moved[at]) === moved.lastIndexOf(moved[at]));
  const joint = /\b(or|if|elif)\b/.test(calls) ? " or " : "; ";
  return lone.length === 1 ? [calls + joint + reversed(lone[0])] : [];
}

/** One axis of the four steps, such as `-1, 1, 0, 0`, with one number changed so that it is whole. */
function withEveryStep([list]: RegExpMatchArray): string[] {
  const steps = list.split(",").map(Number);
  const isWhole = (tried: number[]): boolean => `${tried.toSorted()}` === "-1,0,0,1";
  const changed = steps.flatMap((_, at) => [-1, 0, 1].map((step) => steps.with(at, step)));
  return isWhole(steps) ? [] : changed.filter(isWhole).map((whole) => whole.join(", "));
}

/** A move such as `row - 1`, turned round if the program never moves the other way. */
function turnedRound([, name, sign]: RegExpMatchArray, source: string): string[] {
  const other = sign === "+" ? "-" : "+";
  const goesThere = new RegExp(`\\b${name} *\\${other} *1 *[,)]`).test(source);
  // A count of steps only ever goes one way.
  const isIndex = new RegExp(`\\[${name}\\b|\\b${name} *(<|>|==)|[<>]=? *${name}\\b`).test(source);
  return goesThere || !isIndex ? [] : [`${name} ${other} 1`];
}

/** A call with a move that is written out twice, with the move turned round. */
function unrepeated([call]: RegExpMatchArray, source: string): string[] {
  const turned = reversed(call);
  return source.split(call).length > 2 && !source.includes(turned) ? [turned] : [];
}

/** A program's only diagonal move, as each of its two halves. */
function straightened([, row, down, column, right]: RegExpMatchArray, source: string): string[] {
  const diagonal = new RegExp(`\\b${row} *[-+] *1 *, *${column} *[-+] *1`, "g");
  return source.match(diagonal)!.length > 1
    ? []
    : [`${row}${down}, ${column}`, `${row}, ${column}${right}`];
}

/** The second axis of the four steps, put in an order that suits the first. */
function pairedUp([, before, first, second]: RegExpMatchArray): string[] {
  const [rows, columns] = [first, second].map((list) => list.split(",").map(Number));
  const sideways = columns.filter(Boolean);
  const isWhole = [rows, columns].every((steps) => `${steps.toSorted()}` === "-1,0,0,1");
  return isWhole && rows.some((step, at) => !step && !columns[at])
    ? [before + rows.map((step) => step ? 0 : sideways.shift()).join(", ")]
    : [];
}

export const MOVE_SLIPS: Repair[] = [
  [
    "missingDirection",
    new RegExp(String.raw`(?<=\b\w*(?:d|move|row|col)\w* *= *[[(] *)${FOUR_STEPS}`, "gi"),
    withEveryStep,
  ],
  ...[STEP, BESIDE].map((move): Repair => [
    "missingDirection",
    new RegExp(String.raw`${move}(?:,\s*${move}){2,3}`, "g"),
    withEveryMove,
  ]),
  ["missingDirection", /(?<=\bin range\((?:0, *)?)[37](?=\))/g, ([count]) => [`${+count + 1}`]],
  [
    "missingDirection",
    /(?<=\bin range\()4(?=\))/g,
    (_, source) => EIGHT_STEPS.test(source) ? ["8"] : [],
  ],
  ["missingDirection", /(?<=\bin range\()1, *(?=[48]\))/g, () => [""]],
  ["missingDirection", new RegExp(String.raw`\w+\(?${BESIDE}`, "g"), unrepeated],
  [
    "missingDirection",
    new RegExp(`(?=${CALL})(?<!${CALL}${THEN})${CALL}(?:${THEN}${CALL}){2}(?!${THEN}${CALL})`, "g"),
    withEveryCall,
  ],
  ["missingDirection", /(?<=[(,] *)(\w+)( *[-+] *1) *, *(\w+)( *[-+] *1)(?= *[,)])/g, straightened],
  [
    "missingDirection",
    new RegExp(String.raw`(?<=[[(] *)((${FOUR_STEPS})[^[(]{1,80}[[(] *)(${FOUR_STEPS})`, "g"),
    pairedUp,
  ],
];

/** This one matches in many places. */
export const TURNED_ROUND: Repair = [
  "missingDirection",
  /(?<=[(,] *)\b([a-z]\w{0,2}) *([-+]) *1(?= *[,)])/g,
  turnedRound,
];
