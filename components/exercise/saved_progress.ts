import { readProgress, withSolved } from "../../lib/progress.ts";
import { loadSaved, save } from "../storage.ts";

export function solvedExercises(): string[] {
  return readProgress(loadSaved("progress")).solved;
}

/** Reads again before writing, so that another tab's progress is kept. */
export function markSolved(id: string): void {
  save("progress", withSolved(readProgress(loadSaved("progress")), id));
}
