/**
 * Slips after which a search may never reach its goal, and so shows nothing of how it is to be read.
 * If undoing one makes it right, that settles both its terms and the cause.
 */
import type { Repair } from "../judge/check.ts";
import { literal } from "../literal.ts";
import { BOUND_SLIPS } from "./bound_slips.ts";
import { MOVE_SLIPS, TURNED_ROUND } from "./move_slips.ts";
import type { Symbols } from "./notation/symbols.ts";

const AT_GOAL = String.raw`[\w.]+(?:\[[01]\])? *== *\(?[a-z2-9][\w.()[\]]*(?: *- *1)?`;
const WALL_SIDES = [["top", "bottom", "left", "right"], ["north", "south", "west", "east"]];
const WALL_SIDE = `(?:${WALL_SIDES.flat().join("|")})`;
const GIVING_UP =
  /(?<!: *\n)^( +)(return\b *(?:None|False|-1|\[\]|$).*)(?=\s*(?![^])|\n+(?!\1|\s*\n))/gm;
const SEEN = String
  .raw`(?:self\.)?\w*(?:visit|seen|explor|closed|parent|pre[dv]|came|dist|score|cost)\w*`;

/** The text from the name of the last function that begins above a place, down to that place. */
function functionUpTo(source: string, index: number): string {
  return source.slice(0, index).split(/\bdef /).at(-1)!;
}

/** The side of a wall, as each other side that the program names less often. */
function otherWalls([side]: RegExpMatchArray, source: string): string[] {
  const timesNamed = (word: string): number =>
    source.split(new RegExp(`${word}_wall|wall\\S*${word}`)).length;
  return WALL_SIDES.find((sides) => sides.includes(side))!
    .filter((other) => timesNamed(other) < timesNamed(side));
}

