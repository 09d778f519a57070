import { parseGrid } from "../../lib/maze/grid.ts";
import type { Algorithm } from "../../lib/maze/maze.ts";
import type { SearchRecord } from "../../lib/maze/record.ts";
import { searchMaze } from "../../lib/maze/search.ts";

/** The lesson's mazes, shared by its languages. */
export const GRIDS = {
  race: "S00010000-011010110-000000010-010111000-010000010-00011000G",
  dark: "S0000-01110-00010-10111-1000G",
  predict: "01001-00S10-10000-1101G",
  walk: "S1000-00010-01011-01001-0110G",
  detour: "S0000-00000-00000-00000-G0000",
  loop: "S0010-01010-00000-1101G",
  unfold: "S000-0100-0000-101G",
};

/** The extra moves that the reader must cost depth-first search in `GRIDS.detour`. */
export const MARGIN = 10;

export function searchOn(grid: string, algorithm: Algorithm): SearchRecord {
  return searchMaze(parseGrid(grid), algorithm);
}
