import type { LabQuery } from "./lab/query.ts";

/**
 * A link to the maze lab, without its language. `grid` is already in a link's form.
 *
 * @example
 * ```ts
 * mazeLabPath("S0G", { algo: "race", race: ["bfs", "astar"] }); // "/maze?grid=S0G&algo=race&race=bfs-astar"
 * ```
 */
export function mazeLabPath(grid: string | undefined, view: Partial<LabQuery> = {}): string {
  const given = Object.entries({ grid, ...view }).filter(([, value]) => value !== undefined);
  return `/maze?${given.map(([key, value]) => `${key}=${[value].flat().join("-")}`).join("&")}`;
}
