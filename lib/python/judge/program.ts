import { cleanSample } from "../clean_sample.ts";
import { cleanSource } from "../clean_source.ts";
import type {
  Definition,
  Harness,
  Outcome,
  OwnRun,
  Place,
  PythonError,
  Request,
  Step,
  Survey,
  Watch,
} from "../harness.ts";
import type { Choices, Job, Subject } from "../job.ts";
import { AMPLE_WORK, LONG_WORK, MAX_RECORDING_SECONDS } from "../limits.ts";
import type { RunEvent } from "../progress.ts";
import type { Take } from "../replay/playback.ts";
import { isEndless } from "./endless.ts";
import { asPython3, isPython2 } from "./python2.ts";

/** What a run costs before any of the reader's code has done anything. */
const WORK_PER_RUN = 300;

export interface Recorded extends Watch {
  steps: number;
  /** With a take, the page gets the steps too, and the clock may cut them short. */
  take?: Take;
  subject?: Subject;
  /** Whether the run carries on once the recording is full. */
  goesOn?: boolean;
}

/** The reader's program, loaded, with what its syntax and its own run say about it. */
export class Program {
  readonly source: string;
  /** Whether `source` was put into Python 3 from what the reader gave. */
  readonly isPython2: boolean;
  readonly choices: Choices;
  /** Standard input, if the reader gave any. */
  readonly input?: string;
  /** What they expect it to print for that. */
  readonly expected?: string;
  readonly survey: Survey;
  readonly syntaxError?: PythonError;
  own!: OwnRun;
  /** All the work done so far. Each phase has a budget of this, in place of a deadline. */
  spent = 0;
  /** The modules for want of which some run has ended. */
  readonly lacked = new Set<string>();
  /** Every run must come to the search as the one in `own` did. */
  #makesReplies = false;
  #lifted: Definition[] = [];

  constructor(
    private readonly harness: Harness,
    readonly job: Job,
    private readonly emit: (event: RunEvent) => void,
  ) {
    const source = cleanSource(job.source);
    this.isPython2 = isPython2(source);
    this.source = this.isPython2 ? asPython3(source) : source;
    this.choices = job.choices ?? {};
    ({ input: this.input, expected: this.expected } = cleanSample(job));
    const loaded = harness<Survey & { error?: PythonError }>({ do: "load", source: this.source });
    this.syntaxError = loaded.error;
    this.survey = loaded;
  }

  /** Runs the program as it stands. */
  runOwn(steps: number, limit: number = LONG_WORK): void {
    const recorded: Recorded = { steps, take: "program", goesOn: true };
    this.own = this.#ask<OwnRun>({ do: "example", input: this.input, limit }, recorded).outcome;
  }

