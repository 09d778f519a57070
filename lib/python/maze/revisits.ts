import type { Step } from "../harness.ts";

const MANY_TIMES = 4;

/** Whether a run goes to and fro: it stores two cells side by side, or recurses on them, many times. */
export function revisits(steps: Step[]): boolean {
  const times = new Map<string, number>();
  const isOften = (key: string): boolean => (times.get(key) ?? 0) >= MANY_TIMES;
  return steps.some(({ at = {}, added = {}, enters, depth }) => {
    // A function that is called again is handed its lists again.
    const stored = Object.entries(enters ? {} : added).flatMap(([name, cells]) =>
      cells.map((cell) => [name, cell] as const)
    );
    const entered = enters && depth > MANY_TIMES ? Object.entries(at) : [];
    return [...stored, ...entered].some(([name, [row, column]]) => {
      const key = `${name} ${row} ${column}`;
      times.set(key, (times.get(key) ?? 0) + 1);
      const beside = [[row + 1, column], [row - 1, column], [row, column + 1], [row, column - 1]];
      return isOften(key) && beside.some(([r, c]) => isOften(`${name} ${r} ${c}`));
    });
  });
}
