/** The ways in which a search might be called on a position, the likeliest first. */
import { boardOf, type Moves } from "../../../game/rules.ts";
import type { Request, Value } from "../../harness.ts";
import { ownName } from "../../judge/entries.ts";
import type { Program } from "../../judge/program.ts";
import { assignments, literal, type Scalar } from "../../literal.ts";
import { type BoardStyle, withMembers, writeBoard } from "../board.ts";
import { labelsOf } from "../parts.ts";
import { type Filling, isOwnMark, passedBoard, type Role, roleOf } from "./roles.ts";
import { driverFor, inputsOf, isInner, type Variable } from "../inputs.ts";
import { branchesOnTurn, knowsTurn, rulesOf, standInsFor } from "./stand_in.ts";
import { stylesOf } from "./styles.ts";

export interface Calling {
  style: BoardStyle;
  /** Whether it knows whose turn it is and calls itself, and so must have a value for both players. */
  valuesBoth: boolean;
  /** The players for whom the program asks it for a move, where the source shows that. */
  sides?: number[];
  /** The player that it calls its own, or whose mark it makes, or else whom the search that it calls favours. */
  maker?: number;
  /** The one player for whom its turn is given as True. */
  maximiser?: number;
  /** Whether it is given nothing but what the source explains. */
  isExplained: boolean;
  /** Whether, besides, no object had to be built and no state set but the board. */
  isPlain: boolean;
  /** Whether the reader has said that a move names its row first. */
  isRowFirst: boolean;
  /** The parts of an answer that the source calls a move, unless it may set one only at the root. */
  moveParts(value?: Value): string[];
  request(moves: Moves): Request;
  text(moves: Moves): string;
}

interface Cast extends Role {
  variable: Variable;
}

