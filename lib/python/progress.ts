/** Gathers what a run says as it goes, so that a run ended at any moment still has a result. */
import type { Rest } from "./harness.ts";
import { findCursor, revisits } from "./maze/infer.ts";
import { playbackOf, type Recording } from "./playback.ts";
import type { Mistake, Report, RunResult, Slot, Subject } from "./report.ts";

export type RunEvent =
  | { type: "call" }
  | { type: "recording"; slot: Slot; subject?: Subject }
  | { type: "step"; step: string }
  | { type: "recorded"; rest: Rest }
  | { type: "report"; report: Report; final: boolean; ifCrashed?: Report }
  /** Python itself gave way, as when its native stack overflows. */
  | { type: "crashed" };

/** Calls nested deeper than any that are not a recursion. */
const DEEP = 50;

/** Recursion through a C function can overflow the native stack while it is being recorded. */
function causeOfCrash({ subject, steps, rest }: Recording = { steps: [] }): Mistake {
  const isDeep = !rest && (steps.at(-1)?.depth ?? 0) > DEEP;
  if (!isDeep || typeof subject !== "object") return "crashed";
  return revisits(subject, steps) ? "noVisited" : "deepRecursion";
}

export class Progress {
  isOver = false;
  #report: Report = { verdict: "timeout", passed: 0, notes: [] };
  readonly #recordings: Partial<Record<Slot, Recording>> = {};
  #open?: Recording;
  #ifCrashed?: Report;

  hear(event: RunEvent): void {
    if (event.type === "recording") {
      this.#recordings[event.slot] = this.#open = { subject: event.subject, steps: [] };
    } else if (event.type === "step") this.#open?.steps.push(JSON.parse(event.step));
    else if (event.type === "recorded" && this.#open) this.#open.rest = event.rest;
    else if (event.type === "report") {
      [this.#report, this.isOver, this.#ifCrashed] = [event.report, event.final, event.ifCrashed];
    } else if (event.type === "crashed") {
      this.isOver = true;
      this.#report = this.#ifCrashed ?? this.#report;
      const hasFinding = this.#report.verdict !== "timeout" || this.isEndless;
      if (!hasFinding) {
        this.#report = { ...this.#report, verdict: "error", mistake: causeOfCrash(this.#open) };
      }
    }
  }

  /** Whether the code is known not to end, so that only the explanation is still to come. */
  get isEndless(): boolean {
    return this.#report.stoppedIn !== undefined;
  }

  /** The reader pressed Stop, so nothing found so far is a verdict. */
  stop(): void {
    const { entry } = this.#report;
    this.#report = { verdict: "timeout", entry, passed: 0, notes: [], isStopped: true };
  }

  get result(): RunResult {
    const report = this.#report;
    const playbacks: RunResult["playbacks"] = {};
    const { own, failing } = this.#recordings;
    const cursor = findCursor([own, failing].flatMap((run) => run ? [run.steps] : []));
    for (const [slot, recording] of Object.entries(this.#recordings)) {
      const isWanted = slot !== "failing" || report.failing;
      if (isWanted && recording.steps.length > 0) {
        playbacks[slot as Slot] = playbackOf(recording, cursor);
      }
    }
    // Ended from outside, a run is last known to have been where its recording broke off.
    const brokeOff = this.#open?.rest?.cut ?? true;
    const stuck = report.verdict === "timeout" && brokeOff && this.#open?.steps.at(-1);
    const stoppedIn = stuck ? [{ line: stuck.line, name: stuck.name, times: 1 }] : undefined;
    return { ...report, stoppedIn: report.stoppedIn ?? stoppedIn, playbacks };
  }
}
