/** What each variable of a search might have to hold in a position. Uses come before names. */
import { boardOf, legalMoves, MAX_DEPTH, type Moves } from "../../../game/rules.ts";
import type { Program } from "../../judge/program.ts";
import { literal, type Scalar } from "../../literal.ts";
import { type BoardStyle, writeHalf } from "../board.ts";
import {
  boundOf,
  constantsIn,
  type Expression,
  inputsOf,
  isInner,
  PRUNING,
  stepOf,
  type Variable,
} from "../inputs.ts";
import { holdsGame, rulesOf } from "./stand_in.ts";
import { isAlike, lookOf } from "./styles.ts";

/** Python for a variable in a position, or nothing to leave it as it is. */
export type Filling = (moves: Moves) => string | undefined;

export interface Role {
  /** `move` may receive the answer. A `guess` is anything that the source does not explain. */
  name: "board" | "turn" | "mark" | "move" | "setting" | "guess";
  /** The likeliest first. */
  fillings: Filling[];
}

const NAMES = {
  board: /board|state|^b$|^brd|^bo$|grid|^pos(ition)?$|^tab|field|cells|squares|盤/i,
  depth: /depth|level|ply$|prof|深さ|^d$/i,
  flag: /max|^is_?[a-z]/i,
  free: /avail|free|empt|remain|open|left/i,
  maximises: /^is_?max(imi[sz]ing)?$|^maximi[sz]ing$/i,
  move: /best|move|choice|action/i,
  other: /opp|human|^hu|enemy|other|user|^min_/i,
  own: /^(ai|comp|bot|cpu|my|me$|agent|max_|machine)/i,
  player: /player|mover|who|mark|side|colou?r|sym|letter|sign|piece|token|^p$/i,
  statistic: /node|call|visit|eval|prun|explor|iter/i,
  tally: /^(?!.*(node|call|visit|eval|prun)).*(count|moves|turn|filled|marked|left|remain)/i,
  turn:
    /turn|^(current|curr?|active|next)_?(player|mark|symbol)?$|to_?(move|play)|is_first_player|手番/i,
};

const LEAVE: Filling = () => undefined;
const always = (text: string): Filling => () => text;
const bySide = (pair: string[]): Filling => (moves) => pair[moves.length % 2];
const eitherWay = (pair: string[]): Filling[] => [bySide(pair), bySide(pair.toReversed())];
const made: Filling = (moves) => `${moves.length}`;
const next: Filling = (moves) => `${moves.length + 1}`;
const left: Filling = (moves) => `${MAX_DEPTH - moves.length}`;
const role = (name: Role["name"], ...fillings: Filling[]): Role => ({ name, fillings });

const FLAGS = eitherWay(["True", "False"]);
/** Mostly on, since that runs more of the code. */
const ON_AND_OFF: Filling = (moves) => Number(moves) % 4 ? "True" : "False";
const NUMBERED = [["1", "-1"], ["0", "1"], ["1", "2"]].flatMap(eitherWay);
/** The moves so far, as cells or as rows and columns. */
const HISTORIES: Filling[] = [
  (moves) => `[${[...moves]}]`,
  (moves) => `[divmod(cell, 3) for cell in [${[...moves]}]]`,
];
const FREE_CELLS: Filling[] = ["cell", "cell + 1", "divmod(cell, 3)", "[*divmod(cell, 3)]"].map(
  (item) => (moves) => `[${item} for cell in [${legalMoves(boardOf(moves))}]]`,
);
const LAST_MOVES: Filling[] = ["%s", "%s // 3", "%s % 3", "%s + 1", "divmod(%s, 3)"].map(
  (form) => (moves) => form.replace("%s", moves.at(-1) ?? "0"),
);
const BOARD = role("board", always("_board"));
const GAME = role("board", always("_game"));

/** A board that is passed may go on to a helper that takes it for a game. */
export function passedBoard(program: Program, entry: string): Role {
  return rulesOf(program, entry)?.holders.length ? GAME : BOARD;
}

/** For a variable that says whose turn it is: by mark, or by any two constants. */
function turnFillings({ name, given, compared }: Variable, { marks }: BoardStyle): Filling[] {
  const byMark = eitherWay(marks.map(literal));
  const constants = constantsIn([...compared, ...given]);
  const [first, second] = constants;
  const isFlag = constants.some(({ value }) => typeof value === "boolean") ||
    given.some(({ text }) => text.startsWith("not "));
  if (isFlag) return FLAGS;
  if (second && constants.every(({ value }) => marks.includes(value as Scalar))) return byMark;
  // A sign may be compared with 0, which it never is.
  const isSign = given.some(({ text }) => text === `-${name}`);
  if (isSign && constants.some(({ value }) => value === 0)) return NUMBERED.slice(0, 2);
  if (second) return [...eitherWay([first.text, second.text]), byMark[0]];
  if (!first) {
    return NAMES.flag.test(name)
      ? [...FLAGS, byMark[0]]
      : [...byMark, ...FLAGS, ...NUMBERED.slice(0, 2)];
  }
  if (marks.includes(first.value as Scalar)) return byMark;
  return [
    ...typeof first.value === "number" ? NUMBERED : eitherWay([first.text, '"other"']),
    byMark[0],
  ];
}

