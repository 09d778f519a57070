/**
 * The slips that no list of common mistakes has: one name for another, or an operator for its
 * opposite. There are many such edits, so they are made only in lines that have run.
 */
import type { Mistake } from "../report.ts";
import type { Edit } from "./check.ts";
import { type Kin, kinIn, NAME, TERM, withoutText } from "./kin.ts";
import type { Program } from "./program.ts";

/** Where to look in a line, and from the text there and its groups, what to write instead. */
type Rule = [Mistake, string, (found: string[], kin: Kin) => string[]];

const INDEX = String.raw`(?!-?\d\])(?:[^[\],]|\[[^[\]]*\])+`;
const STEP = String.raw`(?: *[-+] *[\w.]+(?:\[\w+\])*)?`;
const PAIR = String.raw`(${TERM})(, *|\]\[)(${TERM})`;
const CELL = String.raw`${NAME}|\([^()]+\)`;
const TEST = String.raw`\b(?:if|elif|while|and|or) \(?`;
/** What a program reads, and the order in which it takes its arguments, are its own to choose. */
const CONVENTION = /^\s*(def|class|import|from|global|nonlocal) |\b(input|readline|split)\(/;

/** The causes whose edits might as well turn a right search with other rules into a plain one. */
export const LOOSE: Mistake[] = ["wrongCell", "wrongOperator"];

function opposites(before: string, one: string, other: string, after: string): Rule[] {
  return [[one, other], [other, one]].map(([from, to]) => [
    "wrongOperator",
    `(?<=${before})${from.replace("+", "\\+")}(?=${after})`,
    () => [to],
  ]);
}

/** The likeliest first, since only so many can be tried. */
const RULES: Rule[] = [
  ["mixedUp", TERM, ([term], { balancing }) => balancing(term)],
  ["mixedUp", String.raw`\[(${INDEX})\]\[(${INDEX})\]`, ([, a, b]) => [`[${b}][${a}]`]],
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
  ["wrongCell", `${NAME}(?![\\w.([]| *=[^=])`, ([name], { otherCells }) => otherCells(name)],
  ["wrongCell", String.raw`(?<== *\w+\[)(?:0|-1)(?=\] *$)`, ([at]) => [at === "0" ? "-1" : "0"]],
  ...opposites(" ", "and", "or", " "),
  ...opposites(
    TEST,
    "not ",
    "",
    String.raw`(?!not )[\w.]+(?:[([].*[)\]][\w.]*)?\)? *(?::|and |or |$)`,
  ),
  ...opposites(String.raw`${TEST}(?:(?!\bfor\b).)* (?<!not )`, "in", "not in", " "),
  ...opposites("[^=!<>]", "==", "!=", ""),
  ...opposites(String.raw`\breturn |\] ?= ?`, "True", "False", " *$"),
  ...opposites(String.raw`\] ?= ?`, "0", "1", " *$"),
];

export const MIX_UPS: Mistake[] = RULES.map(([mistake]) => mistake);

/** The program with each such edit to one of these lines. */
export function* mixUpsOf(program: Program, run: Set<number>): Iterable<Edit> {
  const lines = program.source.split("\n");
  const bare = withoutText(program.source).split("\n");
  const open = [...run].sort((a, b) => a - b).filter((line) =>
    bare[line - 1] && !CONVENTION.test(bare[line - 1])
  );
  const kinAt = kinIn(program, bare);
  const made = new Set([program.source]);
  for (const [mistake, where, rewrite] of RULES) {
    // A lookahead lets matches overlap, as the pairs in `(steps, x, y)` do.
    const pattern = new RegExp(`(?=(${where}))`, "g");
    for (const line of open) {
      const text = lines[line - 1];
      for (const match of bare[line - 1].matchAll(pattern)) {
        const [{ index }, found] = [match, match.slice(1)];
        if (found[0].includes('"')) continue;
        for (const instead of rewrite(found, kinAt(line))) {
          const edited = text.slice(0, index) + instead + text.slice(index + found[0].length);
          const source = lines.with(line - 1, edited).join("\n");
          if (!made.has(source)) yield [mistake, source];
          made.add(source);
        }
      }
    }
  }
}
