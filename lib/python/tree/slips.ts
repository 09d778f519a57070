/** The slips that people make in minimax, each as the edit that would undo it. */
import { CELLS } from "../../game/rules.ts";
import type { Repair } from "../judge/check.ts";
import { literal } from "../literal.ts";
import type { BoardStyle } from "./board.ts";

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
const oppositeInCase = (word: string): string => word[0] + OPPOSITES[word.toLowerCase()].slice(1);

/** What the edits to one search are written from. */
export interface Search {
  /** A pattern for a call of a recursive function, or of one that starts it. */
  call: string;
  /** Its parameters that are True or False. */
  flags: Set<string>;
  style?: BoardStyle;
  others?: Map<string, string>;
}

const pattern = (text: string): RegExp => new RegExp(text, "gm");

export function turnRepairs({ call, flags, style, others }: Search): Repair[] {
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
      ([called], source) =>
        [called.replace(/max|min/i, oppositeInCase)].filter((other) =>
          source.includes(`def ${other}`)
        ),
    ],
    [
      `(?<=${inCall}, *)\\w+(?= *[,)])`,
      ([name], source) =>
        flags.has(name) || /^(is_?|\w*_)?max/i.test(name)
          ? [`not ${name}`]
          : /(player|turn|colou?r|side|agent|mark|sign|symbol|who)$/i.test(name)
          ? [
            `-${name}`,
            ...style ? [`${first} if ${name} == ${second} else ${second}`] : [],
            ...new Set(source.match(/\b(next|other|opp)\w*(?= *=[^=])/g)),
          ]
          : /^(depth|level|ply)$/.test(name) && !style
          ? [`${name} + 1`]
          : [],
    ],
    // A mark that is made, or passed on, is the wrong player's.
    [
      `(?<=\\] ?= ?|${inCall}, *|^ +[\\w.]+\\(.*, *)[-\\w."']+(?= *(?:[,)#]|$))`,
      ([mark]) => [others?.get(mark) ?? mark],
    ],
  ];
  return edits.map(([where, edit]) => ["sameTurn", pattern(where), edit]);
}

