/** The common mistakes in any search of a maze or a graph, each as the edit that would undo it. */
import type { Mistake } from "../report.ts";
import type { Edit, Repair } from "./check.ts";
import type { Program } from "./program.ts";

/** Each pair of names that the source writes as a cell, such as `nr` and `nc`. */
function namePairs(source: string): string[][] {
  const pairs = source.matchAll(/\(([a-z_]\w*), ?([a-z_]\w*)\)|\[([a-z_]\w*)\]\[([a-z_]\w*)\]/gi);
  const names = [...pairs].map((pair) => pair.slice(1).filter(Boolean).join());
  return [...new Set(names)].map((pair) => pair.split(","));
}

/** Multiplies a heuristic, whether it is a function or a variable. */
function scalingEstimate(mistake: Mistake, factor: number): Repair[] {
  const scaled = `@lambda f: lambda *a, **k: ${factor} * f(*a, **k)`;
  return [
    [
      mistake,
      /^( *)def (?:h|\w*(?:heur|estimat|manhattan|guess)\w*)\(/gim,
      ([head, indent]) => [`${indent}${scaled}\n${head}`],
    ],
    [
      mistake,
      /^( *(?:\w+\.)?(?:h|h_\w+|\w*(?:heur|estimat|guess)\w*) = (?:lambda [^:\n]*: *)?)(?!0\b|lambda\b)([^#\n]+)/gim,
      ([, target, value]) => [`${target}${factor} * (${value})`],
    ],
  ];
}

export const ESTIMATES: Repair[] = [
  // A hair less settles every tie for the nearer cell, whose first way is then its shortest.
  ...scalingEstimate("secondWay", 0.999),
  ...scalingEstimate("estimate", 0.001),
  ...scalingEstimate("estimateAlone", 0),
];

export const REPAIRS: Repair[] = [
  ["stack", /\.pop\((-1)?\)/g, () => [".popleft()", ".pop(0)"]],
  ["stack", /\.appendleft\(|\.insert\(0, */g, () => [".append("]],
  ["stack", /(?<!import )\bLifoQueue(?= as|\()|(?<=import )LifoQueue(?= as)/g, () => ["Queue"]],
  [
    "neverTakes",
    /= (\w+)\[(?:0|-1)\] *$/gm,
    ([, queue], source) =>
      new RegExp(`\\bwhile (True|1|.*\\b${queue})\\b`).test(source)
        ? [`= ${queue}.popleft()`, `= ${queue}.pop(0)`]
        : [],
  ],
  ["splitStart", /deque\((\w+|\([^()]+,[^()]+\))\)/g, ([, start]) => [`deque([${start}])`]],
  [
    "sharedRows",
    /\[(\[.+?\] *\* *[^\n]+?)\] *\* *([\w.]+(?:\(\w+\))?) *$/gm,
    ([, row, count]) => [`[${row} for _ in range(${count})]`],
  ],
  [
    "alwaysTrue",
    /== *(\S+) or (["']\w["']|\d)(?= *[):]| and)/g,
    ([, first, second]) => [`in (${first}, ${second})`],
  ],
  ["textWall", /(?<=[=!]= *)["']([01])["']/g, ([, digit]) => [digit]],
  ["goalAsWall", /(?<=\] *)== *0/g, () => ["!= 1"]],
  [
    "countsNeighbours",
    /\b(\w+) *\+= *1\n( *)(.*(?:append|put|push)\(.*)\b\1\b/g,
    ([, count, indent, call]) => [`pass\n${indent}${call}${count} + 1`],
  ],
  [
    "sharedPath",
    /\b(\w+)\.append\((.+)\)[\n;]( *)(.*(?:append|put|push)\(.*)\b\1\b/g,
    ([whole, path, cell, indent, call]) => [
      `pass${whole.includes("\n") ? "\n" : ";"}${indent}${call}${path} + [${cell}]`,
    ],
  ],
  [
    "testsCurrent",
    /\((\w+), ?(\w+)\)(?= not in )/g,
    (_, source) => namePairs(source).map(([row, column]) => `(${row}, ${column})`),
  ],
  [
    "testsCurrent",
    /\b\w+(?= not in ([\w.]+)\b.*:\n(?:.*\n){0,3}? +\1(?:\.(?:add|append)\(|\[)(\w+)[)\]])/g,
    ([, , marked]) => [marked],
  ],
  ...ESTIMATES,
];

/** Whether a place in the source is in a function that none of these searches comes to. */
export function apartFrom(program: Program, entries: string[]): (index: number) => boolean {
  const reach = entries.flatMap((entry) => [entry, program.constructorOf(entry)?.name ?? []].flat())
    .flatMap((name) => [name, ...program.calledBy(name).map((called) => called.name)]);
  // Special methods are called without being named.
  const apart = entries.includes("")
    ? []
    : program.survey.functions.filter(({ name }) => !reach.includes(name) && !name.endsWith("__"));
  return (index) => {
    const line = program.source.slice(0, index).split("\n").length;
    return apart.some(({ lines: [first, last] }) => first <= line && line <= last);
  };
}

/** Edits to the search itself come first, since only so many can be tried. */
export function* repairsOf(
  source: string,
  repairs: Repair[] = REPAIRS,
  isApart: (index: number) => boolean = () => false,
): Iterable<Edit> {
  const found = repairs.flatMap((repair) =>
    [...source.matchAll(repair[1])].map((match) => ({
      repair,
      match,
      rank: Number(isApart(match.index)),
    }))
  );
  for (
    const { repair: [mistake, , replacements], match } of found.sort((a, b) => a.rank - b.rank)
  ) {
    const [before, after] = [0, match[0].length].map((skip) => match.index + skip);
    for (const text of replacements(match, source)) {
      if (text !== match[0]) yield [mistake, source.slice(0, before) + text + source.slice(after)];
    }
  }
}