/** How many steps away from the likeliest fillings a calling may be. */
const FURTHEST = 4;
const MOVE = /^(best_?)?(move|action|pos|position|index|cell)$/i;
const AT_ROOT = /\bif .*(depth|level|root|first|top).*:\s*.*(move|action|pos|index|cell).*=/i;
const MAKES_ARRAY = /\b(np|numpy)\.(zeros|full|array|empty)\(|\w\[(\w+, *:|:, *\w+)\]/;
const ASKS_TURN = /(player|(?<!re)turn|mover|to_move)\w*(\(| *==| is )/i;
const BOTH = [0, 1];
const TURN_PROBES = ["40", "408"];

export function callsItself(program: Program, entry: string): boolean {
  return program.definition(entry)!.calls.includes(ownName(entry));
}

function castOf(program: Program, entry: string, style: BoardStyle): Cast[] {
  const cast = inputsOf(program, entry).variables.flatMap((variable) => {
    const role = roleOf(program, entry, variable, style);
    return role ? [{ ...role, variable }] : [];
  });
  if (cast.some(({ name }) => name === "board")) return cast;
  // A board that neither its name nor its uses give away is the first argument.
  const first = cast.findIndex(({ variable }) => variable.kind === "parameter");
  return first < 0 ? [] : cast.with(first, { ...cast[first], ...passedBoard(program, entry) });
}

/** Each choice of a filling for every variable whose places in their lists add up to `distance`. */
function* choices([first, ...rest]: Cast[], distance: number): Iterable<Filling[]> {
  if (!first) return distance === 0 && (yield []);
  for (const [at, filling] of first.fillings.slice(0, distance + 1).entries()) {
    for (const others of choices(rest, distance - at)) yield [filling, ...others];
  }
}

/** Whether a pair of variables for the two players' marks would ever be given the same one. */
function isClash(cast: Cast[], fillings: Filling[]): boolean {
  return (["parameter", "constructor", "state"] as const).some((kind) => {
    const marks = fillings.filter((_, at) =>
      cast[at].name === "mark" && cast[at].variable.kind === kind
    );
    return marks.length === 2 &&
      TURN_PROBES.some((moves) => marks[0](moves) && marks[0](moves) === marks[1](moves));
  });
}

/**
 * The style, if a function that the search calls names the player to move from the board alone. What
 * it says of the empty board settles who is first, since a slip in its count would change sides.
 */
function asCounted(program: Program, entry: string, style: BoardStyle): BoardStyle | undefined {
  const moverIn = (name: string, moves: Moves): Value | undefined => {
    const given = { _board: writeBoard(boardOf(moves), style) };
    return program.run({ entry: name, driver: `_answer = ${name}(_board)`, given }, 1000).value;
  };
  const counter = program.calledBy(entry).find(({ name, parameters }) =>
    /^\w*(player|turn|mover)\w*$/i.test(name) && parameters.length === 1 &&
    TURN_PROBES.every((moves, side) => moverIn(name, moves) === style.marks[side])
  );
  const isTurned = counter && moverIn(counter.name, "") === style.marks[1];
  return counter && (isTurned ? { ...style, marks: style.marks.toReversed() } : style);
}

function sidesOf(
  program: Program,
  entry: string,
  { variable }: Cast,
  turn: Filling,
): number[] | undefined {
  const starts = variable.given.filter((each) => !isInner(program, entry, each));
  const sides = BOTH.filter((side) =>
    starts.some(({ text, value }) =>
      [text, literal(value as Scalar)].includes(turn(TURN_PROBES[side])!)
    )
  );
  const isConstant = starts.every((each) => "value" in each) && sides.length > 0;
  return isConstant
    ? sides
    : variable.compared.some(({ within }) => within === entry)
    ? BOTH
    : undefined;
}

function callingOf(
  program: Program,
  entry: string,
  style: BoardStyle,
  cast: Cast[],
  fillings: Filling[],
  isCounted: boolean,
  favoured?: Scalar,
  standIn?: object,
): Calling {
  const { setUp, placed, variables } = inputsOf(program, entry);
  const turn = cast.findIndex(({ name, variable }) =>
    name === "turn" && variable.kind === "parameter"
  );
  const filled = (moves: Moves): [Variable, string | undefined][] =>
    cast.map(({ variable }, at) => [variable, fillings[at](moves)]);
  const watched = cast.filter(({ name, variable }) =>
    (name === "board" || name === "move") && variable.kind !== "constructor"
  );
  const observed = watched.map(({ variable: { name, path } }) => `"kept.${name}": ${path}`);
  // An array's `copy` copies its rows too, as a list's does not.
  const isArray = style.shape === "rows" && MAKES_ARRAY.test(program.source);
  const isExplained = cast.every(({ name }) => name !== "guess");
  // A function that goes on to play its move in a window, or to print it, has it only in a variable.
  const keepsLocals = Object.keys(program.definition(entry)!.returns).length === 0;
  const named = variables.filter(isOwnMark).map((variable) => {
    const filling = fillings[cast.findIndex((each) => each.variable === variable)];
    const [first, second] = TURN_PROBES.map((moves) => filling?.(moves)?.replaceAll("'", '"'));
    return first
      ? style.marks.find((mark) => first === second && literal(mark) === first)
      : variable.value;
  });
  return {
    style,
    valuesBoth: (isCounted || turn >= 0 || knowsTurn(program, entry)) &&
      callsItself(program, entry),
    // Of `max_value` and `min_value`, each is for one player.
    sides: program.calls(entry, entry) && !callsItself(program, entry)
      ? undefined
      // A function that never asks whose turn it is may be for one player.
      : isCounted && (program.isRecursive(entry) || ASKS_TURN.test(program.textOf(entry)))
      ? BOTH
      : turn >= 0
      ? sidesOf(program, entry, cast[turn], fillings[turn])
      : undefined,
    maker: [...named, ...placed, favoured].map((mark) => style.marks.indexOf(mark as Scalar)).find((
      side,
    ) => side >= 0),
    maximiser: BOTH.find((side) =>
      fillings[turn]?.(TURN_PROBES[side]) === "True" &&
      fillings[turn](TURN_PROBES[1 - side]) === "False"
    ),
    isExplained,
    isRowFirst: program.choices.order === "rowFirst",
    isPlain: isExplained && !standIn && setUp.length === 0 &&
      cast.every(({ name, variable }) => name === "board" || variable.kind === "parameter"),
    moveParts: (value) =>
      AT_ROOT.test(program.textOf(entry)) ? [] : labelsOf(program.definition(entry)!, value)
        .filter(([, label]) => MOVE.test(label)).map(([key]) => key),
    request(moves): Request {
      const given = { _board: writeBoard(boardOf(moves), style) };
      // What is given is read apart from the program, where its enum has no name.
      const board = style.enumeration ? `_board = ${given._board}\n` : "";
      const call = driverFor(program, entry, filled(moves), standIn);
      const driver = withMembers(`${board}${call}\n_observed = {${observed}}`, style);
      return { entry, driver, given, subject: "_board", isArray, keepsLocals, isFresh: true };
    },
    text(moves): string {
      const board = writeBoard(boardOf(moves), style);
      const shown = filled(moves).flatMap(([{ name }, text], at) =>
        text && !text.startsWith("_games") && cast[at].name !== "move"
          ? [[name, text.replace(/_board|_game$/, board)] as const]
          : []
      );
      return withMembers(assignments([...new Map(shown)]), style);
    },
  };
}

export function* callingsOf(
  program: Program,
  entry: string,
  isWanted: (style: BoardStyle) => boolean,
  favoured?: Scalar,
): Iterable<Calling> {
  const wanted = stylesOf(program, entry).filter(isWanted);
  const counted = wanted.flatMap((style) => asCounted(program, entry, style) ?? []);
  const styles = counted.length > 0 ? counted : wanted;
  const rules = rulesOf(program, entry);
  const isCounted = counted.length > 0 || branchesOnTurn(program, entry);
  const casts = styles.map((style) => castOf(program, entry, style));
  const standIns = styles.map((style) => rules ? standInsFor(program, rules, style) : [undefined]);
  for (let distance = 0; distance <= FURTHEST + styles.length / 2; distance++) {
    for (const [at, style] of styles.entries()) {
      // With O first, as the page draws it, every turn is tried before the marks change places.
      const rest = distance - Math.ceil(at / 2);
      if (casts[at].length === 0 || rest < 0 || rest > FURTHEST) continue;
      for (const fillings of choices(casts[at], rest)) {
        if (isClash(casts[at], fillings)) continue;
        for (const standIn of standIns[at]) {
          yield callingOf(program, entry, style, casts[at], fillings, isCounted, favoured, standIn);
        }
      }
    }
  }
}