/** The move may be made in a helper. */
export function copyRepairs({ style }: Search): Repair[] {
  return !style ? [] : [[
    "sharedBoard",
    /(?<=^ +\w+ ?= ?)(?:(?:list|(?:copy\.)?copy)\()?(\w*(?:board|state|grid)\w*)(?:\)|\.copy\(\)|\[:\])?(?= *(?:#|$))/gim,
    ([, board]) => [style.shape === "rows" ? `[row[:] for row in ${board}]` : `${board}.copy()`],
  ]];
}

export function positionRepairs({ call, style }: Search): Repair[] {
  if (!style) {
    return [["stopsShort", /(?<=\bif \w*depth *== *)[1-9]\b/gi, ([at]) => [`${+at + 1}`]]];
  }
  const { empty } = style;
  return [
    [
      "noUndo",
      pattern(`^( +)(\\S+\\]) ?= ?.+\\n\\1\\S.*${call}.*\\)$`),
      ([lines, , cell]) => Array.isArray(empty) ? [] : [`${lines}; ${cell} = ${literal(empty)}`],
    ],
  ];
}

/** Negamax changes the sign of a value, which may be one part of what a call returns. */
export function negations({ call }: Search): Repair[] {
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

export const CHOICES: Repair[] = [
  [
    "cutTie",
    /(?<=\bif (?!.*\b(?:depth|len)\b)(?:(?!.*\b(?:alpha|alfa|beta|[ab])\b).*|\w*(?:val|score)\w* *)[<>])=(?! *-?\d)/g,
    (_, source) => /alpha|alfa/i.test(source) ? [""] : [],
  ],
  [
    "badWindow",
    /\b(alpha|beta)( ?= ?(?:max|min)\()(.*)\)/g,
    ([, bound, pick, both]) =>
      both.includes(bound) ? [] : [`${bound}${pick}${both.replace(OPPOSITES[bound], bound)})`],
  ],
  [
    "notCompared",
    /(?<=^ +(\w*(?:best|max|min|val)\w*) ?= ?)(?:(\w*(?:score|val)\w*)|(\w+s)\[(?:0|-1)\])(?= *(?:#|$))/gim,
    ({ 1: best, 2: score, 3: scores, index }, source) =>
      /\bif .*[<>].*:\s+\w+ ?= ?$/.test(source.slice(Math.max(0, index - 200), index))
        ? []
        : ["min", "max"].map((pick) => `${pick}(${scores ?? `${best}, ${score}`})`),
  ],
  [
    "notCompared",
    /(?<=\bif \(?(\w+) *[<>]=? *)-?\d(?=\)? *:(?:\s+.*){0,2}?\s+(\w+) ?= ?\1\b)/g,
    ([, , best]) => [best],
  ],
  [
    "bestNotKept",
    /\bif \(?(\w+) *[<>]=? *(\w+)\)? *:\n( +)(?!(?:.*\n){0,2}.*\b\2\b[\w, ]*=[^=]|break|return)/g,
    ([test, value, best]) => /^\d/.test(best) ? [] : [`${test}${best} = ${value}; `],
  ],
  // The game ends with a win or a full board, and seldom with both.
  [
    "wrongOperator",
    /(?<=\bif\b(?=.*(?:full|terminal|over|draw|depth *==)).* )and(?= )/gi,
    () => ["or"],
  ],
  // An alpha that falls, or a beta that rises, would only hide a slip by never cutting.
  ["maxForMin", /\b(?:(?<!alpha ?= ?)max|(?<!beta ?= ?)min)(?=\()/g, opposite],
];

function timesSet(bound: string, source: string): number {
  return source.split(new RegExp(`\\b${bound} ?= ?m(?:ax|in)\\(`)).length - 1;
}

export const BOUNDS: Repair[] = [
  [
    "wrongSign",
    /(?<== ?)(?:[-+]?(?:math\.inf|inf\b|\d{2,}(?= *(?:#|$)))|-?float\(["'][-+]?inf["']\))/gm,
    ([start]) => [start.includes("-") ? start.replace("-", "") : `-${start.replace("+", "")}`],
  ],
  ["badWindow", /\b(alpha|beta), *(-?)(alpha|beta)\b/g, ([, a, sign, b]) => [`${b}, ${sign}${a}`]],
  [
    "badWindow",
    /\b(alpha|beta) ?= ?(max|min)\(\1\b/g,
    ([, bound], source) =>
      timesSet(bound, source) > timesSet(OPPOSITES[bound], source)
        ? [bound === "beta" ? "alpha = max(alpha" : "beta = min(beta"]
        : [],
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
    /(?<=^ *(?!\w*(?:move|ind|pos))(\w+)(?:, ?\w+)* ?= ?(?:.* else )?)-?\d(?= *(?:[#,]|$)| if )/gim,
    ([, name], source) =>
      /best|max|min|score|v/i.test(name) || new RegExp(`[<>]=? *${name}\\b`).test(source)
        ? ['-float("inf")', 'float("inf")']
        : [],
  ],
];

/** The cells may be listed in a helper. */
export const CELL_LISTS: Repair[] = [
  [
    "missedCell",
    /(?<=[[(] *)[0-8](?:, *[0-8]){7}(?= *[\])])/g,
    ([list]) => CELLS.filter((cell) => !list.includes(`${cell}`)).map((cell) => `${list}, ${cell}`),
  ],
  ["missedCell", /(?<=\bin range\((?:0, *)?)[28](?=\))/g, ([count]) => [`${+count + 1}`]],
  ["missedCell", /(?<=\bin range\()1, *(?=[39]\)|len)/g, () => [""]],
  ["missedCell", /(?<=\bin range\((?:0, *)?len\([\w.]+\)) *- *1(?=\))/g, () => [""]],
];

const SCORED = String.raw`(?<=\breturn (?:[[(]|\{.*: *)?|["']\w+["']: *|\bscore ?= ?)`;
const WIN = String.raw`${SCORED}[-+]?10*\b(?! *[*/])`;

/** Scores are as often in a helper or a table, so these edits are made anywhere. */
export const SCORES: Repair[] = [
  ["wrongScore", pattern(WIN), ([score]) => [`${-Number(score)}`, "0"]],
  ["wrongScore", pattern(`${WIN} *[-+] *depth`), ([score]) => [`-(${score})`]],
  [
    "wrongScore",
    pattern(`${SCORED}0\\b(?!\\.)`),
    (_, source) => {
      const wins = new Set(source.match(pattern(WIN))?.map(Number));
      return [...wins].filter((win) => !wins.has(-win)).map((win) => `${-win}`);
    },
  ],
];
