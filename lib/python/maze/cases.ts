/** The mazes that a program is tried on, drawn to suit its frame. */
import { FIRST_GRID, formatGrid, parseGrid } from "../../maze/grid.ts";
import { type Cell, cellAt, DIRECTIONS, indexOf, type Maze } from "../../maze/maze.ts";
import { mazeSpace } from "../../maze/space.ts";
import { type Random, seededRandom } from "../../random.ts";
import { search } from "../../search/mod.ts";
import {
  adapted,
  allows,
  anywhere,
  corridorOf,
  emptyMaze,
  EXITS,
  type Frame,
  scattered,
  treeOf,
  withFloor,
} from "./frame.ts";
import { drawNearMisses } from "./near_misses.ts";
import { fewestMoves } from "./rules.ts";

const SAMPLES = 60;
const MISLEADING = 24;
const WINDING = 16;
const LONGEST_SIDE = 12;
const FURTHER = 40;
export const FURTHER_SIDE = 18;

/** Walled in and the same when rows and columns swap, so that few mistakes change the answer. */
export const PLAIN_WAY = "11111-1S001-10101-100G1-11111";
export const PLAIN_NO_WAY = "11111-1S001-10011-101G1-11111";

/** Also the same when rows and columns swap, but open at the edges. */
export const SYMMETRIC = [
  // Index -1 reaches this goal before any index runs out, so wrapping shows as a wrong answer.
  "S10-110-00G",
  "S00-000-00G",
  "G00-000-00S",
  "S00-001-01G",
];

/** One for each direction. */
export const CORRIDORS = ["S0G", "S-0-G", "G0S", "G-0-S"];

/**
 * A* can find a cell by a long way before a short one, and seldom suffers for it in a random maze.
 * In one of these it does, whatever its order of moves and its rule for ties.
 */
const SECOND_WAYS = [
  "00S0-0110-0000-0010-0100-0001-0110-000G",
  "S010000-011101G-0100010-0000000",
  "000S-0000-0100-0010-1G00",
  "000000-0S1101-010000-001011-01101G-000000",
  // For a search from corner to corner.
  "S100111-0000011-0100000-0100110-0101100-0100001-000010G",
  "S100011-0001011-0010000-0110010-0000110-0000010-000111G",
  "S000000001-1111111101-1111110000-1111110110-1111110000-1111110010-1111110100-1111110001-" +
  "1111110110-111111000G",
];

/** An estimate that is only a fifth too high goes the long way here, as it does in few random mazes. */
const SLIGHT_DETOUR = "S010000000-1000001101-0000011000-0111100010-0001000100-0000110100-" +
  "0100000001-0110000000-0100101000-000000001G";
export const AGAINST_ASTAR: string[] = [...SECOND_WAYS, SLIGHT_DETOUR];

const TRAPS = [
  PLAIN_WAY,
  PLAIN_NO_WAY,
  SYMMETRIC[0],
  ...["S0G", "S1G", "S-0-G", "S-1-G", "G0S", "G-0-S", "G1S", "G-1-S", "S01G", "SG", "X", "000-0X0"],
  ...SYMMETRIC.slice(1),
  // Whichever direction a stack tries first, one of these sends it the long way round.
  ...["S00-000-G00", "S0G-000-000", "00G-000-00S", "000-000-G0S", "G00-000-S00", "G0S-000-000"],
  ...["S001G-00010", "S10-01G", "G00-110-S00", FIRST_GRID],
  // The same for a search from corner to corner, and ways that must turn back.
  ...["S000-0000-000G", "S00-000-000-00G", "S1000-01010-0001G", "S00-110-000-011-00G"],
];

export const LONG_CORRIDOR = `S${"0".repeat(1198)}G`;
/** Taller than any sample, and with a longer queue. */
export const TALL_HALL = formatGrid({
  ...parseGrid(room(64, 18)),
  start: [20, 9],
  goals: [[63, 0]],
});

/** From corner to corner, with no walls. Sealing the goal off makes a search cover all of it. */
export function room(rows: number, cols: number = rows, isSealed: boolean = false): string {
  const maze = emptyMaze(
    { size: "any", start: [0, 0], goal: [-1, -1] },
    [rows, cols],
    () => [0, 0],
  );
  if (isSealed) maze.walls[rows * cols - 2] = maze.walls[rows * cols - 1 - cols] = 1;
  return formatGrid(maze);
}

/** Easy mazes, on which a program shows how it is to be read. */
export interface Probe {
  grid: string;
  maze: Maze;
  /** `far` is as large as any sample. Only `loop` has more than one way to the goal. */
  kind: "near" | "blocked" | "far" | "tree" | "loop";
}

const ACROSS_FIRST = DIRECTIONS.toReversed();

