/** The slips that people make in minimax, each as the edit that would undo it. */
import type { Repair } from "../judge/check.ts";
import type { Program } from "../judge/program.ts";
import { repairsOf } from "../judge/repairs.ts";
import { literal, type Scalar } from "../literal.ts";
import type { BoardStyle } from "./board.ts";
import { inputsOf } from "./inputs.ts";

const MENDING_WORK = 600_000;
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

/** By each way in which the source names one player's mark, a name for the other's. */
function otherMarks(program: Program, entry: string, { marks }: BoardStyle): Map<string, string> {
  const { variables } = inputsOf(program, entry);
  const namesOf = (mark: Scalar): string[] => [
    ...variables.filter(({ kind, value }) => kind === "state" && value === mark)
      .map(({ name, path }) => path.startsWith("_self") ? `self.${name}` : name),
    ...typeof mark === "string" ? [`"${mark}"`, `'${mark}'`] : [`${mark}`],
  ];
  const names = marks.map(namesOf);
  return new Map(names.flatMap((own, side) => own.map((name) => [name, names[1 - side][0]])));
}

/** What the edits to one search are written from. */
interface Search {
  /** The recursive functions and those that start them, and a pattern for a call of one. */
  names: string[];
  call: string;
  /** Its parameters that are True or False. */
  flags: Set<string>;
  style?: BoardStyle;
  others?: Map<string, string>;
}

const pattern = (text: string): RegExp => new RegExp(text, "gm");

function turnRepairs({ names, call, flags, style, others }: Search): Repair[] {
  const inCall = `(?<!def )${call}.*`;
  const [first, second] = style?.marks.map(literal) ?? [];
  const edits: [string, Repair[2]][] = [
    [
      `(?<=${inCall})\\b(?:True|False)\\b`,
      (match) => [...opposite(match), ...[...flags].map((flag) => `not ${flag}`)],
    ],
    // Of `max_value` and `min_value`, one calls itself.
    [
      `(?<!def )${call}`,
      ([called]) =>
        [called.replace(/max|min/, (word) => OPPOSITES[word])]
          .filter((other) => names.includes(other.slice(0, -1))),
    ],
    [
      `(?<=${inCall}, *)\\w+(?= *[,)])`,
      ([name]) =>
        flags.has(name) || /^(is_?|\w*_)?max/i.test(name)
          ? [`not ${name}`]
          : /(player|turn|colou?r|side)$/i.test(name)
          ? [`-${name}`, ...style ? [`${first} if ${name} == ${second} else ${second}`] : []]
          : [],
    ],
    // A mark that is made, or passed on, is the wrong player's.
    [
      `(?<=\\] ?= ?|${inCall}, *)[-\\w."']+(?= *(?:[,)#]|$))`,
      ([mark]) => [others?.get(mark) ?? mark],
    ],
  ];
  return edits.map(([where, edit]) => ["sameTurn", pattern(where), edit]);
}