/** For a mark that stays the same through a search: the program's own, or its opponent's. */
function markFillings({ name }: Variable, { marks }: BoardStyle): Filling[] {
  const [first, second] = marks.map(literal);
  const own = [always(second), bySide([first, second])];
  const other = [always(first), bySide([second, first])];
  return NAMES.other.test(name)
    ? other
    : NAMES.own.test(name)
    ? own
    : [own[0], other[0], own[1], other[1]];
}

/** Whether a variable's name says that it holds the program's own mark. */
export function isOwnMark({ name }: Variable): boolean {
  return NAMES.own.test(name);
}

export function isMarkName({ name }: Variable): boolean {
  return [NAMES.own, NAMES.other, NAMES.player].some((pattern) => pattern.test(name)) &&
    !/empty|blank|players/i.test(name);
}

function parameterRole(
  program: Program,
  entry: string,
  variable: Variable,
  style: BoardStyle,
): Role {
  const { name, kind, given, compared } = variable;
  const { variables } = inputsOf(program, entry);
  const hasDefault = "value" in variable;
  const inner = kind === "parameter" ? given.filter((each) => isInner(program, entry, each)) : [];
  const starts = constantsIn(given.filter((each) => !inner.includes(each)));
  const changes = inner.some(({ text }) => text !== name);
  const bound = boundOf(variable, inputsOf(program, entry));
  const step = changes ? stepOf(variable) : undefined;
  if (bound) return role("setting", hasDefault ? LEAVE : always(bound));
  if (step === 1) return role("setting", hasDefault ? LEAVE : always("0"), made, always("1"), next);
  if (step === -1) return role("setting", left, always("9"));
  if (NAMES.depth.test(name)) return role("setting", always("9"), left, always("0"));
  const key = program.reachOf(entry).match(new RegExp(`\\b${name}\\[(["']\\w*board["'])\\]`))?.[1];
  if (key) return role("board", always(`{${key}: _board}`));
  if (given.some(({ value }) => lookOf(value)) || NAMES.board.test(name)) {
    return passedBoard(program, entry);
  }

  // What a loop over the cells passes on is the move that was just made, or its row or column.
  const isLooped = ({ text }: Expression): boolean =>
    /^\w+$/.test(text) && new RegExp(`\\bfor \\(?(\\w+, *)?${text}\\b`).test(program.textOf(entry));
  if (changes && !hasDefault && inner.every(isLooped) && !NAMES.player.test(name)) {
    return role("guess", ...LAST_MOVES);
  }
  // A turn that is added to counts the moves.
  if (NAMES.turn.test(name) && new RegExp(`\\b${name} *\\+ *1 *[,)]`).test(program.textOf(entry))) {
    return role("guess", made, next, ...turnFillings(variable, style));
  }
  if (PRUNING.test(name) && !changes) return role("setting", ON_AND_OFF);

  // A search passes on unchanged what does not depend on the turn.
  const isFixed = kind === "constructor" || inner.length > 0 && !changes;
  const isFlag = NAMES.flag.test(name) && starts.every(({ value }) => typeof value === "boolean");
  // Beside `ai_symbol`, a `player_symbol` that no call changes is the opponent's.
  const isOpponent = !changes && !isFlag && NAMES.player.test(name) && !NAMES.own.test(name) &&
    !NAMES.turn.test(name) &&
    variables.some((other) =>
      other.kind === kind && NAMES.own.test(other.name) && NAMES.player.test(other.name)
    ) &&
    !variables.some((other) => other.kind === kind && NAMES.other.test(other.name));
  if (isOpponent) {
    return role(
      "mark",
      ...hasDefault ? [LEAVE] : [],
      ...markFillings({ ...variable, name: "other" }, style),
    );
  }
  const isOneSide = !isFlag && (NAMES.own.test(name) || NAMES.other.test(name));
  const alternates = constantsIn(inner).length > 1 ||
    inner.some(({ text }) => /^(not |-)/.test(text));
  const saysTurn = alternates || isFlag || NAMES.player.test(name) && !isOneSide ||
    changes && !hasDefault && !isOneSide;
  if (NAMES.turn.test(name) || NAMES.maximises.test(name) || saysTurn && !isFixed) {
    // Where the marks are passed as well, the player to move may always be the one who maximises.
    return role("turn", ...turnFillings(variable, style), always(isFlag ? "True" : "None"));
  }
  if (isMarkName(variable)) {
    return role(
      "mark",
      ...hasDefault ? [LEAVE] : [],
      ...markFillings(variable, style),
      ...starts.map(({ text }) => always(text)),
    );
  }
  if (hasDefault) return role("setting", LEAVE);
  if (NAMES.free.test(name)) return role("guess", ...FREE_CELLS);
  const written = [...starts, ...constantsIn(compared)].map(({ text }) => text);
  const blank = given.map(({ text }) => text).filter((text) =>
    /^(\{\}|\[0?\]|dict\(\)|set\(\))$/.test(text)
  );
  // A table that the program always starts it with is no guess. A number may be a limit.
  const [start, ...moreStarts] = new Set(
    given.filter((each) => !inner.includes(each)).map(({ text }) => text),
  );
  const isTable = blank.includes(start) ||
    given.some(({ text, value }) => text === start && Array.isArray(value));
  if (!changes && moreStarts.length === 0 && isTable) {
    return role("setting", always(start));
  }
  const others = kind === "constructor" ? ["_games.WINDOW", "3"] : ["None", "{}", "[0]"];
  const isWindow = kind === "constructor" && /root|master|window|parent|screen/i.test(name);
  return role(
    isWindow ? "setting" : "guess",
    ...[...new Set([...written, ...blank, ...others])].slice(0, 4).map(always),
  );
}

