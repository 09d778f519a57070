/** What a program tells its user once the search that is checked has answered. */
import { type Cell, indexOf } from "../../maze/maze.ts";
import type { Program } from "../judge/program.ts";
import { NO_WAY } from "./answer/labels.ts";
import type { Reading } from "./evidence.ts";
import { emptyMaze } from "./frame.ts";
import { byExample } from "./notation/by_example.ts";
import { byInput } from "./notation/by_input.ts";
import { bareCode } from "./notation/names.ts";
import type { Notation } from "./notation/notation.ts";
import { PROBE_WORK } from "./probing.ts";
import { fewestMoves, MOVE_SETS } from "./rules.ts";

/** A message that is printed on some condition, as a heading or a legend is not. */
const CONDITIONAL = /\b(if|else)\b.*(\n.*)?/g;

/** How the whole program gets its own example, which may not be how the search was given mazes. */
function scriptNotation(program: Program, { notation, observed }: Reading): Notation | undefined {
  if (!notation.request(observed[0].maze).driver) return notation;
  return [byInput, byExample].flatMap((source) => source(program, notation.entry))
    .find(({ example, symbols }) => example && symbols.wall === notation.symbols.wall);
}

/** Whether the whole program says "no way" of an open room, just as it does of solid wall. */
export function deniesEveryWay(program: Program, reading: Reading): boolean {
  const branches = bareCode(program.source).match(CONDITIONAL) ?? [];
  const notation = branches.some((code) => NO_WAY.test(code)) &&
    scriptNotation(program, reading);
  if (!notation) return false;
  const { example, start = reading.frame.start, goal = reading.frame.goal } = notation;
  const { rows, cols } = reading.observed[0].maze;
  const size: Cell = example ? [example.rows.length, example.rows[0].length] : [rows, cols];
  const open = emptyMaze(
    { ...reading.frame, size, start, goal },
    size,
    (rows, cols, end) => end ? [rows - 1, cols - 1] : [0, 0],
  );
  const ends = [open.start, ...open.goals].map((cell) => indexOf(open, cell));
  const solid = { ...open, walls: open.walls.map((_, at) => Number(!ends.includes(at))) };
  const [inOpen, inSolid] = [open, solid].map((maze) =>
    program.run({ ...notation.request(maze), entry: "", isFresh: true }, PROBE_WORK)
      .printed.split("\n").filter((line) => NO_WAY.test(line)).length
  );
  return inOpen > 0 && inOpen === inSolid &&
    fewestMoves(open, MOVE_SETS[reading.fit.moves]) !== null;
}
