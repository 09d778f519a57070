/** The most steps on one sheet: five or six printed pages. */
export const MAX_SHEET_STEPS = 60;

export interface StepRange {
  from: number;
  to: number;
  /** 1 prints every step, 10 every tenth. */
  every: number;
}

export type RangeResult =
  | { ok: true; steps: number[] }
  | { ok: false; code: "notSteps" | "backwards" }
  | { ok: false; code: "tooMany"; count: number };

/** The whole run if it fits, else as much as fits from the step being shown. */
export function usualRange(step: number, last: number): StepRange {
  const from = Math.max(0, Math.min(step, last - MAX_SHEET_STEPS + 1));
  return { from, to: Math.min(last, from + MAX_SHEET_STEPS - 1), every: 1 };
}

/**
 * The steps to print of a run that ends at `last`. Both ends of the range are always among them.
 *
 * @example
 * ```ts
 * stepsIn({ from: 0, to: 5, every: 2 }, 9); // { ok: true, steps: [0, 2, 4, 5] }
 * ```
 */
export function stepsIn({ from, to, every }: StepRange, last: number): RangeResult {
  const isStep = (step: number): boolean => Number.isInteger(step) && step >= 0 && step <= last;
  if (!isStep(from) || !isStep(to) || !Number.isInteger(every) || every < 1) {
    return { ok: false, code: "notSteps" };
  }
  if (from > to) return { ok: false, code: "backwards" };
  const count = Math.ceil((to - from) / every) + 1;
  if (count > MAX_SHEET_STEPS) return { ok: false, code: "tooMany", count };
  const steps = Array.from({ length: count }, (_, place) => Math.min(from + place * every, to));
  return { ok: true, steps };
}
