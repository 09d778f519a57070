/** Problems from contest sites. Their descriptions are in text/. */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, DIRECTIONS } from "../../maze/maze.ts";
import { type Scalar, table } from "../literal.ts";
import { isWide } from "../maze/cases.ts";
import { CORNERS, padded } from "../maze/frame.ts";
import { hasFewCycles, MOVE_SETS } from "../maze/rules.ts";
import { gridTable, marking, onGrids, onMazes, rowsIn, winding, writeCell } from "./grids.ts";
import type { KnownName } from "./names.ts";
import type { Model, Problem } from "./problem.ts";
import { contestInput, contestParts, gridOf, valuesIn } from "./samples.ts";
import {
  canRoll,
  cellsAcross,
  countIslands,
  minutesToRot,
  movesPastLever,
  movesToEdge,
} from "./solvers.ts";

const HASHES = { 0: ".", 1: "#", S: ".", G: "." };
const FROM_HASHES = { ".": "0", "#": "1" };
const NUMBERS = { 0: 0, 1: 1, 2: 2, S: 0, G: 0 };
const ON_ONES = { 0: 1, 1: 0, S: 1, G: 1 };
const BITS = { 0: "0", 1: "1" };
const LEVER = { 0: "O", 1: "X", 2: "L", S: "S", G: "E" };
const EIGHT = MOVE_SETS.eight.directions;

/** The right answer, and the mistakes in moving that any search of a grid can make. */
function solvedBy(
  solve: (grid: string, directions: readonly Cell[]) => Scalar,
  right: readonly Cell[] = DIRECTIONS,
): Pick<Problem, "solve" | "models"> {
  const short = right.map((_, at) => right.toSpliced(at, 1));
  return {
    solve: (grid) => solve(grid, right),
    models: [
      right === EIGHT
        ? ["missingDirection", (grid) => solve(grid, DIRECTIONS)]
        : ["diagonals", (grid) => solve(grid, EIGHT)],
      ...short.map((directions): Model => ["missingDirection", (grid) => solve(grid, directions)]),
    ],
  };
}

const ABC007_C = onMazes({ size: "any", isWalled: true, hasWay: true }, (moves) => moves ?? -1);
const ATC001_A = onMazes({ size: "any" }, (moves) => moves === null ? "No" : "Yes");
const ABC088_D = onMazes(
  { size: "any", ...CORNERS },
  (moves, { walls }) => moves === null ? -1 : walls.filter((wall) => !wall).length - moves - 1,
  isWide,
);
const [BAEKJOON_2178, PROGRAMMERS_1844] = [true, false].map((hasWay) =>
  onMazes({ size: "any", ...CORNERS, hasWay }, (moves) => moves === null ? -1 : moves + 1, isWide)
);

/** For a problem that goes from the top left to the bottom right. */
function parseAcross(
  symbols: Record<string, string>,
  accepts: (grid: string) => boolean,
): Problem["parse"] {
  return (sample) => {
    const [rows] = contestParts(sample, 0);
    const ends = { S: [0, 0], G: [rows.length - 1, (rows[0]?.length ?? 0) - 1] };
    return [gridOf(rows, symbols, ends) ?? ""].find(accepts);
  };
}

