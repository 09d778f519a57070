/** The ways in which a program might write its board: as it writes one out, or as its tests suggest. */
import type { Value } from "../../harness.ts";
import type { Program } from "../../judge/program.ts";
import { literal, type Scalar } from "../../literal.ts";
import { boardIn, type BoardShape, type BoardStyle } from "../board.ts";
import { inputsOf } from "../inputs.ts";
import { rulesOf } from "./stand_in.ts";

export type Look = Omit<BoardStyle, "marks">;

const EMPTIES = [" ", "", "-", "_", ".", null, 0, -1];
const NOUGHT = /^ ?[oO0○◯〇⭕] ?$/u;
const CROSS = /^ ?[xX×✕❌] ?$/u;
const NUMBERS = [[1, -1], [1, 2], [0, 1], [3, 5]];
const MOST_PAIRS = 2;
const PAIRED_MOVE = /\w\[0\], *\w+\[1\]|\*(move|action|pos)|\b(row|r|i|x), *(col\w*|c|j|y)\b/;
const TOUCHES_CELL =
  /(board|state|grid|cells|squares|pos|\bb)\w*(\[|\.(count|index)\()|(in |enumerate\()[\w.]*(board|grid|pos)\b(?![.(])/i;
/** Beside `pieces`, which are those of the player to move. */
const THEIR_PIECES = /^(enemy|opp\w*)_pieces$/;

/** How a value writes its cells, if it is a board. It may be of a game under way. */
export function lookOf(value?: Value): Look | undefined {
  const { cells, ...found } = boardIn(value) ?? {};
  if (!cells) return;
  const blanks = [...new Set(cells.filter((cell) => !/^ ?[ox] ?$/i.test(`${cell}`)))];
  const isNumbers = blanks.includes(0) && blanks.length <= 3;
  // Cells that are numbered, some of them taken.
  const first = [0, 1].find((from) =>
    blanks.length > 2 && blanks.every((cell) => `${cell}` === `${cells.indexOf(cell) + from}`)
  );
  const numberOf = (_: Scalar, at: number): Scalar =>
    typeof blanks[0] === "string" ? `${at + first!}` : at + first!;
  const empty = blanks.length === 9
    ? blanks
    : first !== undefined
    ? cells.map(numberOf)
    : blanks.length === 1
    ? blanks[0]
    : isNumbers
    ? 0
    : undefined;
  return empty === undefined ? undefined : { ...found as Look, empty };
}

export function isAlike(a: Look, b?: Look): boolean {
  return a.shape === b?.shape && literal(a.empty) === literal(b.empty);
}

/** Whether the only blank board that the program makes is larger than tic-tac-toe's. */
export function hasOtherBoard(program: Program, entry: string): boolean {
  const { tables } = inputsOf(program, entry);
  const isLarger = (rows: Value): boolean =>
    Array.isArray(rows) && rows.flat(2).length > 10 && new Set(rows.flat(2)).size <= 3 &&
    rows.every((row) => !Array.isArray(row) || row.length > 3);
  return tables.some(isLarger) && !tables.some(lookOf);
}

/** The two texts that a search writes into cells, if there are just two. */
function placedPair(program: Program, entry: string, { empty }: Look): Scalar[][] {
  const placed = [entry, ...program.calledBy(entry).map(({ name }) => name)]
    .filter((name) => program.isRecursive(name)).flatMap((name) => inputsOf(program, name).placed);
  const marks = [...new Set(placed)].filter((mark) => typeof mark === "string" && mark !== empty);
  return marks.length === 2 ? [marks as string[]] : [];
}

function pairsFor(program: Program, entry: string, look: Look): Scalar[][] {
  const [{ source, survey: { compared } }, { empty }] = [program, look];
  const quoted = [...source.matchAll(/(?=(["'])(.{1,3}?)\1)/gu)].map(([, , text]) => text);
  // What cells are tested against comes before what may be only printed.
  const texts = [...new Set([...compared, ...quoted])].filter((text) => typeof text === "string");
  const letters = texts.filter((text) => CROSS.test(text)).flatMap((cross) => {
    const noughts = texts.filter((text) => NOUGHT.test(text) && text !== empty);
    const alike = cross.replace("x", "o").replace("X", "O");
    return noughts.includes(alike) || !noughts[0] ? [[alike, cross]] : [[noughts[0], cross]];
  }).slice(0, MOST_PAIRS);
  // The other player of `1` and `2` is often `3 - player`.
  const known = (pair: number[]): number =>
    pair.filter((mark) => compared.includes(mark)).length +
    2 * Number(new RegExp(`\\b${pair[0] + pair[1]} *- *\\w*(player|turn|mark)`).test(source));
  const numbers = NUMBERS.filter((pair) => !pair.includes(empty as number))
    .sort((a, b) => known(b) - known(a));
  const likeliest = numbers.slice(0, MOST_PAIRS);
  // Beside a number for empty, letters are mostly just for printing.
  if (typeof empty === "number") return [...likeliest, ...letters];
  if (letters.length === 0) return [...placedPair(program, entry, look), ...numbers];
  return [...letters, ...empty === null ? likeliest : []];
}

/** A board whose empty cell is a member of an enum has the other two members for its marks. */
function enumerated({ source }: Program, look: Look): BoardStyle[] {
  const enums = [...source.matchAll(/^class (\w+)\(.*Enum\):((?:\n(?: .*)?)*)/gm)];
  return enums.flatMap(([, enumeration, body]) => {
    const members = body.match(/(?<=^ {1,4})\w+(?= *=)/gm) ?? [];
    const marks = members.filter((name) => name !== look.empty);
    const orders = members.length === 3 && marks.length === 2 ? [marks, marks.toReversed()] : [];
    return orders.map((marks) => ({ ...look, marks, enumeration }));
  });
}

/** A board that is two variables, with a bit or a flag for each of one player's cells. */
function inHalves(program: Program, entry: string): Pick<Look, "shape" | "halves"> | undefined {
  const { variables } = inputsOf(program, entry);
  const passed = variables.filter(({ kind }) => kind === "parameter");
  const bits = [...program.reachOf(entry).matchAll(/\b(\w+) *\| *(\w+)/g)]
    .map((union) => passed.filter(({ name }) => union.slice(1).includes(name)))
    .find((pair) => pair.length === 2);
  if (bits && /1 *<<|0b[01]{9}/.test(program.source)) {
    const isMoverFirst = bits[0].given.some(({ text }) => text.split(" ")[0] === bits[1].name);
    return { shape: "bits", halves: { names: bits.map(({ name }) => name), isMoverFirst } };
  }
  const names = variables.map(({ name }) => name).filter((name) => name.endsWith("pieces"));
  const theirs = names.find((name) => THEIR_PIECES.test(name));
  const own = names.find((name) => name !== theirs);
  if (theirs && own) {
    return { shape: "lists", halves: { names: [own, theirs], isMoverFirst: true } };
  }
}

/** The likeliest first, each with either mark moving first. */
export function stylesOf(program: Program, entry: string): BoardStyle[] {
  const halved = inHalves(program, entry);
  if (halved) return [{ ...halved, empty: 0, marks: ["o", "x"] }];
  const { variables, tables } = inputsOf(program, entry);
  const reach = program.reachOf(entry);
  const written = [...variables.map(({ value }) => value), ...tables].flatMap((value) =>
    lookOf(value) ?? []
  )
    .sort((a, b) => Number(Array.isArray(a.empty)) - Number(Array.isArray(b.empty)));
  const listed = written.flatMap((look) => enumerated(program, look));
  if (listed.length > 0) return listed.slice(0, 2);
  const rules = rulesOf(program, entry);
  const hasRows = /\]\[|\w\[[\w:]+, *[\w:]+\]/.test(reach) || rules && PAIRED_MOVE.test(reach);
  const shapes: BoardShape[] = hasRows ? ["rows", "list"] : ["list", "text", "tuple"];
  if (rules && /range\(1, *10\)/.test(reach)) shapes.unshift("padded");
  const named = variables.filter(({ name }) => /empty|blank/i.test(name)).map(({ value }) => value);
  const empties = EMPTIES.filter((empty) => [...named, ...program.survey.compared].includes(empty))
    .slice(0, 3);
  // A search may take any cell that holds neither mark for an empty one.
  const testsMarks = program.survey.compared.some((symbol) => CROSS.test(`${symbol}`));
  const blanks = empties.length === 0 && (testsMarks || rules) ? [" "] : empties;
  // A search that leaves the cells to the rules takes any board.
  const guessed = rules && !TOUCHES_CELL.test(reach)
    ? [{ shape: shapes[0], empty: " ", frame: [" "] }]
    : shapes.flatMap((shape) => blanks.map((empty) => ({ shape, empty, frame: [empty] })));
  return [...written, ...guessed]
    .filter((look, at, all) => all.findIndex((other) => isAlike(look, other)) === at)
    .flatMap((look) =>
      pairsFor(program, entry, look).flatMap((
        marks,
      ) => [{ ...look, marks }, { ...look, marks: marks.toReversed() }])
    );
}
