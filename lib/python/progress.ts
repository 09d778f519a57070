/** Gathers what a run says as it goes, so that a run ended at any moment still has a result. */
import type { Rest } from "./harness.ts";
import type { Subject } from "./job.ts";
import { revisits } from "./maze/revisits.ts";
import { playbacksOf, type Recording, type RunResult, type Take } from "./replay/playback.ts";
import type { Mistake, Report } from "./report.ts";

export type RunEvent =
  /** The run has got a little further. */
  | { type: "beat" }
  | { type: "recording"; take: Take; subject?: Subject }
  | { type: "step"; step: string }
  | { type: "recorded"; rest: Rest }
  | { type: "report"; report: Report; final: boolean; ifCrashed?: Report }
  /** Python itself gave way, as when its native stack overflows. */
  | { type: "crashed" };

/** Calls nested deeper than any that are not a recursion. */
const DEEP = 50;

/** Recursion through a C function can overflow the native stack while it is being recorded. */
function causeOfCrash({ subject, steps }: Recording = { steps: [] }): Mistake {
  const isDeep = (steps.at(-1)?.depth ?? 0) > DEEP;
  if (!isDeep || typeof subject !== "object") return "crashed";
  return revisits(steps) ? "noVisited" : "deepRecursion";
}

export class Progress {
  isOver = false;
  #report: Report = { verdict: "timeout", passed: 0, notes: [] };
  readonly #recordings = new Map<Take, Recording>();
  #open?: Recording;
  #ifCrashed?: Report;

  hear(event: RunEvent): void {
    if (event.type === "recording") {
      this.#recordings.set(event.take, this.#open = { subject: event.subject, steps: [] });
    } else if (event.type === "step") this.#open?.steps.push(JSON.parse(event.step));
    else if (event.type === "recorded" && this.#open) this.#open.rest = event.rest;
    else if (event.type === "report") {
      [this.#report, this.isOver, this.#ifCrashed] = [event.report, event.final, event.ifCrashed];
    } else if (event.type === "crashed") {
      this.isOver = true;
      this.#report = this.#ifCrashed ?? this.#report;
      if (this.#isUndecided && this.#isTryingReadings) {
        this.#report = { ...this.#report, verdict: "unchecked", reason: "judgeFailed" };
      } else if (this.#isUndecided) {
        this.#report = { ...this.#report, verdict: "error", mistake: causeOfCrash(this.#open) };
      }
    }
  }

  get #isUndecided(): boolean {
    return this.#report.verdict === "timeout" && this.#report.stoppedIn === undefined;
  }

  /** After its own run and before a check, a program is given arguments that may not suit it. */
  get #isTryingReadings(): boolean {
    const own = this.#recordings.get("program");
    return this.#report.entry === undefined && own === this.#open && own?.rest !== undefined;
  }

  /** The reader pressed Stop, so nothing found so far is a verdict. */
  stop(): void {
    const { entry } = this.#report;
    this.#report = { verdict: "timeout", entry, passed: 0, notes: [], isStopped: true };
  }

  /** The run was still working when its time ran out, which says nothing against the code. */
  abandon(): void {
    if (this.#isUndecided) {
      this.#report = { ...this.#report, verdict: "unchecked", reason: "tooLong" };
    }
  }

  get result(): RunResult {
    const report = this.#report;
    const playbacks = playbacksOf(
      [...this.#recordings].filter(([take, { steps }]) =>
        steps.length > 0 && (take !== "failing" || report.failing) &&
        (take === "program" || report.verdict !== "unchecked")
      ),
    );
    // Ended from outside, a run is last known to have been where its recording broke off.
    const brokeOff = this.#open?.rest?.cut ?? true;
    const stuck = report.verdict === "timeout" && brokeOff && this.#open?.steps.at(-1);
    const stoppedIn = stuck ? [{ line: stuck.line, name: stuck.name, times: 1 }] : undefined;
    return { ...report, stoppedIn: report.stoppedIn ?? stoppedIn, playbacks };
  }
}
