/** Which names in a search could be written for one another: its rows and columns, and its cells. */
import type { Program } from "./program.ts";

const KEYWORD = String.raw`(?:and|or|not|in|is|if|elif|else|for|while|return|None|True|False)\b`;
export const NAME: string = String.raw`(?<![\w.])(?!${KEYWORD})[A-Za-z_]\w*(?:\.\w+)*`;
/** A name, one half of a cell such as `here[0]`, or a side such as `len(maze[0])`. */
export const TERM: string = String
  .raw`len\(${NAME}(?:\[0\])?\)|${NAME}(?:\[[01]\](?!\[)|(?![\w.(]|\[[01]\]))`;

const INDEXES = [String.raw`\[(${TERM})(?:\]\[|, *)(${TERM})\]`];
const NUMBERS = [String.raw`(${TERM}) *[-+<>]`, String.raw`[-+<>]=? *(${TERM})`, ...INDEXES];
const TUPLES = [
  String
    .raw`(?<=(?:\(|\bfor|=|^) *)(${TERM})(?: *- *1)?, *(${TERM})(?: *- *1)?(?= *(?:\)|in\b|=|$))`,
];
const CELLS = [
  String.raw`\w\[(${NAME})\](?!\[)`,
  String.raw`\.(?:add|append|put|get)\((${NAME})\)`,
  String.raw`(?<!for )(${NAME}) (?:not )?in `,
  String.raw`\] *= *(${NAME}) *$`,
  String.raw`(${NAME}) *[=!]= *(${NAME})(?![\w.([])`,
];
/** How the name of a row differs from that of its column. */
const AXES = [["[0]", "[1]"], ["row", "col"], ["height", "width"], ...[
  "xy",
  "rc",
  "ij",
  "hw",
  "nm",
]];

export interface Kin {
  isPair(first: string, second: string): boolean;
  /** Whether a term is a row, a column or a side, going by its having a partner. */
  isPaired(term: string): boolean;
  /** A search names rows as often as columns, so these are the terms that would even the count. */
  balancing(term: string): string[];
  /** Whether a variable is set and no more, or the half of a cell or the side is never named. */
  isUnread(term: string): boolean;
  /** Where a step is added to the other half of a cell, the half of that step that nothing reads. */
  unusedSteps(term: string): string[];
  /** A test of a row as the same test of its column, or the other way, unless the code has that too. */
  mirrored(test: string): string[];
  otherPairs(first: string, second: string): string[][];
  otherCells(name: string): string[];
}