/** For a global or a field that is set where the game begins, which has not happened. */
function missingRole({ given, compared }: Variable): Role {
  const written = new Set(
    [...given, ...compared].filter((each) => "value" in each).map(({ text }) => text),
  );
  const fillings = [...written, "_games.WINDOW"].slice(0, 3).map(always);
  return role(
    given.every((each) => "value" in each) && written.size === 1 ? "setting" : "guess",
    ...fillings,
  );
}

function stateRole(variable: Variable, style: BoardStyle): Role | undefined {
  const { name, value, given } = variable;
  const isUnset = [undefined, null, ""].includes(value as null) ||
    Array.isArray(value) && value.length === 0;
  const looks = [value, ...isUnset ? given.map((each) => each.value) : []].map(lookOf);
  const listed = looks[0]?.shape === "list" && looks[0].empty;
  if (Array.isArray(listed) && NAMES.free.test(name)) {
    return role(
      "setting",
      (moves) => literal(legalMoves(boardOf(moves)).map((cell) => listed[cell])),
      LEAVE,
    );
  }
  if (NAMES.free.test(name) && variable.isTracked) return role("guess", ...FREE_CELLS, LEAVE);
  if (/button|btn|win|line|comb/i.test(name)) {
    return value === undefined ? missingRole(variable) : undefined;
  }
  if (looks.some((look) => isAlike(style, look)) || isUnset && /board|grid/i.test(name)) {
    return BOARD;
  }
  if ((value === 0 || value === MAX_DEPTH) && NAMES.tally.test(name)) {
    return role(
      "setting",
      value ? left : made,
      LEAVE,
      ...NAMES.turn.test(name) ? NUMBERED.slice(2, 4) : [],
    );
  }
  const isMark = style.marks.includes(value as Scalar);
  const [turn, ...others] = turnFillings(variable, style);
  if (NAMES.turn.test(name) && (isUnset || typeof value !== "object")) {
    return role("turn", turn, LEAVE, others[0]);
  }
  if (isMark && name === "player" && given.length > 1) return role("turn", LEAVE, turn);
  const isOnlyOne = given.every((each) => "value" in each) && constantsIn(given).length === 1 &&
    value === undefined;
  if (isUnset && isMarkName(variable) && !isOnlyOne && !/move/i.test(name)) {
    return role("mark", ...markFillings(variable, style));
  }
  if (NAMES.move.test(name) && !isMark) {
    return role("move", value === undefined ? always("None") : LEAVE);
  }
  if (value === undefined) return missingRole(variable);
  if (!variable.isTracked || NAMES.statistic.test(name)) return;
  // It may have to agree with the board, so no failure is sure to be the program's.
  return role("guess", LEAVE, ...isUnset ? HISTORIES : [made, left]);
}

/** Nothing for state that is best left alone. */
export function roleOf(
  program: Program,
  entry: string,
  variable: Variable,
  style: BoardStyle,
): Role | undefined {
  const rules = rulesOf(program, entry);
  if (rules && holdsGame(rules, variable)) return GAME;
  const half = style.halves?.names.indexOf(variable.name) ?? -1;
  if (half >= 0) {
    const sideIn = (moves: Moves): number =>
      style.halves!.isMoverFirst ? (moves.length + half) % 2 : half;
    return role("board", (moves) => writeHalf(boardOf(moves), sideIn(moves), style));
  }
  return variable.kind === "state"
    ? stateRole(variable, style)
    : parameterRole(program, entry, variable, style);
}