export const KNOWN_PROBLEMS: Record<KnownName, Problem> = {
  abc007c: {
    ...ABC007_C,
    large: [padded(winding(45, 48), 1, "any")],
    input(grid): string {
      const { start, goals } = parseGrid(grid);
      return contestInput(
        grid,
        HASHES,
        ...[start, goals[0]].map(([row, column]): Cell => [row + 1, column + 1]),
      );
    },
    parse(sample): string | undefined {
      const [rows, pairs] = contestParts(sample, 2);
      const [S, G] = pairs.map((pair) => pair.map((number) => number - 1));
      return [gridOf(rows, FROM_HASHES, { S, G }) ?? ""].find(ABC007_C.accepts);
    },
    isTelling: (printed) => /^-?\d*$/.test(printed),
  },
  atc001a: {
    ...ATC001_A,
    large: [winding(49, 50)],
    input: (grid) => contestInput(grid, { ...HASHES, S: "s", G: "g" }),
    parse: (sample) =>
      [gridOf(contestParts(sample, 0)[0], { ...FROM_HASHES, s: "S", g: "G" }) ?? ""].find(
        ATC001_A.accepts,
      ),
    isTelling: (printed) => /^(Yes|No)$/.test(printed),
    hint: /["'][sg]["']/,
  },
  abc088d: {
    ...ABC088_D,
    large: [winding(49, 50)],
    input: (grid) => contestInput(grid, HASHES),
    parse: parseAcross(FROM_HASHES, ABC088_D.accepts),
    // One way, beside a cell that can be reached, one that cannot, and both.
    tells: ["S000-1110-111G", "S000-0110-111G", "S000-1110-011G", "S000-0110-101G"],
  },
  baekjoon2178: {
    ...BAEKJOON_2178,
    large: [winding(49, 50)],
    input: (grid) => contestInput(grid, ON_ONES),
    parse: parseAcross({ 0: "1", 1: "0" }, BAEKJOON_2178.accepts),
    isFormatCommon: true,
    hint: /- *1\] *\[\w+ *- *1\]|\[-1\]\[-1\]|== *[([]?\w+ *- *1/,
  },
  programmers1844: {
    ...PROGRAMMERS_1844,
    entry: /^solution$/,
    isNameCommon: true,
    symbols: { has: [], lacks: ["S", "L", "E", "X"] },
    leastScore: 0.5,
    forms: [(grid) => [["maps", gridTable(grid, ON_ONES)]]],
  },
  programmers159993: {
    ...onGrids({
      mixes: ["0001", "001", "01"],
      traps: "S0002-11110-00000-01111-0000G 2001S-00001-00000-00000-G0000 " +
        "G0S02-11111-00000-00000-00000 S0G02-01110-00000-00000-00000 S0201-00001-11111-00000-0000G",
      plain: "0",
      wall: "1",
      leastSide: 5,
      finish: (grid, pick) => marking("SGL")(grid, pick).replace("L", "2"),
      isAllowed: (grid) => ["S", "G", "2"].every((mark) => grid.split(mark).length === 2),
    }),
    ...solvedBy(movesPastLever),
    isTiny: (grid) => hasFewCycles(parseGrid(grid.replace("2", "0"))),
    labels: (grid) => [...grid.replaceAll("-", "")].map((cell) => cell === "2" ? "L" : ""),
    entry: /^solution$/,
    symbols: { has: ["S", "L", "E"], lacks: ["R"] },
    forms: [(grid) => [["maps", table(rowsIn(grid, LEVER), "str")]]],
    parse: (sample) => gridOf(valuesIn(sample)[0], { O: "0", X: "1", L: "2", S: "S", E: "G" }),
  },
  leetcode1091: {
    ...onGrids({
      mixes: ["001", "0001", "00011"],
      traps: "000-110-110 01-10 0 1 10-00 00-01 000-000-000 01000-01010-01010-01010-00010 " +
        "00000-11110-00000-01111-00000 0100001-0101101-0101001-0010111-1110111-1110111-1111000 " +
        "0110001-0101110-0101110-0110110-0111010-1000110-1111110",
      plain: "0",
      wall: "1",
      isSquare: true,
      long: [winding(17, 17).replace(/[SG]/g, "0")],
      finish: (grid, pick) => pick(8) ? `0${grid.slice(1, -1)}0` : grid,
    }),
    ...solvedBy(cellsAcross, EIGHT),
    entry: /shortest_?path_?(in_?)?binary_?matrix/i,
    forms: [(grid) => [["grid", gridTable(grid, NUMBERS)]]],
    parse: (sample) => gridOf(valuesIn(sample)[0], BITS),
  },
  leetcode1926: {
    ...onGrids({
      mixes: ["001", "01", "00011"],
      traps: "1101-00S1-1110 111-S00-111 S1 S S0 111-1S1-101 101-1S1-111 111-0S1-111 111-1S0-111 " +
        "11111-1S001-11111 1111-1S01-1001-1111 01-1S 10001-S1101",
      plain: "0",
      wall: "1",
      long: [padded(winding(17, 17).replace("G", "0"), 1, "any").replace(/1(?=1$)/, "0")],
      finish: marking("S"),
      isAllowed: (grid) => grid.includes("S"),
    }),
    ...solvedBy(movesToEdge),
    entry: /nearest_?exit/i,
    forms: [
      (
        grid,
      ) => [["maze", gridTable(grid, { ...HASHES, 1: "+" })], [
        "entrance",
        writeCell(parseGrid(grid).start),
      ]],
    ],
    parse: (sample) =>
      gridOf(valuesIn(sample)[0], { ".": "0", "+": "1" }, { S: valuesIn(sample)[1] }),
  },
  leetcode490: {
    ...onGrids({
      mixes: ["0001", "001"],
      traps: "S00-000-00G S0G SG0 S1G G0S S-0-G G-0-S S00-0G0-000",
      plain: "0",
      wall: "1",
      finish: marking("SG"),
      isAllowed: (grid) => /S.*G|G.*S/.test(grid),
    }),
    ...solvedBy(canRoll),
    entry: /has_?path\d*$/i,
    isNameCommon: true,
    forms: ["list", "tuple"].map((type) => (grid) => {
      const { start, goals } = parseGrid(grid);
      return [["maze", gridTable(grid, NUMBERS)], ["start", writeCell(start, type)], [
        "destination",
        writeCell(goals[0], type),
      ]];
    }),
    parse(sample): string | undefined {
      const [rows, S, G] = valuesIn(sample);
      return gridOf(rows, BITS, { S, G });
    },
  },
  leetcode200: {
    ...onGrids({
      mixes: ["01", "011", "001"],
      traps: "11000-11010-00010-10001 1 0 101 1-0-1 10-01 101-111 01-11 111-101-111 111-010-111",
      plain: "0",
      wall: "0",
    }),
    ...solvedBy(countIslands),
    entry: /(num(ber)?(_?of)?|count)_?islands$/i,
    forms: [BITS, NUMBERS, { 0: "W", 1: "L" }].map(
      (symbols) => (grid) => [["grid", gridTable(grid, symbols)]],
    ),
    otherRule: "diagonals",
    parse: (sample) => gridOf(valuesIn(sample)[0], BITS),
  },
  leetcode994: {
    ...onGrids({
      mixes: ["1111111112", "0111112", "011111111112"],
      traps: "211-110-011 211-011-101 02 0 1 2 21 12 1-2 2-1 21112 102",
      mostSide: 10,
      long: [winding(9, 10).replace(/\w/g, (cell) => ({ S: "2", 1: "0" })[cell] ?? "1")],
      plain: "1",
      wall: "0",
    }),
    ...solvedBy(minutesToRot),
    labels: (grid) => [...grid.replaceAll("-", "")].map((cell) => cell.replace("0", "")),
    entry: /oranges_?rotting|rott(en|ing)_?oranges/i,
    forms: [(grid) => [["grid", gridTable(grid, NUMBERS)]]],
    parse: (sample) => gridOf(valuesIn(sample)[0], { ...BITS, 2: "2" }),
  },
};
