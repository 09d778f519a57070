/** Confirms a cause by trying its advice: one small edit, after which the program must pass. */
import type { Mistake, Report } from "../report.ts";
import type { Repair, Trial } from "./check.ts";
import type { Program } from "./program.ts";
import { CaseTester } from "./tester.ts";

const MOST_TRIED = 40;
const CASES_TO_PASS = 40;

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
      /^( *(?:\w+\.)?(?:h|h_\w+|\w*(?:heur|estimat|guess)\w*) = )(?!0\b)([^#\n]+)/gim,
      ([, target, value]) => [`${target}${factor} * (${value})`],
    ],
  ];
}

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
  // A hair less settles every tie for the nearer cell, whose first way is then its shortest.
  ...scalingEstimate("secondWay", 0.999),
  ...scalingEstimate("estimate", 0.001),
  ...scalingEstimate("estimateAlone", 0),
];

/** These edits only show where the fault is, and are not what the reader should write. */
const DIAGNOSTIC: Mistake[] = ["secondWay", "estimate", "estimateAlone", "badCutoff"];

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
): Iterable<[Mistake, string]> {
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

export function findRepair(
  { program, check, patient }: CaseTester,
  failures: Trial[],
): Pick<Report, "mistake" | "repair"> | undefined {
  const tiny = check.cases.filter(check.isTiny).slice(0, CASES_TO_PASS);
  const rest = check.cases.filter((tried) => !tiny.includes(tried));
  for (
    const [mistake, source] of [
      ...repairsOf(program.source, check.repairs, apartFrom(program, [check.entry])),
    ].slice(0, MOST_TRIED)
  ) {
    if (!program.loadVersion("repaired", source)) continue;
    const tester = new CaseTester(program, check, "repaired");
    const mends = (failure: Trial, at: number): boolean =>
      tester.try(failure.case, at === 0 ? patient / 10 : patient).passed;
    const isRight = ({ passed, fault }: Trial): boolean =>
      passed || check.isAssumed && fault === "unreadable";
    if (!failures.every(mends) || !tiny.every((tried) => isRight(tester.try(tried, patient)))) {
      continue;
    }
    // An edit can get the first cases right by luck. A larger one may only be slow.
    const holds = ({ passed, end, fault }: Trial): boolean =>
      passed || end !== "returned" || fault === "unreadable";
    if (!rest.every((tried) => holds(tester.try(tried)))) continue;
    const [was, now] = [program.source, source].map((text) => text.split("\n"));
    const changed = now.flatMap((line, at) => line === was[at] ? [] : [at]);
    const isAdvice = changed.length === 1 && !DIAGNOSTIC.includes(mistake);
    const repair = { line: changed[0] + 1, text: now[changed[0]].trim() };
    return { mistake, repair: isAdvice ? repair : undefined };
  }
}
