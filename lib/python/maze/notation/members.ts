/** What a search expects of a maze or a cell that is an object, going by the names that it uses. */
import { SCREEN } from "./names.ts";

/** By name: what it means to harness/posing.py, and whether the program calls it. */
export type Members = Record<string, [meaning: string, isCalled: boolean]>;

/** The meanings of the fields for walls between cells. */
export const SIDED = /^(walled|open) |^sides$/;

const PLACE = "(pos|position|cell|point|node|state|coords?)?";
const SHOWS = /^(re)?(draw|show|animat|render|highlight|display|refresh|visuali)/;
/** Top, right, bottom and left. */
const SIDES = [
  /^(top|t|up|u|north|n)$/,
  /^(right|r|east|e)$/,
  /^(bottom|bot|btm|b|down|d|south|s)$/,
  /^(left|l|west|w)$/,
];

const OF_MAZE = Object.entries({
  maze: /^(maze|grid|cells|matrix|map|board|field)$/,
  start: new RegExp(`^(start|source|begin|entrance|entry|initial)${PLACE}$`),
  goal: new RegExp(`^(goal|end|exit|target|finish|dest|destination)${PLACE}$`),
  rows: /^(n|num|total|maze|grid)?(rows|height)$/,
  cols: /^(n|num|total|maze|grid)?(col(um|m|umn)?s|width)$/,
  side: /^(size|dim|dimension|n)$/,
  shape: /^(shape|dimensions)$/,
  screen: SCREEN,
});
const ASKED_OF_MAZE = Object.entries({
  shows: new RegExp(`${SHOWS.source}|^(plot|log|record)|^(move|set(algorithm|solution|path))$`),
  neighbours: /neighbou?rs|successors|^adjacent|^(valid|possible|legal|all)moves$/,
  isWall: /^is(wall|blocked|obstacle)$/,
  isFloor: new RegExp(`^is(open|free|walkable|passable|valid(move)?)${PLACE}$`),
  isInside: /^(is)?(with)?in(bounds|side)$/,
  isGoal: /^(is(goal|end|exit)(state)?|goaltest)$/,
  cost: /cost$/,
  estimate: /^heuristic$/,
  at: /^(cell|cellat|\w*value)$/,
});
const OF_CELL = Object.entries({
  shows: new RegExp(`${SHOWS.source}|^make(open|closed|path|start|end|visited)$`),
  beside: /^neighbou?rs$/,
  isWall: /^(is)?(wall|blocked|obstacle|barrier)$/,
  isFloor: /^(is(open|free)|(is)?(walkable|passable))$/,
  symbol: /^(value|val|symbol|char)$/,
  place: /^(pos|position|placement|coords?|location)$/,
  first: /^[xi]$/,
  second: /^[yj]$/,
  row: /^(row|r)$/,
  col: /^(col|column|c)$/,
  unmarked: /^(is)?(visited|searched|seen|explored)$/,
  unlinked: /^(parent|prev|previous|camefrom)$/,
});

export function means(members: Members, meaning: RegExp): boolean {
  return Object.values(members).some(([each]) => meaning.test(each));
}

function plainName(name: string): string {
  return name.replaceAll("_", "").toLowerCase().replace(/^get/, "");
}

function meaningAmong(meanings: [string, RegExp][], name: string): string | undefined {
  return meanings.find(([, pattern]) => pattern.test(plainName(name)))?.[0];
}

function sideOf(word: string): number {
  return SIDES.findIndex((side) => side.test(word));
}

/** Each name after a dot, with the bracket that follows it. */
function namesIn(code: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const [, name, bracket] of code.matchAll(/\.([a-z_]\w*)([([]?)/gi)) {
    names.set(name, names.get(name) || bracket);
  }
  return names;
}

function membersBy(
  code: string,
  parameters: string[],
  meaningOf: (name: string, bracket: string) => string | undefined,
): Members {
  const names = new Map([...parameters.map((name) => [name, ""] as const), ...namesIn(code)]);
  return Object.fromEntries([...names].flatMap(([name, bracket]) => {
    const meaning = meaningOf(name, bracket);
    return meaning ? [[name, [meaning, bracket === "("]]] : [];
  }));
}

export function membersOfMaze(code: string, parameters: string[]): Members {
  return membersBy(
    code,
    parameters,
    (name, bracket) =>
      meaningAmong(bracket === "(" ? [...ASKED_OF_MAZE, ...OF_MAZE] : OF_MAZE, name),
  );
}

/**
 * A field such as `top`, or one of any name that is only tested, may say that there is a wall or that
 * there is none. `bare` settles which.
 */
export function membersOfCell(
  code: string,
  parameters: string[],
  bare: "walled" | "open",
): Members {
  return membersBy(code, parameters, (name, bracket) => {
    if (/^walls?$/.test(plainName(name)) && (bracket === "[" || name.endsWith("s"))) return "sides";
    const word = plainName(name).replace(/^(has|is|can(go|move)?)|wall|open|door/g, "");
    const isSide = sideOf(word) >= 0 &&
      (word.length > 1 || /wall/i.test(name) || /^[NESW]$/.test(name));
    if (isSide) {
      const says = /wall/i.test(name) ? "walled" : /open|door|^can/i.test(name) ? "open" : bare;
      return `${says} ${sideOf(word)}`;
    }
    const isTested =
      new RegExp(`\\b(if|not|and|or) +[\\w.]+\\[\\S+\\]\\.${name} *(:|and|or)`).test(code) &&
      !new RegExp(`\\.${name} *=[^=]`).test(code);
    return meaningAmong(OF_CELL, name) ??
      (isTested ? bare === "open" ? "isFloor" : "isWall" : undefined);
  });
}

/** The words in the code that name a side, as keys or as members of an enum. */
export function sideNamesIn(code: string): Record<string, number> {
  return Object.fromEntries(
    (code.match(/\b[a-z]+\b/gi) ?? []).map((word) => [word, sideOf(word.toLowerCase())] as const)
      .filter(([, side]) => side >= 0),
  );
}