/** The same code with every comment blank, and every string all quotes. */
export function withoutText(source: string): string {
  return source.replace(
    /("""|''')[^]*?\1|(["']).*?\2|#.*/g,
    (text) => text.replace(/./g, text[0] === "#" ? " " : '"'),
  );
}

function unique(lists: string[][]): string[][] {
  return [...new Map(lists.map((list) => [`${list}`, list])).values()];
}

function groupsIn(code: string, patterns: string[]): string[][] {
  const found = patterns.flatMap((pattern) => [...code.matchAll(new RegExp(pattern, "gm"))]);
  return unique(found.map(([, ...groups]) => groups));
}

function isTwin(first: string, second: string): boolean {
  const [row, column] = [first, second].map((term) => term.toLowerCase().replace("column", "col"));
  return column === row.replace(/(?<=^len\(.*)\)/, "[0])") && row !== column ||
    AXES.some(([down, across]) =>
      [...row].some((_, at) =>
        row.startsWith(down, at) &&
        column === row.slice(0, at) + across + row.slice(at + down.length)
      )
    );
}

function kinOf(code: string, everyName: string[]): Kin {
  const used = code.match(new RegExp(TERM, "g")) ?? [];
  const times = (term: string): number => used.filter((each) => each === term).length;
  const halves = used.flatMap((term) =>
    /^len\([\w.]+\[0|\[[01]\]$/.test(term)
      ? [term.replace(/\[0\]\)/, ")").replace(/\[[01]\]$/, "[0]"), term.replace(/\[0\]$/, "[1]")]
      : []
  );
  const terms = [...new Set([...used, ...halves])];
  const numbers = new Set(groupsIn(code, NUMBERS).flat());
  const pairs = unique([
    ...terms.flatMap((row) =>
      terms.filter((column) => isTwin(row, column)).map((column) => [row, column])
    ),
    ...groupsIn(code, [...INDEXES, ...TUPLES]).filter((pair) =>
      pair[0] !== pair[1] && pair.every((term) => numbers.has(term))
    ),
  ]);
  const cells = groupsIn(code, CELLS).flat().filter((name) =>
    !numbers.has(name) && !pairs.flat().includes(name)
  );
  const surplus = (pair: string[], at: number): number => times(pair[at]) - times(pair[1 - at]);
  const isSet = (name: string): boolean =>
    /^[\w.]+$/.test(name) &&
    new RegExp(String.raw`\b(for|def) [^:]*\b${name}\b[^:]*( in |\):)|\b${name}\b[\w, ]*=[^=]`)
      .test(code);
  // An edit that leaves a variable unread has done away with a rule.
  const isSpare = (term: string): boolean => {
    const name = term.replace(/^len\(|(\[.\])?\)?$/g, "");
    return !isSet(name) || code.split(new RegExp(`\\b${name}\\b`)).length > 3;
  };
  const isPair = (first: string, second: string): boolean =>
    first !== second && pairs.some((pair) => pair.includes(first) && pair.includes(second));
  const isUnread = (term: string): boolean => times(term) === 0 || times(term) === 1 && isSet(term);
  const twinsOf = (term: string): string[] =>
    [...terms, ...everyName].filter((other) =>
      isTwin(term, other) || isTwin(other, term) || isPair(term, other)
    );
  const mirrored = (test: string): string[] => {
    const pattern = new RegExp(TERM, "g");
    const [axis = "", side = ""] = [...test.match(pattern) ?? []].sort((a, b) =>
      times(b) - times(a)
    );
    // A goal may be any cell of one row, unless the other half of it is there and never read.
    const sides = /[=!]=/.test(test) ? twinsOf(side).filter(isUnread) : [...twinsOf(side), side];
    const tests = twinsOf(axis).flatMap((twin) =>
      sides.map((other) =>
        test.replace(pattern, (term) => term === axis ? twin : term === side ? other : term)
      )
    );
    // A test that is there but off by one is another mistake.
    const squeezed = (text: string): string => text.replace(/ *[-+] *1\b|(?<=[<>])=| /g, "");
    return tests.some((other) => squeezed(code).includes(squeezed(other))) ? [] : tests;
  };
  const sums = groupsIn(code, [String.raw`(${TERM}) *\+ *(${TERM})(\[\w+\]|)`]);
  return {
    isPair,
    isPaired: (term) => pairs.flat().includes(term),
    isUnread,
    mirrored,
    unusedSteps: (term) =>
      sums.filter(([other]) => isPair(term, other)).flatMap(([, step, index]) =>
        twinsOf(step).filter(isUnread).map((twin) => twin + index)
      ),
    balancing: (term) =>
      pairs.flatMap((pair) => {
        const at = pair.indexOf(term);
        if (at < 0 || surplus(pair, at) <= 0 || !isSpare(term)) return [];
        return [
          pair[1 - at],
          ...pairs.filter((other) => surplus(other, at) === -1).map((other) => other[at]),
        ];
      }),
    otherPairs: (first, second) =>
      isPair(first, second) && isSpare(first) && isSpare(second)
        ? pairs.filter((pair) => !pair[0].startsWith("len("))
        : [],
    otherCells: (name) => cells.includes(name) && isSpare(name) ? cells : [],
  };
}

/** For each line, the kin in its function, or else in the top level. `lines` are without text. */
export function kinIn(program: Program, lines: string[]): (line: number) => Kin {
  const owners = lines.map((_, at) => program.ownerOf(at + 1));
  const everyName = [...new Set(lines.join("\n").match(new RegExp(NAME, "g")))];
  const known = new Map<string, Kin>();
  return (line) => {
    const owner = owners[line - 1];
    if (!known.has(owner)) {
      known.set(owner, kinOf(lines.filter((_, at) => owners[at] === owner).join("\n"), everyName));
    }
    return known.get(owner)!;
  };
}