function boardRepairs({ call, style }: Search): Repair[] {
  if (!style) return [];
  const { empty, shape } = style;
  return [
    [
      "sharedBoard",
      /(?<=^ +\w+ ?= ?)(?:list\()?(\w*(?:board|state|grid)\w*)(?:\)|\.copy\(\)|\[:\])?(?= *(?:#|$))/gim,
      ([, board]) => [shape === "rows" ? `[row[:] for row in ${board}]` : `${board}.copy()`],
    ],
    [
      "noUndo",
      pattern(`^( +)(\\S+\\]) ?= ?.+\\n\\1\\S.*${call}.*\\)$`),
      ([lines, , cell]) => Array.isArray(empty) ? [] : [`${lines}; ${cell} = ${literal(empty)}`],
    ],
  ];
}

/** Negamax changes the sign of a value, which may be one part of what a call returns. */
function negations({ call }: Search): Repair[] {
  return [
    ["wrongSign", pattern(`(?<== )(?=(?:self\\.)?${call})`), () => ["-"]],
    [
      "wrongSign",
      pattern(`(?<=^ +)(\\w[\\w, ]*?) ?= ?(?:self\\.)?${call}.*-\\w.*\\)$`),
      ([line, targets], source) => {
        const compared = source.matchAll(/\bif (\w+)(\[[^\]]+\])? *>/g);
        const values = [...compared].filter(([, name]) => targets.split(/, */).includes(name))
          .map(([, name, part = ""]) => name + part);
        return values.slice(0, 1).map((value) => `${line}; ${value} = -${value}`);
      },
    ],
  ];
}

const CHOICES: Repair[] = [
  [
    "badWindow",
    /\b(alpha|beta)( ?= ?(?:max|min)\()(.*)\)/g,
    ([, bound, pick, both]) =>
      both.includes(bound) ? [] : [`${bound}${pick}${both.replace(OPPOSITES[bound], bound)})`],
  ],
  // An alpha that falls, or a beta that rises, would only hide a slip by never cutting.
  ["maxForMin", /\b(?:(?<!alpha ?= ?)max|(?<!beta ?= ?)min)(?=\()/g, opposite],
];

const BOUNDS: Repair[] = [
  [
    "wrongSign",
    /(?<== ?)(?:[-+]?(?:math\.inf|inf\b|\d{2,}(?= *(?:#|$)))|-?float\(["'][-+]?inf["']\))/gm,
    ([start]) => [start.includes("-") ? start.replace("-", "") : `-${start.replace("+", "")}`],
  ],
  ["badWindow", /\b(alpha|beta), *(-?)(alpha|beta)\b/g, ([, a, sign, b]) => [`${b}, ${sign}${a}`]],
  [
    "badWindow",
    /\b(alpha|beta) ?= ?(max|min)\(\1\b/g,
    ([, bound]) => [bound === "beta" ? "alpha = max(alpha" : "beta = min(beta"],
  ],
  // With no cutoff a mistake in the bounds does not show, and a cutoff is a comparison too.
  [
    "badCutoff",
    /\bif (?:\(?\w*(?:alpha|beta) *[<>]=? *\w*(?:alpha|beta)\)? *:(?!\s*(?:alpha|beta)\b)|(?=.*\b(?:alpha|alfa|beta|[ab])\b).*[<>].*:(?=(?:\s*(?:#|print\().*)*\s*(?:break|return)))/g,
    () => ["if False:"],
  ],
  ["maxForMin", /(?<=\bif .*)[<>](?!=? *\d)/g, opposite],
  [
    "badStart",
    /(?<=^ *(?!\w*(?:move|ind|pos))\w*(?:best|max|min|val|score|v)\w*(?:, ?\w+)* ?= ?(?:.* else )?)-?\d(?= *(?:[#,]|$)| if )/gim,
    () => ['-float("inf")', 'float("inf")'],
  ],
];

/** Scores are as often in a helper or a table, so this edit is made anywhere. */
const SCORES: Repair = [
  "wrongScore",
  /(?<=\breturn (?:[[(]|\{.*: *)?|["']\w+["']: *|\bscore ?= ?)[-+]?10*\b(?! *[*/])/g,
  ([score]) => [`${-Number(score)}`, "0"],
];

/** Edits to a search and to what it calls. `style` is its board, if it plays on one. */
export function repairsFor(program: Program, entry: string, style?: BoardStyle): Repair[] {
  const reach = [program.definition(entry)!, ...program.calledBy(entry)];
  const searches = reach.filter(({ name }) => program.recurses(name));
  const names = searches.flatMap(({ name }) =>
    [...program.textOf(name).matchAll(/\bdef (\w+)/g)].map(([, defined]) => defined)
  );
  const flags = searches.flatMap(({ name }) => inputsOf(program, name).variables).filter((
    { kind, name, given },
  ) =>
    kind === "parameter" &&
    (/^(is|max)(?!.*depth)/i.test(name) || given.some(({ value }) => typeof value === "boolean"))
  );
  const search: Search = {
    names,
    call: `\\b(?:${names.join("|")})\\(`,
    flags: new Set(flags.map(({ name }) => name)),
    style,
    others: style && otherMarks(program, entry, style),
  };
  const repairs: Repair[] = [
    ...CHOICES,
    ...turnRepairs(search),
    ...boardRepairs(search),
    ...negations(search),
    ...BOUNDS,
  ];
  const isInSearch = ({ index, input }: RegExpExecArray): boolean => {
    const line = input.slice(0, index).split("\n").length;
    return searches.some(({ lines: [first, last] }) => first < line && line <= last);
  };
  const inSearch = repairs.map(([mistake, where, edits]): Repair => [
    mistake,
    where,
    (match, source) => isInSearch(match) ? edits(match, source) : [],
  ]);
  return [...inSearch, SCORES];
}

/**
 * Loads each edit in turn, and gives the name of that version. One slip can leave a search with no
 * answer to read, and the version that is right then shows its terms. A function that only starts
 * a search is edited in its own lines.
 */
export function* mendedVersions(
  program: Program,
  entry: string,
  style?: BoardStyle,
): Iterable<string> {
  const budget = program.spent + MENDING_WORK;
  const [first, last] = program.definition(entry)!.lines;
  const outside = (source: string): string =>
    source.split("\n").toSpliced(first - 1, last - first + 1).join();
  // The commonest slip first, since the budget may not last.
  const repairs = repairsFor(program, entry, style).sort(([a], [b]) =>
    Number(b === "maxForMin") - Number(a === "maxForMin")
  );
  for (const [, source] of repairsOf(program.source, repairs)) {
    if (program.spent > budget) return;
    const isOwn = program.isRecursive(entry) || outside(source) === outside(program.source);
    if (isOwn && program.loadVersion("mended", source)) yield "mended";
  }
}