  /** Gives `read` its run with likely replies to its prompts. That run stays only if it was of use. */
  withReplies<Found>(read: () => Found[]): Found[] {
    const { own } = this;
    this.#makesReplies = true;
    // However that run ends, the replies may be the cause, so only what it met on the way is kept.
    const { slots, calls, work } = this.#ask<OwnRun>({ do: "example", limit: AMPLE_WORK }).outcome;
    this.own = { end: "returned", printed: "", slots, calls, work };
    const isFurther = Object.keys(calls).length > Object.keys(own.calls).length;
    const found = isFurther ? read() : [];
    if (found.length > 0) return found;
    [this.own, this.#makesReplies] = [own, false];
    return [];
  }

  /** Whether its own run read standard input, or tried to. */
  get readsInput(): boolean {
    return (this.own.read ?? this.own.lack)?.kind === "input";
  }

  /** Runs one case. A script may first do as much as it did on its own. */
  run(request: Request, limit: number, version?: string): Outcome {
    return this.#ask(this.#limited(request, limit, version)).outcome;
  }

  record(request: Request, recorded: Recorded): Step[] {
    const { steps } = this.#ask(this.#limited(request, AMPLE_WORK), recorded);
    return steps.map((step) => JSON.parse(step));
  }

  /** Loads other source under the name `version`; false if it does not compile. */
  loadVersion(version: string, source: string): boolean {
    const { work } = this.harness<{ work?: number }>({ do: "load", version, source });
    this.spent += WORK_PER_RUN + (work ?? 0);
    return work !== undefined;
  }

  /** What `act` gives, and the numbers of the lines that its runs come to. */
  covering<Result>(act: () => Result): [Result, Set<number>] {
    this.harness({ do: "lines" });
    return [act(), new Set(this.harness<number[]>({ do: "lines" }))];
  }

  /** The function that a line is in, or "" for the top level. */
  ownerOf(line: number): string {
    return this.survey.functions.find(({ lines: [first, last] }) => first <= line && line <= last)
      ?.name ?? "";
  }

  /** What `entry` could find its maze in, once the request's driver has run. */
  places(request: Request & { entry: string }): Place[] {
    const { entry } = request;
    const reach = [this.definition(entry), this.constructorOf(entry), ...this.calledBy(entry)];
    const globals = [...new Set(reach.flatMap((definition) => definition?.globals ?? []))];
    const asked = { ...this.#limited(request, AMPLE_WORK), do: "places", globals };
    return this.#ask<Outcome & { places?: Place[] }>(asked).outcome.places ?? [];
  }

  /** The `__init__` of a method's class. */
  constructorOf(entry: string): Definition | undefined {
    return entry.includes(".") ? this.definition(`${entry.split(".")[0]}.__init__`) : undefined;
  }

  /** The objects and variables that a game's search depends on. */
  inputs<Inputs>(entry: string): Inputs {
    const reach = [entry, ...this.calledBy(entry).map(({ name }) => name)];
    return this.harness({ do: "inputs", entry, reach, limit: AMPLE_WORK });
  }

  /** Makes a function of each loop that chooses a move in the middle of other code. */
  liftLoops(): Definition[] {
    return this.#lifted = this.harness({ do: "loops" });
  }

  definition(name: string): Definition | undefined {
    const isNamed = (defined: Definition): boolean => defined.name === name;
    return this.survey.functions.findLast(isNamed) ?? this.#lifted.find(isNamed);
  }

  /** The functions that one calls, directly or not. A recursive function is among its own. */
  calledBy(name: string): Definition[] {
    const found = new Set<Definition>();
    const visit = ({ calls }: Definition): void => {
      for (const other of this.survey.functions) {
        const [owner, method] = other.name.split(".");
        const isCalled = calls.includes(method === "__init__" ? owner : method ?? owner);
        if (isCalled && !found.has(other)) visit((found.add(other), other));
      }
    };
    const definition = this.definition(name);
    if (definition) visit(definition);
    return [...found];
  }

  calls(caller: string, callee: string): boolean {
    return caller === "" || this.calledBy(caller).some(({ name }) => name === callee);
  }

  isRecursive(name: string): boolean {
    const definition = this.definition(name);
    return definition !== undefined && (definition.holdsRecursion || this.calls(name, name));
  }

  /** Whether a function, or one that it calls, is recursive. */
  recurses(name: string): boolean {
    const called = name ? this.calledBy(name) : this.survey.functions;
    return this.isRecursive(name) || called.some((other) => this.isRecursive(other.name));
  }

  /** The source of a function, or of the whole program for "". */
  textOf(name: string): string {
    const [first, last] = this.definition(name)?.lines ?? [1, Infinity];
    return this.source.split("\n").slice(first - 1, last).join("\n");
  }

  /** The source of a function and of all that it calls. */
  reachOf(name: string): string {
    return [name, ...this.calledBy(name).map((called) => called.name)]
      .map((each) => this.textOf(each)).join("\n");
  }

  #limited(request: Request, limit: number, version?: string): object {
    const isScript = !request.driver && !isEndless(this.own);
    const setUp = isScript ? Math.min(this.own.work, 2 * AMPLE_WORK) : 0;
    return {
      do: "run",
      ...request,
      limit: limit + setUp,
      entryLimit: limit,
      setUpLimit: AMPLE_WORK,
      opening: request.stage && { input: this.input, limit: LONG_WORK },
      version,
    };
  }

  #ask<Reply extends Outcome>(
    request: object,
    recorded?: Recorded,
  ): { outcome: Reply; steps: string[] } {
    const { take, subject, ...wanted } = recorded ?? {};
    const recording = recorded && { ...wanted, seconds: take && MAX_RECORDING_SECONDS };
    const steps: string[] = [];
    if (take) this.emit({ type: "recording", take, subject });
    const outcome = this.harness<Reply>(
      { ...request, recording, makesReplies: this.#makesReplies },
      (step) => {
        if (take) this.emit({ type: "step", step });
        else steps.push(step);
      },
    );
    if (outcome.lack?.kind === "module") this.lacked.add(outcome.lack.name);
    if (take && outcome.rest) this.emit({ type: "recorded", rest: outcome.rest });
    // A take that the clock cut short has done less, which must not change what comes after it.
    if (!take) this.spent += WORK_PER_RUN + outcome.work;
    return { outcome, steps };
  }
}
