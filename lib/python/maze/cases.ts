/** The mazes that every function is tried on. Each has one goal, as the first lesson's does. */
import { FIRST_GRID, parseGrid } from "../../maze/grid.ts";
import { cellAt, type Maze } from "../../maze/maze.ts";
import { seededRandom } from "../../random.ts";

const SEED = 1;
const SAMPLES = 60;

/** Walled in and the same when rows and columns swap, so that few mistakes change the answer. */
export const PLAIN_WAY = parseGrid("11111-1S001-10101-100G1-11111");
export const PLAIN_NO_WAY = parseGrid("11111-1S001-10011-101G1-11111");

/** Also the same when rows and columns swap, but open at the edges. */
export const SYMMETRIC = [
  // Index -1 reaches this goal before any index runs out, so wrapping shows as a wrong answer.
  "S10-110-00G",
  "S00-000-00G",
  "G00-000-00S",
  "S00-001-01G",
].map(parseGrid);

export const TRAPS: Maze[] = [
  PLAIN_WAY,
  PLAIN_NO_WAY,
  SYMMETRIC[0],
  ...["S0G", "S1G", "S-0-G", "S-1-G", "G0S", "G-0-S", "S01G", "SG", "X", "000-0X0"].map(parseGrid),
  ...SYMMETRIC.slice(1),
  // Whichever direction a stack tries first, one of these sends it the long way round.
  ...["S00-000-G00", "S0G-000-000", "00G-000-00S", "000-000-G0S", "G00-000-S00", "G0S-000-000"]
    .map(parseGrid),
  ...["S001G-00010", "S10-01G", "G00-110-S00", FIRST_GRID].map(parseGrid),
];

/** One for each direction. */
export const CORRIDORS = ["S0G", "S-0-G", "G0S", "G-0-S"].map(parseGrid);
export const [SHORT_CORRIDOR] = CORRIDORS;
export const LONG_CORRIDOR = parseGrid(`S${"0".repeat(1198)}G`);
/** Taller than any sample, and with a longer queue. */
export const TALL_HALL: Maze = { ...openMaze(64, 18), start: [20, 9], goals: [[63, 0]] };

/** The start is on a wall, which a grid cannot say. */
export const START_IN_WALL: Maze = { ...SHORT_CORRIDOR, walls: Uint8Array.of(1, 0, 0) };

/** From corner to corner, with no walls. */
export function openMaze(rows: number, cols: number): Maze {
  const walls = new Uint8Array(rows * cols);
  return { rows, cols, walls, start: [0, 0], goals: [[rows - 1, cols - 1]] };
}

/** An open square. Sealing the goal off makes a search cover all of it. */
export function room(side: number, isSealed: boolean = false): Maze {
  const maze = openMaze(side, side);
  if (isSealed) maze.walls[side * side - 2] = maze.walls[side * side - 1 - side] = 1;
  return maze;
}

/** Random mazes from 2 to 12 cells a side, the smaller first. */
export function sampleMazes(): Maze[] {
  const random = seededRandom(SEED);
  return Array.from({ length: SAMPLES }, (_, made) => {
    const [rows, cols] = [0, 0].map(() => 2 + random(4 + Math.floor(8 * made / SAMPLES)));
    const percent = 10 + random(30);
    const walls = Uint8Array.from({ length: rows * cols }, () => Number(random(100) < percent));
    const start = random(walls.length);
    const goal = (start + 1 + random(walls.length - 1)) % walls.length;
    walls[start] = walls[goal] = 0;
    const shape = { rows, cols } as Maze;
    return { rows, cols, walls, start: cellAt(shape, start), goals: [cellAt(shape, goal)] };
  });
}