/** The test of a new cell, followed by the mark that nothing else makes. */
function withMark([whole, cell, marks]: RegExpMatchArray, source: string): string[] {
  const made = source.split(`${marks}.add(`).slice(1);
  const isMarked = made.some((rest) => !/^\(?(self\.)?(start|src|source)/i.test(rest));
  return isMarked ? [] : [`${whole}${marks}.add(${cell}); `];
}

/** The only mark that a function makes in a table, which leaves the cell as it was. */
function turnedOn({ 1: table, 2: mark, index }: RegExpExecArray, source: string): string[] {
  const above = functionUpTo(source, index);
  const [below] = source.slice(index).split(/\bdef |\n\S/);
  const stores = (above + below).split("\n").filter((line) => line.trim().startsWith(`${table}[`));
  return stores.length === 1 ? [mark === "0" ? "1" : "True"] : [];
}

/** A last `return` that is inside a loop of this kind, moved out of it. */
function outOfLoop(keyword: string): Repair[2] {
  return ({ 1: indent, 2: statement, index }, source) => {
    const loops = functionUpTo(source, index).matchAll(/^( +)(while|for)\b/gm);
    const around = [...loops].find(([, outer]) => outer.length < indent.length);
    return around?.[2] === keyword ? [around[1] + statement] : [];
  };
}

/** A recursive call that stands alone in a function which has an answer, with that answer passed up. */
function passingUp(
  { 1: indent, 2: call, 3: name, index }: RegExpExecArray,
  source: string,
): string[] {
  const above = functionUpTo(source, index);
  const hasAnswer = above.startsWith(`${name}(`) &&
    /\breturn +(?!None|False|0|-1)[^\s#]/.test(above);
  // A program that starts it and takes no notice of the result shows its answer in some other way.
  const calls = source.match(new RegExp(String.raw`^(?! *def ).*\b${name}\(`, "gm"))!;
  const isIgnored = calls.length > 1 && calls.every((each) => /^ *[\w.]+\($/.test(each));
  return hasAnswer && !isIgnored ? [`${indent}if found := ${call}: return found`] : [];
}

/** A test for the floor, widened to let in the goal's mark. */
export function openingGoal({ floor, goal }: Symbols): Repair[] {
  if (goal === undefined) return [];
  const both = `in (${literal(floor)}, ${literal(goal)})`;
  return [[
    "goalAsWall",
    /(?<=\]) *([=!])= *(-?\d+\b|(["']).*?\3)/g,
    ([, test, symbol]) =>
      symbol.replaceAll("'", '"') === literal(floor)
        ? [` ${test === "!" ? "not " : ""}${both}`]
        : [],
  ]];
}

/** The most telling first, since only so many can be tried. */
export const SLIPS: Repair[] = [
  ["earlyReturn", GIVING_UP, outOfLoop("while")],
  ["oneBranch", GIVING_UP, outOfLoop("for")],
  ["dropsResult", /^( +)((?:self\.)?(\w+)\(.*\))(?= *(?:#|$))/gm, passingUp],
  [
    "wrongSide",
    new RegExp(
      String.raw`(?:(?<=wall\w*(?:\[["'])?)${WALL_SIDE}|${WALL_SIDE}(?=_wall))(?!\S* *=[^=])`,
      "g",
    ),
    otherWalls,
  ],
  ...MOVE_SLIPS,
  [
    "halfGoal",
    new RegExp(String.raw`(?<=[ (]${AT_GOAL}\)? +)or(?= +\(?${AT_GOAL})`, "gi"),
    () => ["and"],
  ],
  [
    "strayEquals",
    /(?<=(?<![,([\\]|\b(?:and|or))\n +[\w.]+(?:\[.*\])? *)==(?= *[^\s:]+ *(?:#|$))/gm,
    () => ["="],
  ],
  ...BOUND_SLIPS,
  // A walk back along the parents must look up the cell that it has come to.
  [
    "wrongCell",
    /(?<=\bwhile \1\b.*\n(?:.*\n){0,3} +(\w+) *= *[\w.]+\[)[a-z][\w.]*(?=\])/gi,
    ([, walker]) => [walker],
  ],
  ["wrongCell", /(?<== *\w*path\[)0(?=\] *$)/gim, () => ["-1"]],
  ["oneBranch", /(?<=(?:[<>#]| in |\bnot\b|[=!]= *["'\d]).*:\s*)break\b/g, () => ["continue"]],
  [
    "reversedTest",
    new RegExp(String.raw`(?<=\b(?:el)?if (?!.*\bfor\b).*)(not )?\bin(?= ${SEEN})`, "gi"),
    ([, not]) => [not ? "in" : "not in"],
  ],
  [
    "reversedTest",
    /(?<=\bif .*)!=(?= *\(?(?:\w+\.)?(?:goal|end|target|dest|exit))/gi,
    () => ["=="],
  ],
  ["reversedTest", new RegExp(String.raw`(?<=\bif .*)>(?= *${SEEN}[[.])`, "gi"), () => ["<"]],
  ["reversedTest", /(?<=\bwhile \w+ is )(?=None)/g, () => ["not "]],
  [
    "stepSize",
    /(?<=(?:dist|step|move|depth|far|count|\bd\b)\w*(?:\[[^=\n]*\])? *\+=? *)2\b(?! *\*)/gi,
    () => ["1"],
  ],
  ["noVisited", /(\(\w+, ?\w+\)|\w+) not in ([\w.]+)\b.*:\n +/g, withMark],
  ["noVisited", /if (\(\w+, ?\w+\)|\w+) in ([\w.]+):\s*continue\s+/g, withMark],
  ["noVisited", /(?<=^ +(\w[\w.]*)\[[a-z].*\] *= *)(0|False)(?= *(?:#|$))/gm, turnedOn],
  TURNED_ROUND,
  ["stepSize", /(?<=\+=? *)2\b(?! *\*)/g, () => ["1"]],
  ["noStep", /^ +([\w.]+)\[.+\] *= *\1\[[^=\n+]+\](?= *(?:#|$))/gm, ([copy]) => [`${copy} + 1`]],
  [
    "noStep",
    /(?<=(?:append|put|push)\(.*, *(?:dist|step|move|depth|cost|count|cnt|d\b)\w*)(?=[)\]]+ *$)/gm,
    () => [" + 1"],
  ],
  [
    "notCopied",
    /(?<=^ +[\w.]+(?:\.append\(| = ))(\w+)(?=\)? *$)/gm,
    ([path], source) => source.includes(`${path}.pop()`) ? [`${path}[:]`] : [],
  ],
];