/** Puts free ends near opposite corners, but not in them, where a program might assume them. */
function across(turn: number): (rows: number, cols: number, end: number) => Cell {
  return (rows, cols, end) => {
    const [row, column] = end ? [rows - 1, cols - (cols > 3 ? 2 : 1)] : [rows > 3 ? 1 : 0, 0];
    return [turn & 1 ? rows - 1 - row : row, turn & 2 ? cols - 1 - column : column];
  };
}

function trees(frame: Frame, random: Random): string[] {
  const drawn = Array.from({ length: 40 }, (_, at) => {
    const empty = emptyMaze(frame, [6, 7], across(at % 4));
    const floor = treeOf(empty, random);
    // A goal that the passages missed could join two of them.
    return floor.includes(indexOf(empty, empty.goals[0])) ? [withFloor(empty, floor)] : [];
  }).flat();
  // One that needs a move up and one that needs a move left, where the frame has room for them.
  const needs = (direction: number) => (grid: string): boolean =>
    fewestMoves(parseGrid(grid), { directions: DIRECTIONS.toSpliced(direction, 1) }) === null;
  const turning = [[0, 2], [2, 0]].flatMap(([needed, other]) =>
    drawn.find((grid) => needs(needed)(grid) && !needs(other)(grid)) ?? drawn.find(needs(needed)) ??
      []
  );
  return [...new Set([...turning, ...drawn])].slice(0, 5);
}

/**
 * Between far corners, random passages seldom need just one move back, or mislead a search that
 * goes only right and down. These do: a way that turns left, one that turns up, and two dead ends.
 */
function cornerWays(frame: Frame): string[] {
  const empty = emptyMaze(frame, [5, 5], (rows, cols, end) => end ? [rows - 1, cols - 1] : [0, 0]);
  const ring = frame.isWalled ? 1 : 0;
  const [bottom, right] = [empty.rows, empty.cols].map((side) => side - 1 - 2 * ring);
  const snake = (along: number, across: number, last: number, far: number): boolean =>
    [0, 2, last].includes(along) || across === (along < 2 ? far : 0);
  const shapes: [boolean, (row: number, column: number) => boolean][] = [
    [bottom > 3 && right > 0, (row, column) => snake(row, column, bottom, right)],
    [right > 3 && bottom > 0, (row, column) => snake(column, row, right, bottom)],
    [
      bottom > 2 && right > 2,
      (row, column) => row === 0 || row + column === 1 || column === right - 1,
    ],
  ];
  return shapes.filter(([fits]) => fits && (frame.start || frame.goal)).map(([, isFloor]) =>
    withFloor(
      empty,
      [...empty.walls.keys()].filter((at) => {
        const [row, column] = cellAt(empty, at);
        return !empty.walls[at] && isFloor(row - ring, column - ring);
      }),
    )
  );
}

function drawProbes(frame: Frame): Probe[] {
  const ways = (side: Cell, turn: number): [Maze, number[], number[]] => {
    const empty = emptyMaze(frame, side, across(turn));
    const [first, second] = [DIRECTIONS, ACROSS_FIRST].map((order) => corridorOf(empty, order));
    return turn % 2 ? [empty, first, second] : [empty, second, first];
  };
  const corridor = (side: Cell, turn: number, cutAt?: (length: number) => number): string => {
    const [empty, way] = ways(side, turn);
    return withFloor(empty, cutAt ? way.toSpliced(cutAt(way.length), 1) : way);
  };
  // A search that tests for no wall on one side gets through any cut corridor, but not these.
  const solid = frame.hasSides ? [ways([4, 5], 0), ways([5, 4], 3)] : [];
  const [empty, way, other] = ways([3, 4], 0);
  const bend = way.findIndex((cell, at) => cell - way[at - 1] !== way[at + 1] - cell && at > 0);
  // Only with four open cells together can a diagonal cut no corner.
  const nearWay = [...way, way[bend - 1] + way[bend + 1] - way[bend]].filter((at) =>
    empty.walls[at] === 0
  );
  const drawn: [Probe["kind"], string[]][] = [
    ["near", [corridor([3, 4], 0), corridor([4, 3], 3)]],
    ["blocked", [...solid.map(([room]) => withFloor(room, [])), corridor([4, 5], 0, () => 1)]],
    ["near", [corridor([5, 4], 1), corridor([4, 6], 2)]],
    ["far", [0, 1, 2, 3].map((turn) => corridor([LONGEST_SIDE, LONGEST_SIDE], turn))],
    ["blocked", [
      corridor([5, 4], 3, (length) => length - 2),
      withFloor(empty, way.toSpliced(bend, 1)),
    ]],
    ["tree", [...trees(frame, seededRandom(1)), ...cornerWays(frame)]],
    ["loop", [withFloor(empty, [...way, ...other]), withFloor(empty, nearWay)]],
  ];
  return drawn.flatMap(([kind, grids]) =>
    grids.filter((grid) => allows(frame, grid)).map((grid) => ({
      grid,
      maze: parseGrid(grid),
      kind,
    }))
  ).filter(({ maze, kind }) => (fewestMoves(maze) === null) === (kind === "blocked"));
}

