/**
 * The slips that no list of common mistakes has: one name for another, or an operator for its
 * opposite. There are many such edits, so they are made only in lines that have run.
 */
import type { Mistake } from "../report.ts";
import type { Edit } from "./check.ts";
import { type Kin, kinIn, NAME, TERM, withoutText } from "./kin.ts";
import type { Program } from "./program.ts";

/** Where to look in a line, and from what is found there and the terms of the line, what to write instead. */
type Rule = [Mistake, string, (found: string[], kin: Kin, terms: string[]) => string[]];

/** A longer line is a maze that is written out, and would take minutes to match. */
const LONGEST_LINE = 300;
const TERMS = new RegExp(TERM, "g");
const INDEX = String.raw`(?!-?\d\])(?:[^[\],]|\[[^[\]]*\])+`;
const STEP = String.raw`(?: *[-+] *[\w.]+(?:\[\w+\])*)?`;
const PAIR = String.raw`(${TERM})(, *|\]\[)(${TERM})`;
const CELL = String.raw`${NAME}|\([^()]+\)`;
const OPERAND = String.raw`(?:${TERM}|-?\d)(?: *[-+] *\w+)?`;
const COMPARISON = String
  .raw`${OPERAND}(?: *(?:[<>]=?|[=!]=) *${OPERAND}){1,2}(?= *(?:[:)]|and |or |$))`;
