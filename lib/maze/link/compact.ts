import { fnv1a } from "../../hash.ts";
import { generateMaze, type Generator, GENERATORS, type Recipe } from "../generate.ts";
import { cellAt, indexOf, type Maze } from "../maze.ts";
import { failure, type LinkResult, refuseSize } from "./result.ts";
import { packWalls, unpackWalls } from "./wall_coder.ts";

// Five fields, the last of fixed length, so no piece of a link has the shape of a whole one:
//   v1.<rows>x<cols>.<start>_<goal>_….<walls>.<checksum>
//   v1.<rows>x<cols>.<generator>.<seed>.<checksum>
const CHECKSUM_LENGTH = 7;
const BODY = /^v1\.([1-9]\d*)x([1-9]\d*)\.(\w+)\.([\w-]+)$/;

/** In base 36: letters and digits, which no chat app trims off a link's end. */
function checksum(body: string): string {
  return fnv1a(body).toString(36).padStart(CHECKSUM_LENGTH, "0");
}

function sealed({ rows, cols }: Maze | Recipe, subject: string, data: string | number): string {
  const body = `v1.${rows}x${cols}.${subject}.${data}`;
  return `${body}.${checksum(body)}`;
}

export function writeCompact(maze: Maze): string {
  const ends = [maze.start, ...maze.goals].map((cell) => indexOf(maze, cell).toString(36));
  return sealed(maze, ends.join("_"), packWalls(maze.walls, maze.cols));
}

export function writeRecipe(recipe: Recipe): string {
  return sealed(recipe, recipe.generator, recipe.seed >>> 0);
}

export function readCompact(value: string, maxCells: number): LinkResult {
  const fields = value.split(".", 6);
  if (/^v([2-9]|1\d)/.test(value)) return failure({ code: "newerVersion" });
  if ((fields[4] ?? "").length < CHECKSUM_LENGTH) return failure({ code: "cutOff" });
  const body = fields.slice(0, 4).join(".");
  const match = BODY.exec(body);
  // What follows the checksum, such as a sentence's full stop, cannot change the maze.
  if (!match || !fields[4].startsWith(checksum(body))) return failure({ code: "damaged" });
  const [rows, cols, subject, data] = [+match[1], +match[2], match[3], match[4]];
  const refusal = refuseSize(rows, cols, maxCells);
  if (refusal) return refusal;
  if (GENERATORS.includes(subject as Generator)) {
    const recipe = { generator: subject as Generator, rows, cols, seed: +data >>> 0 };
    return { ok: true, maze: generateMaze(recipe), recipe };
  }
  const walls = unpackWalls(data, rows, cols);
  const ends = subject.split("_").map((end) => parseInt(end, 36));
  if (ends.length < 2 || ends.some((end) => walls[end] !== 0)) return failure({ code: "damaged" });
  const bare: Maze = { rows, cols, walls, start: [0, 0], goals: [] };
  const [start, ...goals] = ends.map((end) => cellAt(bare, end));
  return { ok: true, maze: { ...bare, start, goals } };
}
