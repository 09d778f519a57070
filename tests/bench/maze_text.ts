import { generateMaze } from "../../lib/maze/generate.ts";
import { formatGrid, readMaze } from "../../lib/maze/mod.ts";
import { SEED } from "./measure.ts";
import { oddShapes, repeated, reportGrowth, type Speller } from "./scaling.ts";

/** About a million cells, or a tenth of that, as the rows of a typed grid. */
const GRIDS = new Map<number, string[]>();
function rowsAt(share: number): string[] {
  const side = Math.round(1023 * Math.sqrt(share)) | 1;
  const generate = () => generateMaze({ generator: "loops", rows: side, cols: side, seed: SEED });
  if (!GRIDS.has(share)) GRIDS.set(share, formatGrid(generate()).split("-"));
  return GRIDS.get(share)!;
}

const drawn = (row: string, [floor, wall]: string): string =>
  row.replaceAll("0", floor).replaceAll("1", wall);
const byRow = (spell: (row: string) => string, before = "", after = ""): Speller => (share) =>
  before + rowsAt(share).map(spell).join("\n") + after;

export async function mazeText(): Promise<void> {
  await reportGrowth("Read 1023×1023 cells as", {
    "a grid": byRow((row) => drawn(row, ".#")),
    "contest input": (share) =>
      byRow((row) => drawn(row, ".#"), `${rowsAt(share).length} ${rowsAt(share).length}\n`)(share),
    "full-width squares": byRow((row) => drawn(row, "□■")),
    "nested lists": byRow(
      (row) => `[${[...row].join(", ").replace(/[SG]/g, "'$&'")}],`,
      "maze = [\n",
      "]",
    ),
    "a list of strings": byRow((row) => `"${drawn(row, " #")}",`, "maze = [\n", "]"),
    "a flat list": (share) =>
      `maze = np.array([${[...rowsAt(share).join("").replace(/[SG]/g, "0")]}])` +
      `.reshape(${rowsAt(share).length}, ${rowsAt(share).length})`,
    "CSV": byRow((row) => [...row].join(";") + "\r"),
    "a Markdown table": byRow((row) => `| ${[...drawn(row, ".#")].join(" | ")} |`),
    "thin walls": (share) =>
      rowsAt(share).map((row, at) =>
        [...row].map((_, column) => {
          const isWall = (at * 7 + column * 3) % 5 < 2 || at * column === 0;
          return at % 2
            ? (column % 2 || !isWall ? " " : "|")
            : column % 2
            ? (isWall ? "-" : " ")
            : "+";
        }).join("")
      ).join("\n"),
    "costs": byRow(
      (row) =>
        [...row].map((cell, at) => cell === "0" ? 1 + at % 40 : cell === "1" ? 0 : cell).join(" "),
      "0 = wall, other numbers = costs\n",
    ),
    "a list of 40,000 walls": (share) =>
      repeated(40_000, (at) => `(${1 + at % 300}, ${Math.floor(at / 300)}), `, [
        `rows = 302\ncols = ${Math.round(3000 * share / 2)}\nwalls = [`,
        "]",
      ])(share),
  }, (text) => {
    const { status } = readMaze(text, { accept: true });
    if (status !== "read") {
      throw new Error(`Expected a maze from ${text.slice(0, 40)}, got ${status}`);
    }
  });
  await reportGrowth("Maze text of 400 KB:", {
    ...oddShapes(400_000, "maze = [[0, 1, 0], [0, 0, 0]]"),
    "many small drawings": repeated(
      10_000,
      (at) => `S${at.toString(2).padStart(16, "0")}\n${"0".repeat(16)}G\n\n`,
    ),
    "many ends": repeated(25_000, () => "start = (0, 0)\n", ["S.\n.G\n\n", ""]),
  }, readMaze);
}