const TEST = String.raw`\b(?:if|elif|while|and|or) \(?`;
/** What a program reads, and the order in which it takes its arguments, are its own to choose. */
const CONVENTION = /^\s*(def|class|import|from|global|nonlocal) |\b(input|readline|split)\(/;

function opposites(before: string, one: string, other: string, after: string): Rule[] {
  return [[one, other], [other, one]].map(([from, to]) => [
    "wrongOperator",
    `(?<=${before})${from}(?=${after})`,
    () => [to],
  ]);
}

/** What these undo looks wrong in itself, so a program that one of them mends did have a mistake. */
export const EVIDENT: Rule[] = [
  [
    "mixedUp",
    TERM,
    ([term], { balancing, isUnread }, terms) =>
      balancing(term).filter((other) =>
        isUnread(other) || terms.indexOf(term) < terms.lastIndexOf(term)
      ),
  ],
  [
    "unusedStep",
    `(?<![-+] *)(?:${TERM})(?= *(?:[,)]|$))`,
    ([term], { unusedSteps }) => unusedSteps(term).map((step) => `${term} + ${step}`),
  ],
  [
    "oneAxis",
    String.raw`(?<=\b(?:if|elif|and|or|return) \(*)${COMPARISON}`,
    ([test], { mirrored }) =>
      mirrored(test).flatMap((other) => [`${test} and ${other}`, `${test} or ${other}`]),
  ],
  [
    "reversedLink",
    String.raw`(?<=\w\[)(${CELL})\] *= *(${CELL}) *$`,
    ([, a, b]) => [`${b}] = ${a}`],
  ],
  [
    "reversedLink",
    String.raw`${PAIR}(\)?\] *= *[([]?)${PAIR}`,
    ([, a, first, b, middle, c, second, d]) => [c + first + d + middle + a + second + b],
  ],
  [
    "reversedLink",
    String.raw`(?<=^ *)(\w+)(\.(?:parent|prev)\w* *= *)(\w+) *$`,
    ([, a, link, b]) => [b + link + a],
  ],
];

/**
 * The rest would as soon turn a right search with other rules into a plain one, so they may only
 * explain a failure that is certain. The likeliest come first, since only so many can be tried.
 */
export const MIX_UPS: Rule[] = [
  ...EVIDENT,
  ["mixedUp", TERM, ([term], { balancing }) => balancing(term)],
  ["mixedUp", String.raw`\[(${INDEX})\]\[(${INDEX})\]`, ([, a, b]) => [`[${b}][${a}]`]],
  [
    "mixedUp",
    `(?<![-+] *)(${TERM})(${STEP}), *(${TERM})(${STEP})`,
    ([, a, down, b, across], { isPair }) => isPair(a, b) ? [`${b}${across}, ${a}${down}`] : [],
  ],
  [
    "mixedUp",
    String.raw`${PAIR}(?![\w\s,)\]]*(?:=(?!=)|in\b))|${PAIR}(?=\)?\])`,
    (found, { otherPairs }) => {
      const [, a, joint, b] = found.filter((group) => group !== undefined);
      return otherPairs(a, b).map((pair) => pair.join(joint));
    },
  ],
  [
    "wrongCell",
    String.raw`(?<=\.(?:add|append|put)\(|\] *= *)${NAME}(?=\)? *$)`,
    ([name], { otherCells }) => otherCells(name),
  ],
  ["wrongCell", String.raw`(?<== *\w+\[)(?:0|-1)(?=\] *$)`, ([at]) => [at === "0" ? "-1" : "0"]],
  ...opposites(" ", "and", "or", " "),
  ...opposites("[^=!<>]", "==", "!=", ""),
  ...opposites(
    TEST,
    "not ",
    "",
    String.raw`(?!not )[\w.]+(?:[([].*[)\]][\w.]*)?\)? *(?::|and |or |$)`,
  ),
  ...opposites(String.raw`${TEST}(?:(?!\bfor\b).)* (?<!not )`, "in", "not in", " "),
  ...opposites(String.raw`\breturn |\] ?= ?`, "True", "False", " *$"),
  ...opposites(String.raw`\] ?= ?`, "0", "1", " *$"),
];

/** These can also shorten a way by accident, and so never explain one that is too long. */
export const BLUNT: Rule[] = [
  ...opposites(String.raw`\b`, "True", "False", String.raw`\b`),
  ...opposites("[^-<>]", "<", ">", "[^<>]"),
  ...opposites(String.raw`\b`, "break", "continue", String.raw`\b`),
  ...opposites(String.raw`\b`, "min", "max", String.raw`\(`),
  // Any other sign may be all that keeps a limit in force.
  [
    "wrongOperator",
    `(${TERM})( *)([-+])`,
    ([, term, gap, sign], { isPaired }) =>
      isPaired(term) ? [term + gap + (sign === "+" ? "-" : "+")] : [],
  ],
  ...["and", "or"].map((joint, at, both): Rule => [
    "wrongOperator",
    `(?<=^ *(?:if|elif|while|return) ).* ${joint} .* ${joint} .*`,
    ([test]) => [test.replaceAll(` ${joint} `, ` ${both[1 - at]} `)],
  ]),
  ["offByOne", String.raw`(?<=[\w)\]] *\+ *)2\b(?! *\*)`, () => ["1"]],
  ["offByOne", `(?<=== *)(?:${TERM})(?! *[-+])`, ([side]) => [`${side} - 1`]],
];

/** All that are not evident. Operators come first, since there are far fewer of them than of names. */
export const WRECKING: Rule[] = [...MIX_UPS.slice(EVIDENT.length), ...BLUNT]
  .sort(([a], [b]) => Number(a === "mixedUp") - Number(b === "mixedUp"));

export function isMixUp(mistake?: Mistake): boolean {
  return [...MIX_UPS, ...BLUNT].some(([named]) => named === mistake);
}

/** The program with each such edit to one of these lines. */
export function* mixUpsOf(program: Program, run: Set<number>, rules: Rule[]): Iterable<Edit> {
  const lines = program.source.split("\n");
  const bare = withoutText(program.source).split("\n").map((line) =>
    line.length > LONGEST_LINE ? "" : line
  );
  const open = [...run].sort((a, b) => a - b).filter((line) =>
    bare[line - 1] && !CONVENTION.test(bare[line - 1])
  );
  const kinAt = kinIn(program, bare);
  const made = new Set([program.source]);
  for (const [mistake, where, rewrite] of rules) {
    // A lookahead lets matches overlap, as the pairs in `(steps, x, y)` do.
    const pattern = new RegExp(`(?=(${where}))`, "g");
    for (const line of open) {
      const [text, terms] = [lines[line - 1], [...bare[line - 1].match(TERMS) ?? []]];
      // Where half of a line was copied from the other, the slip is in the second.
      for (const match of [...bare[line - 1].matchAll(pattern)].reverse()) {
        const [{ index }, found] = [match, match.slice(1)];
        if (found[0].includes('"')) continue;
        for (const instead of rewrite(found, kinAt(line), terms)) {
          // Undoing a slip never writes a name twice, as in `(i, i)`.
          if (terms.includes(instead)) continue;
          const edited = text.slice(0, index) + instead + text.slice(index + found[0].length);
          const source = lines.with(line - 1, edited).join("\n");
          if (!made.has(source)) yield [mistake, source];
          made.add(source);
        }
      }
    }
  }
}
