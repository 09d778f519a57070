import { MAX_COST } from "./maze.ts";

/** Costs up to this one keep their shade whatever else is in the maze. */
const USUAL_TOP = 9;

/** The cost that gets the darkest tint. */
export function topCost(costs: Uint8Array = new Uint8Array()): number {
  let top = USUAL_TOP;
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] > top) top = costs[cell];
  return top;
}

/** By cost, how strongly a cell is tinted, from 0 for a cost of 1. */
export function terrainOpacities(top: number): number[] {
  return Array.from(
    { length: MAX_COST + 1 },
    (_, cost) =>
      cost <= 1 ? 0 : +(0.04 + 0.4 * Math.min(1, (cost - 1) / (top - 1)) ** 0.7).toFixed(2),
  );
}
