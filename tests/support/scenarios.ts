import { type Cell, type Maze, readMaze } from "../../lib/maze/mod.ts";

/** Moving AI's maps, which lie beside the repository. */
export const SCENARIO_FOLDER = new URL("../../../shared/scenarios/", import.meta.url);

/** A map with each pair of ends that its scenario file lists, and the published least cost. */
export function readScenarios(name: string): { maze: Maze; cost: number }[] {
  const read = (file: string): string => Deno.readTextFileSync(new URL(file, SCENARIO_FOLDER));
  const lines = read(`${name}.scen`).trim().split(/\r?\n/).slice(1).map((line) => {
    const [x, y, goalX, goalY, cost] = line.split(/\s+/).slice(-5).map(Number);
    return { start: [y, x] as Cell, goal: [goalY, goalX] as Cell, cost };
  });
  const reading = readMaze(read(name), lines[0]);
  if (reading.status !== "read") throw new Error(`Expected ${name} to be read`);
  return lines.map(({ start, goal, cost }) => ({
    maze: { ...reading.maze, start, goals: [goal] },
    cost,
  }));
}
