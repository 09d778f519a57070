/** The slips that people make in minimax, each as the edit that would undo it. */
import type { Repair } from "../judge/check.ts";
import { ownName } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import { repairsOf } from "../judge/repairs.ts";

const MENDING_WORK = 300_000;
const OPPOSITES: Record<string, string> = {
  max: "min",
  min: "max",
  "<": ">",
  ">": "<",
  True: "False",
  False: "True",
  alpha: "beta",
  beta: "alpha",
};
const opposite = ([word]: RegExpExecArray): string[] => [OPPOSITES[word]];

/** Edits to a search and to what it calls. `empty` is an empty cell, if it plays on a board. */
export function repairsFor(program: Program, entry: string, empty?: string): Repair[] {
  const reach = [program.definition(entry)!, ...program.calledBy(entry)];
  const searches = reach.filter(({ name }) => program.recurses(name));
  const call = `\\b(?:${searches.map(({ name }) => ownName(name)).join("|")})\\(`;
  const pattern = (text: string): RegExp => new RegExp(text, "gm");
  const repairs: Repair[] = [
    ["maxForMin", /\b(?:max|min)(?=\()/g, opposite],
    ["sameTurn", pattern(`(?<=${call}.*)\\b(?:True|False)\\b`), opposite],
    [
      "sameTurn",
      pattern(`(?<=(?<!def )${call}.*, *)(?:is_?|\\w*_)?[mM]ax\\w*(?= *[,)])`),
      ([flag]) => [`not ${flag}`],
    ],
    [
      "noUndo",
      pattern(`^( +)(\\S+\\]) = .+\\n\\1\\S.*${call}.*\\)$`),
      ([lines, , cell]) => empty ? [`${lines}; ${cell} = ${empty}`] : [],
    ],
    ["wrongSign", pattern(`(?<== )(?=(?:self\\.)?${call})`), () => ["-"]],
    [
      "wrongSign",
      /(?<== ?)(?:[-+]?(?:math\.inf|inf\b|\d{2,}$)|-?float\(["'][-+]?inf["']\))/gm,
      ([start]) => [start.includes("-") ? start.replace("-", "") : `-${start.replace("+", "")}`],
    ],
    [
      "badWindow",
      /\b(alpha|beta), *(-?)(alpha|beta)\b/g,
      ([, a, sign, b]) => [`${b}, ${sign}${a}`],
    ],
    [
      "badWindow",
      /\b(alpha|beta) = (max|min)\(\1\b/g,
      ([, bound, pick]) =>
        [pick, OPPOSITES[pick]].map((each) => `${OPPOSITES[bound]} = ${each}(${OPPOSITES[bound]}`),
    ],
    // With no cutoff a mistake in the bounds does not show, and a cutoff is a comparison too.
    [
      "badCutoff",
      /\bif (?:\(?\w*(?:alpha|beta) *[<>]=? *\w*(?:alpha|beta)\)? *:(?!\s*(?:alpha|beta)\b)|(?=.*\b(?:alpha|alfa|beta|[ab])\b).*[<>].*:(?=(?:\s*(?:#|print\().*)*\s*(?:break|return)))/g,
      () => ["if False:"],
    ],
    ["maxForMin", /(?<=\bif .*)[<>](?!=? *\d)/g, opposite],
  ];
  const isInSearch = ({ index, input }: RegExpExecArray): boolean => {
    const line = input.slice(0, index).split("\n").length;
    return searches.some(({ lines: [first, last] }) => first < line && line <= last);
  };
  return repairs.map(([mistake, where, edits]) => [
    mistake,
    where,
    (match, source) => isInSearch(match) ? edits(match, source) : [],
  ]);
}

/**
 * Loads each edit to the function's own lines in turn, and gives the name of that version. One slip
 * can leave a search with no answer to read, and the version that is right then shows its terms.
 */
export function* mendedVersions(program: Program, entry: string, empty?: string): Iterable<string> {
  const budget = program.spent + MENDING_WORK;
  const [first, last] = program.definition(entry)!.lines;
  const outside = (source: string): string =>
    source.split("\n").toSpliced(first - 1, last - first + 1).join();
  // The commonest slip first, since the budget may not last.
  const repairs = repairsFor(program, entry, empty).sort(([a], [b]) =>
    Number(b === "maxForMin") - Number(a === "maxForMin")
  );
  for (const [, source] of repairsOf(program.source, repairs)) {
    if (program.spent > budget) return;
    if (outside(source) === outside(program.source) && program.loadVersion("mended", source)) {
      yield "mended";
    }
  }
}
