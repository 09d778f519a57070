import { cleanSource } from "../clean_source.ts";
import type { Harness, Limit, Loaded, Outcome, Step } from "../harness.ts";
import { AMPLE_WORK, MAX_RECORDED_STEPS, MAX_RECORDING_SECONDS, PATIENCE_MS } from "../limits.ts";
import type { RunEvent } from "../progress.ts";
import { type Example, type Job, type Slot, type Subject, taskOf } from "../report.ts";
import type { Task, Trial } from "./task.ts";

/** Enough for a search of a tiny maze many times over, and over at once if it is endless. */
const QUICK_WORK = 5000;

/** The reader's program, loaded, with ways to try its function on one case after another. */
export class Bench<Case extends Subject> {
  entry = "";
  program?: Loaded;
  /** The most work that a call has needed, so that code which is wasteful throughout has room. */
  #mostWork = 0;
  #isUntidy = false;
  readonly #started = performance.now();

  constructor(
    private readonly harness: Harness,
    readonly task: Task<Case>,
    private readonly emit: (event: RunEvent) => void,
  ) {}

  get elapsed(): number {
    return performance.now() - this.#started;
  }

  /** Running past this limit counts as never ending. */
  get patient(): Limit {
    const work = Math.max(AMPLE_WORK, 3 * this.#mostWork);
    return { work, seconds: (PATIENCE_MS - this.elapsed) / 1000 };
  }

  get quick(): Limit {
    return { work: Math.max(QUICK_WORK, 3 * this.#mostWork), seconds: 0 };
  }

  load({ source, subject }: Job): Loaded {
    const task = taskOf(subject);
    const request = { do: "load", source: cleanSource(source), task, limit: this.patient };
    return this.program = this.#recorded<Loaded>(request, MAX_RECORDED_STEPS, "program");
  }

  /** Runs the program anew if a call was cut short, since that call never got to tidy up. */
  settle(): void {
    if (!this.#isUntidy) return;
    this.#isUntidy = false;
    const { end, work } = this.program!;
    if (end === "overrun") this.reload();
    else this.#ask({ do: "run_script", limit: { work: work + QUICK_WORK, seconds: 0 } });
  }

  /** Gives the function a past in which it was never called; false if that cannot be done. */
  reload(): boolean {
    return this.#ask({ do: "reload", entry: this.entry, limit: this.patient });
  }

  call(subject: Case, limit: Limit = this.quick): Outcome {
    const outcome = this.#ask<Outcome>(this.#request(subject, limit));
    this.#isUntidy ||= outcome.end !== "returned";
    return outcome;
  }

  try(subject: Case, limit?: Limit): Trial<Case> {
    const outcome = this.call(subject, limit);
    const returned = outcome.end === "returned";
    if (returned) this.#mostWork = Math.max(this.#mostWork, outcome.work);
    const fault = returned ? this.task.faultOf(subject, outcome.value!) : undefined;
    return { ...outcome, subject, fault, passed: returned && !fault };
  }

  passes(subject: Case): boolean {
    return this.try(subject).passed;
  }

  /** The steps of one call. With a slot, the page gets them too. */
  record(subject: Case, slot?: Slot, most: number = MAX_RECORDED_STEPS): Step[] {
    const steps: string[] = [];
    const { end } = this.#recorded(
      this.#request(subject, this.patient),
      most,
      slot,
      subject,
      steps,
    );
    this.#isUntidy ||= end !== "returned";
    return steps.map((step) => JSON.parse(step));
  }

  example({ subject, shown, value = null }: Trial<Case>): Example {
    const path = this.task.pathIn?.(subject, value);
    return { subject, expected: this.task.expected(subject), actual: shown, path };
  }

  /** Each request is announced, which tells the supervisor that the run is not stuck. */
  #ask<Reply>(request: object, onStep?: (step: string) => void): Reply {
    this.emit({ type: "call" });
    return this.harness(request, onStep);
  }

  #request(subject: Case, limit: Limit): object {
    return { do: "call", entry: this.entry, given: this.task.given(subject), limit };
  }

  #recorded<Reply extends Outcome>(
    request: object,
    most: number,
    slot?: Slot,
    subject?: Case,
    steps: string[] = [],
  ): Reply {
    if (slot) this.emit({ type: "recording", slot, subject });
    const recording = { steps: most, seconds: MAX_RECORDING_SECONDS };
    const reply = this.#ask<Reply>({ ...request, recording }, (step) => {
      steps.push(step);
      if (slot) this.emit({ type: "step", step });
    });
    if (slot && reply.rest) this.emit({ type: "recorded", rest: reply.rest });
    return reply;
  }
}