/** A room with no walls, and one with no floor but its ends. Neither if both ends fall on one cell. */
export function openAndSolid(frame: Frame): Probe[] {
  const empty = emptyMaze(frame, [4, 5], across(0));
  const grids = [formatGrid(empty), withFloor(empty, [])].filter((grid) => allows(frame, grid));
  return grids.map((grid, isSolid) => ({
    grid,
    maze: parseGrid(grid),
    kind: isSolid ? "blocked" : "loop",
  }));
}

/** Whether a search that trusts its estimate too much goes the long way. */
function misleads(maze: Maze): boolean {
  const fewest = fewestMoves(maze);
  return fewest !== null && search(mazeSpace(maze), "astar", { weight: 2 }).steps! > fewest;
}

function drawCases(frame: Frame): string[] {
  const random = seededRandom(1);
  const draw = (least: number, most: number, percent: number): string => {
    const side = (): number => least + random(most - least + 1);
    return scattered(emptyMaze(frame, [side(), side()], anywhere(random)), percent, random);
  };
  const samples = Array.from({ length: SAMPLES }, (_, made) => {
    const most = 5 + Math.floor((LONGEST_SIDE - 4) * made / SAMPLES);
    // Ends in far corners are seldom joined, so a maze with no way is mostly drawn again.
    const drawn = Array.from({ length: 3 }, () => draw(2, most, 10 + random(30)));
    return made % 4
      ? drawn.find((grid) => fewestMoves(parseGrid(grid)) !== null) ?? drawn[0]
      : drawn[0];
  });
  const misleading: string[] = [];
  for (let tries = 0; tries < 1500 && misleading.length < MISLEADING; tries++) {
    const grid = draw(7, LONGEST_SIDE, 20 + random(12));
    if (misleads(parseGrid(grid))) misleading.push(grid);
  }
  // Dead ends that point at the goal are where a greedy search gives up.
  const winding = Array.from({ length: WINDING }, (_, made) => {
    const open = emptyMaze(frame, [4 + made % 5, 4 + made % 7], anywhere(random));
    return withFloor(open, treeOf(open, random));
  });
  // With a few cells to go round in, a search that marks nothing never ends.
  const empty = emptyMaze(frame, [4, 5], across(0));
  const cutShort = withFloor(empty, corridorOf(empty).toSpliced(-2, 1));
  const [traps, detours] = [TRAPS, AGAINST_ASTAR].map((grids) =>
    grids.flatMap((grid) => adapted(frame, grid) ?? [])
  );
  const probes = probesFor(frame).map(({ grid }) => grid);
  const others = [cutShort, ...samples, ...winding, ...misleading].filter((grid) =>
    allows(frame, grid)
  );
  const exits = frame.isAnyExit
    ? EXITS.flatMap((goal) => probesFor({ ...frame, goal })).map(({ grid }) => grid)
    : [];
  return [
    ...new Set([...traps, ...probes, ...exits, ...detours, ...nearMissesFor(frame), ...others]),
  ];
}

/** Larger mazes, with longer queues and longer ways, for a task that states how large one may be. */
function drawFurther(frame: Frame): string[] {
  const random = seededRandom(2);
  return Array.from({ length: FURTHER }, (_, made) => {
    const side = (): number => LONGEST_SIDE + random(FURTHER_SIDE - LONGEST_SIDE + 1);
    const empty = emptyMaze(frame, [side(), side()], anywhere(random));
    return made % 4
      ? scattered(empty, 10 * (made % 4), random)
      : withFloor(empty, treeOf(empty, random));
  }).filter((grid) => allows(frame, grid));
}

/** Whether a maze is more than one cell across in both directions. */
export function isWide(grid: string): boolean {
  return /^\w{2,}-/.test(grid);
}

function byFrame<Drawn>(draw: (frame: Frame) => Drawn): (frame: Frame) => Drawn {
  const drawn = new Map<string, Drawn>();
  return (frame) => {
    const key = JSON.stringify(frame);
    if (!drawn.has(key)) drawn.set(key, draw(frame));
    return drawn.get(key)!;
  };
}

export const probesFor: (frame: Frame) => Probe[] = byFrame(drawProbes);
export const furtherFor: (frame: Frame) => string[] = byFrame(drawFurther);
export const nearMissesFor: (frame: Frame) => string[] = byFrame(drawNearMisses);
/** The course's traps, the probes, seeded rooms and passages, and mazes chosen to mislead a heuristic. */
export const casesFor: (frame: Frame) => string[] = byFrame(drawCases);
