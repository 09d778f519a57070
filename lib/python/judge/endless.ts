import type { Outcome } from "../harness.ts";

/** Whether a run was still going round when it was stopped, by the meter or by a limit on its size. */
export function isEndless({ end, error }: Pick<Outcome, "end" | "error">): boolean {
  return end === "overrun" || error?.type === "RecursionError" || error?.type === "MemoryError";
}
