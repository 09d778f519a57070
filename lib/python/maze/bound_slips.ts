/** Slips in a search's tests for the edge: one that is off by one, left out or of the other side. */
import type { Repair } from "../judge/check.ts";
import { COLS, ROWS } from "./notation/names.ts";

const SIDE = String.raw`len\([\w.[\]]+\)|[a-z][\w.]*\b(?![[(.])`;

function lacksLowerBound(name: string, source: string): boolean {
  return !new RegExp(`\\b(0|-1) *[<>]=? *${name}\\b|\\b${name} *[<>=]=? *(0|-1)\\b`).test(source);
}

/** A test of the far edges alone, with the near edges added. */
function withLowerBounds([line]: RegExpMatchArray, source: string): string[] {
  return [line.replace(
    new RegExp(String.raw`(?<![-+] *)\b([a-z]\w*) *(<=?|>=) *(${SIDE}|[2-9]\b|\d\d)`, "gi"),
    (whole, name, test, side) =>
      !lacksLowerBound(name, source)
        ? whole
        : test !== ">="
        ? `0 <= ${whole}`
        : `not 0 <= ${name} < ${side}`,
  )];
}

/** A test of one index for the near edge, with the same test of the other. */
function withOtherAxis([whole, name, test]: RegExpMatchArray, source: string): string[] {
  const [, column, row] =
    source.match(new RegExp(`\\[${name}\\]\\[(\\w+)\\]|\\[(\\w+)\\]\\[${name}\\]`)) ?? [];
  const other = column ?? row;
  return other && lacksLowerBound(other, source) ? [`${whole} or ${other}${test}`] : [];
}

/** A side of the maze that bounds both a row and a column, as the other side. */
function otherSides([side]: RegExpMatchArray, source: string): string[] {
  const [, table] = side.match(/^len\(([\w.]+)/) ?? [];
  if (table) return [side.includes("[") ? `len(${table})` : `len(${table}[0])`];
  const pairs = source.matchAll(/^ *([\w.]+) *, *([\w.]+) *=.*\b(len\(|input|readline|shape)/gm);
  return [...pairs].flatMap(([, first, second]) =>
    side === first ? [second] : side === second ? [first] : []
  );
}

/** Two bounds that have changed places, which the program's own table of marks shows. */
function exchangedSides(
  [, first, firstTest, firstSide, between, second, secondTest, secondSide]: RegExpMatchArray,
  source: string,
): string[] {
  const isRow = (name: string): boolean => new RegExp(`\\w\\[${name}\\]\\[`).test(source);
  const [rowBound, columnBound] = isRow(first) ? [firstSide, secondSide] : [secondSide, firstSide];
  const countsRows = (side: string): boolean => source.includes(` in range(${side})]`);
  return isRow(first) !== isRow(second) && countsRows(columnBound) && !countsRows(rowBound)
    ? [first + firstTest + secondSide + between + second + secondTest + firstSide]
    : [];
}

export const BOUND_SLIPS: Repair[] = [
  [
    "tightBounds",
    /(?<=(?:\b(?:if|elif|and|or) |\bif \(\s+)\(*[\w.[\]]+ *>=? *)1\b(?! *[-+*])/g,
    () => ["0"],
  ],
  ["tightBounds", /(?<=\b(?:if|and|or|return|not) .*\b0 *)<(?= *[a-z(])/gi, () => ["<="]],
  [
    "tightBounds",
    /(?<=\b(?:if|and|or|return) .*[\w\]] *)(?<!len\(\w+\) *)(>|<=)(?= *0\b)/g,
    ([test]) => [test === ">" ? ">=" : "<"],
  ],
  [
    "tightBounds",
    /(?<=\b(?:if|and|or|return) .*(?:<|>=) *[\w.()[\]]+) *- *[12]\b/g,
    ([less]) => [less.endsWith("2") ? " - 1" : ""],
  ],
  ["tightBounds", /(?<=\b(?:if|and|or|return) .*[-+] *1 *)<(?= *[\w.()[\]]+ *- *1)/g, () => ["<="]],
  [
    "pastEdge",
    new RegExp(
      String.raw`(?<=\b(?:if|and|or|return) .*[\w\]] *)(<=|>)(?= *(?:${SIDE})(?! *-))`,
      "gi",
    ),
    ([test]) => [test === ">" ? ">=" : "<"],
  ],
  ["wrap", /(?<=\b(?:if|and|or|return) .*)((?<=(?:<|>=) *)-1\b|-1(?= *<=))/g, () => ["0"]],
  ["wrap", /^ *(?:if|elif|return) .*(?:<|>=).*/gm, withLowerBounds],
  ["wrap", /(?<=\b(?:if|or) \(?)(\w+)( *< *0| *== *-1)(?= or )/g, withOtherAxis],
  [
    "tightBounds",
    /(?<=\b(?:if|and|or|return) .*\w *)(<|>=)(?= *(?!0\b)[\w.]+ *(?::|\)|\b(?:and|or)\b))/g,
    ([test]) => [test === "<" ? "<=" : ">"],
  ],
  [
    "swapped",
    new RegExp(String.raw`(?<=\b(?:if|and|or|return) .*(?:<|>=) *)(${SIDE})`, "gi"),
    otherSides,
  ],
  [
    "swapped",
    /(?<=(\w+), *[\w.]+ *= *)(len\([\w.[\]]+\)), *(len\([\w.[\]]+\))/g,
    ([, name, first, second]) =>
      (first.includes("[") ? ROWS : COLS).test(name) ? [`${second}, ${first}`] : [],
  ],
  [
    "swapped",
    /\b(\w+)( *(?:<|>=) *)([a-z][\w.]*)( (?:and|or) .*?)\b([a-z]\w*)( *(?:<|>=) *)([a-z][\w.]*)/gi,
    exchangedSides,
  ],
];
